//! What a place on the map can hold.

use crate::rules::terms::BattleKind;
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Site {
    Battle(BattleKind),
    Elite(BattleKind),
    Boss(BattleKind),
    Recruit,
    Shop,
    Church,
    Forge,
    Rest,
    Event,
}

impl Site {
    /// How many things the winner of a battle here takes from the loot.
    pub fn loot_picks(self) -> u8 {
        if matches!(self, Site::Battle(_)) { 1 } else { 2 }
    }

    pub fn battle(self) -> Option<BattleKind> {
        if let Site::Battle(kind) | Site::Elite(kind) | Site::Boss(kind) = self { Some(kind) } else { None }
    }
}
