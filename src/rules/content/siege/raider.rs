//! The enemies on the road.

use crate::rules::content::table::Id;
use serde::Deserialize;
use strum::IntoStaticStr;

/// A kind of enemy on the road.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RaiderDef {
    pub id: Id<RaiderDef>,
    pub sprite: String,
    #[serde(default)]
    pub boss: bool,
    #[serde(default)]
    quarry: bool,
    /// The first wave of Lantern Road that it may lead. Without one it comes only where a region or a hunt names it.
    pub from_wave: Option<u32>,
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
    pub assault: Option<Assault>,
}

table!(RaiderDef: "raider" = "siege/raiders.json");

impl RaiderDef {
    pub fn leads_by(&self, wave: u32) -> bool {
        self.from_wave.is_some_and(|from| from <= wave)
    }

    /// The golem of a hunt, which leads no wave.
    pub fn is_quarry(&self) -> bool {
        self.quarry
    }

    /// A boss or a quarry: aimed at first, and never executed.
    pub fn is_great(&self) -> bool {
        self.boss || self.is_quarry()
    }
}

/// A boss marks so many cells of each field every `period` ticks, and then strikes whatever stands in them.
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Assault {
    pub harm: Harm,
    pub cells: usize,
    pub period: u32,
    /// How long those struck can neither attack nor gain mana.
    #[serde(default)]
    pub daze: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Harm {
    Daze,
    /// Empties the stack's mana.
    Drain,
    /// Destroys one guardian of a stack that is Epic or lower.
    Smash,
    /// Hurls the stack to the row farthest from the shared straight.
    Hurl,
}
