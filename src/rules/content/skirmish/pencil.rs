//! The numbers of the pencil's strokes.

use crate::rules::content::terrain::TerrainId;
use serde::Deserialize;

/// No stroke has more tiles.
pub const LONGEST_STROKE: usize = 8;

/// Of each pair, the first is the plain pencil's and the second that of a broad or a lasting one.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Strokes {
    /// The tiles of a bridge, a wood or a wall.
    pub length: [usize; 2],
    pub wall_turns: [i32; 2],
    /// How long a wood roots the foes that it is drawn round, and a slip those that it moves.
    pub root_turns: [u8; 2],
    pub seal_radius: [i32; 2],
    pub seal_turns: [i32; 2],
    pub ring_radius: [i32; 2],
    /// Of full HP, for each of the company in a redrawn ring.
    pub ring_heal_percent: i32,
    /// For how many more turns its ground heals, and by what percentage.
    pub spring_turns: [i32; 2],
    pub spring_heal_percent: i32,
    /// What redrawn ground may become: under the company, under the enemy, and where nobody stands.
    pub kind_ground: Vec<TerrainId>,
    pub harsh_ground: Vec<TerrainId>,
    pub open_ground: Vec<TerrainId>,
    pub foes_bought: [usize; 2],
    pub bought_turns: [i32; 2],
    /// A base, and more for each of the foe's levels.
    pub price: [i32; 2],
    pub slip_distance: [i32; 2],
    /// What a cutting stroke takes from the foes on it and beside it, as a percentage of full HP.
    pub cut_percent: i32,
    pub water: TerrainId,
    pub bridge: TerrainId,
    pub wood: TerrainId,
    /// What the Eraser leaves, how many it can keep, and the HP that each gives it in a turn.
    pub blank: TerrainId,
    pub most_blanks: usize,
    pub blank_heal: i32,
}

sheet!(STROKES: Strokes = "skirmish/pencil.json");
