//! The one tree that all classes share.

use super::{QuestId, TreeNodeId, WalkerClassId};
use crate::rules::content::run::{RegionId, RunEffect};
use crate::rules::content::{Id, Validate};
use crate::rules::require;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ClusterDef {
    pub id: Id<ClusterDef>,
    pub region: RegionId,
    /// Where its name is written.
    pub label: [i32; 2],
}

impl ClusterDef {
    /// The region that must have been reached. A class's starting cluster has no gate.
    pub fn gate(&self) -> Option<RegionId> {
        WalkerClassId::all().all(|class| class.starting_cluster != self.id).then_some(self.region)
    }
}

impl Validate for ClusterDef {}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Kind {
    #[default]
    Small,
    Notable,
    Keystone,
}

/// What a Walker does about the rewriting step.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Stance {
    Record,
    Resist,
    Accept,
    Price,
    Slip,
}

/// A node of the tree. It costs one point.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TreeNodeDef {
    pub id: TreeNodeId,
    pub cluster: Id<ClusterDef>,
    #[serde(default)]
    pub kind: Kind,
    pub at: [i32; 2],
    /// Each link is written at one of its ends.
    #[serde(default)]
    pub links: Vec<TreeNodeId>,
    pub stance: Option<Stance>,
    #[serde(default)]
    pub gifts: Vec<RunEffect>,
    /// These three are for keystones. An exclusion is written at one of its ends.
    #[serde(default)]
    pub costs: Vec<RunEffect>,
    pub quest: Option<QuestId>,
    #[serde(default)]
    pub excludes: Vec<TreeNodeId>,
}

impl TreeNodeDef {
    pub fn neighbours(&self) -> impl Iterator<Item = TreeNodeId> {
        TreeNodeId::all().filter(|other| self.links.contains(other) || other.links.contains(&self.id))
    }

    pub fn rivals(&self) -> impl Iterator<Item = TreeNodeId> {
        TreeNodeId::all().filter(|other| self.excludes.contains(other) || other.excludes.contains(&self.id))
    }
}

impl Validate for TreeNodeDef {
    fn validate(&self) -> Result<(), String> {
        require(self.stance.is_some() || !self.gifts.is_empty(), "it gives nothing")?;
        require(self.neighbours().next().is_some() && !self.links.contains(&self.id), "it links to no other node")?;
        if self.kind == Kind::Keystone {
            require(self.quest.is_some() && !self.costs.is_empty(), "a keystone needs a quest and a drawback")?;
            require(self.neighbours().count() == 1, "no path may lead through a keystone")?;
        } else {
            require(self.quest.is_none() && self.rivals().next().is_none(), "only a keystone has a quest or a rival")?;
        }
        RunEffect::validate_all(&self.gifts).and(RunEffect::validate_all(&self.costs))
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AscendancyDef {
    pub id: Id<AscendancyDef>,
    pub effects: Vec<RunEffect>,
}

impl Validate for AscendancyDef {
    fn validate(&self) -> Result<(), String> {
        require(!self.effects.is_empty(), "it gives nothing").and(RunEffect::validate_all(&self.effects))
    }
}
