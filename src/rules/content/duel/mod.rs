//! The duel's content. `docs/duel.md` describes the files.

mod champion;
mod curve;
mod foes;
mod vocabulary;

pub use champion::ChampionSheet;
pub use curve::Curve;
pub use foes::{EncounterDef, FoeDef, Hex, Law, Move, Scale, Scheme};
pub use vocabulary::{Ailment, Condition, Count, Effect, Gain, Hand, Rule, Trigger};

use super::run::{BossId, RunEffect};
use super::{Id, Validate};
use crate::rules::content::run::Rank;
use crate::rules::require;
use crate::rules::terms::Act;
use serde::Deserialize;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use strum::{IntoStaticStr, VariantArray};

pub const FACES: RangeInclusive<u8> = 1..=6;

data_files! {
    tables {
        ArchetypeDef: "archetype" = "duel/archetypes.json",
        RelicDef: "relic" = "duel/relics.json",
        ConsumableDef: "consumable" = "duel/consumables.json",
        ElementDef: "element" = "duel/elements.json",
        ComboDef: "combo" = "duel/combos.json",
        MaterialDef: "material" = "duel/materials.json",
        FoeDef: "foe" = "duel/foes.json",
        EncounterDef: "encounter" = "duel/encounters.json" unnamed,
    }
    sheets {
        DUEL: DuelSheet = "duel/duel.json",
        CHAMPIONS: ChampionSheet = "duel/champion.json",
    }
}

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

impl Validate for ArchetypeDef {
    fn validate(&self) -> Result<(), String> {
        require(self.hp > 0 && self.rerolls >= 0, "it needs HP, and no fewer than 0 rerolls")?;
        require((5..=6).contains(&self.dice), "it must have 5 or 6 dice")?;
        require(self.relic.rarity.is_none(), "a starting relic has no rarity, which keeps it out of the pool")
    }
}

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
    pub rules: Vec<Rule>,
    /// What it does in a Journey's skirmishes and sieges.
    #[serde(default)]
    pub crossover: Vec<RunEffect>,
}

impl Validate for RelicDef {
    fn validate(&self) -> Result<(), String> {
        let crosses = |effect: &RunEffect| matches!(effect, RunEffect::Passive(_) | RunEffect::Siege(_));
        require(self.crossover.iter().all(crosses), "a crossover is a passive or a siege perk")?;
        RunEffect::validate_all(&self.crossover)?;
        require(!self.rules.is_empty(), "it has no rules")?;
        let capped = |rule: &Rule| rule.gathers() == rule.most_a_duel.is_some();
        require(self.rules.iter().all(capped), "most_a_duel goes with growth or levels from strikes, which need it")?;
        self.rules.iter().try_for_each(Rule::validate)
    }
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
    pub effect: Effect,
}

impl Validate for ConsumableDef {
    fn validate(&self) -> Result<(), String> {
        require(self.hp_cost >= 0 && self.price.is_none_or(|price| price > 0), "a cost is out of range")?;
        self.effect.validate()
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ElementDef {
    pub id: Id<ElementDef>,
    pub color: [u8; 3],
    /// The face that has it, for a relic that gives elements by face.
    pub face: u8,
    pub ailment: Ailment,
    /// What each die adds to the target's status.
    pub amount: i32,
    /// The percentage of the status that is left each time it has acted.
    pub lingers: i32,
}

impl Validate for ElementDef {
    fn validate(&self) -> Result<(), String> {
        require(self.amount > 0 && (0..=100).contains(&self.lingers), "amount or lingers is out of range")?;
        require(FACES.contains(&self.face), "no die has that face")?;
        require(Id::all().all(|other| ComboDef::of(self.id, other).is_some()), "a pairing has no combo")
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ComboDef {
    pub id: Id<ComboDef>,
    pub elements: [Id<ElementDef>; 2],
    pub rules: Vec<Rule>,
}

impl ComboDef {
    pub fn of(a: Id<ElementDef>, b: Id<ElementDef>) -> Option<Id<ComboDef>> {
        Id::<ComboDef>::all().find(|combo| combo.elements == [a, b] || combo.elements == [b, a])
    }
}

impl Validate for ComboDef {
    fn validate(&self) -> Result<(), String> {
        Rule::validate_for_one_strike(&self.rules)
    }
}

/// What a die can be remade of.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MaterialDef {
    pub id: Id<MaterialDef>,
    pub color: [u8; 3],
    pub price: i32,
    /// Its rules fire while the die guards, instead of while it is in the hand.
    #[serde(default)]
    pub guarding: bool,
    pub rules: Vec<Rule>,
}

impl Validate for MaterialDef {
    fn validate(&self) -> Result<(), String> {
        require(self.price > 0, "it needs a price")?;
        Rule::validate_for_one_strike(&self.rules)
    }
}

/// A kind of ware.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Shelf {
    Relics,
    Levels,
    Consumables,
    Dice,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HandValue {
    pub chips: i32,
    pub mult: i32,
    pub chips_per_level: i32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Offer {
    pub price: i32,
    pub weight: u32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DuelSheet {
    pub hands: BTreeMap<Hand, HandValue>,
    pub top_level: i32,
    pub levels_per_mult: i32,
    /// The starting relic takes one.
    pub relic_slots: usize,
    pub consumable_slots: usize,
    pub rarities: BTreeMap<Rarity, Offer>,
    pub level_price: i32,
    pub carving_price: i32,
    pub element_price: i32,
    /// The HP that rerolling a burning die costs.
    pub burn_cost: i32,
    pub journey_gold: i32,
    pub element_percent: i32,
    pub elements_from: Act,
    /// After this turn and each later one, every foe gains `growth` damage.
    pub grow_from_turn: i32,
    pub growth: i32,
    /// The turns that foes put up with, and how many more for each of their phases. Then their growth doubles each turn.
    pub patience: [i32; 2],
    pub dice_road: Curve,
    /// Gentler, since a Journey has fewer duels to build a kit in.
    pub journey: Curve,
}

impl Validate for DuelSheet {
    fn validate(&self) -> Result<(), String> {
        require(self.hands.len() == Hand::VARIANTS.len(), "a hand is missing")?;
        require(self.rarities.len() == Rarity::VARIANTS.len(), "a rarity is missing")?;
        self.dice_road.validate().and(self.journey.validate())?;
        require(self.levels_per_mult > 0 && self.growth > 0, "levels_per_mult and growth must be positive")?;
        require(self.relic_slots <= 6 && self.consumable_slots <= 4, "the screen has no room for so many slots")?;
        let is_met = |rank, region| !EncounterDef::pool(rank, region, 0).is_empty();
        let peopled = Id::all().all(|region| is_met(Rank::Normal, region) && is_met(Rank::Elite, region));
        require(peopled, "each region needs a normal and an elite encounter from its start")?;
        require(BossId::all().all(|boss| is_met(Rank::Boss(boss), boss.region)), "each boss needs an encounter")
    }
}
