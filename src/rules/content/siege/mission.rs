//! Goals within a match, which pay as they are met.

use super::Price;
use crate::rules::content::table::Id;
use serde::Deserialize;
use strum::{EnumCount, IntoStaticStr};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MissionDef {
    pub id: Id<MissionDef>,
    pub tally: Tally,
    pub count: i64,
    pub reward: Price,
}

table!(MissionDef: "mission" = "siege/missions.json");

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, IntoStaticStr, EnumCount)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Tally {
    Summons,
    Merges,
    Sales,
    LuckyWins,
    LuckyMisses,
    Upgrades,
    Crafts,
    Hunts,
    Casts,
    Stuns,
    Kills,
    Criticals,
    /// Bosses slain in the first half of their time.
    SwiftBosses,
    /// Stacks moved off a cell that a boss had marked.
    Dodges,
    /// From here on, what the field holds now: different kinds of a tier, and the purse.
    CommonKinds,
    RareKinds,
    EpicKinds,
    LegendaryKinds,
    Coins,
    Stones,
}
