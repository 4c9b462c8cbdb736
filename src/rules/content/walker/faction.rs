//! The five factions, their classes and their quests.

use super::{AscendancyDef, ClusterDef, FactionId, QuestId, Stance, TreeNodeId, WalkerClassId};
use crate::rules::content::run::{RegionId, RunEffect};
use crate::rules::content::{Id, Validate};
use crate::rules::require;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

pub const TIERS: usize = 5;
const FACTIONS: usize = 5;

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

impl Validate for FactionDef {
    fn validate(&self) -> Result<(), String> {
        require(FactionId::all().count() == FACTIONS, "there are exactly five factions")?;
        require(
            WalkerClassId::all().filter(|class| class.faction == self.id).count() == 1,
            "it needs exactly one class",
        )?;
        self.perks.iter().try_for_each(|perks| RunEffect::validate_all(perks))
    }
}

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

impl WalkerClassDef {
    fn stance_node(&self) -> Option<(TreeNodeId, Stance)> {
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

impl Validate for WalkerClassDef {
    fn validate(&self) -> Result<(), String> {
        require(self.stance_node().is_some(), "its starting cluster has no stance")?;
        let entry = Id::<GlossaryDef>::all().find(|entry| entry.as_str() == self.id.as_str());
        let entry = entry.ok_or("the glossary has no entry for it")?;
        let shares_name = Id::<GlossaryDef>::all().any(|other| other != entry && other.pl == entry.pl);
        require(!shares_name || entry.note.contains("rank"), "its glossary note must tell the class from the rank")
    }
}

/// A name that must stay the same in every translation. Its id is the name's key in the text files.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GlossaryDef {
    pub id: Id<GlossaryDef>,
    pub pl: String,
    pub en: String,
    /// For translators.
    pub note: String,
}

impl Validate for GlossaryDef {
    fn validate(&self) -> Result<(), String> {
        require(!self.pl.is_empty() && !self.en.is_empty(), "it needs a Polish and an English name")
    }
}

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

impl Validate for QuestDef {
    fn validate(&self) -> Result<(), String> {
        require(self.tier < TIERS && self.count > 0, "its tier or count is out of range")
    }
}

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
