//! The one tree that all classes share, and where each class starts on it.

use super::{FactionId, QuestId};
use crate::rules::content::run::{RegionId, RunEffect};
use crate::rules::content::table::Id;
use crate::rules::content::vocabulary::stance::Stance;
use serde::Deserialize;
use strum::IntoStaticStr;

pub type TreeNodeId = Id<TreeNodeDef>;
pub type WalkerClassId = Id<WalkerClassDef>;

/// A Walker's class. It is only where the Walker starts.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WalkerClassDef {
    pub id: WalkerClassId,
    pub faction: FactionId,
    pub starting_cluster: Id<ClusterDef>,
    /// Always `null`.
    pub secondary_resource: (),
    pub ascendancies: [Id<AscendancyDef>; 2],
}

table!(WalkerClassDef: "walker_class" = "walker/classes.json");

impl WalkerClassDef {
    pub(in crate::rules::content) fn stance_node(&self) -> Option<(TreeNodeId, Stance)> {
        TreeNodeId::all()
            .filter(|tree_node| tree_node.cluster == self.starting_cluster)
            .find_map(|tree_node| Some((tree_node, tree_node.stance?)))
    }

    /// The node that it owns for free.
    pub fn start(&self) -> TreeNodeId {
        self.stance_node().expect("validation found a stance").0
    }

    pub fn stance(&self) -> Stance {
        self.stance_node().expect("validation found a stance").1
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ClusterDef {
    pub id: Id<ClusterDef>,
    pub region: RegionId,
    /// Where its name is written.
    pub label: [i32; 2],
}

table!(ClusterDef: "cluster" = "walker/clusters.json");

impl ClusterDef {
    /// The region that must have been reached. A class's starting cluster has no gate.
    pub fn gate(&self) -> Option<RegionId> {
        WalkerClassId::all().all(|class| class.starting_cluster != self.id).then_some(self.region)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum TreeNodeKind {
    #[default]
    Small,
    Notable,
    Keystone,
}

/// A node of the tree. It costs one point.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TreeNodeDef {
    pub id: TreeNodeId,
    pub cluster: Id<ClusterDef>,
    #[serde(default)]
    pub kind: TreeNodeKind,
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

table!(TreeNodeDef: "tree_node" = "walker/tree.json" unnamed);

impl TreeNodeDef {
    pub fn neighbours(&self) -> impl Iterator<Item = TreeNodeId> {
        TreeNodeId::all().filter(|other| self.links.contains(other) || other.links.contains(&self.id))
    }

    pub fn rivals(&self) -> impl Iterator<Item = TreeNodeId> {
        TreeNodeId::all().filter(|other| self.excludes.contains(other) || other.excludes.contains(&self.id))
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AscendancyDef {
    pub id: Id<AscendancyDef>,
    pub effects: Vec<RunEffect>,
}

table!(AscendancyDef: "ascendancy" = "walker/ascendancies.json");
