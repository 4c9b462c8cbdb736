//! The guardians' tiers.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Tier {
    Common,
    Rare,
    Epic,
    Legendary,
    Mythic,
    Immortal,
}

impl Tier {
    /// The tiers that a summon can give.
    pub const SUMMONED: [Tier; 4] = [Tier::Common, Tier::Rare, Tier::Epic, Tier::Legendary];

    /// It neither stacks nor sells.
    pub fn stands_alone(self) -> bool {
        self >= Tier::Mythic
    }

    /// What three of a kind merge into.
    pub fn merged(self) -> Option<Tier> {
        match self {
            Tier::Common => Some(Tier::Rare),
            Tier::Rare => Some(Tier::Epic),
            Tier::Epic => Some(Tier::Legendary),
            _ => None,
        }
    }
}
