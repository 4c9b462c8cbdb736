//! What the pencil can draw in a siege.

use super::Stretch;
use super::road::CELLS;
use crate::rules::content::Id;
use crate::rules::content::siege::{GuardianDef, Hazard};
use crate::rules::content::walker::Stance;
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Stroke {
    /// A full stack of the guardian in `from`, in the empty cell `to`.
    Copy {
        from: usize,
        to: usize,
    },
    Gate {
        stretch: Stretch,
    },
    /// The stack becomes as many of another guardian, perhaps a tier higher.
    Redraw {
        cell: usize,
    },
    /// A full stack, in an empty cell.
    Buy {
        cell: usize,
        guardian: Id<GuardianDef>,
    },
    Slip {
        stretch: Stretch,
    },
    /// A ring round one of the Eraser's blanks brings back all that it has rubbed out.
    Restore {
        cell: usize,
    },
}

impl Stroke {
    /// Every stance can restore.
    pub fn stance(self) -> Option<Stance> {
        match self {
            Stroke::Copy { .. } => Some(Stance::Record),
            Stroke::Gate { .. } => Some(Stance::Resist),
            Stroke::Redraw { .. } => Some(Stance::Accept),
            Stroke::Buy { .. } => Some(Stance::Price),
            Stroke::Slip { .. } => Some(Stance::Slip),
            Stroke::Restore { .. } => None,
        }
    }

    /// The cell that it draws in, unless it is drawn on the road.
    pub fn cell(self) -> Option<usize> {
        match self {
            Stroke::Copy { to: cell, .. }
            | Stroke::Redraw { cell }
            | Stroke::Buy { cell, .. }
            | Stroke::Restore { cell } => Some(cell),
            Stroke::Gate { .. } | Stroke::Slip { .. } => None,
        }
    }

    /// What it lays on the road, and where.
    pub fn hazard(self) -> Option<(Hazard, Stretch)> {
        match self {
            Stroke::Gate { stretch } => Some((Hazard::Gate, stretch)),
            Stroke::Slip { stretch } => Some((Hazard::Slip, stretch)),
            _ => None,
        }
    }

    pub(super) fn is_on_the_board(self) -> bool {
        match self {
            Stroke::Copy { from, to } => from.max(to) < CELLS,
            Stroke::Gate { stretch } | Stroke::Slip { stretch } => stretch.exists(),
            Stroke::Redraw { cell } | Stroke::Buy { cell, .. } | Stroke::Restore { cell } => cell < CELLS,
        }
    }
}

/// A stroke that lies on the board.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Drawn {
    pub stroke: Stroke,
    pub rubbed_out: bool,
}
