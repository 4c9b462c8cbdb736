//! What a player can ask of a siege, and what comes of it.

use super::road::Point;
use super::{Defeat, Side};
use crate::rules::content::Id;
use crate::rules::content::lane::{GuardianDef, Price, RaiderDef, Tier, Upgrade};
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Command {
    Wait {
        ticks: u32,
    },
    Summon,
    LuckyRoll {
        tier: Tier,
    },
    Merge {
        cell: usize,
    },
    /// Sells one guardian of the stack.
    Sell {
        cell: usize,
    },
    /// Swaps the two cells.
    Move {
        from: usize,
        to: usize,
    },
    Upgrade {
        upgrade: Upgrade,
    },
}

impl Command {
    /// Whether it only lets time pass. The game is saved after every other command.
    pub fn is_clock(&self) -> bool {
        matches!(self, Command::Wait { .. })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Origin {
    Summon,
    LuckyRoll,
    Merge,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Hit {
    pub raider: u32,
    pub at: Point,
    pub damage: i64,
    pub critical: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Arrived {
        side: Side,
        cell: usize,
        guardian: Id<GuardianDef>,
        origin: Origin,
    },
    RollFailed {
        side: Side,
        tier: Tier,
    },
    Sold {
        side: Side,
        cell: usize,
        guardian: Id<GuardianDef>,
        price: Price,
    },
    Moved {
        side: Side,
        from: usize,
        to: usize,
    },
    Upgraded {
        side: Side,
        upgrade: Upgrade,
    },
    /// The first hit is on the target.
    Struck {
        side: Side,
        cell: usize,
        guardian: Id<GuardianDef>,
        skill: bool,
        hits: Vec<Hit>,
    },
    Slain {
        kind: Id<RaiderDef>,
        at: Point,
        bounty: Price,
    },
    WaveBegan {
        wave: u32,
        wages: Price,
    },
    Ended {
        defeat: Option<Defeat>,
    },
}

impl Event {
    /// Whether the game should be saved although only time has passed: a new wave, or the end.
    pub fn is_checkpoint(&self) -> bool {
        matches!(self, Event::WaveBegan { .. } | Event::Ended { .. })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Refusal {
    Over,
    BadWait,
    NoCoins,
    NoStones,
    FieldFull,
    NoGuardian,
    BadCell,
    NeedThree,
    TopTier,
    TopLevel,
    NoSuchRoll,
}
