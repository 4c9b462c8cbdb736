//! What the Walker starts with, and can find.

use super::{Bend, ConsumableEffect, Count, Rule, Trigger};
use crate::rules::content::table::Id;
use crate::rules::content::vocabulary::run::RunEffect;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ArchetypeDef {
    pub id: Id<ArchetypeDef>,
    pub hp: i32,
    pub rerolls: i32,
    pub dice: usize,
    pub relic: Id<RelicDef>,
    pub consumable: Option<Id<ConsumableDef>>,
    #[serde(default)]
    pub gold: i32,
    /// Has elemental dice from the start, always in pairs.
    #[serde(default)]
    pub paired_elements: bool,
    #[serde(default)]
    pub shops_stock_a_relic: bool,
}

table!(ArchetypeDef: "archetype" = "duel/archetypes.json");

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Rarity {
    Common,
    Uncommon,
    Rare,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RelicDef {
    pub id: Id<RelicDef>,
    /// Without one it is never found or sold.
    pub rarity: Option<Rarity>,
    /// The way of playing that it serves, if it serves only one.
    pub build: Option<Build>,
    #[serde(default)]
    pub rules: Vec<Rule>,
    pub bend: Option<Bend>,
    /// The dice that it adds, or destroys.
    #[serde(default)]
    pub dice: i32,
    /// What it does in a Journey's skirmishes and sieges.
    #[serde(default)]
    pub crossover: Vec<RunEffect>,
}

table!(RelicDef: "relic" = "duel/relics.json");

impl RelicDef {
    /// It would do nothing where nobody bears the dice.
    pub fn needs_a_company(&self) -> bool {
        let is_of_bearers =
            |count: &Count| matches!(count, Count::Marks | Count::WoundedBearers | Count::LastStands | Count::Fallen);
        self.bend.is_some_and(Bend::needs_a_company)
            || self.rules.iter().any(|rule| rule.on == Trigger::Death || rule.counts().any(is_of_bearers))
    }
}

/// Relics that work together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Build {
    Sets,
    Straights,
    Guard,
    High,
    Low,
    Elements,
    Gold,
    Rerolls,
    Patience,
    Blood,
    Pencil,
    Company,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ConsumableDef {
    pub id: Id<ConsumableDef>,
    /// Without one it is never found or sold.
    pub price: Option<i32>,
    #[serde(default)]
    pub hp_cost: i32,
    /// Works once in each duel, and is never used up.
    #[serde(default)]
    pub reusable: bool,
    pub effect: ConsumableEffect,
}

table!(ConsumableDef: "consumable" = "duel/consumables.json");

/// A kind of ware.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Shelf {
    Relics,
    Levels,
    Consumables,
    Dice,
}
