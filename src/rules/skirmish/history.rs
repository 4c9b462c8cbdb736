//! Undo and rewind. Both restore the dice too, so the same actions then give the same rolls.

use super::execute::execute;
use super::executor::Executor;
use super::{Board, Command, Event, MOST_MOMENTS, Moment, TurnLeft};
use crate::rules::random::Stream;
use serde::{Deserialize, Serialize};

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

    /// No event resizes the map or changes the bench or the fog once the battle has begun, so none could restore those.
    pub(super) fn fits(&self, board: &Board) -> bool {
        let own = &self.board;
        let is_same_size = own.map.width == board.map.width && own.map.height == board.map.height;
        is_same_size && own.bench == board.bench && own.fog == board.fog
    }
}

/// Carries a command out so that it can be taken back: by undo, unless it taught the player something.
pub fn go_on(exec: &mut Executor, checkpoints: &mut Vec<Checkpoint>, command: Command) {
    remember(exec, checkpoints, &command);
    let stream = exec.stream();
    let turn = exec.board().turn;
    let sight = exec.board().sight();
    execute(exec, command);
    let saw_more = exec.board().sight().iter().zip(sight).any(|(now, before)| *now && !before);
    if saw_more || exec.stream() != stream || exec.board().turn != turn || !exec.goes_on() {
        exec.emit(Event::Sealed);
    }
}

fn remember(exec: &mut Executor, checkpoints: &mut Vec<Checkpoint>, command: &Command) {
    let timeline = exec.timeline();
    let Some(moment) = Moment::of(command, exec.board(), timeline.free_place()) else { return };
    let has_moved = moment.unit.is_some_and(|unit| matches!(exec.get(unit).turn_left, TurnLeft::Moved(_)));
    match timeline.moments.last() {
        // A unit's action belongs with its move, so that undo gives back both or neither.
        Some(last) if has_moved && timeline.can_undo() && last.unit == moment.unit => {
            exec.emit(Event::MomentAmended(Moment { place: last.place, ..moment }));
        }
        _ => {
            checkpoints.push(Checkpoint { board: exec.board().clone(), stream: exec.stream() });
            exec.emit(Event::MomentAdded(moment));
        }
    }
    while checkpoints.len() > MOST_MOMENTS {
        let index = exec.timeline().least_missed();
        checkpoints.remove(index);
        exec.emit(Event::MomentForgotten(index));
    }
}

pub fn undo(exec: &mut Executor, checkpoints: &mut Vec<Checkpoint>) {
    go_back(exec, checkpoints, exec.timeline().moments.len() - 1);
}

pub fn rewind(exec: &mut Executor, checkpoints: &mut Vec<Checkpoint>, moment: usize) {
    go_back(exec, checkpoints, moment);
    exec.emit(Event::RewindSpent);
    exec.emit(Event::Sealed);
}

fn go_back(exec: &mut Executor, checkpoints: &mut Vec<Checkpoint>, moment: usize) {
    exec.emit(Event::Restored);
    if let Some(checkpoint) = checkpoints.drain(moment..).next() {
        exec.restore(&checkpoint.board, checkpoint.stream);
    }
    exec.emit(Event::WentBack(moment));
}
