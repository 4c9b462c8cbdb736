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
    #[serde(default)]
    pub does: Option<Feature>,
}

/// What a terrain does beyond slowing, sheltering, healing and burning.
#[derive(Clone, Copy, PartialEq, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
#[strum(serialize_all = "snake_case")]
pub enum Feature {
    /// It turns to this terrain when flames reach it, or when a spell is cast at whoever stands in it.
    Tinder(TerrainId),
    /// As a round ends it lights the tinder and the powder beside it, and burns down.
    Flames,
    /// A fight beside it sets it off, for this many HP on the tiles all round.
    Powder(i32),
    /// Whoever is hit here from the next tile slides away, to the end of the ice.
    Slippery,
    /// Only the company can enter it, which opens it for good.
    Door,
    /// Whoever ends a phase here takes `percent` of full HP from the nearest foe in `range`.
    Ballista { range: [i32; 2], percent: i32 },
    /// Whoever walks in and stops is rooted for a turn.
    Mire,
    /// Whoever stands here can be attacked only from the next tile.
    Hiding,
    /// A foe crawls out as each of these turns begins. It caves in under one of the company.
    Burrow([i32; 2]),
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
