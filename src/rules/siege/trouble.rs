//! What a boss's powers, its assaults and the Eraser leave in a cell.

use super::Stack;
use super::road::CELLS;
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

/// A cell has one at most.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trouble {
    pub cell: usize,
    pub kind: TroubleKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum TroubleKind {
    Snare {
        daze: i32,
    },
    Brambles,
    /// A stack here attacks at `percent` of its speed.
    Fire {
        until: u32,
        percent: i32,
    },
    Rock {
        lands_at: u32,
        daze: i32,
    },
    /// A stack here attacks at `percent` of its speed.
    Water {
        until: u32,
        percent: i32,
    },
    Wall {
        until: u32,
    },
    /// The Eraser's, with whoever stood there.
    Blank(Option<Stack>),
}

impl Trouble {
    /// Nobody can stand there.
    pub fn closes_cell(self) -> bool {
        matches!(self.kind, TroubleKind::Brambles | TroubleKind::Wall { .. } | TroubleKind::Blank(_))
    }

    /// The percent of its attack speed that a stack keeps there, if that is all that it suffers.
    pub fn pace(self) -> Option<i32> {
        match self.kind {
            TroubleKind::Fire { percent, .. } | TroubleKind::Water { percent, .. } => Some(percent),
            _ => None,
        }
    }

    pub fn is_blank(self) -> bool {
        matches!(self.kind, TroubleKind::Blank(_))
    }

    pub(super) fn is_sound(self) -> bool {
        let is_mild = match self.kind {
            TroubleKind::Snare { daze } | TroubleKind::Rock { daze, .. } => (0..100_000).contains(&daze),
            TroubleKind::Fire { percent, .. } | TroubleKind::Water { percent, .. } => (1..=100).contains(&percent),
            TroubleKind::Blank(stack) => stack.is_none_or(|stack| stack.is_sound()),
            TroubleKind::Brambles | TroubleKind::Wall { .. } => true,
        };
        is_mild && self.cell < CELLS
    }
}
