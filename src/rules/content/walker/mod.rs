//! The Walker: factions, classes, the tree, quests and home upgrades.

mod faction;
mod glossary;
mod tree;
mod tuning;
mod upgrade;

pub use super::vocabulary::stance::Stance;
pub use faction::{Deed, FactionDef, FactionId, QuestDef, QuestId, TIERS};
pub use glossary::GlossaryDef;
pub use tree::{AscendancyDef, ClusterDef, TreeNodeDef, TreeNodeId, TreeNodeKind, WalkerClassDef, WalkerClassId};
pub use tuning::{WALKER, WalkerRules};
pub use upgrade::UpgradeDef;
