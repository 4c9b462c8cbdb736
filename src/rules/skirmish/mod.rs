//! The skirmish: grid tactics with permanent death.

mod action;
mod board;
mod casting;
mod check;
pub mod combat;
mod command;
mod enemy;
mod engage;
mod fighter;
mod generate;
mod grid;
mod legal;
mod phase;
mod plan;
mod reach;
mod template;
#[cfg(test)]
pub mod tests;
mod timeline;
mod tricks;
mod turn;

pub use board::{Arrival, Board};
pub use casting::Cast;
pub use command::{Attack, Command, Event, Refusal};
pub use fighter::{Fighter, FighterId, Role, Team, TurnLeft};
pub use generate::{deploy_limit, foresee};
pub use grid::{Grid, Tile};
pub use plan::Plan;
pub use reach::Reach;
pub use template::validate_template;
pub use timeline::{Checkpoint, MOST_MOMENTS, Moment, Timeline};

use super::battle::{BattleResult, BattleSetup, Vision};
use super::content::company::ClassId;
use super::content::run::BossId;
use super::random::Stream;
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use turn::Turn;

/// All that the player may know: the board without the enemies that fog hides.
#[derive(Serialize)]
pub struct View<'a> {
    pub board: Cow<'a, Board>,
    pub timeline: &'a Timeline,
}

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
        Skirmish::on(generate::board(setup, vision, &mut stream.draw()), stream, rewinds)
    }

    pub fn on(board: Board, stream: Stream, rewinds: i32) -> Skirmish {
        Skirmish { board, stream, timeline: Timeline::new(rewinds), checkpoints: Vec::new() }
    }

    pub fn view(&self) -> View<'_> {
        View { board: self.board.as_seen(), timeline: &self.timeline }
    }

    pub fn apply(&mut self, command: &Command) -> Result<Vec<Event>, Refusal> {
        self.view().check(command)?;
        if let Some(moment) = self.timeline.destination(command) {
            self.go_back(moment, *command != Command::Undo);
            return Ok(vec![Event::Restored]);
        }
        self.remember(command);
        let (stream, turn_number, sight) = (self.stream, self.board.turn, self.board.sight());
        let events = Turn::play(&mut self.board, &mut self.stream, command);
        let saw_more = self.board.sight().iter().zip(sight).any(|(now, before)| *now && !before);
        if saw_more || self.stream != stream || self.board.turn != turn_number || self.board.outcome.is_some() {
            self.timeline.seal();
        }
        Ok(events)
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
        let outcome = self.board.outcome?;
        let on_field = self.board.team(Team::Player).map(|fighter| &fighter.unit);
        let units: Vec<_> = on_field.chain(&self.board.departed).cloned().collect();
        let clean = units.iter().all(|unit| unit.hp > 0);
        let charms_cast = self.board.pouch.cast.clone();
        Some(BattleResult { clean, units, charms_cast, ..BattleResult::new(outcome, self.board.gold) })
    }

    pub fn validate(&self) -> Result<(), String> {
        self.board.validate()?;
        self.timeline.validate()
    }
}
