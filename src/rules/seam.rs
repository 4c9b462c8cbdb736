//! Where a battle meets the run: a `BattleSetup` goes in and a `BattleResult` comes out.

use super::content::Id;
use super::content::run::{BossDef, RegionDef};
use super::random::Stream;
use super::setup::{Difficulty, Mode};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Act {
    Act1,
    Act2,
    Act3,
    Act4,
    PostAct,
    FinalBoss,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum BattleKind {
    Skirmish,
    Duel,
    Siege,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rank {
    Normal,
    Elite,
    Boss(Id<BossDef>),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Outcome {
    Won,
    Lost,
}

pub struct BattleSetup {
    /// The battle's own randomness.
    pub stream: Stream,
    pub mode: Mode,
    pub difficulty: Difficulty,
    pub act: Act,
    pub region: Id<RegionDef>,
    /// How far through its act the battle lies, from 0 in the first row to 100 at the boss.
    pub progress: i32,
    pub rank: Rank,
}

#[cfg(test)]
impl BattleSetup {
    pub fn for_test(mode: Mode, seed: u32) -> BattleSetup {
        BattleSetup {
            stream: Stream::new(seed, "test"),
            mode,
            difficulty: Difficulty::Normal,
            act: Act::Act1,
            region: super::content::id("plenny"),
            progress: 0,
            rank: Rank::Normal,
        }
    }
}

pub struct BattleResult {
    pub outcome: Outcome,
    /// Earned within the battle, for the run's purse. The run adds its own reward for a win.
    pub gold: i32,
}

impl BattleResult {
    pub fn new(outcome: Outcome, gold: i32) -> BattleResult {
        BattleResult { outcome, gold }
    }
}
