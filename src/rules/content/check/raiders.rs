//! Raiders and their waves.

use super::pass::{Check, Pass, Verdict, is_percent};
use crate::rules::content::Id;
use crate::rules::content::run::{BossId, RegionId};
use crate::rules::content::siege::{ECONOMY, Harm, Opening, RaiderDef, WAVES, Waves};
use crate::rules::require;

impl Check for RaiderDef {
    const PASSES: &[Pass<Self>] = &[numbers_are_in_range, assault_lands, quarry_is_the_hunts, raider_can_be_met];
}

fn numbers_are_in_range(raider: &RaiderDef) -> Verdict {
    require(raider.health > 0 && (1..=500).contains(&raider.speed), "health must be positive, and speed 1 to 500")?;
    require((1..=WAVES.spawn_ticks).contains(&raider.pack), "the pack must fit the time for spawning")?;
    require(raider.armour >= 0 && is_percent(raider.resolve), "armour or resolve is out of range")?;
    require((0..=100).contains(&raider.regrowth), "regrowth is a percentage")
}

fn assault_lands(raider: &RaiderDef) -> Verdict {
    let Some(assault) = raider.assault else { return Ok(()) };
    require(raider.boss, "only a boss assaults")?;
    require(assault.cells > 0 && (0..=600).contains(&assault.daze), "an assault's cells or daze is out of range")?;
    require(assault.period > WAVES.warning_ticks, "an assault must leave time for the warning")?;
    require(assault.period <= WAVES.boss_ticks, "its wave is over before its first assault")?;
    require(assault.harm != Harm::Daze || assault.daze > 0, "an assault that only dazes needs a daze")
}

fn quarry_is_the_hunts(raider: &RaiderDef) -> Verdict {
    let is_hunted = raider.id == WAVES.hunt.quarry;
    require(raider.is_quarry() == is_hunted, "the hunt's raider, and no other, is marked as the quarry")?;
    require(!is_hunted || raider.from_wave.is_none(), "the quarry leads no wave")
}

fn raider_can_be_met(raider: &RaiderDef) -> Verdict {
    require(raider.from_wave.is_none_or(|from| from <= WAVES.last_wave()), "its from_wave is past the last wave")?;
    let id = raider.id;
    let is_named = RegionId::all().any(|region| region.raiders.contains(&id) || region.siege_bosses.contains(&id))
        || BossId::all().any(|boss| boss.besieges_as == id);
    let is_met = is_named || raider.is_quarry() || raider.from_wave.is_some();
    require(is_met, "it has no from_wave, and no region, boss or hunt names it")
}

impl Check for Waves {
    const PASSES: &[Pass<Self>] =
        &[health_rises, timing_fits, hunt_opens, first_waves_have_leaders, openings_are_sound, prologue_ends];
}

fn health_rises(waves: &Waves) -> Verdict {
    let rises = waves.health.windows(2).all(|pair| pair[0].0 < pair[1].0 && pair[0].1 <= pair[1].1);
    require(rises && matches!(waves.health[..], [(1, 1..), _, ..]), "health must rise from wave 1")?;
    require(waves.last_wave() >= 80, "health must reach wave 80")
}

fn timing_fits(waves: &Waves) -> Verdict {
    require((1..=waves.wave_ticks).contains(&waves.spawn_ticks), "spawning must fit a wave")?;
    require(waves.boss_every > 1 && waves.boss_ticks >= waves.wave_ticks, "bosses come too often or leave too soon")?;
    require(waves.warning_ticks > 1, "with warning_ticks under 2, no assault lands")
}

fn hunt_opens(waves: &Waves) -> Verdict {
    require(!waves.hunt.quarry.boss && waves.hunt.ticks > 0, "the quarry must be no boss, and must stay a while")?;
    require(waves.hunt.from_wave <= waves.last_wave(), "the hunt opens after the last wave")
}

fn first_waves_have_leaders(waves: &Waves) -> Verdict {
    let leads = |boss, wave| Id::<RaiderDef>::all().any(|raider| raider.boss == boss && raider.leads_by(wave));
    require(leads(false, 1) && leads(true, waves.boss_every), "no raider leads the first wave, or the first boss's")
}

fn openings_are_sound(waves: &Waves) -> Verdict {
    let is_sound = |opening: &Opening| opening.health > 0 && (opening.odds_level as usize) < ECONOMY.odds.len();
    require(
        waves.openings().chain([&waves.prologue.opening]).all(is_sound),
        "an opening's health or odds level is out of range",
    )
}

fn prologue_ends(waves: &Waves) -> Verdict {
    let lineup = &waves.prologue.lineup;
    require(lineup.len() > 1 && lineup.last().is_some_and(|kind| kind.boss), "the prologue's waves must end in a boss")
}
