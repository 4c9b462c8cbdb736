//! A game as its set-up and commands, which any platform can play again.

use super::format;
use crate::rules::setup::Setup;
use crate::rules::{Command, Game, require};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recording {
    pub setup: Setup,
    pub commands: Vec<Command>,
    /// Of the game after the last command.
    pub hash: String,
}

impl Recording {
    pub(super) const KIND: &str = "recording";

    pub fn to_text(&self) -> String {
        format::seal(Recording::KIND, self)
    }

    pub(super) fn replay(&self) -> Result<Game, String> {
        self.setup.validate()?;
        let mut game = Game::new(self.setup);
        if let Some(index) = self.commands.iter().position(|command| game.apply(command).is_err()) {
            return Err(format!("command {} of the recording is refused", index + 1));
        }
        require(game.hash() == self.hash, "the recording ends differently in this version").map(|()| game)
    }
}
