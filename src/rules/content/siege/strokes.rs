//! The numbers of the pencil's strokes, and of the Eraser that rubs them out.

use super::Price;
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Strokes {
    /// How long a stack that was just drawn is roused, and the percent of its attack speed that any roused stack has.
    pub fresh_ticks: i32,
    pub roused_percent: i32,
    pub gate_ticks: i32,
    /// For Common, Rare and Epic: the percent chance that a stack is redrawn a tier higher, and a bought stack's price.
    pub rise_chances: [i32; 3],
    pub prices: [Price; 3],
    pub slip: Slip,
    /// Percent of its time that a Lasting stroke holds.
    pub lasting: i32,
    pub cutting: Cutting,
    /// On Lantern Road a charge comes every so many waves.
    pub waves_per_charge: u32,
    pub eraser: Eraser,
}

sheet!(STROKES: Strokes = "siege/strokes.json");

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Slip {
    pub ticks: i32,
    /// Percent of its full health that a raider loses in the fall.
    pub fall: i64,
    /// Percent of each fall that a boss loses too.
    pub boss_share: i64,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cutting {
    /// Percent of a raider's health in this wave.
    pub power: i32,
    pub reach: i32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Eraser {
    pub every: u32,
    pub most_blanks: usize,
}
