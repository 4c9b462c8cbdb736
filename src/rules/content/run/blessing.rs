//! Gifts that last for a run, and where they are won.

use super::RunEffect;
use crate::rules::content::table::Id;
use serde::Deserialize;

pub type BlessingId = Id<BlessingDef>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BlessingDef {
    pub id: BlessingId,
    pub sprite: String,
    #[serde(default)]
    pub from: Occasion,
    #[serde(default)]
    pub gifts: Vec<RunEffect>,
    /// Each of those that open a run has some.
    #[serde(default)]
    pub costs: Vec<RunEffect>,
}

table!(BlessingDef: "blessing" = "run/blessings.json");

impl BlessingDef {
    /// Its gifts, and then its costs.
    pub fn effects(&self) -> impl Iterator<Item = &RunEffect> {
        self.gifts.iter().chain(&self.costs)
    }
}

/// Where a blessing is won.
#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Occasion {
    #[default]
    Start,
    Event,
    /// The Pilgrim's, from a rewritten node.
    Rewriting,
    /// From a clean win over a part of the Final Boss.
    Triumph,
}

impl BlessingId {
    pub fn of(occasion: Occasion) -> Vec<BlessingId> {
        BlessingId::all().filter(|blessing| blessing.from == occasion).collect()
    }
}
