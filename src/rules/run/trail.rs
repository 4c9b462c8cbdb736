//! Undo between battles, for whatever rolled nothing and began no battle.

use super::{Command, Event, Refusal, Run, Stop, Streams};
use crate::rules::{MOST_UNDOS, to_json};
use serde::{Deserialize, Serialize};

/// The run as it was after the last roll, and the commands since. Undo replays all but the last.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trail {
    start: Option<Box<Run>>,
    commands: Vec<Command>,
}

impl Trail {
    pub fn apply(&mut self, run: &mut Run, streams: &mut Streams, command: &Command) -> Result<Vec<Event>, Refusal> {
        run.check(command)?;
        let mut events = Vec::new();
        if *command == Command::Undo {
            let (_, kept) = self.commands.split_last().ok_or(Refusal::NothingToUndo)?;
            *run = self.replayed(kept, streams)?;
            self.commands.pop();
        } else {
            self.start.get_or_insert_with(|| Box::new(run.clone()));
            let unrolled = streams.clone();
            events = run.apply(command, streams)?;
            self.commands.push(*command);
            // A step shows a rewrite, and a class is the Walker's for good.
            let is_final = matches!(command, Command::Travel(_) | Command::TakeClass(_));
            if is_final || *streams != unrolled || matches!(run.stop, Stop::Battle | Stop::Result) {
                self.commands.clear();
            }
            let too_old: Vec<Command> = self.commands.drain(..self.commands.len().saturating_sub(MOST_UNDOS)).collect();
            if !too_old.is_empty() {
                self.start = Some(Box::new(self.replayed(&too_old, streams)?));
            }
        }
        run.can_undo = !self.commands.is_empty();
        self.start.take_if(|_| !run.can_undo);
        Ok(events)
    }

    fn replayed(&self, commands: &[Command], streams: &Streams) -> Result<Run, Refusal> {
        let mut run = *self.start.clone().ok_or(Refusal::NothingToUndo)?;
        commands.iter().try_for_each(|command| run.apply(command, &mut streams.clone()).map(drop))?;
        Ok(run)
    }

    /// Drops a trail that does not lead to the loaded run, as after an edit or a retuning.
    pub fn forget_if_false(&mut self, run: &mut Run, streams: &Streams) {
        let is_the_run = |replayed: Run| to_json(&Run { can_undo: true, ..replayed }) == to_json(run);
        if self.commands.is_empty() || !self.replayed(&self.commands, streams).is_ok_and(is_the_run) {
            (*self, run.can_undo) = Default::default();
        }
    }

    pub fn validate(&self) -> Result<(), String> {
        self.start.as_deref().map_or(Ok(()), Run::validate)
    }
}
