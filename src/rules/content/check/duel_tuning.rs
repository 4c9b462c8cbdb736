//! The duel's numbers, and the forms of its powers.

use super::pass::{Check, Pass, Verdict, is_percent};
use crate::rules::content::duel::{Curve, DuelRules, EncounterDef, Form, Forms, Hand, Rarity, Rhythm};
use crate::rules::content::run::{BossId, PowerId, Rank, RegionId};
use crate::rules::require;
use crate::rules::terms::Act;
use strum::VariantArray;

impl Check for DuelRules {
    const PASSES: &[Pass<Self>] = &[
        lists_are_whole,
        |sheet| curve_is_sane(&sheet.dice_road),
        |sheet| curve_is_sane(&sheet.journey),
        numbers_are_in_range,
        slots_fit,
        every_duel_has_foes,
        bearers_can_be_aimed_at,
        strokes_do_something,
    ];
}

fn lists_are_whole(sheet: &DuelRules) -> Verdict {
    require(sheet.hands.len() == Hand::VARIANTS.len(), "a hand is missing")?;
    require(sheet.rarities.len() == Rarity::VARIANTS.len(), "a rarity is missing")
}

fn curve_is_sane(curve: &Curve) -> Verdict {
    require(curve.acts.len() == Act::VARIANTS.len(), "an act is missing")?;
    let mut listed = curve.acts.values().chain(&curve.hardship).chain([&curve.climb]);
    let ends_sanely = |&act| curve.scale(act, 0, 100).is_sane();
    require(listed.all(|scale| scale.is_sane()) && Act::VARIANTS.iter().all(ends_sanely), "a scale is out of range")
}

fn numbers_are_in_range(sheet: &DuelRules) -> Verdict {
    require(sheet.levels_per_mult > 0 && sheet.growth > 0, "levels_per_mult and growth must be positive")?;
    require(sheet.top_level > 1, "with a top_level under 2, no hand can be raised")?;
    require(is_percent(sheet.element_percent), "element_percent must be from 0 to 100")
}

fn slots_fit(sheet: &DuelRules) -> Verdict {
    require(sheet.relic_slots <= 7 && sheet.consumable_slots <= 4, "the screen has no room for so many slots")?;
    require(sheet.relic_slots > 1 && sheet.consumable_slots > 0, "there is no slot for what is found")
}

fn every_duel_has_foes(_: &DuelRules) -> Verdict {
    let is_met = |rank, region| !EncounterDef::pool(rank, region, 0).is_empty();
    let peopled = RegionId::all().all(|region| is_met(Rank::Normal, region) && is_met(Rank::Elite, region));
    require(peopled, "each region needs a normal and an elite encounter from its start")?;
    require(BossId::all().all(|boss| is_met(Rank::Boss(boss), boss.region)), "each boss needs an encounter")
}

fn keeps_time(rhythm: Rhythm) -> Verdict {
    require(rhythm.from > 0 && rhythm.every > 0, "from and every must be positive")
}

fn bearers_can_be_aimed_at(sheet: &DuelRules) -> Verdict {
    require((1..=1000).contains(&sheet.aimed.percent), "an aimed blow's percent must be from 1 to 1000")?;
    let scales = [sheet.journey_foes, sheet.short_road_foes, sheet.prologue.scale];
    let are_sane = scales.iter().all(|scale| scale.is_sane());
    require(are_sane, "a scale is out of range")?;
    keeps_time(sheet.aimed.small).and(keeps_time(sheet.aimed.deadly))
}

fn strokes_do_something(sheet: &DuelRules) -> Verdict {
    let pencil = &sheet.pencil;
    let amounts = [pencil.seal_turns, pencil.seal_mult, pencil.redraws, pencil.face_price, pencil.pip_price];
    let mut amounts = amounts.into_iter().chain([pencil.dodge_percent, pencil.cut, sheet.eraser.faces]);
    require(amounts.all(|amount| (1..=1000).contains(&amount)), "the pencil's amounts must be from 1 to 1000")?;
    require(pencil.lasting_seal_turns > pencil.seal_turns, "a lasting seal must last longer")?;
    require((1..6).contains(&sheet.eraser.most_of_a_die), "the Eraser takes from 1 to 5 faces of a die")?;
    keeps_time(sheet.eraser.strokes)
}

impl Check for Forms {
    const PASSES: &[Pass<Self>] = &[every_power_has_a_form_that_acts];
}

fn every_power_has_a_form_that_acts(forms: &Forms) -> Verdict {
    for power in PowerId::all() {
        let form = forms.0.get(&power).ok_or_else(|| format!("{power:?} has no form"))?;
        acts(*form).map_err(|cause| format!("{power:?}: {cause}"))?;
    }
    Ok(())
}

fn acts(form: Form) -> Verdict {
    let counts = |amount: i32| require((1..=1000).contains(&amount), "an amount must be from 1 to 1000");
    match form {
        Form::Summon { foe, turns } => require(foe.law.is_none(), "a boss cannot be summoned").and(keeps_time(turns)),
        Form::Silence { turns } => keeps_time(turns),
        Form::Seize { percent: amount, turns }
        | Form::Shroud { dice: amount, turns }
        | Form::Drop { per_pip: amount, turns } => counts(amount).and(keeps_time(turns)),
        Form::Hurry { from: one, rerolls: other } | Form::Charge { gold: one, hp: other } => {
            counts(one).and(counts(other))
        }
        Form::Hunt { bite: amount } | Form::Drum { might: amount } => counts(amount),
        Form::Entangle { most } | Form::Kindle { most } => counts(most),
        Form::Fortify { percent, .. } | Form::Raise { percent } => {
            require((1..100).contains(&percent), "a percent must be from 1 to 99")
        }
        Form::Trap | Form::Toss => Ok(()),
    }
}
