//! The skirmish: grid tactics with permanent death.
//!
//! A command goes three steps. `check` says whether it is allowed, `execute` decides what happens and emits events,
//! and `apply` makes each event happen. Nothing else changes a board.

mod ability;
mod action;
mod affixes;
mod aftermath;
mod apply;
mod attack;
mod board;
mod boons;
mod cargo;
mod casting;
mod changes;
mod charms;
mod check;
mod clock;
pub mod combat;
mod command;
mod condition;
mod drawing;
mod effect;
mod enemy;
mod event;
mod execute;
mod executor;
mod falling;
mod features;
mod fighter;
mod generate;
mod grid;
mod ground;
mod hauling;
mod hazards;
mod history;
mod intent;
mod legal;
mod levy;
mod meeting;
mod outfitting;
mod overlay;
mod phase;
mod place;
mod plan;
mod powers;
mod prologue;
mod reach;
mod rehearsal;
mod restore;
mod sketch;
mod stroke;
mod strokes;
mod tally;
mod template;
mod temptation;
mod tempting;
#[cfg(test)]
pub mod tests;
mod timeline;
mod touches;
mod tricks;
mod upshots;
mod view;

pub use ability::Ability;
pub use board::{Arrival, Board};
pub use boons::{Side, worn_boon};
pub use cargo::Cargo;
pub use command::{Attack, Cast, Command, Refusal};
pub use condition::{Condition, ConditionKind};
pub use effect::Effect;
pub use event::Event;
pub use fighter::{Fighter, FighterId, Role, Team, TurnLeft};
pub use generate::{deploy_limit, foresee};
pub use grid::{Grid, Tile};
pub use history::Checkpoint;
pub use intent::{Aim, Intent};
pub use overlay::{Overlay, OverlayKind};
pub use place::{Gift, Place};
pub use plan::Plan;
pub use reach::Reach;
pub use stroke::{Figure, Page, Stroke};
pub use tally::Tally;
pub use temptation::{Fate, Lure, Prize, Temptation};
pub use timeline::{MOST_MOMENTS, Moment, Timeline};
pub use touches::Parties;
pub use view::View;

use super::battle::{BattleResult, BattleSetup, Vision};
use super::content::company::{ClassId, PersonId};
use super::content::run::BossId;
use super::random::Stream;
use executor::Executor;
use serde::{Deserialize, Serialize};
use std::borrow::Cow;

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Skirmish {
    board: Board,
    stream: Stream,
    timeline: Timeline,
    /// One for each of the timeline's moments. They are saved apart, so that a command writes little.
    #[serde(skip)]
    checkpoints: Vec<Checkpoint>,
}

impl Skirmish {
    pub fn new(setup: &BattleSetup, vision: Vision, rewinds: i32) -> Skirmish {
        let mut stream = setup.stream;
        let board =
            if setup.prologue { prologue::board(setup) } else { generate::board(setup, vision, &mut stream.draw()) };
        Skirmish::on(board, stream, rewinds)
    }

    pub fn on(board: Board, stream: Stream, rewinds: i32) -> Skirmish {
        Skirmish { board, stream, timeline: Timeline::new(rewinds), checkpoints: Vec::new() }
    }

    pub fn view(&self) -> View<'_> {
        View { board: self.board.as_seen(), timeline: Cow::Borrowed(&self.timeline) }
    }

    pub fn apply(&mut self, command: &Command) -> Result<Vec<Event>, Refusal> {
        self.view().check(command)?;
        let mut exec = Executor::new(&mut self.board, &mut self.timeline, &mut self.stream);
        match *command {
            Command::Undo => history::undo(&mut exec, &mut self.checkpoints),
            Command::Rewind(moment) => history::rewind(&mut exec, &mut self.checkpoints, moment),
            _ => history::go_on(&mut exec, &mut self.checkpoints, *command),
        }
        Ok(exec.finish())
    }

    /// His id and HP, while he is on the field.
    pub fn leader(&self) -> Option<(FighterId, i32)> {
        self.board.team(Team::Player).find(|fighter| fighter.unit.is_leader()).map(|leader| (leader.id, leader.unit.hp))
    }

    /// Names one that was seen to strike, even if fog has closed over it since.
    pub fn identify(&self, id: FighterId) -> Option<(ClassId, Option<BossId>)> {
        self.board.fighter(id).map(|fighter| (fighter.unit.class, fighter.boss))
    }

    pub fn result(&self) -> Option<BattleResult> {
        let board = &self.board;
        let outcome = board.outcome?;
        let mut units: Vec<_> = board.people().map(|fighter| &fighter.unit).chain(&board.departed).cloned().collect();
        let clean = units.iter().all(|unit| unit.hp > 0);
        // The run does not know the stranger yet, so it hears of them only as one who has joined.
        let stranger = board.temptation.and_then(|temptation| temptation.stranger());
        let joined =
            units.extract_if(.., |unit| stranger.is_some() && unit.person == stranger).find(|unit| unit.hp > 0);
        let is_known = |person: &PersonId| Some(*person) != stranger;
        Some(BattleResult {
            clean,
            joined,
            map: board.template,
            found: board.temptation.and_then(|temptation| temptation.item_won()).into_iter().collect(),
            units,
            charms_cast: board.pouch.cast.clone(),
            gold_spent: board.page.spent,
            erased: board.blanks().count() as i32,
            holdings: board.holding().into_iter().collect(),
            together: board.tally.together().into_iter().filter(|pair| pair.iter().all(is_known)).collect(),
            exploits: board.tally.exploits.iter().copied().filter(|(person, _)| is_known(person)).collect(),
            ..BattleResult::new(outcome, board.gold)
        })
    }

    /// Each checkpoint comes with its place in storage.
    pub fn checkpoints(&self) -> Vec<(usize, &Checkpoint)> {
        self.timeline.moments.iter().map(|moment| moment.place).zip(&self.checkpoints).collect()
    }

    /// Gives a loaded skirmish its history back. Without all of it, the battle goes on with none.
    pub fn restore_checkpoints(&mut self, mut read: impl FnMut(usize) -> Option<Checkpoint>) -> bool {
        let usable = |checkpoint: &Checkpoint| checkpoint.validate().is_ok() && checkpoint.fits(&self.board);
        let needed = self.timeline.moments.len();
        match self.timeline.moments.iter().map(|moment| read(moment.place).filter(usable)).collect() {
            Some(checkpoints) => self.checkpoints = checkpoints,
            None => self.timeline = Timeline::new(self.timeline.rewinds),
        }
        self.checkpoints.len() == needed
    }

    pub fn validate(&self) -> Result<(), String> {
        self.board.validate()?;
        self.timeline.validate()
    }
}
