//! The Walker: factions, classes, the tree, quests and home upgrades.

mod faction;
mod tree;

pub use faction::{Deed, FactionDef, GlossaryDef, QuestDef, TIERS, WalkerClassDef};
pub use tree::{AscendancyDef, ClusterDef, Kind, Stance, TreeNodeDef};

use super::run::RunEffect;
use super::{Id, Validate};
use crate::rules::require;
use serde::Deserialize;

pub type WalkerClassId = Id<WalkerClassDef>;
pub type FactionId = Id<FactionDef>;
pub type QuestId = Id<QuestDef>;
pub type TreeNodeId = Id<TreeNodeDef>;

data_files! {
    tables {
        FactionDef: "faction" = "walker/factions.json",
        WalkerClassDef: "walker_class" = "walker/classes.json",
        GlossaryDef: "glossary" = "walker/glossary.json" unnamed,
        QuestDef: "quest" = "walker/quests.json",
        ClusterDef: "cluster" = "walker/clusters.json",
        TreeNodeDef: "tree_node" = "walker/tree.json" unnamed,
        AscendancyDef: "ascendancy" = "walker/ascendancies.json",
        UpgradeDef: "upgrade" = "walker/upgrades.json",
    }
    sheets { WALKER: WalkerRules = "walker/rules.json" }
}

/// Bought at home with the treasury. Each level gives its effects again.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct UpgradeDef {
    pub id: Id<UpgradeDef>,
    pub sprite: String,
    /// One for each level.
    pub prices: Vec<u32>,
    pub effects: Vec<RunEffect>,
}

impl Validate for UpgradeDef {
    fn validate(&self) -> Result<(), String> {
        require(!self.prices.is_empty() && !self.effects.is_empty(), "it needs a price and an effect")?;
        RunEffect::validate_all(&self.effects)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WalkerRules {
    /// What the first level costs, and how much more each next one does. A level is a point.
    pub level_xp: [u32; 2],
    pub top_level: u32,
    /// Points that must be spent before an ascendancy can be chosen.
    pub ascend_at: u32,
    /// Percent of a battle's Walker XP: added for each act, added for each difficulty, and paid for a loss.
    pub act_percent: u32,
    pub difficulty_percent: u32,
    pub loss_percent: u32,
    /// The reputation at which each tier begins.
    pub tiers: [u32; TIERS],
}

impl WalkerRules {
    /// All the XP that it takes to reach a level.
    pub fn xp_for(&self, level: u32) -> u32 {
        let [first, step] = self.level_xp;
        level * first + level * level.saturating_sub(1) / 2 * step
    }
}

impl Validate for WalkerRules {
    fn validate(&self) -> Result<(), String> {
        require(self.level_xp[0] > 0 && self.ascend_at <= self.top_level, "the levels are out of range")?;
        require(self.tiers[0] == 0 && self.tiers.is_sorted(), "the tiers must rise from 0")
    }
}
