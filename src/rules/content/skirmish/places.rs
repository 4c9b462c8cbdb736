//! The villages and forts that are at stake, and the prologue's written scene.

use crate::rules::content::company::{ClassId, ItemId, Stats};
use crate::rules::content::terrain::TerrainId;
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Places {
    /// How many skirmishes have a place at stake, and how many of those places are forts.
    pub percent: i32,
    pub fort_percent: i32,
    /// The movement that it should take the leader to get there, and the turns that it should take the brigand.
    pub distance: i32,
    pub brigand_turns: i32,
    /// A base, and more for each level of the act's foes.
    pub gift_gold: [i32; 2],
    /// Of full HP, for the whole company.
    pub supper_percent: i32,
    pub village: TerrainId,
    pub fort: TerrainId,
    pub ashes: TerrainId,
    pub prologue: Scene,
}

sheet!(PLACES: Places = "skirmish/places.json");

/// `rows` holds terrain symbols alone. Its one village is the place at stake.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scene {
    pub rows: Vec<String>,
    /// Columns and rows, in marching order.
    pub starts: Vec<[i16; 2]>,
    /// The first makes for the village.
    pub foes: Vec<SceneFoe>,
    /// Added to each foe's stats.
    pub stats: Stats,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SceneFoe {
    pub class: ClassId,
    pub weapon: ItemId,
    pub at: [i16; 2],
}
