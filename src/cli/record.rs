//! A bot's game, written down.

use crate::bots::{Bot, Player};
use crate::rules::Game;
use crate::rules::setup::Setup;
use crate::save::Recording;

/// The game that `sim` plays for this set-up.
pub fn run(bot: Bot, setup: Setup) -> Recording {
    let (mut game, mut commands) = (Game::new(setup), Vec::new());
    let played = Player { bot, prefers: None }.play(&mut game, None, &mut |_, next| commands.extend(next.cloned()));
    commands.truncate(played.commands as usize);
    Recording { setup, commands, hash: game.hash() }
}
