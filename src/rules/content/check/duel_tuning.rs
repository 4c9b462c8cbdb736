//! The duel's two sheets.

use super::duel_rules::{self, Holder};
use super::pass::{Check, Pass, Verdict, is_percent};
use crate::rules::content::duel::{ChampionRules, Curve, DuelRules, EncounterDef, Hand, Rarity};
use crate::rules::content::run::{BossId, Rank, RegionId};
use crate::rules::require;
use crate::rules::terms::{Act, Difficulty};
use strum::VariantArray;

impl Check for DuelRules {
    const PASSES: &[Pass<Self>] = &[
        lists_are_whole,
        |sheet| curve_is_sane(&sheet.dice_road),
        |sheet| curve_is_sane(&sheet.journey),
        numbers_are_in_range,
        slots_fit,
        every_duel_has_foes,
    ];
}

fn lists_are_whole(sheet: &DuelRules) -> Verdict {
    require(sheet.hands.len() == Hand::VARIANTS.len(), "a hand is missing")?;
    require(sheet.rarities.len() == Rarity::VARIANTS.len(), "a rarity is missing")
}

fn curve_is_sane(curve: &Curve) -> Verdict {
    require(curve.acts.len() == Act::VARIANTS.len(), "an act is missing")?;
    let mut listed = curve.acts.values().chain(curve.difficulties.as_flattened()).chain([&curve.climb]);
    let ends_sanely = |&act| Difficulty::VARIANTS.iter().all(|&level| curve.scale(act, level, 100).is_sane());
    require(listed.all(|scale| scale.is_sane()) && Act::VARIANTS.iter().all(ends_sanely), "a scale is out of range")
}

fn numbers_are_in_range(sheet: &DuelRules) -> Verdict {
    require(sheet.levels_per_mult > 0 && sheet.growth > 0, "levels_per_mult and growth must be positive")?;
    require(sheet.top_level > 1, "with a top_level under 2, no hand can be raised")?;
    require(is_percent(sheet.element_percent), "element_percent must be from 0 to 100")
}

fn slots_fit(sheet: &DuelRules) -> Verdict {
    require(sheet.relic_slots <= 6 && sheet.consumable_slots <= 4, "the screen has no room for so many slots")?;
    require(sheet.relic_slots > 1 && sheet.consumable_slots > 0, "there is no slot for what is found")
}

fn every_duel_has_foes(_: &DuelRules) -> Verdict {
    let is_met = |rank, region| !EncounterDef::pool(rank, region, 0).is_empty();
    let peopled = RegionId::all().all(|region| is_met(Rank::Normal, region) && is_met(Rank::Elite, region));
    require(peopled, "each region needs a normal and an elite encounter from its start")?;
    require(BossId::all().all(|boss| is_met(Rank::Boss(boss), boss.region)), "each boss needs an encounter")
}

impl Check for ChampionRules {
    const PASSES: &[Pass<Self>] = &[points_can_be_divided, weapon_rules_work];
}

fn points_can_be_divided(sheet: &ChampionRules) -> Verdict {
    require(sheet.points_per.iter().all(|&points| points > 0), "points_per must be positive")
}

fn weapon_rules_work(sheet: &ChampionRules) -> Verdict {
    for (kind, rule) in &sheet.weapons {
        duel_rules::check(std::slice::from_ref(rule), Holder::Champion)
            .map_err(|cause| format!("{kind:?}: {cause}"))?;
    }
    Ok(())
}
