//! Carries a checked command out.

use super::executor::Executor;
use super::{Board, Command, Event, Team, Timeline, TurnLeft, action, casting, clock, drawing, phase};
use crate::rules::random::Stream;
use crate::rules::terms::Outcome;

pub fn execute(exec: &mut Executor, command: Command) {
    match command {
        Command::Swap(first, second) | Command::Relieve(first, second) => exec.emit(Event::Swapped(first, second)),
        Command::Begin => phase::begin_round(exec),
        Command::Charm(cast) => casting::cast_charm(exec, cast),
        Command::Pencil(stroke) => drawing::draw(exec, stroke),
        Command::EndTurn => phase::pass_round(exec),
        Command::Retreat => exec.emit(Event::Ended(Outcome::Lost)),
        _ => action::act(exec, command),
    }
    while exec.goes_on() && exec.board().team(Team::Player).all(|fighter| fighter.turn_left == TurnLeft::Spent) {
        phase::pass_round(exec);
    }
    clock::after_battle(exec);
}

impl Board {
    /// Carries out a legal command on a copy of the board, with dice that are not the battle's.
    pub fn imagine(&mut self, command: &Command, dice: &mut Stream) {
        execute(&mut Executor::new(self, &mut Timeline::new(0), dice), *command);
    }
}
