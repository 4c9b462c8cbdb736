//! What a player can ask for, and why it may be refused.

use super::{FighterId, Stroke, Tile};
use crate::rules::charm::CharmId;
use crate::rules::company;
use crate::rules::content::company::{ArtId, Assist};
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

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cast {
    pub charm: CharmId,
    pub target: FighterId,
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
    Pencil(Stroke),
    /// On the village, the fort, the chest or the caravan that is at stake.
    Visit(FighterId),
    Talk {
        unit: FighterId,
        with: FighterId,
    },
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
            Visit(unit) | Talk { unit, .. } => Some(unit),
            Attack(attack) => Some(attack.unit),
            Swap(..) | Relieve(..) | Charm(_) | Pencil(_) | Begin | EndTurn | Undo | Rewind(_) | Retreat => None,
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
            Command::Trade { with, .. } | Command::Talk { with, .. } => Some(with),
            _ => None,
        }
    }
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
    NothingToVisit,
    HasTalked,
    NotTheirFriend,
    Hidden,
    OnlyAGuardian,
    OtherStance,
    PencilSpent,
    NothingDrawn,
    StrokeTooLong,
    StrokeBroken,
    InFog,
    NoFoeThere,
    NotForSale,
    /// With the price.
    TooDear(i32),
    NeedsTwoUnits,
    Immovable,
    OntoGoal,
    Item(company::Refusal),
}
