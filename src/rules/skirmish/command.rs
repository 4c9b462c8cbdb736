use super::combat::Strike;
use super::{Cast, Fighter, FighterId, Team, Tile};
use crate::rules::company::{self, LevelUp};
use crate::rules::content::company::{ArtId, Assist, ItemId, Status};
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attack {
    pub unit: FighterId,
    pub target: FighterId,
    pub slot: usize,
    pub art: Option<ArtId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr, strum::VariantNames)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
#[strum(serialize_all = "snake_case")]
pub enum Command {
    /// While deploying: exchanges the places of two on the field.
    Swap(FighterId, FighterId),
    /// While deploying: benches the first for the second.
    Relieve(FighterId, FighterId),
    Begin,
    Move {
        unit: FighterId,
        to: Tile,
    },
    Attack(Attack),
    Staff {
        unit: FighterId,
        target: FighterId,
        slot: usize,
    },
    UseItem {
        unit: FighterId,
        target: FighterId,
        slot: usize,
    },
    Assist {
        unit: FighterId,
        target: FighterId,
        assist: Assist,
    },
    /// Hands the item in `slot` to a neighbour, or with `take` takes the neighbour's.
    Trade {
        unit: FighterId,
        with: FighterId,
        slot: usize,
        take: bool,
    },
    Equip {
        unit: FighterId,
        slot: usize,
    },
    Charm(Cast),
    Seize(FighterId),
    Escape(FighterId),
    Wait(FighterId),
    EndTurn,
    Undo,
    /// To just before this moment of the timeline.
    Rewind(usize),
    Retreat,
}

impl Command {
    pub fn unit(&self) -> Option<FighterId> {
        use Command::*;
        match *self {
            Move { unit, .. } | Staff { unit, .. } | UseItem { unit, .. } | Assist { unit, .. } => Some(unit),
            Trade { unit, .. } | Equip { unit, .. } | Seize(unit) | Escape(unit) | Wait(unit) => Some(unit),
            Attack(attack) => Some(attack.unit),
            Swap(..) | Relieve(..) | Charm(_) | Begin | EndTurn | Undo | Rewind(_) | Retreat => None,
        }
    }

    /// Whom it is aimed at.
    pub fn target(&self) -> Option<FighterId> {
        match *self {
            Command::Staff { target, .. } | Command::UseItem { target, .. } | Command::Assist { target, .. } => {
                Some(target)
            }
            Command::Attack(attack) => Some(attack.target),
            Command::Charm(cast) => Some(cast.target),
            Command::Trade { with, .. } => Some(with),
            _ => None,
        }
    }
}

/// Only what the player can see happen.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Phase {
        team: Team,
        turn: i32,
    },
    Moved {
        unit: FighterId,
        path: Vec<Tile>,
    },
    /// It came out of the fog, or onto the field.
    Appeared(Box<Fighter>),
    /// It went into the fog, or escaped.
    Vanished(FighterId),
    Ambushed(FighterId),
    Struck {
        by: FighterId,
        at: FighterId,
        weapon: ItemId,
        art: Option<ArtId>,
        strike: Strike,
    },
    Used {
        unit: FighterId,
        on: FighterId,
        item: ItemId,
    },
    Cast(Cast),
    /// Outside a strike.
    HpChanged {
        unit: FighterId,
        by: i32,
    },
    Afflicted {
        unit: FighterId,
        status: Status,
    },
    Resisted(FighterId),
    Cured(FighterId),
    Refreshed(FighterId),
    Fell {
        unit: FighterId,
        gold: i32,
    },
    GainedXp {
        unit: FighterId,
        xp: i32,
    },
    Leveled {
        unit: FighterId,
        level_up: LevelUp,
    },
    /// A boss used the trick at this index of its list.
    Trick {
        unit: FighterId,
        trick: usize,
    },
    /// An undo or a rewind replaced the whole board.
    Restored,
}

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Refusal {
    Over,
    Deploying,
    AlreadyBegun,
    LeaderMustFight,
    NotYours,
    Spent,
    CannotReach,
    NoTarget,
    OutOfRange,
    CannotUse,
    ArtSpent,
    ArtTooCostly,
    NoEffect,
    NoRoom,
    NotOnGoal,
    LordsOnly,
    NothingToUndo,
    NoRewinds,
    TooEarlyToRetreat,
    Item(company::Refusal),
}
