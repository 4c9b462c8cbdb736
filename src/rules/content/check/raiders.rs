//! Raiders and their waves.

use super::pass::{Check, Pass, Verdict, is_percent};
use crate::rules::content::Id;
use crate::rules::content::roadside::SiegeAffixes;
use crate::rules::content::run::{AffixId, BossId, RegionId};
use crate::rules::content::siege::{ECONOMY, Harm, Opening, Quirk, RaiderDef, WAVES, Waves};
use crate::rules::require;

impl Check for RaiderDef {
    const PASSES: &[Pass<Self>] =
        &[numbers_are_in_range, assault_lands, quarry_is_the_hunts, raider_can_be_met, kind_has_its_quirk];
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
    let only_dazes = matches!(assault.harm, Harm::Daze | Harm::Freeze);
    require(!only_dazes || assault.daze > 0, "an assault that only dazes needs a daze")?;
    let harms = match assault.harm {
        Harm::Infest { raider, count } => !raider.is_great() && (1..=5).contains(&count),
        Harm::Flood { ticks, percent } => (1..=600).contains(&ticks) && (1..100).contains(&percent),
        Harm::Wall { ticks } => (1..=600).contains(&ticks),
        Harm::Daze | Harm::Drain | Harm::Smash | Harm::Hurl | Harm::Swing | Harm::Seize | Harm::Freeze => true,
    };
    require(harms, "a harm's numbers are out of range")
}

fn kind_has_its_quirk(raider: &RaiderDef) -> Verdict {
    let Some(quirk) = raider.quirk else { return Ok(()) };
    require(!raider.is_great(), "a boss or a quarry has no quirk")?;
    let is_affix =
        matches!(quirk, Quirk::Shielded { .. } | Quirk::Swift { .. } | Quirk::Gilded { .. } | Quirk::Bannered { .. });
    require(!is_affix, "that quirk acts only as an affix")?;
    quirk_acts(quirk)
}

fn quirk_acts(quirk: Quirk) -> Verdict {
    use Quirk::*;
    let is_share = |percent: i64| (1..100).contains(&percent);
    let is_gain = |percent: i64| (1..=200).contains(&percent);
    let is_distance = |distance: i32| (1000..=9000).contains(&distance);
    let acts = match quirk {
        Flies { range: distance } | Lurks { sight: distance } => is_distance(distance),
        Nimble { percent } | Scatters { percent } | Braced { percent } | Spellproof { percent } => is_share(percent),
        Mending { percent } | Undying { percent } | Plated { percent } | Guarding { percent } => is_share(percent),
        Tinder { percent } | Swift { percent } => is_gain(percent),
        Splits { into, count } => {
            !into.is_great() && !matches!(into.quirk, Some(Splits { .. })) && (1..=4).contains(&count)
        }
        Steals { coins, every } => coins > 0 && every > 0,
        Shielded { hits } => (1..=100).contains(&hits),
        Thorny { daze, reach } | Volatile { daze, reach } => (1..=100).contains(&daze) && is_distance(reach),
        Vampiric { percent, reach } | Bannered { percent, reach } => is_share(percent) && is_distance(reach),
        Warded | Sworn => true,
        Yoked { percent, ticks } => is_share(percent) && ticks > 0,
        Raging { pace, percent } => is_gain(pace) && is_share(percent),
        Vengeful { percent, reach, most } => is_share(percent) && is_distance(reach) && (1..=20).contains(&most),
        Gilded { percent, coins, ticks } => is_gain(percent) && coins > 0 && ticks > 0,
    };
    require(acts, "a quirk's numbers are out of range")
}

impl Check for SiegeAffixes {
    const PASSES: &[Pass<Self>] = &[each_affix_has_a_form];
}

fn each_affix_has_a_form(affixes: &SiegeAffixes) -> Verdict {
    require(affixes.forms.len() == AffixId::all().count(), "each affix needs a form in a siege")?;
    require(affixes.waves_apart > 0 && affixes.from_wave <= WAVES.last_wave(), "no wave draws an affix")?;
    affixes.forms.values().try_for_each(|form| {
        require((2..=6).contains(&form.one_in), "an affix falls on one raider in 2 to 6")?;
        require(!matches!(form.quirk, Quirk::Splits { .. }), "only a kind of raider splits")?;
        require(!matches!(form.quirk, Quirk::Sworn | Quirk::Yoked { .. }), "that quirk acts only on a kind of raider")?;
        quirk_acts(form.quirk)
    })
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
        || WAVES.two_seats.leaders.contains(&id)
        || BossId::all().any(|boss| boss.besieges_as == id);
    let is_met = is_named || raider.is_quarry() || raider.from_wave.is_some();
    require(is_met, "it has no from_wave, and no region, boss or hunt names it")
}

impl Check for Waves {
    const PASSES: &[Pass<Self>] = &[
        health_rises,
        timing_fits,
        hunt_opens,
        first_waves_have_leaders,
        openings_are_sound,
        prologue_ends,
        two_seats_have_waves,
    ];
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

fn two_seats_have_waves(waves: &Waves) -> Verdict {
    let two = &waves.two_seats;
    let are_led = !two.leaders.is_empty() && two.leaders.iter().all(|kind| !kind.is_great());
    require(
        two.health > 0 && two.shared_every > 1 && are_led,
        "two seats need health, and ordinary raiders to lead their waves",
    )
}
