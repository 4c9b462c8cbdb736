//! A place on an act's map.

use crate::rules::battle::Vision;
use crate::rules::content::Id;
use crate::rules::content::duel::EncounterDef;
use crate::rules::content::run::{AffixId, Site};
use serde::{Deserialize, Serialize};

/// A row of the map, and a node of it.
pub type Spot = (usize, usize);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Node {
    pub site: Site,
    /// The nodes of the next row that a road leads to.
    pub next: Vec<usize>,
    /// For a skirmish.
    #[serde(rename = "omen")]
    pub vision: Option<Vision>,
    /// For a duel.
    pub foes: Option<Id<EncounterDef>>,
    /// What some of the enemy have, in any battle.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub affix: Option<AffixId>,
    /// What it was before it was rewritten.
    pub was: Option<Site>,
    /// The gold that has gathered under its seal.
    pub seal: Option<i32>,
}

impl Node {
    /// With no roads and no vision yet.
    pub(super) fn new(site: Site) -> Node {
        Node { site, next: Vec::new(), vision: None, foes: None, affix: None, was: None, seal: None }
    }
}
