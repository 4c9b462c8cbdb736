//! The siege as its set-up opens it: the waves to come, how tough they are, and the two fields.

use super::fixture::Surroundings;
use super::numbers::percent_of;
use super::view::Guest;
use super::{Captain, Field, Trouble, TroubleKind, View, captain, missions};
use crate::rules::battle::BattleSetup;
use crate::rules::content::Id;
use crate::rules::content::company::PersonId;
use crate::rules::content::roadside::{AFFIXES, Form, POWERS};
use crate::rules::content::run::{AffixId, Decree, PowerId, Rank, RegionId, RunEffect, RunStat};
use crate::rules::content::siege::{ECONOMY, GuardianDef, RaiderDef, STROKES, WAVES};
use crate::rules::modifier;
use crate::rules::random::{Rng, Stream};
use crate::rules::terms::{Act, Mode};

/// Where the blanks lie that the Eraser left in the battle before.
const BLANK_CELLS: [usize; 6] = [2, 9, 4, 7, 0, 11];

pub(super) fn view(setup: &BattleSetup, guest: Option<&BattleSetup>, waves: u32, stream: &mut Stream) -> View {
    let is_long = setup.mode == Mode::LanternRoad;
    let opening = match setup.prologue {
        true => &WAVES.prologue.opening,
        false if is_long => &WAVES.lantern_road,
        false => WAVES.opening(setup.act),
    };
    let (lineup, affixes) = if setup.prologue {
        (WAVES.prologue.lineup.clone(), Vec::new())
    } else {
        let mut rng = stream.draw();
        let lineup = lineup(setup, waves, guest.is_some(), &mut rng);
        let affixes = affixes(setup, &lineup, &mut rng);
        (lineup, affixes)
    };
    let waves = lineup.len() as u32;
    let assaulted = lineup.iter().any(|kind| kind.assault.is_some());
    let gear = &setup.gear;
    let mut bare = Field::new(opening.purse, opening.odds_level);
    if !setup.prologue {
        bare.missions = missions::draw(waves, assaulted, opening.purse, &mut stream.draw());
    }
    bare.perks = gear.twist.map(|twist| twist.perks.clone()).unwrap_or_default();
    if guest.is_some() {
        bare.recipes.extend(GuardianDef::for_two());
    }
    let host = outfitted(setup, &bare);
    let surroundings = surroundings(setup, guest, &host.captains);
    let other = guest.map_or(bare.clone(), |guest| outfitted(guest, &bare));
    let health = if guest.is_some() { percent_of(opening.health, WAVES.two_seats.health) } else { opening.health };
    let slower = modifier::adjustment(&setup.modifiers, RunStat::StrokeWaves);
    View {
        outcome: None,
        defeat: None,
        waves,
        endless: is_long && setup.endless,
        lineup,
        affixes,
        act_boss: if let Rank::Boss(boss) = setup.rank { Some(boss) } else { None },
        lieutenant: setup.lieutenant,
        toughness: toughness(setup, health),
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
        surroundings,
        patches: Vec::new(),
        powers: powers(setup),
        respite: 0,
        waves_per_charge: if is_long {
            Some(STROKES.waves_per_charge.saturating_add_signed(slower).max(1))
        } else {
            None
        },
        prologue: setup.prologue,
        guest: guest.map(|guest| Guest { pet: guest.gear.pet, spark_rate: spark_rate(guest) }),
        fields: [host, other],
    }
}

/// The boss's or the lieutenant's, and those that the run lays on every siege.
fn powers(setup: &BattleSetup) -> Vec<PowerId> {
    let mut powers = setup.powers.clone();
    for decree in modifier::decrees(&setup.modifiers) {
        if let Decree::Besieged(power) = decree
            && !powers.contains(power)
        {
            powers.push(*power);
        }
    }
    powers
}

fn surroundings(setup: &BattleSetup, guest: Option<&BattleSetup>, captains: &[Captain]) -> Surroundings {
    let is_captain = |person: &PersonId| captains.iter().any(|captain| captain.person == *person);
    let by_the_road =
        |setup: &BattleSetup| modifier::having(&setup.modifiers, |effect| matches!(effect, RunEffect::Roadside(_)));
    let mut modifiers = by_the_road(setup);
    for modifier in guest.map(by_the_road).unwrap_or_default() {
        if !modifiers.contains(&modifier) {
            modifiers.push(modifier);
        }
    }
    Surroundings {
        region: Some(setup.region),
        holdings: setup.holdings.clone(),
        modifiers,
        bonded: setup.bonds.iter().any(|bond| bond.iter().all(is_captain)),
    }
}

/// A bare field with all that the run and the lobby bring to it.
fn outfitted(setup: &BattleSetup, bare: &Field) -> Field {
    let mut field = bare.clone();
    field.recipes = setup.gear.recipes.clone();
    field.recipes.extend(bare.recipes.iter().filter(|mythic| mythic.witness.is_some()));
    field.treasures = setup.gear.treasures.clone();
    field.perks.extend(setup.gear.artifacts.iter().flat_map(|artifact| &artifact.def().perks));
    for effect in modifier::effects(&setup.modifiers) {
        if let RunEffect::Siege(perk) = effect {
            field.perks.push(*perk);
        }
    }
    let percent = modifier::adjustment(&setup.modifiers, RunStat::CaptainPercent);
    field.captains = setup.units.iter().filter_map(|unit| Captain::of(unit, percent)).take(captain::POSTS).collect();
    for captain in &mut field.captains {
        captain.worn = setup.worn_by(captain.person);
    }
    field.pencil = setup.pencil.clone();
    for power in powers(setup) {
        if let Form::Toll { coins } = POWERS.of(power).form {
            field.toll.coins += coins;
        }
    }
    let blanks = BLANK_CELLS.into_iter().take(setup.erased.max(0) as usize);
    field.troubles = blanks.map(|cell| Trouble { cell, kind: TroubleKind::Blank(None) }).collect();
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
fn lineup(setup: &BattleSetup, waves: u32, for_two: bool, rng: &mut Rng) -> Vec<Id<RaiderDef>> {
    let mut lineup: Vec<Id<RaiderDef>> = Vec::new();
    for wave in 1..=waves {
        let boss = wave.is_multiple_of(WAVES.boss_every) || wave == waves;
        let due = wave.max(u32::from(boss) * WAVES.boss_every);
        let kinds: Vec<_> = match (setup.mode, boss) {
            (Mode::LanternRoad, false) if for_two && wave.is_multiple_of(WAVES.two_seats.shared_every) => {
                WAVES.two_seats.leaders.clone()
            }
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

/// The set-up's affix is on every wave. Lantern Road deals its own to later waves, and repeats none until all have come.
fn affixes(setup: &BattleSetup, lineup: &[Id<RaiderDef>], rng: &mut Rng) -> Vec<Option<AffixId>> {
    if setup.affix.is_some() {
        return vec![setup.affix; lineup.len()];
    }
    if setup.mode != Mode::LanternRoad {
        return Vec::new();
    }
    let mut deck: Vec<AffixId> = AffixId::all().collect();
    rng.shuffle(&mut deck);
    let mut deck = deck.into_iter().cycle();
    let percent = modifier::adjustment(&setup.modifiers, RunStat::AffixPercent);
    let mut is_due = |wave: u32| {
        let is_tabled = wave >= AFFIXES.from_wave && (wave - AFFIXES.from_wave).is_multiple_of(AFFIXES.waves_apart);
        is_tabled || wave > 1 && rng.percent(percent)
    };
    (1..).zip(lineup).map(|(wave, leader)| if is_due(wave) && !leader.boss { deck.next() } else { None }).collect()
}

/// The percent of their tabled health that raiders have.
fn toughness(setup: &BattleSetup, opening: i64) -> i64 {
    let rank = match setup.rank {
        Rank::Normal => 100,
        Rank::Elite => WAVES.elite,
        Rank::Boss(_) => WAVES.act_boss,
    };
    let progress = 100 + percent_of(WAVES.end_of_act - 100, setup.progress.into());
    let road = if setup.mode == Mode::ShortRoad { WAVES.short_road } else { 100 };
    [rank, progress, road, 100 + percent_of(WAVES.hardship, setup.hardship.into())]
        .into_iter()
        .fold(opening, percent_of)
}

/// Percent of the tabled sparks.
fn spark_rate(setup: &BattleSetup) -> u32 {
    let twist = if setup.gear.twist.is_some() { ECONOMY.sparks.twist } else { 100 };
    if setup.pays_extra { (100 + ECONOMY.sparks.rung * u32::from(setup.rung)) * twist / 100 } else { 100 }
}
