//! What the lobby unlocks, and the week's twist.

use super::{GuardianDef, Perk, Price, Strike, Tier};
use crate::rules::content::{Id, Validate};
use crate::rules::require;
use serde::Deserialize;

/// Sits by the player's field and does its trick every `period` ticks.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PetDef {
    pub id: Id<PetDef>,
    pub sparks: u32,
    pub period: u32,
    pub trick: Trick,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Trick {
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

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ArtifactDef {
    pub id: Id<ArtifactDef>,
    pub sparks: u32,
    pub perks: Vec<Perk>,
}

/// Holds for both players.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TwistDef {
    pub id: Id<TwistDef>,
    pub perks: Vec<Perk>,
}

impl Validate for PetDef {
    fn validate(&self) -> Result<(), String> {
        let sound = match self.trick {
            Trick::Fetch(price) => price.coins >= 0 && price.stones >= 0,
            Trick::Summon => true,
            Trick::Mana(points) => (1..=100).contains(&points),
            Trick::Bite(percent) | Trick::Scorch(percent) => (1..=100).contains(&percent),
            Trick::Slow { percent: power, ticks } | Trick::Sunder { armour: power, ticks } => {
                (1..=100).contains(&power) && ticks > 0
            }
        };
        require(self.period > 0 && sound, "the trick's numbers are out of range")
    }
}

impl Validate for TreasureDef {
    fn validate(&self) -> Result<(), String> {
        require(self.mythic.tier == Tier::Mythic, "a treasure belongs to a Mythic").and(self.skill.validate())
    }
}

impl Validate for ArtifactDef {
    fn validate(&self) -> Result<(), String> {
        Perk::validate_all(&self.perks)
    }
}

impl Validate for TwistDef {
    fn validate(&self) -> Result<(), String> {
        Perk::validate_all(&self.perks)
    }
}
