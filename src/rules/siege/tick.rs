//! One tick of a siege, from the raiders that enter to the end of a wave or of the siege.

use super::executor::Executor;
use super::numbers::percent_of;
use super::road::{HOST, ROAD};
use super::{
    Defeat, Event, Origin, aid, arrival, assault, combat, drawing, missions, powers, quirks, slaying, talents,
};
use crate::rules::content::Id;
use crate::rules::content::roadside::AFFIXES;
use crate::rules::content::siege::{ECONOMY, PerkStat, PetTrick, Price, RaiderDef, WAVES};
use crate::rules::random::Rng;
use crate::rules::terms::Seat;

/// One raider in this many is of the kind that led the wave before.
const STRAGGLER_EVERY: u32 = 4;

pub(super) fn run(siege: &mut Executor, rng: &mut Rng) {
    spawn(siege);
    let_pet_act(siege, rng);
    powers::act(siege, rng);
    drawing::let_eraser_rub(siege, rng);
    aid::let_fixtures_help(siege, rng);
    drawing::let_raiders_slip(siege);
    quirks::let_thieves_steal(siege);
    combat::fight(siege, rng);
    slaying::bury(siege);
    let ticks_to_assault = siege.view().ticks_to_assault();
    siege.emit(Event::Ticked);
    if let Some(ticks_left) = ticks_to_assault {
        assault::advance(siege, ticks_left, rng);
    }
    if siege.view().quarry_is_escaping() {
        siege.emit(Event::HuntEnded { won: false });
    }
    settle_missions(siege);
    end_wave_if_due(siege);
}

fn spawn(siege: &mut Executor) {
    let view = siege.view();
    let leader = view.leader();
    let now = view.wave_tick;
    let pack = view.scaled_on_road(PerkStat::PackSize, leader.pack.into()).max(1) as u32;
    let earlier = view.lineup[..view.place_of(view.wave)].iter().copied().rfind(|kind| !kind.boss);
    let affix = view.affix_of(view.wave);
    if leader.boss && now == 0 {
        enter(siege, leader, ROAD.entrance(HOST));
    }
    let due = |rank: &u32| (rank + u32::from(leader.boss)) * WAVES.spawn_ticks / pack == now;
    for rank in (0..pack).filter(due) {
        let straggler = leader.boss || rank % STRAGGLER_EVERY == STRAGGLER_EVERY - 1;
        let kind = if straggler { earlier.unwrap_or(leader) } else { leader };
        for entrance in ROAD.entrances() {
            let raider = siege.view().spawned;
            enter(siege, kind, entrance);
            if let Some(affix) = affix
                && rank % AFFIXES.forms[&affix].one_in == 1
                && !kind.is_great()
            {
                siege.emit(Event::Affixed { raider, affix });
            }
        }
    }
}

fn enter(siege: &mut Executor, kind: Id<RaiderDef>, entrance: i32) {
    let health = siege.view().health_of(kind, siege.view().wave);
    siege.emit(Event::Entered { kind, health, entrance });
}

pub(super) fn let_pet_act(siege: &mut Executor, rng: &mut Rng) {
    for seat in siege.view().seats() {
        let (Some(pet), Some(1)) = (siege.view().pet_of(seat), siege.view().ticks_to_trick(seat)) else { continue };
        siege.emit(Event::Trick { seat, pet });
        let field = siege.view().field(seat);
        if matches!(pet.trick, PetTrick::Summon) && field.has_room() {
            let guardian = arrival::roll_summon(field, rng);
            arrival::bring(siege, seat, guardian, Origin::Gift, None);
        }
    }
}

fn settle_missions(siege: &mut Executor) {
    for seat in Seat::BOTH {
        missions::settle(siege, seat);
    }
}

fn end_wave_if_due(siege: &mut Executor) {
    let view = siege.view();
    let boss_slain = view.leader().boss && view.boss().is_none();
    if boss_slain && view.wave == view.waves {
        siege.emit(if view.goes_on() { Event::WentOn } else { Event::Ended { defeat: None } });
    } else if view.raiders.len() >= view.raider_limit() {
        siege.emit(Event::Ended { defeat: Some(Defeat::Overrun) });
    } else if view.ticks_left() == 0 && view.boss().is_some() {
        siege.emit(Event::Ended { defeat: Some(Defeat::Deadline) });
    } else if view.ticks_left() == 0 {
        begin_wave(siege);
    }
}

fn begin_wave(siege: &mut Executor) {
    let view = siege.view();
    let tabled = ECONOMY.wages.after(view.wave - 1);
    let [wages, partner_wages] = Seat::BOTH.map(|seat| {
        let field = view.field(seat);
        let coins = percent_of(field.scaled(PerkStat::Wages, tabled.coins), 100 - i64::from(field.pact().unwrap_or(0)));
        Price { coins: coins + field.interest(), ..tabled }
    });
    for seat in Seat::BOTH {
        talents::end_wave(siege, seat);
    }
    siege.emit(Event::WaveBegan { wave: siege.view().wave + 1, wages, partner_wages });
    let view = siege.view();
    if view.waves_per_charge.is_some_and(|waves| (view.wave - 1).is_multiple_of(waves)) {
        for seat in Seat::BOTH {
            if siege.view().field(seat).pencil.is_in_hand() {
                siege.emit(Event::Recharged { seat });
            }
        }
    }
    // The wages may meet a mission, and could be spent before the next tick.
    settle_missions(siege);
}
