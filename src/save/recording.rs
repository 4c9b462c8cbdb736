//! A game as its set-up and commands, which any platform can play again.

use super::format::{self, Piece};
use crate::rules::setup::Setup;
use crate::rules::{Command, Game, require};
use crate::seats;
use serde::Serialize;

#[derive(Serialize)]
pub struct Recording {
    pub setup: Setup,
    pub commands: Vec<Command>,
    /// Of the game after the last command.
    pub hash: String,
}

/// How far a recording got that was made under other rules.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Replayed {
    pub played: usize,
    pub recorded: usize,
}

impl Recording {
    pub(super) const KIND: &str = "recording";

    pub fn to_text(&self) -> String {
        format::seal(Recording::KIND, self)
    }

    /// One of format 1 was made under other rules, and is played for as long as its commands stay legal.
    pub(super) fn replay(data: Piece) -> Result<(Game, Option<Replayed>), String> {
        let [setup, commands, hash] = data.fields(["setup", "commands", "hash"])?;
        let (setup, hash): (Setup, String) = (setup?.read("setup")?, hash?.read("hash")?);
        setup.validate()?;
        let (mut game, commands) = (Game::new(setup), commands?.items()?);
        let mut replayed = Replayed { played: 0, recorded: commands.len() };
        for command in commands {
            if seats::give(&mut game, &command.read("command")?).is_err() {
                break;
            }
            replayed.played += 1;
        }
        if data.version == 1 {
            return Ok((game, Some(replayed)));
        }
        let refused = format!("command {} of the recording is refused", replayed.played + 1);
        require(replayed.played == replayed.recorded, &refused)?;
        require(game.hash() == hash, "the recording ends differently in this version").map(|()| (game, None))
    }
}
