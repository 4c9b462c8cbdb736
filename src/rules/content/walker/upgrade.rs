//! What the treasury buys.

use crate::rules::content::run::RunEffect;
use crate::rules::content::table::Id;
use serde::Deserialize;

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

table!(UpgradeDef: "upgrade" = "walker/upgrades.json");
