//! One tick of a siege, from the raiders that enter to the end of a wave or of the siege.

use super::log::EventLog;
use super::road::{HOST, ROAD};
use super::{Defeat, Event, Origin, assault, combat, missions, orders};
use crate::rules::content::Id;
use crate::rules::content::siege::{ECONOMY, PerkStat, PetTrick, Price, RaiderDef, WAVES};
use crate::rules::random::Rng;
use crate::rules::terms::Seat;

/// One raider in this many is of the kind that led the wave before.
const STRAGGLER_EVERY: u32 = 4;

pub(super) fn run(log: &mut EventLog, rng: &mut Rng) {
    spawn(log);
    let_pet_act(log, rng);
    combat::fight(log, rng);
    let ticks_to_assault = log.view().ticks_to_assault();
    log.emit(Event::Ticked);
    if let Some(ticks_left) = ticks_to_assault {
        assault::advance(log, ticks_left, rng);
    }
    if log.view().quarry_is_escaping() {
        log.emit(Event::HuntEnded { won: false });
    }
    settle_missions(log);
    end_wave_if_due(log);
}

fn spawn(log: &mut EventLog) {
    let view = log.view();
    let leader = view.leader();
    let now = view.wave_tick;
    let pack = view.host_field().scaled(PerkStat::PackSize, leader.pack.into()).max(1) as u32;
    let earlier = view.lineup[..view.wave as usize - 1].iter().copied().rfind(|kind| !kind.boss);
    if leader.boss && now == 0 {
        enter(log, leader, ROAD.entrance(HOST));
    }
    let due = |rank: &u32| (rank + u32::from(leader.boss)) * WAVES.spawn_ticks / pack == now;
    for rank in (0..pack).filter(due) {
        let straggler = leader.boss || rank % STRAGGLER_EVERY == STRAGGLER_EVERY - 1;
        let kind = if straggler { earlier.unwrap_or(leader) } else { leader };
        for entrance in ROAD.entrances() {
            enter(log, kind, entrance);
        }
    }
}

fn enter(log: &mut EventLog, kind: Id<RaiderDef>, entrance: i32) {
    let health = log.view().health_of(kind, log.view().wave);
    log.emit(Event::Entered { kind, health, entrance });
}

pub(super) fn let_pet_act(log: &mut EventLog, rng: &mut Rng) {
    let (Some(pet), Some(1)) = (log.view().pet, log.view().ticks_to_trick()) else { return };
    log.emit(Event::Trick { pet });
    let field = log.view().host_field();
    if matches!(pet.trick, PetTrick::Summon) && field.cells.contains(&None) {
        let guardian = orders::roll_summon(field, rng);
        orders::bring(log, HOST, guardian, Origin::Gift, None);
    }
}

fn settle_missions(log: &mut EventLog) {
    for seat in Seat::BOTH {
        missions::settle(log, seat);
    }
}

fn end_wave_if_due(log: &mut EventLog) {
    let view = log.view();
    let boss_slain = view.leader().boss && view.boss().is_none();
    if boss_slain && view.wave == view.waves {
        log.emit(Event::Ended { defeat: None });
    } else if view.raiders.len() >= view.raider_limit() {
        log.emit(Event::Ended { defeat: Some(Defeat::Overrun) });
    } else if view.ticks_left() == 0 && view.boss().is_some() {
        log.emit(Event::Ended { defeat: Some(Defeat::Deadline) });
    } else if view.ticks_left() == 0 {
        begin_wave(log);
    }
}

fn begin_wave(log: &mut EventLog) {
    let view = log.view();
    let tabled = ECONOMY.wages.after(view.wave - 1);
    let [wages, partner_wages] = Seat::BOTH.map(|seat| {
        let field = view.field(seat);
        Price { coins: field.scaled(PerkStat::Wages, tabled.coins) + field.interest(), ..tabled }
    });
    log.emit(Event::WaveBegan { wave: view.wave + 1, wages, partner_wages });
    // The wages may meet a mission, and could be spent before the next tick.
    settle_missions(log);
}
