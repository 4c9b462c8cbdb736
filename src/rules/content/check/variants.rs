//! Rungs, starting companies, challenges and omens.

use super::pass::{Check, Pass, Verdict};
use super::run_effects;
use crate::rules::content::run::{
    ChallengeDef, CompanyDef, CompanyId, Form, Forms, Ladder, MOST_HARDSHIP, OmenDef, OmenId, RunEffect, RunStat,
    RungDef, RungId,
};
use crate::rules::require;
use crate::rules::terms::{Mode, TOP_RUNG};
use strum::VariantArray;

/// The design leaves the lords, the Walker's HP and the tabled prices as they are.
fn is_a_rule_of(effects: &[RunEffect], mode: Mode) -> Verdict {
    let is_forbidden = |effect: &RunEffect| {
        use RunEffect::*;
        matches!(effect, LordStats(_) | LordGrowth(_) | MaxHp(_) | Adjust(RunStat::PricePercent, _))
    };
    require(!effects.iter().any(is_forbidden), "it may not change the lords, the Walker's full HP or prices")?;
    let matters = effects.iter().any(|effect| effect.matters_in(mode));
    require(matters, &format!("it changes nothing in the mode {}", <&str>::from(mode)))?;
    run_effects::check_with_decrees(effects)
}

fn is_a_rule_of_every_mode(forms: &Forms) -> Verdict {
    Mode::VARIANTS.iter().try_for_each(|&mode| is_a_rule_of(forms.get(Form::of(mode)), mode))
}

impl Check for RungDef {
    const PASSES: &[Pass<Self>] = &[|rung| is_a_rule_of_every_mode(&rung.forms)];
}

impl Check for Ladder {
    const PASSES: &[Pass<Self>] = &[
        |_| {
            require(
                RungId::all().count() == usize::from(TOP_RUNG),
                "run/rungs.json needs a row for each rung from 1 to 20",
            )
        },
        |ladder| require(ladder.hardship.len() == Mode::VARIANTS.len(), "a mode is missing"),
        |ladder| {
            let climbs = |rungs: &[i32; 21]| rungs[0] >= 0 && rungs.is_sorted() && rungs[20] <= MOST_HARDSHIP;
            require(ladder.hardship.values().all(climbs), "hardship is at least 0 and never falls")
        },
        |ladder| {
            require(
                ladder.lap_hardship > 0 && (101..=200).contains(&ladder.wave_percent),
                "an endless road must grow harder",
            )
        },
    ];
}

impl Check for CompanyDef {
    const PASSES: &[Pass<Self>] =
        &[|company| if company.id == CompanyId::usual() { Ok(()) } else { is_a_rule_of_every_mode(&company.forms) }];
}

impl Check for ChallengeDef {
    const PASSES: &[Pass<Self>] = &[|challenge| is_a_rule_of(&challenge.effects, challenge.mode)];
}

impl Check for OmenDef {
    const PASSES: &[Pass<Self>] = &[
        |omen| is_a_rule_of(&omen.effects, Mode::ShortRoad),
        |omen| {
            require(
                OmenId::all().any(|other| other.weekly != omen.weekly),
                "the daily and the weekly each need an omen",
            )
        },
    ];
}
