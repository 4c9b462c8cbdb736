//! A bot's game, written down.

use crate::bots::{Bot, COMMAND_LIMIT};
use crate::rules::Game;
use crate::rules::random::Rng;
use crate::rules::setup::Setup;
use crate::save::Recording;

/// The game that `sim` plays for this set-up.
pub fn run(bot: Bot, setup: Setup) -> Recording {
    let (mut game, mut rng) = (Game::new(setup), Rng::seeded(setup.seed));
    let play = || bot.choose(&game.view(), &mut rng).filter(|command| game.apply(command).is_ok());
    let commands = std::iter::from_fn(play).take(COMMAND_LIMIT as usize).collect();
    Recording { setup, commands, hash: game.hash() }
}
