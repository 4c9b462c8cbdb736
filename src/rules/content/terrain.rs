//! The ground of a skirmish, and the ways of crossing it.

use super::table::Id;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

pub type TerrainId = Id<TerrainDef>;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum MoveType {
    Infantry,
    Armored,
    Cavalry,
    Flying,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TerrainDef {
    pub id: TerrainId,
    /// Stands for it in templates and saves.
    pub symbol: char,
    /// For infantry, armour, cavalry and fliers; `null` cannot enter.
    pub costs: [Option<i32>; 4],
    #[serde(default)]
    pub avoid: i32,
    #[serde(default)]
    pub guard: i32,
    /// A percentage of full HP, as the unit's phase begins.
    #[serde(default)]
    pub heal: i32,
    /// As the unit's phase ends. It spares fliers and cannot kill.
    #[serde(default)]
    pub burn: i32,
}

table!(TerrainDef: "terrain" = "skirmish/terrain.json");

impl TerrainDef {
    pub fn cost(&self, move_type: MoveType) -> Option<i32> {
        self.costs[move_type as usize]
    }

    /// Every kind of unit can enter it.
    pub fn is_open(&self) -> bool {
        self.costs.iter().all(Option::is_some)
    }

    pub fn with_symbol(symbol: char) -> Option<TerrainId> {
        TerrainId::all().find(|terrain| terrain.symbol == symbol)
    }
}
