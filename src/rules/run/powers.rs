//! The powers of the act's boss, and which of them the company has broken.

use super::node::{Node, Spot};
use crate::rules::content::run::{LieutenantId, PowerId, Site};
use crate::rules::require;
use serde::{Deserialize, Serialize};

pub const MOST_POWERS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Power {
    pub id: PowerId,
    /// The Final Boss holds its powers itself, so they have no lieutenant and no node.
    pub lieutenant: Option<LieutenantId>,
    pub node: Option<Spot>,
    pub broken: bool,
}

/// In the order of their lieutenants' rows.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Powers(pub Vec<Power>);

impl Powers {
    /// The latest of those that earlier bosses kept.
    pub(super) fn inherited(unbroken: &[PowerId]) -> Powers {
        let latest = &unbroken[unbroken.len().saturating_sub(MOST_POWERS)..];
        Powers(latest.iter().map(|&id| Power { id, lieutenant: None, node: None, broken: false }).collect())
    }

    pub fn held_at(&self, spot: Spot) -> Option<&Power> {
        self.0.iter().find(|power| power.node == Some(spot))
    }

    pub fn unbroken(&self) -> Vec<PowerId> {
        self.0.iter().filter(|power| !power.broken).map(|power| power.id).collect()
    }

    /// Where the third lieutenant waits, across the river.
    pub fn across_the_river(&self) -> Option<Spot> {
        self.0.get(MOST_POWERS - 1)?.node
    }

    pub(super) fn first_two_are_broken(&self) -> bool {
        self.0.iter().take(MOST_POWERS - 1).all(|power| power.broken)
    }

    pub(super) fn validate(&self, map: &[Vec<Node>]) -> Result<(), String> {
        let is_held = |power: &Power| match (power.lieutenant, power.node) {
            (Some(lieutenant), Some((row, index))) => {
                let node = map.get(row).and_then(|nodes| nodes.get(index));
                lieutenant.power == power.id && node.is_some_and(|node| matches!(node.site, Site::Elite(_)))
            }
            (None, None) => !power.broken,
            _ => false,
        };
        let is_single = |power: &Power| self.0.iter().filter(|other| other.id == power.id).count() == 1;
        let are_sound = self.0.iter().all(|power| is_held(power) && is_single(power));
        require(self.0.len() <= MOST_POWERS && are_sound, "the boss's powers are impossible")
    }
}
