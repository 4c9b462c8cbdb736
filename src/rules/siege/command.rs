//! What a player can ask of a siege, and what comes of it.

use super::Defeat;
use super::road::Point;
use crate::rules::content::Id;
use crate::rules::content::siege::{GuardianDef, MissionDef, PetDef, Price, RaiderDef, Tier, Upgrade};
use crate::rules::terms::Seat;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr, strum::VariantNames)]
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
    Aim {
        cell: usize,
        aim: Aim,
    },
    /// Picks the Mythic to work toward.
    Track {
        guardian: Id<GuardianDef>,
    },
    /// Makes the tracked Mythic.
    Craft,
    Evolve {
        cell: usize,
    },
    Hunt,
}

/// Which raider in range a stack strikes. Ties go to the oldest.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Aim {
    Bosses,
    Oldest,
    Strongest,
    Weakest,
    Nearest,
}

impl Aim {
    pub fn next(self) -> Aim {
        Aim::VARIANTS[(self as usize + 1) % Aim::VARIANTS.len()]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Origin {
    Summon,
    LuckyRoll,
    Merge,
    Craft,
    Evolution,
    /// From a pet, or as a summon's twin.
    Gift,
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
        side: Seat,
        cell: usize,
        guardian: Id<GuardianDef>,
        origin: Origin,
    },
    RollFailed {
        side: Seat,
        tier: Tier,
    },
    Sold {
        side: Seat,
        cell: usize,
        guardian: Id<GuardianDef>,
        price: Price,
    },
    Moved {
        side: Seat,
        from: usize,
        to: usize,
    },
    Upgraded {
        side: Seat,
        upgrade: Upgrade,
    },
    /// The first hit is on the target.
    Struck {
        side: Seat,
        cell: usize,
        guardian: Id<GuardianDef>,
        skill: bool,
        hits: Vec<Hit>,
    },
    CaptainStruck {
        post: usize,
        hits: Vec<Hit>,
    },
    Slain {
        kind: Id<RaiderDef>,
        at: Point,
        bounty: Price,
    },
    MissionDone {
        side: Seat,
        mission: Id<MissionDef>,
    },
    Trick {
        pet: Id<PetDef>,
    },
    HuntBegan,
    HuntEnded {
        won: bool,
    },
    /// The boss has marked cells.
    Marked,
    Assaulted {
        side: Seat,
        cell: usize,
        victim: Option<Id<GuardianDef>>,
    },
    WaveBegan {
        wave: u32,
        /// The player's, with any interest.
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
    NotForSale,
    LockedRecipe,
    NoRecipe,
    MissingIngredients,
    NoEvolution,
    FeatUnmet,
    OneImmortal,
    NoQuarry,
    Unchanged,
}
