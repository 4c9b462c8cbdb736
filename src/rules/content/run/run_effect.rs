//! The vocabulary of blessings, the tree, faction perks, home upgrades and relics that cross over.

use super::BlessingId;
use crate::rules::content::Validate;
use crate::rules::content::company::{ItemId, Passive, PersonId, Stats};
use crate::rules::content::duel::{Gain, Hand, Rule};
use crate::rules::content::siege::Perk;
use crate::rules::require;
use serde::Deserialize;
use strum::IntoStaticStr;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BlessingDef {
    pub id: BlessingId,
    pub sprite: String,
    #[serde(default)]
    pub from: Occasion,
    pub gifts: Vec<RunEffect>,
    /// Of the three that open a run, one always has none.
    #[serde(default)]
    pub costs: Vec<RunEffect>,
}

/// Where a blessing is won.
#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Occasion {
    #[default]
    Start,
    Event,
    /// Kept from a won siege.
    Siege,
    /// The Pilgrim's, from a rewritten node.
    Rewriting,
    /// From a clean win over a part of the Final Boss.
    Triumph,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RunEffect {
    // Given once, as the modifier is gained.
    /// In the coin of a Journey.
    Gold(i32),
    Item(ItemId),
    /// One for each lord.
    LordItem(ItemId),
    /// Only if this lord is in the company.
    ItemFor(PersonId, ItemId),
    Rewinds(i32),
    LordStats(Stats),
    /// Points on every growth rate.
    LordGrowth(i32),
    Recruit,
    /// The Walker's.
    MaxHp(i32),
    HandLevel(Hand),
    // Held for as long as the modifier is.
    /// For the whole company, in every skirmish.
    Passive(Passive),
    Duel(Rule),
    Siege(Perk),
    /// Shifts one of the run's numbers.
    Adjust(RunStat, i32),
}

#[derive(Clone, Copy, PartialEq, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum RunStat {
    Deploy,
    FoeLevels,
    FoeCount,
    FogPercent,
    GoldPercent,
    XpPercent,
    PricePercent,
    RestPercent,
    LootChoices,
    FreeForgings,
    RecruitLevels,
    /// HP that the Walker regains with each step on the map.
    StepHp,
    ChampionPercent,
    CaptainPercent,
    CharmPercent,
    /// How often a stance can be used in an act, and how much it gives.
    StanceUses,
    StancePercent,
}

impl RunEffect {
    pub fn validate_all(effects: &[RunEffect]) -> Result<(), String> {
        effects.iter().try_for_each(|effect| match effect {
            RunEffect::Passive(passive) => passive.validate(),
            RunEffect::Duel(rule) => require(rule.gain != Gain::Growth, "only a relic grows").and(rule.validate()),
            RunEffect::Siege(perk) => Perk::validate_all(&[*perk]),
            _ => Ok(()),
        })
    }
}

impl BlessingId {
    pub fn of(occasion: Occasion) -> Vec<BlessingId> {
        BlessingId::all().filter(|blessing| blessing.from == occasion).collect()
    }
}

impl Validate for BlessingDef {
    fn validate(&self) -> Result<(), String> {
        require(!self.gifts.is_empty(), "a blessing must give something")?;
        RunEffect::validate_all(&self.gifts).and(RunEffect::validate_all(&self.costs))
    }
}
