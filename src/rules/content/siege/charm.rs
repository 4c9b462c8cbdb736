//! How a guardian's skill reads outside a siege.

use serde::Deserialize;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CharmRules {
    pub slots: usize,
    /// How often a Journey's loot has a charm in place of a relic, and how often another dice ware beside it.
    pub loot_percents: [i32; 2],
    /// Percent, by tier.
    pub tiers: [i32; 6],
    /// Added to every skill's power before they are compared, which draws them together.
    pub base_power: i32,
    /// The power that deals the listed damage.
    pub usual_power: i32,
    /// It grows by act as the HP of a Journey's foes does.
    pub duel_damage: i32,
    /// By act.
    pub skirmish_damage: [i32; 6],
    /// What a skirmish's boss takes, having no phases to stop it.
    pub skirmish_boss_percent: i32,
    /// In tiles, or places in a duel's row.
    pub around_radius: i32,
    pub chain_radius: i32,
    /// The splash that reaches a second tile.
    pub wide_splash: i32,
    /// So many links of a chain add a target to the first two.
    pub links_per_target: usize,
    /// The slow or the sunder that is worth a point of damage or DEF.
    pub percent_per_point: i32,
    pub gold_per_coin: i32,
}

sheet!(CHARMS: CharmRules = "siege/charms.json");
