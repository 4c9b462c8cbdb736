//! What the lobby unlocks, and the week's twist.

use super::{GuardianDef, Perk, Price, Strike};
use crate::rules::content::table::Id;
use serde::Deserialize;

/// Sits by the player's field and does its trick every `period` ticks.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PetDef {
    pub id: Id<PetDef>,
    pub sparks: u32,
    pub period: u32,
    pub trick: PetTrick,
}

table!(PetDef: "pet" = "siege/pets.json");

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum PetTrick {
    Fetch(Price),
    /// A summon that costs nothing and leaves the price as it is.
    Summon,
    /// Points for every stack.
    Mana(i32),
    /// Takes this percent of the full health of the oldest raider that is no boss.
    Bite(i64),
    /// Takes this percent of the health that each raider but a boss has left.
    Scorch(i64),
    /// These two fall on the whole road.
    Slow {
        percent: i32,
        ticks: i32,
    },
    Sunder {
        armour: i32,
        ticks: i32,
    },
}

/// Gives one Mythic another skill in place of its own.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TreasureDef {
    pub id: Id<TreasureDef>,
    pub sparks: u32,
    pub mythic: Id<GuardianDef>,
    pub skill: Strike,
}

table!(TreasureDef: "treasure" = "siege/treasures.json");

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ArtifactDef {
    pub id: Id<ArtifactDef>,
    pub sparks: u32,
    pub perks: Vec<Perk>,
}

table!(ArtifactDef: "artifact" = "siege/artifacts.json");

/// Holds for both players.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TwistDef {
    pub id: Id<TwistDef>,
    pub perks: Vec<Perk>,
}

table!(TwistDef: "twist" = "siege/twists.json");
