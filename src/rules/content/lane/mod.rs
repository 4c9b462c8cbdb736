//! The siege: its guardians, the raiders that they face, and its prices and pacing.

mod guardian;
mod tuning;

pub use guardian::{Area, Aura, Boost, DamageKind, Effect, GuardianDef, Missile, Strike, Tier};
pub use tuning::{Economy, Habits, Price, Upgrade, Waves};

use super::{Id, Validate};
use crate::rules::require;
use serde::Deserialize;

data_files! {
    tables {
        GuardianDef: "guardian" = "lane/guardians.json",
        RaiderDef: "raider" = "lane/raiders.json",
    }
    sheets {
        ECONOMY: Economy = "lane/economy.json",
        WAVES: Waves = "lane/waves.json",
    }
}

/// A kind of enemy on the road.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RaiderDef {
    pub id: Id<RaiderDef>,
    pub sprite: String,
    #[serde(default)]
    pub boss: bool,
    /// The first wave that it may lead.
    pub from_wave: u32,
    /// Percent of the wave's health.
    pub health: i64,
    /// Thousandths of a cell in a tick.
    pub speed: i32,
    /// How many come from each entrance in a wave that it leads. A boss brings this many escorts.
    pub pack: u32,
    #[serde(default)]
    pub armour: i32,
    /// Percent by which slows are weaker and stuns shorter.
    #[serde(default)]
    pub resolve: i32,
    /// Percent of its health regained each second.
    #[serde(default)]
    pub regrowth: i64,
}

impl Validate for RaiderDef {
    fn validate(&self) -> Result<(), String> {
        require(self.health > 0 && (1..=500).contains(&self.speed), "health must be positive, and speed 1 to 500")?;
        require((1..=WAVES.spawn_ticks).contains(&self.pack), "the pack must fit the time for spawning")?;
        require(self.armour >= 0 && (0..=100).contains(&self.resolve), "armour or resolve is out of range")?;
        require((0..=100).contains(&self.regrowth), "regrowth is a percentage")
    }
}
