//! What stands by the road: each region's ground, and the ground that the run holds.

use crate::rules::content::region::RegionId;
use crate::rules::content::siege::{Boon, Hazard};
use serde::Deserialize;
use std::collections::BTreeMap;

/// How many stretches the road has.
pub const STRETCHES: u8 = 13;
/// The shared straight and the host's loop come first.
pub const HOST_STRETCHES: u8 = 8;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Roadside {
    pub regions: BTreeMap<RegionId, RegionGround>,
    pub village: Boon,
    pub fort: Boon,
    pub ashes: Hazard,
    /// How long a hazard's ailment stays on a raider that has left it.
    pub linger_ticks: i32,
}

sheet!(ROADSIDE: Roadside = "siege/roadside.json");

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RegionGround {
    /// Those of the straight and the host's loop. The other loop mirrors them.
    pub stretches: Vec<u8>,
    pub boon: Boon,
}
