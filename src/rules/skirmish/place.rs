//! The village or the fort that is at stake in a skirmish.

use super::Tile;
use crate::rules::holding::{Ground, Holding};
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Place {
    pub at: Tile,
    /// Its ground turns to ashes if it is burnt.
    pub holding: Holding,
    pub gift: Gift,
    /// One of the company has been there, so a village has barred its gates or a fort flies the flag.
    pub visited: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Gift {
    Gold(i32),
    /// It heals the whole company.
    Supper,
    /// It gives the pencil another stroke.
    Graphite,
}

impl Gift {
    pub(super) fn is_sane(self) -> bool {
        match self {
            Gift::Gold(gold) => (0..100_000).contains(&gold),
            Gift::Supper | Gift::Graphite => true,
        }
    }
}

impl Place {
    /// It can still be visited.
    pub fn is_open(&self) -> bool {
        !self.visited && self.holding.ground != Ground::Ashes
    }

    pub fn can_burn(&self) -> bool {
        !self.visited && self.holding.ground == Ground::Village
    }
}
