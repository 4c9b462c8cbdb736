//! What a skirmish offers to those who hurry. A village and its brigand are a `Place`.

use super::{Board, Fighter, FighterId, Grid, Role, Team, Tile};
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

impl Board {
    pub fn open_temptation(&self) -> Option<Temptation> {
        self.temptation.filter(|temptation| temptation.fate == Fate::Open)
    }

    /// Where the temptation is now, if it is anywhere and can still be won.
    pub fn tempting_tile(&self) -> Option<Tile> {
        self.tempting_tile_in(self.turn)
    }

    pub fn tempting_tile_in(&self, turn: i32) -> Option<Tile> {
        match self.open_temptation()?.lure {
            Lure::Chest { at, .. } => Some(at),
            Lure::Stranger { unit, at, .. } => Some(self.fighter(unit).map_or(at, |stranger| stranger.at)),
            Lure::Caravan { stops, .. } => stops.get(turn.max(1) as usize - 1).copied(),
            Lure::Par { .. } => None,
        }
    }

    /// Whether a chest or a caravan is there for the taking.
    pub fn can_claim(&self, tile: Tile) -> bool {
        let is_loot = |temptation: Temptation| matches!(temptation.lure, Lure::Chest { .. } | Lure::Caravan { .. });
        self.open_temptation().is_some_and(is_loot) && self.tempting_tile() == Some(tile)
    }

    pub fn can_win_over(&self, fighter: &Fighter, other: &Fighter) -> bool {
        let Some(Lure::Stranger { unit, friend, .. }) = self.open_temptation().map(|open| open.lure) else {
            return false;
        };
        other.id == unit
            && other.team == Team::Enemy
            && fighter.team == Team::Player
            && fighter.unit.person == Some(friend)
    }

    pub fn thief(&self) -> Option<&Fighter> {
        self.team(Team::Enemy).find(|foe| foe.role == Role::Steal)
    }
}
