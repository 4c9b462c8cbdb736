//! The five factions and their quests.

use crate::rules::content::run::{RegionId, RunEffect};
use crate::rules::content::table::Id;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

pub type FactionId = Id<FactionDef>;
pub type QuestId = Id<QuestDef>;

pub const TIERS: usize = 5;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FactionDef {
    pub id: FactionId,
    pub color: [u8; 3],
    /// Where its people are met.
    pub regions: Vec<RegionId>,
    /// What each tier adds, for a Walker who is sworn to it.
    pub perks: [Vec<RunEffect>; TIERS],
}

table!(FactionDef: "faction" = "walker/factions.json");

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct QuestDef {
    pub id: QuestId,
    pub faction: FactionId,
    /// The standing at which it is given, from 0.
    pub tier: usize,
    /// It is given only to a Walker who is sworn to its faction.
    #[serde(default)]
    pub sworn: bool,
    pub deed: Deed,
    pub count: u32,
    /// The count must be reached within one run.
    #[serde(default)]
    pub one_run: bool,
    pub reputation: u32,
}

table!(QuestDef: "quest" = "walker/quests.json");

/// What a run counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Deed {
    Skirmishes,
    Duels,
    Sieges,
    Elites,
    Bosses,
    /// Wins with nobody fallen, no HP lost, or the road never half full.
    CleanWins,
    Steps,
    /// Nodes entered that had been rewritten.
    Rewritten,
    Events,
    Churches,
    Purchases,
    Sales,
    Forgings,
    Recruits,
    Mythics,
    Hunts,
    Missions,
    Charms,
}
