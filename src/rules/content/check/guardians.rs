//! Guardians and their strikes.

use super::pass::{Check, Pass, Verdict, has_twins};
use crate::rules::content::Id;
use crate::rules::content::siege::{Area, Evolution, GuardianDef, Strike, StrikeEffect, Tier};
use crate::rules::require;
use std::mem;

impl Check for GuardianDef {
    const PASSES: &[Pass<Self>] = &[
        numbers_are_in_range,
        only_a_mythic_is_crafted,
        only_a_mythic_evolves,
        immortal_can_be_reached,
        |guardian| guardian.attack.check(),
        |guardian| guardian.skill.check(),
    ];
}

fn numbers_are_in_range(guardian: &GuardianDef) -> Verdict {
    require(
        guardian.damage > 0 && guardian.period > 0 && guardian.mana > 0,
        "damage, period and mana must be positive",
    )?;
    require((1000..=9000).contains(&guardian.range), "range must be 1000 to 9000")?;
    require(guardian.aura.is_none_or(|aura| (1..=100).contains(&aura.percent)), "an aura must be 1 to 100 percent")
}

fn only_a_mythic_is_crafted(guardian: &GuardianDef) -> Verdict {
    let is_mythic = guardian.tier == Tier::Mythic;
    require(is_mythic != guardian.recipe.is_empty(), "Mythics, and only they, have a recipe")?;
    require(guardian.recipe.iter().all(|part| !part.tier.stands_alone()), "a recipe takes only summoned tiers")?;
    require(is_mythic || guardian.sparks == 0, "only a Mythic is unlocked with sparks")
}

fn only_a_mythic_evolves(guardian: &GuardianDef) -> Verdict {
    let Some(Evolution { into, count, .. }) = guardian.evolution else { return Ok(()) };
    let ascends = guardian.tier == Tier::Mythic && into.tier == Tier::Immortal && count > 0;
    require(ascends, "only a Mythic evolves, and only into an Immortal")
}

fn immortal_can_be_reached(guardian: &GuardianDef) -> Verdict {
    let mut evolutions = Id::<GuardianDef>::all().filter_map(|mythic| mythic.evolution);
    let is_reached = evolutions.any(|evolution| evolution.into == guardian.id);
    require(guardian.tier != Tier::Immortal || is_reached, "no Mythic evolves into it")
}

impl Check for Strike {
    const PASSES: &[Pass<Self>] = &[strike_hits_something, effects_are_in_range, effects_do_not_overlap];
}

fn strike_hits_something(strike: &Strike) -> Verdict {
    require(strike.power > 0, "a strike's power must be positive")?;
    require(!matches!(strike.area, Area::Splash(..=0) | Area::Chain(..=1)), "a strike's area reaches only its target")
}

fn effects_are_in_range(strike: &Strike) -> Verdict {
    let is_share = |percent: i32| (1..=100).contains(&percent);
    let is_sound = |effect: &StrikeEffect| match *effect {
        StrikeEffect::Slow { percent, ticks } | StrikeEffect::Stun { chance: percent, ticks } => {
            is_share(percent) && ticks > 0
        }
        StrikeEffect::Sunder { armour, ticks } => is_share(armour) && ticks > 0,
        StrikeEffect::Burn { percent, ticks } => percent > 0 && ticks > 0,
        StrikeEffect::Critical { chance, power } => is_share(chance) && power > 100,
        StrikeEffect::Slayer { power } => power > 100,
        StrikeEffect::Execute { percent } => (1..100).contains(&percent),
        StrikeEffect::Coins { amount } => amount > 0,
    };
    require(strike.effects.iter().all(is_sound), "an effect's numbers are out of range")
}

fn effects_do_not_overlap(strike: &Strike) -> Verdict {
    let replaces_its_kind = |effect: &&StrikeEffect| match effect {
        StrikeEffect::Slow { .. }
        | StrikeEffect::Sunder { .. }
        | StrikeEffect::Burn { .. }
        | StrikeEffect::Execute { .. } => true,
        StrikeEffect::Stun { .. }
        | StrikeEffect::Critical { .. }
        | StrikeEffect::Slayer { .. }
        | StrikeEffect::Coins { .. } => false,
    };
    let kinds: Vec<_> = strike.effects.iter().filter(replaces_its_kind).map(mem::discriminant).collect();
    require(!has_twins(&kinds), "of two slows, sunders, burns or executes in a strike, only one counts")
}
