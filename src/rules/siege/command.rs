//! What a seat can ask of a siege, and why it may be refused.

use super::Stroke;
use crate::rules::content::Id;
use crate::rules::content::siege::{GuardianDef, Tier, Upgrade};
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
    Pencil {
        stroke: Stroke,
    },
    /// The captain on this post gives the order of its class.
    Order {
        post: usize,
    },
    /// Sends one guardian of the stack to the friend's field.
    Send {
        cell: usize,
    },
    Give {
        coins: i64,
    },
}

impl Command {
    /// The cell whose stack it is about.
    pub fn cell(&self) -> Option<usize> {
        use Command::*;
        match *self {
            Merge { cell } | Sell { cell } | Aim { cell, .. } | Evolve { cell } | Send { cell } => Some(cell),
            Move { from, .. } | Pencil { stroke: Stroke::Copy { from, .. } | Stroke::Redraw { cell: from } } => {
                Some(from)
            }
            _ => None,
        }
    }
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
    CellClosed,
    CellTaken,
    PencilSpent,
    OtherStance,
    TooGreatToDraw,
    TooGreatToRedraw,
    AlreadyStraight,
    NoBlank,
    NoCaptain,
    OrderGiven,
    NoFriend,
    FriendIsFull,
    TooGreatToSend,
    NoWitness,
}
