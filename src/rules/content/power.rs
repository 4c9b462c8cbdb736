//! The powers that bosses share. Each battle keeps its own form of every one.

use super::table::Id;
use serde::Deserialize;

pub type PowerId = Id<PowerDef>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PowerDef {
    pub id: PowerId,
}

table!(PowerDef: "power" = "run/powers.json");
