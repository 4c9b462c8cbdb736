//! The words that blessings, the tree, faction perks, home upgrades and relics that cross over are written in.

use super::bend::Bend;
use super::duel::{Hand, Rule};
use super::stance::Stance;
use crate::rules::content::company::{ItemId, Passive, PersonId, Stats};
use crate::rules::content::siege::{self, Perk};
use crate::rules::content::skirmish_boon;
use serde::{Deserialize, Serialize};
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
    /// A rule of every duel is changed.
    Bend(Bend),
    Siege(Perk),
    Pencil(Knack),
    /// Something that is there on the board of every skirmish.
    Skirmish(skirmish_boon::Boon),
    /// Something that stands by the road of every siege.
    Roadside(siege::Boon),
    /// Shifts one of the run's numbers.
    Adjust(RunStat, i32),
}

/// A change to what the pencil does in battles.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Knack {
    /// One more charge.
    Spare,
    /// It can also draw in this stance.
    Borrowed(Stance),
    /// A stroke reaches more.
    Broad,
    /// What a stroke does holds longer.
    Lasting,
    /// A stroke also hurts foes.
    Cutting,
    /// A feat brings a spent charge back, once a battle.
    Sharpened,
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
    MarkPercent,
    CaptainPercent,
    CharmPercent,
    /// How often a stance can be used in an act, and how much it gives.
    StanceUses,
    StancePercent,
}
