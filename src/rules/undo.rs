//! Takes back commands that rolled nothing and revealed nothing, by playing the ones before them again.

use super::{MOST_UNDOS, to_json};
use serde::{Deserialize, Serialize};

/// A state that can be rebuilt from an earlier one and the commands since.
pub trait Replay<Command>: Clone + Serialize {
    /// The state after a command that rolls nothing, or `None` if it is refused.
    fn replayed(self, command: &Command) -> Option<Self>;
}

/// The state before the oldest command that can be taken back, and the commands from there on.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Undo<State, Command> {
    start: Option<Box<State>>,
    commands: Vec<Command>,
}

impl<State, Command> Default for Undo<State, Command> {
    fn default() -> Self {
        Undo { start: None, commands: Vec::new() }
    }
}

impl<State: Replay<Command>, Command> Undo<State, Command> {
    pub fn is_possible(&self) -> bool {
        !self.commands.is_empty()
    }

    /// A loaded save holds this state too, so it needs validating.
    pub fn start(&self) -> Option<&State> {
        self.start.as_deref()
    }

    /// Call it before the command is carried out.
    pub fn remember(&mut self, before: &State, command: Command) {
        self.start.get_or_insert_with(|| Box::new(before.clone()));
        self.commands.push(command);
        let too_old = self.commands.len().saturating_sub(MOST_UNDOS);
        if too_old > 0 {
            self.start = self.after(too_old).map(Box::new);
            self.commands.drain(..too_old);
        }
    }

    /// Nothing up to now can be taken back any more.
    pub fn forget(&mut self) {
        *self = Undo::default();
    }

    /// Returns the state before the last command.
    pub fn take_back(&mut self) -> Option<State> {
        self.commands.pop()?;
        let state = self.after(self.commands.len());
        if self.commands.is_empty() {
            self.forget();
        }
        state
    }

    /// Forgets commands that do not lead to `state`, as after an edit of the save or a retuning.
    /// `settle` gives the replayed state whatever is kept up outside of the commands.
    pub fn forget_unless_true(&mut self, state: &State, settle: impl FnOnce(&mut State)) {
        let mut replayed = self.after(self.commands.len());
        if let Some(replayed) = &mut replayed {
            settle(replayed);
        }
        if self.commands.is_empty() || replayed.is_none_or(|replayed| to_json(&replayed) != to_json(state)) {
            self.forget();
        }
    }

    fn after(&self, count: usize) -> Option<State> {
        self.commands[..count].iter().try_fold(self.start()?.clone(), State::replayed)
    }
}
