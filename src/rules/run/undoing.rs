//! Undo between battles, for whatever rolled nothing and began no battle.

use super::{Command, Event, Refusal, Run, Stop, Streams};
use crate::rules::undo::{Replay, Undo};

impl Replay<Command> for Run {
    fn replayed(mut self, command: &Command) -> Option<Run> {
        self.apply(command, &mut Streams::new(0)).ok()?;
        Some(self)
    }
}

impl Run {
    pub fn apply_or_undo(
        &mut self,
        command: &Command,
        streams: &mut Streams,
        undo: &mut Undo<Run, Command>,
    ) -> Result<Vec<Event>, Refusal> {
        self.check(command)?;
        let mut events = Vec::new();
        if *command == Command::Undo {
            *self = undo.take_back().ok_or(Refusal::NothingToUndo)?;
        } else {
            undo.remember(self, *command);
            let unrolled = streams.clone();
            events = self.apply(command, streams)?;
            // A step shows a rewrite, and a class is the Walker's for good.
            let is_final = matches!(command, Command::Travel(_) | Command::TakeClass(_));
            if is_final || *streams != unrolled || matches!(self.stop, Stop::Battle | Stop::Result) {
                undo.forget();
            }
        }
        self.can_undo = undo.is_possible();
        Ok(events)
    }

    pub fn forget_false_undo(&mut self, undo: &mut Undo<Run, Command>) {
        undo.forget_unless_true(self, |replayed| replayed.can_undo = true);
        self.can_undo = undo.is_possible();
    }
}
