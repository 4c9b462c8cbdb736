//! Enemy forces, and the skirmish's sheet.

use super::items::wields;
use super::pass::{Check, Pass, Verdict, is_percent};
use crate::rules::content::company::{ClassId, ItemId, Spell};
use crate::rules::content::skirmish::{Force, Forces, SKIRMISH, SkirmishRules};
use crate::rules::require;
use crate::rules::terms::{Act, Goal};
use strum::VariantArray;

impl Check for Forces {
    const PASSES: &[Pass<Self>] = &[every_act_has_a_sound_force];
}

fn every_act_has_a_sound_force(forces: &Forces) -> Verdict {
    for act in Act::VARIANTS {
        let force = forces.0.get(act).ok_or(format!("{act:?} is missing"))?;
        force.check().map_err(|cause| format!("{act:?}: {cause}"))?;
    }
    Ok(())
}

impl Check for Force {
    const PASSES: &[Pass<Self>] = &[has_enough_units, both_tiers_are_drawn, armory_suits_the_classes, healer_can_heal];
}

fn has_enough_units(force: &Force) -> Verdict {
    require(force.base.len() + force.promoted.len() > 0, "it has no classes")?;
    require(force.levels[0] > 0 && force.count[0] > 0 && force.deploy > 1, "it has too few units")
}

fn both_tiers_are_drawn(force: &Force) -> Verdict {
    require(is_percent(force.promoted_percent), "promoted_percent must be from 0 to 100")?;
    require(
        force.promoted.is_empty() == (force.promoted_percent == 0),
        "promoted is empty if, and only if, promoted_percent is 0",
    )?;
    require(
        force.base.is_empty() == (force.promoted_percent == 100),
        "base is empty if, and only if, promoted_percent is 100",
    )
}

fn armory_suits_the_classes(force: &Force) -> Verdict {
    let classes: Vec<ClassId> = force.base.iter().chain(&force.promoted).copied().collect();
    for &class in &classes {
        let is_armed = force.armory.iter().any(|item| item.weapon().is_some() && wields(class, item));
        require(is_armed, &format!("{class:?} has no weapon in the armory"))?;
    }
    for item in &force.armory {
        let is_taken = classes.iter().chain([&SKIRMISH.opening.1]).any(|&class| wields(class, item));
        require(is_taken, &format!("none of its classes can wield {item:?}"))?;
    }
    Ok(())
}

fn healer_can_heal(force: &Force) -> Verdict {
    let (class, percent, staff) = force.healer;
    require(is_percent(percent), "the healer's chance must be from 0 to 100")?;
    require(staff.staff().is_some() && wields(class, &staff), "its healer needs a staff that it can use")
}

impl Check for SkirmishRules {
    const PASSES: &[Pass<Self>] = &[
        |rules| require(rules.strength_per_weight > 0, "strength_per_weight must be positive"),
        status_staves_afflict,
        reinforcements_come_in_time,
    ];
}

fn status_staves_afflict(rules: &SkirmishRules) -> Verdict {
    let afflicts = |item: &ItemId| item.staff().is_some_and(|staff| matches!(staff.spell, Spell::Afflict(..)));
    require(rules.status_staves.iter().all(afflicts), "status_staves must be staves that afflict")
}

fn reinforcements_come_in_time(rules: &SkirmishRules) -> Verdict {
    let mut turns =
        [Goal::Survive, Goal::Defend].into_iter().filter_map(|goal| rules.arrival_turns.get(&goal)).flatten();
    require(turns.all(|&turn| turn <= rules.survive_turns), "a reinforcement would come after the last turn to survive")
}
