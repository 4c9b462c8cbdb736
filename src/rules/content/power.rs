//! The powers that bosses share. Each battle keeps its own form of every one.

use super::table::Id;
use crate::rules::terms::BattleKind;
use serde::Deserialize;

pub type PowerId = Id<PowerDef>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PowerDef {
    pub id: PowerId,
    /// The battle in which a bot would rather not meet it.
    pub feared_in: BattleKind,
}

table!(PowerDef: "power" = "run/powers.json");
