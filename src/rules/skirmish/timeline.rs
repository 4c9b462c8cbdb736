//! The list of the player's actions that undo and rewind can go back to.

use super::{Board, Command, FighterId};
use crate::rules::content::company::{ClassId, PersonId};
use crate::rules::{are_counts, require};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use strum::IntoStaticStr;

/// Each costs a whole board in storage. The newer half are always the latest actions, and the older half thin out.
pub const MOST_MOMENTS: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum MomentKind {
    Move,
    Attack,
    Aid,
    Charm,
    Pencil,
    Visit,
    Talk,
    Trade,
    Equip,
    Wait,
    EndTurn,
}

/// One of the player's actions: a unit's move with what it did next, or the end of a turn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Moment {
    pub turn: i32,
    pub unit: Option<FighterId>,
    pub person: Option<PersonId>,
    pub class: Option<ClassId>,
    #[serde(rename = "deed")]
    pub kind: MomentKind,
    pub against: Option<ClassId>,
    /// Where its checkpoint is stored. It stays there while earlier moments are forgotten.
    pub(super) place: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Timeline {
    pub rewinds: i32,
    pub moments: Vec<Moment>,
    /// So many of the first moments rolled dice or revealed something. Only a rewind goes back past them.
    pub(super) sealed: usize,
}

impl Moment {
    /// `None` for a command that cannot be taken back.
    pub(super) fn of(command: &Command, board: &Board, place: usize) -> Option<Moment> {
        let kind = match command {
            Command::Move { .. } => MomentKind::Move,
            Command::Attack(_) => MomentKind::Attack,
            Command::Staff { .. } | Command::UseItem { .. } | Command::Assist { .. } => MomentKind::Aid,
            Command::Charm(_) => MomentKind::Charm,
            Command::Pencil(_) => MomentKind::Pencil,
            Command::Visit(_) => MomentKind::Visit,
            Command::Talk { .. } => MomentKind::Talk,
            Command::Trade { .. } => MomentKind::Trade,
            Command::Equip { .. } => MomentKind::Equip,
            Command::Wait(_) | Command::Seize(_) | Command::Escape(_) => MomentKind::Wait,
            Command::EndTurn | Command::Retreat => MomentKind::EndTurn,
            Command::Swap(..) | Command::Relieve(..) | Command::Begin => return None,
            Command::Undo | Command::Rewind(_) => return None,
        };
        let fighter = command.unit().and_then(|id| board.fighter(id));
        let target = command.target().and_then(|id| board.fighter(id));
        Some(Moment {
            turn: board.turn,
            unit: command.unit(),
            person: fighter.and_then(|fighter| fighter.unit.person),
            class: fighter.map(|fighter| fighter.unit.class),
            kind,
            against: target.map(|target| target.unit.class),
            place,
        })
    }
}

impl Timeline {
    pub(super) fn new(rewinds: i32) -> Timeline {
        Timeline { rewinds, moments: Vec::new(), sealed: 0 }
    }

    pub fn can_undo(&self) -> bool {
        self.moments.len() > self.sealed
    }

    pub(super) fn free_place(&self) -> usize {
        (0..).find(|&place| self.moments.iter().all(|moment| moment.place != place)).unwrap_or_default()
    }

    /// The moment to forget: an old one from the middle of a turn, or else the start of a turn, but never the battle's.
    pub(super) fn least_missed(&self) -> usize {
        let is_midway = |&index: &usize| self.moments[index].turn == self.moments[index - 1].turn;
        (1..self.moments.len() - MOST_MOMENTS / 2).find(is_midway).unwrap_or(1)
    }

    pub(super) fn validate(&self) -> Result<(), String> {
        let places: BTreeSet<usize> = self.moments.iter().map(|moment| moment.place).collect();
        require(places.len() == self.moments.len(), "two moments of the rewind history share a place")?;
        let dated = self.moments.iter().all(|moment| are_counts(&[moment.turn.into()]));
        require(
            dated && (0..1000).contains(&self.rewinds) && self.sealed <= self.moments.len(),
            "the rewind history is impossible",
        )
    }
}
