//! What a skirmish offers to those who hurry. A village and its brigand are a `Place`.

use super::{FighterId, Grid, Tile};
use crate::rules::content::company::{ItemId, PersonId};
use crate::rules::content::skirmish::TerrainId;
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

/// A caravan is on the field for this many turns.
pub const CARAVAN_STOPS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Temptation {
    pub lure: Lure,
    /// The last of the player's turns in which it is sure to be there.
    pub last_turn: i32,
    pub fate: Fate,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
#[strum(serialize_all = "snake_case")]
pub enum Lure {
    /// A thief is making for it.
    Chest { at: Tile, prize: Prize },
    /// A foe who joins if `friend` talks to them. `at` is where they were first seen.
    Stranger { unit: FighterId, person: PersonId, friend: PersonId, at: Tile },
    /// The enemy's pay, which is on one of its `stops` in each turn.
    Caravan { stops: [Tile; CARAVAN_STOPS], gold: i32 },
    /// For winning in time.
    Par { gold: i32 },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Prize {
    Gold(i32),
    Item(ItemId),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Fate {
    Open,
    Won,
    Lost,
}

impl Temptation {
    /// A stranger brings nothing but themselves.
    pub fn prize(&self) -> Option<Prize> {
        match self.lure {
            Lure::Chest { prize, .. } => Some(prize),
            Lure::Caravan { gold, .. } | Lure::Par { gold } => Some(Prize::Gold(gold)),
            Lure::Stranger { .. } => None,
        }
    }

    pub fn stranger(&self) -> Option<PersonId> {
        if let Lure::Stranger { person, .. } = self.lure { Some(person) } else { None }
    }

    pub fn item_won(&self) -> Option<ItemId> {
        if let (Fate::Won, Some(Prize::Item(item))) = (self.fate, self.prize()) { Some(item) } else { None }
    }

    pub(super) fn fits(&self, map: &Grid<TerrainId>) -> bool {
        let is_on_map = match self.lure {
            Lure::Chest { at, .. } | Lure::Stranger { at, .. } => map.contains(at),
            Lure::Caravan { stops, .. } => stops.iter().all(|&stop| map.contains(stop)),
            Lure::Par { .. } => true,
        };
        let gold = if let Some(Prize::Gold(gold)) = self.prize() { gold } else { 0 };
        is_on_map && (0..100_000).contains(&gold) && (0..1000).contains(&self.last_turn)
    }
}
