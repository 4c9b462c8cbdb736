//! The numbers of the Walker's levels and standing.

use super::TIERS;
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WalkerRules {
    /// What the first level costs, and how much more each next one does. A level is a point.
    pub level_xp: [u32; 2],
    pub top_level: u32,
    /// Points that must be spent before an ascendancy can be chosen.
    pub ascend_at: u32,
    /// The last of so many runs in a row with nothing new opens a challenge.
    pub dry_runs: u8,
    /// Percent of a battle's Walker XP: added for each act, added for each rung, and paid for a loss.
    pub act_percent: u32,
    pub rung_percent: u32,
    pub loss_percent: u32,
    /// The reputation at which each tier begins.
    pub tiers: [u32; TIERS],
}

sheet!(WALKER: WalkerRules = "walker/rules.json");

impl WalkerRules {
    /// All the XP that it takes to reach a level.
    pub fn xp_for(&self, level: u32) -> u32 {
        let [first, step] = self.level_xp;
        level * first + level * level.saturating_sub(1) / 2 * step
    }
}
