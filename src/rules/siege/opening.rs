//! The siege as its set-up opens it: the waves to come, how tough they are, and the two fields.

use super::numbers::percent_of;
use super::road::HOST;
use super::{Captain, Field, View, captain, missions};
use crate::rules::battle::BattleSetup;
use crate::rules::content::Id;
use crate::rules::content::run::{Rank, RegionId, RunEffect, RunStat};
use crate::rules::content::siege::{ECONOMY, RaiderDef, WAVES};
use crate::rules::modifier;
use crate::rules::random::{Rng, Stream};
use crate::rules::terms::{Act, Mode, Seat};

pub(super) fn view(setup: &BattleSetup, waves: u32, stream: &mut Stream) -> View {
    let opening = if setup.mode == Mode::LanternRoad { &WAVES.lantern_road } else { WAVES.opening(setup.act) };
    let lineup = lineup(setup, waves, &mut stream.draw());
    let assaulted = lineup.iter().any(|kind| kind.assault.is_some());
    let gear = &setup.gear;
    let mut bare = Field::new(opening.purse, opening.odds_level);
    bare.missions = missions::draw(waves, assaulted, opening.purse, &mut stream.draw());
    bare.perks = gear.twist.map(|twist| twist.perks.clone()).unwrap_or_default();
    View {
        outcome: None,
        defeat: None,
        waves,
        lineup,
        act_boss: if let Rank::Boss(boss) = setup.rank { Some(boss) } else { None },
        toughness: toughness(setup, opening.health),
        captain_scale: WAVES.opening(Act::Act1).health.midpoint(opening.health),
        crowded: false,
        crowds: Vec::new(),
        tick: 0,
        wave: 1,
        wave_tick: 0,
        spawned: 0,
        raiders: Vec::new(),
        pet: gear.pet,
        twist: gear.twist,
        marks: Vec::new(),
        hunt_turns_at: (WAVES.hunt.from_wave.max(1) - 1) * WAVES.wave_ticks,
        guest_hunter: None,
        spark_rate: spark_rate(setup),
        fields: Seat::BOTH.map(|seat| if seat == HOST { host_field(setup, &bare) } else { bare.clone() }),
    }
}

/// A bare field with all that the run and the lobby bring to it.
fn host_field(setup: &BattleSetup, bare: &Field) -> Field {
    let mut field = bare.clone();
    field.recipes = setup.gear.recipes.clone();
    field.treasures = setup.gear.treasures.clone();
    field.perks.extend(setup.gear.artifacts.iter().flat_map(|artifact| &artifact.def().perks));
    for effect in modifier::effects(&setup.modifiers) {
        if let RunEffect::Siege(perk) = effect {
            field.perks.push(*perk);
        }
    }
    let percent = modifier::adjustment(&setup.modifiers, RunStat::CaptainPercent);
    field.captains = setup.units.iter().filter_map(|unit| Captain::of(unit, percent)).take(captain::POSTS).collect();
    field
}

/// The boss that ends a Journey's siege.
pub fn chief(region: RegionId, rank: Rank) -> Id<RaiderDef> {
    match rank {
        Rank::Normal => region.siege_bosses[0],
        Rank::Elite => region.siege_bosses[1],
        Rank::Boss(boss) => boss.besieges_as,
    }
}

/// The leader of each wave: on Lantern Road any kind whose time has come, and in a Journey the region's own.
/// The longer a kind has rested, the likelier it is.
fn lineup(setup: &BattleSetup, waves: u32, rng: &mut Rng) -> Vec<Id<RaiderDef>> {
    let mut lineup: Vec<Id<RaiderDef>> = Vec::new();
    for wave in 1..=waves {
        let boss = wave.is_multiple_of(WAVES.boss_every) || wave == waves;
        let due = wave.max(u32::from(boss) * WAVES.boss_every);
        let kinds: Vec<_> = match (setup.mode, boss) {
            (Mode::LanternRoad, _) => {
                Id::<RaiderDef>::all().filter(|kind| kind.leads_by(due) && kind.boss == boss).collect()
            }
            (_, true) => vec![chief(setup.region, setup.rank)],
            (_, false) => setup.region.raiders.iter().copied().take(wave as usize).collect(),
        };
        let rest = |kind: &Id<RaiderDef>| lineup.iter().rev().take_while(|&led| led != kind).count() as u32;
        let leader = rng.weighted(&kinds, |kind| rest(kind).pow(2)).unwrap_or(&kinds[0]);
        lineup.push(*leader);
    }
    lineup
}

/// The percent of their tabled health that raiders have.
fn toughness(setup: &BattleSetup, opening: i64) -> i64 {
    let rank = match setup.rank {
        Rank::Normal => 100,
        Rank::Elite => WAVES.elite,
        Rank::Boss(_) => WAVES.act_boss,
    };
    let progress = 100 + percent_of(WAVES.end_of_act - 100, setup.progress.into());
    [rank, progress, WAVES.difficulty(setup.mode, setup.difficulty)].into_iter().fold(opening, percent_of)
}

/// Percent of the tabled sparks.
fn spark_rate(setup: &BattleSetup) -> u32 {
    let twist = if setup.gear.twist.is_some() { ECONOMY.sparks.twist } else { 100 };
    if setup.pays_extra { ECONOMY.sparks.difficulties[setup.difficulty as usize] * twist / 100 } else { 100 }
}
