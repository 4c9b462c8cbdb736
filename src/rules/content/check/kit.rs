//! Archetypes, relics, consumables, and what dice can have or be made of.

use super::duel_rules::{self, Holder, MOST_DICE};
use super::pass::{Check, Pass, Verdict, is_percent};
use super::run_effects;
use crate::rules::content::Id;
use crate::rules::content::duel::{
    ArchetypeDef, Bend, ComboDef, ConsumableDef, ConsumableEffect, Count, ElementDef, FACES, Gain, MaterialDef,
    RelicDef, Rule,
};
use crate::rules::content::run::RunEffect;
use crate::rules::require;

impl Check for ArchetypeDef {
    const PASSES: &[Pass<Self>] = &[archetype_can_duel, starting_relic_stays_out_of_the_pool];
}

fn archetype_can_duel(archetype: &ArchetypeDef) -> Verdict {
    require(archetype.hp > 0 && archetype.rerolls >= 0, "it needs HP, and no fewer than 0 rerolls")?;
    require((5..=MOST_DICE as usize).contains(&archetype.dice), "it must have 5 or 6 dice")
}

fn starting_relic_stays_out_of_the_pool(archetype: &ArchetypeDef) -> Verdict {
    require(archetype.relic.rarity.is_none(), "a starting relic has no rarity, which keeps it out of the pool")
}

impl Check for RelicDef {
    const PASSES: &[Pass<Self>] = &[relic_rules_work, growth_is_gained_and_spent, crossover_is_seen, relic_can_be_had];
}

fn has_working_rules(rules: &[Rule], holder: Holder) -> Verdict {
    require(!rules.is_empty(), "it has no rules")?;
    duel_rules::check(rules, holder)
}

fn relic_rules_work(relic: &RelicDef) -> Verdict {
    require(!relic.rules.is_empty() || relic.bend.is_some() || relic.dice != 0, "it has no rules")?;
    require(relic.dice.abs() <= 1, "it adds or destroys at most one die")?;
    let can_break = relic.bend.is_some_and(Bend::needs_a_relic);
    require(relic.dice == 0 || !can_break, "a relic that changes the number of dice cannot copy or break")?;
    relic.bend.map_or(Ok(()), duel_rules::bend_changes_something)?;
    duel_rules::check(&relic.rules, Holder::Relic)
}

fn growth_is_gained_and_spent(relic: &RelicDef) -> Verdict {
    let counts_growth = |rule: &Rule| rule.counts().any(|count| *count == Count::Growth);
    let grows = matches!(relic.bend, Some(Bend::Devours(_)))
        || relic.rules.iter().any(|rule| rule.gain == Gain::Growth && rule.per != Some(Count::Growth));
    require(grows || !relic.rules.iter().any(counts_growth), "it counts growth, but no rule starts it growing")?;
    let pays = relic.rules.iter().any(|rule| rule.gain != Gain::Growth && counts_growth(rule));
    require(pays || !grows, "it grows, but no other rule counts its growth")
}

/// A relic can be sold again, so it hands out nothing for good. What crosses is seen, and is never a bare number.
fn crossover_is_seen(relic: &RelicDef) -> Verdict {
    let crosses =
        |effect: &RunEffect| matches!(effect, RunEffect::Pencil(_) | RunEffect::Skirmish(_) | RunEffect::Roadside(_));
    require(relic.crossover.iter().all(crosses), "a crossover is a pencil, skirmish or roadside effect")?;
    run_effects::check(&relic.crossover)
}

fn relic_can_be_had(relic: &RelicDef) -> Verdict {
    let starts = Id::<ArchetypeDef>::all().any(|archetype| archetype.relic == relic.id);
    require(relic.rarity.is_some() || starts, "it has no rarity and no archetype starts with it, so it is never had")
}

impl Check for ConsumableDef {
    const PASSES: &[Pass<Self>] = &[costs_are_in_range, effect_does_something, consumable_can_be_had];
}

fn costs_are_in_range(consumable: &ConsumableDef) -> Verdict {
    require(consumable.hp_cost >= 0 && consumable.price.is_none_or(|price| price > 0), "a cost is out of range")
}

fn effect_does_something(consumable: &ConsumableDef) -> Verdict {
    match &consumable.effect {
        ConsumableEffect::Boost(rules) => has_working_rules(rules, Holder::Consumable),
        ConsumableEffect::CountTwice(face) => require(FACES.contains(face), "no die has that face"),
        ConsumableEffect::Rerolls(amount)
        | ConsumableEffect::Heal(amount)
        | ConsumableEffect::Inflict(_, amount)
        | ConsumableEffect::Cleanse(amount) => require(*amount > 0, "the amount must be positive"),
        ConsumableEffect::Nudge(step) => require(step.unsigned_abs() == 1, "a nudge is by 1 or -1"),
        ConsumableEffect::Flip
        | ConsumableEffect::Lock
        | ConsumableEffect::Paint
        | ConsumableEffect::Imbue(_)
        | ConsumableEffect::Stun => Ok(()),
    }
}

fn consumable_can_be_had(consumable: &ConsumableDef) -> Verdict {
    let starts = Id::<ArchetypeDef>::all().any(|archetype| archetype.consumable == Some(consumable.id));
    require(consumable.price.is_some() || starts, "it has no price and no archetype starts with it, so it is never had")
}

impl Check for ElementDef {
    const PASSES: &[Pass<Self>] = &[status_is_in_range, face_is_its_own, every_pairing_has_a_combo];
}

fn status_is_in_range(element: &ElementDef) -> Verdict {
    require(element.amount > 0 && is_percent(element.lingers), "amount or lingers is out of range")
}

fn face_is_its_own(element: &ElementDef) -> Verdict {
    require(FACES.contains(&element.face), "no die has that face")?;
    let is_shared = Id::<ElementDef>::all().any(|other| other != element.id && other.face == element.face);
    require(!is_shared, "another element has its face, and a face gives only one")
}

fn every_pairing_has_a_combo(element: &ElementDef) -> Verdict {
    require(Id::all().all(|other| ComboDef::of(element.id, other).is_some()), "a pairing has no combo")
}

impl Check for ComboDef {
    const PASSES: &[Pass<Self>] = &[pairing_is_its_own, |combo| has_working_rules(&combo.rules, Holder::Combo)];
}

fn pairing_is_its_own(combo: &ComboDef) -> Verdict {
    let [first, second] = combo.elements;
    require(ComboDef::of(first, second) == Some(combo.id), "another combo has its elements, and only the first fires")
}

impl Check for MaterialDef {
    const PASSES: &[Pass<Self>] = &[|material| require(material.price > 0, "it needs a price"), material_rules_work];
}

fn material_rules_work(material: &MaterialDef) -> Verdict {
    require(material.again || !material.rules.is_empty(), "it has no rules")?;
    duel_rules::check(&material.rules, if material.guarding { Holder::GuardDie } else { Holder::HandDie })
}
