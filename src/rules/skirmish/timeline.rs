//! Undo and rewind. Both restore the dice too, so the same actions then give the same rolls.

use super::{Board, Command, FighterId, Skirmish, TurnLeft};
use crate::rules::content::company::{ClassId, PersonId};
use crate::rules::random::Stream;
use crate::rules::{are_counts, require};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use strum::IntoStaticStr;

/// Each costs a whole board in storage. The newer half are always the latest actions, and the older half thin out.
pub const MOST_MOMENTS: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Deed {
    Move,
    Attack,
    Aid,
    Charm,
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
    pub deed: Deed,
    pub against: Option<ClassId>,
    /// Where its checkpoint is stored. It stays there while earlier moments are forgotten.
    place: usize,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Timeline {
    pub rewinds: i32,
    pub moments: Vec<Moment>,
    /// So many of the first moments rolled dice or revealed something. Only a rewind goes back past them.
    sealed: usize,
}

/// The battle just before a moment.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Checkpoint {
    board: Board,
    stream: Stream,
}

impl Checkpoint {
    pub fn validate(&self) -> Result<(), String> {
        self.board.validate()
    }
}

impl Timeline {
    pub(super) fn new(rewinds: i32) -> Timeline {
        Timeline { rewinds, moments: Vec::new(), sealed: 0 }
    }

    pub fn can_undo(&self) -> bool {
        self.moments.len() > self.sealed
    }

    pub(super) fn seal(&mut self) {
        self.sealed = self.moments.len();
    }

    /// The moment that an undo or a rewind goes back to.
    pub(super) fn destination(&self, command: &Command) -> Option<usize> {
        match *command {
            Command::Undo => self.moments.len().checked_sub(1),
            Command::Rewind(moment) => Some(moment),
            _ => None,
        }
    }

    fn free_place(&self) -> usize {
        (0..).find(|&place| self.moments.iter().all(|moment| moment.place != place)).unwrap_or_default()
    }

    /// Forgets an old action from the middle of a turn, or else the start of an old turn, but never the battle's.
    /// Returns which moment that was.
    fn thin_out(&mut self) -> usize {
        let is_midway = |&index: &usize| self.moments[index].turn == self.moments[index - 1].turn;
        let index = (1..self.moments.len() - MOST_MOMENTS / 2).find(is_midway).unwrap_or(1);
        self.moments.remove(index);
        self.sealed -= usize::from(index < self.sealed);
        index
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

impl Skirmish {
    pub(super) fn remember(&mut self, command: &Command) {
        let deed = match command {
            Command::Move { .. } => Deed::Move,
            Command::Attack(_) => Deed::Attack,
            Command::Staff { .. } | Command::UseItem { .. } | Command::Assist { .. } => Deed::Aid,
            Command::Charm(_) => Deed::Charm,
            Command::Trade { .. } => Deed::Trade,
            Command::Equip { .. } => Deed::Equip,
            Command::Wait(_) | Command::Seize(_) | Command::Escape(_) => Deed::Wait,
            Command::EndTurn | Command::Retreat => Deed::EndTurn,
            _ => return,
        };
        let fighter = command.unit().and_then(|id| self.board.fighter(id));
        let moment = Moment {
            turn: self.board.turn,
            unit: command.unit(),
            person: fighter.and_then(|fighter| fighter.unit.person),
            class: fighter.map(|fighter| fighter.unit.class),
            deed,
            against: command.target().and_then(|id| self.board.fighter(id)).map(|target| target.unit.class),
            place: self.timeline.free_place(),
        };
        // A unit's action belongs with its move, so that undo gives back both or neither.
        let goes_on =
            fighter.is_some_and(|fighter| matches!(fighter.turn_left, TurnLeft::Moved(_))) && self.timeline.can_undo();
        match self.timeline.moments.last_mut() {
            Some(last) if goes_on && last.unit == moment.unit => *last = Moment { place: last.place, ..moment },
            _ => {
                self.timeline.moments.push(moment);
                self.checkpoints.push(Checkpoint { board: self.board.clone(), stream: self.stream });
            }
        }
        while self.checkpoints.len() > MOST_MOMENTS {
            self.checkpoints.remove(self.timeline.thin_out());
        }
    }

    pub(super) fn go_back(&mut self, moment: usize, spends_rewind: bool) {
        if let Some(checkpoint) = self.checkpoints.drain(moment..).next() {
            Checkpoint { board: self.board, stream: self.stream } = checkpoint;
        }
        self.timeline.moments.truncate(moment);
        if spends_rewind {
            self.timeline.rewinds -= 1;
            self.timeline.seal();
        }
    }

    pub fn checkpoints(&self) -> Vec<(usize, &Checkpoint)> {
        self.timeline.moments.iter().map(|moment| moment.place).zip(&self.checkpoints).collect()
    }

    /// Gives a loaded skirmish its history back. Without all of it, the battle goes on with none.
    pub fn restore_checkpoints(&mut self, mut read: impl FnMut(usize) -> Option<Checkpoint>) -> bool {
        let usable = |checkpoint: &Checkpoint| checkpoint.validate().is_ok();
        let needed = self.timeline.moments.len();
        match self.timeline.moments.iter().map(|moment| read(moment.place).filter(usable)).collect() {
            Some(checkpoints) => self.checkpoints = checkpoints,
            None => self.timeline = Timeline::new(self.timeline.rewinds),
        }
        self.checkpoints.len() == needed
    }
}
