//! The words that blessings, the tree, faction perks, home upgrades and relics that cross over are written in.

use super::duel::{Hand, Rule};
use crate::rules::content::company::{ItemId, Passive, PersonId, Stats};
use crate::rules::content::siege::Perk;
use serde::Deserialize;
use strum::IntoStaticStr;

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
