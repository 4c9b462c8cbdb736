//! Guardians and their strikes.

use super::pass::{Check, Pass, Verdict, has_twins};
use crate::rules::content::Id;
use crate::rules::content::siege::{Area, Evolution, GuardianDef, Strike, StrikeEffect, Talent, Tier};
use crate::rules::require;
use std::mem;

impl Check for GuardianDef {
    const PASSES: &[Pass<Self>] = &[
        numbers_are_in_range,
        only_a_mythic_is_crafted,
        only_a_mythic_evolves,
        immortal_can_be_reached,
        recipe_is_its_own,
        talent_acts,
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
    let is_witnessed = |witness: Id<GuardianDef>| is_mythic && guardian.sparks == 0 && !witness.tier.stands_alone();
    require(
        guardian.witness.is_none_or(is_witnessed),
        "only a free Mythic has a witness, which is of a summoned tier",
    )?;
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

fn recipe_is_its_own(guardian: &GuardianDef) -> Verdict {
    let times = |recipe: &[Id<GuardianDef>], part| recipe.iter().filter(|&&other| other == part).count();
    let is_within = |other: Id<GuardianDef>| {
        other.id != guardian.id
            && other.recipe.iter().all(|&part| times(&other.recipe, part) <= times(&guardian.recipe, part))
    };
    let mut mythics = Tier::Mythic.guardians().into_iter().chain(GuardianDef::for_two());
    require(!mythics.any(is_within), "its recipe holds the whole of another")
}

fn talent_acts(guardian: &GuardianDef) -> Verdict {
    use Talent::*;
    let Some(talent) = guardian.talent else { return Ok(()) };
    require(guardian.tier == Tier::Mythic, "only a Mythic has a talent")?;
    let is_gain = |percent: i32| (1..=300).contains(&percent);
    let is_sum = |amount: i64| (1..=1000).contains(&amount);
    let acts = match talent {
        Lends { percent, .. } | Solitude { percent } | Swarm { percent } | Spectrum { percent } => is_gain(percent),
        Mirror { percent } | Roams { percent } | Devours { percent } => is_gain(percent),
        Sleeps { percent, most } | Answers { percent, most } => is_gain(percent) && (1..=80).contains(&most),
        Shelters | Forges => true,
        Nests { up_to } | Matches { up_to } => !up_to.stands_alone(),
        Ferries { ticks, coins } => is_sum(ticks.into()) && is_sum(coins),
        Pact { wages: percent } | Haggles { percent } | Pity { points: percent } => (1..=100).contains(&percent),
        Spendthrift { below: first, coins: second } | Interest { percent: first, most: second } => {
            is_sum(first) && is_sum(second)
        }
        Mines { stones: amount } | Fallow { coins: amount } | Toasts { coins: amount } => is_sum(amount),
    };
    require(acts, "a talent's numbers are out of range")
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
