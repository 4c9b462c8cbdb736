//! What lies on a tile above its terrain: the pencil's walls and seals, traps, fire and the Eraser's blanks.

use super::{Team, Tile};
use crate::rules::content::skirmish::TerrainId;
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Overlay {
    pub at: Tile,
    pub kind: OverlayKind,
    /// It is gone as the player's phase of this turn begins.
    pub until: Option<i32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum OverlayKind {
    /// Nobody can enter.
    Wall,
    /// No foe can enter.
    Seal,
    /// It heals one of the company as each turn begins.
    Spring,
    /// They heal one of the company as a turn begins, once.
    Herbs,
    /// These three hold the HP that they take.
    Snare(i32),
    Fire(i32),
    Rock(i32),
    /// It goes off when rocks would land, and takes this many HP.
    Blast(i32),
    /// It remembers the terrain that was rubbed out.
    Blank(TerrainId),
}

impl Overlay {
    pub fn lasting(at: Tile, kind: OverlayKind) -> Overlay {
        Overlay { at, kind, until: None }
    }

    pub fn until(turn: i32, at: Tile, kind: OverlayKind) -> Overlay {
        Overlay { at, kind, until: Some(turn) }
    }

    /// The HP that it takes from one of the company who stops there.
    pub fn harm(&self) -> i32 {
        match self.kind {
            OverlayKind::Snare(hp) | OverlayKind::Fire(hp) | OverlayKind::Rock(hp) | OverlayKind::Blast(hp) => hp,
            _ => 0,
        }
    }

    pub fn bars(&self, team: Team) -> bool {
        self.kind == OverlayKind::Wall || self.kind == OverlayKind::Seal && team == Team::Enemy
    }

    pub fn is_blank(&self) -> bool {
        matches!(self.kind, OverlayKind::Blank(_))
    }

    pub(super) fn is_sane(&self) -> bool {
        let can_be_restored = match self.kind {
            OverlayKind::Blank(terrain) => terrain.is_open(),
            _ => true,
        };
        let ends = self.until.is_none_or(|turn| (0..1_000_000).contains(&turn));
        can_be_restored && ends && (0..1000).contains(&self.harm())
    }
}
