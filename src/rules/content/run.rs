//! The road: its regions and their bosses.

use super::{Id, Validate};
use serde::Deserialize;

data_files! {
    tables {
        RegionDef: "region" = "run/regions.json",
        BossDef: "boss" = "run/bosses.json",
    }
    sheets {}
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RegionDef {
    pub id: Id<RegionDef>,
    pub palette: Palette,
}

/// Red, green and blue.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Palette {
    pub ground: [u8; 3],
    pub foliage: [u8; 3],
    pub road: [u8; 3],
    pub water: [u8; 3],
}

impl Validate for RegionDef {}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BossDef {
    pub id: Id<BossDef>,
}

impl Validate for BossDef {}
