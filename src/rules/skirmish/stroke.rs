//! A stroke of the pencil, and the page that it is drawn on.

use super::Tile;
use crate::rules::content::skirmish::LONGEST_STROKE;
use crate::rules::content::walker::Stance;
use crate::rules::pencil::Pencil;
use serde::{Deserialize, Serialize};
use std::ops::Deref;
use strum::{IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stroke {
    pub figure: Figure,
    /// A line's tiles in order, a ring's middle, or the tiles of the units that it picks.
    pub tiles: Tiles,
}

/// What a stroke becomes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Figure {
    Wall,
    Wood,
    Bridge,
    Seal,
    Redraw,
    Bribe,
    Swap,
    /// It only draws blanks back, which any stance can do.
    Mend,
}

impl Figure {
    pub fn stance(self) -> Option<Stance> {
        match self {
            Figure::Wall | Figure::Wood | Figure::Bridge => Some(Stance::Record),
            Figure::Seal => Some(Stance::Resist),
            Figure::Redraw => Some(Stance::Accept),
            Figure::Bribe => Some(Stance::Price),
            Figure::Swap => Some(Stance::Slip),
            Figure::Mend => None,
        }
    }

    /// Each of its tiles touches the one before, at a side or a corner.
    pub fn is_line(self) -> bool {
        matches!(self, Figure::Wall | Figure::Wood | Figure::Bridge | Figure::Mend)
    }
}

/// A short list that can be copied, as commands are. It is saved as a plain list.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Tile>", into = "Vec<Tile>")]
pub struct Tiles {
    tiles: [Tile; LONGEST_STROKE],
    count: u8,
}

impl Tiles {
    /// It keeps as many of the first as a stroke can have.
    pub fn new(list: &[Tile]) -> Tiles {
        let count = list.len().min(LONGEST_STROKE);
        let mut tiles = [Tile(0, 0); LONGEST_STROKE];
        tiles[..count].copy_from_slice(&list[..count]);
        Tiles { tiles, count: count as u8 }
    }
}

impl Deref for Tiles {
    type Target = [Tile];

    fn deref(&self) -> &[Tile] {
        &self.tiles[..usize::from(self.count)]
    }
}

impl TryFrom<Vec<Tile>> for Tiles {
    type Error = String;

    fn try_from(list: Vec<Tile>) -> Result<Tiles, String> {
        if list.len() > LONGEST_STROKE {
            return Err(format!("a stroke has at most {LONGEST_STROKE} tiles"));
        }
        Ok(Tiles::new(&list))
    }
}

impl From<Tiles> for Vec<Tile> {
    fn from(tiles: Tiles) -> Vec<Tile> {
        tiles.to_vec()
    }
}

impl Stroke {
    pub fn new(figure: Figure, tiles: &[Tile]) -> Stroke {
        Stroke { figure, tiles: Tiles::new(tiles) }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Page {
    pub pencil: Pencil,
    /// They stay on the board until the Eraser rubs them out.
    pub strokes: Vec<Stroke>,
    /// What is left of the run's gold, and what the pencil has spent of it.
    pub purse: i32,
    pub spent: i32,
}
