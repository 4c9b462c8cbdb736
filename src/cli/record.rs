//! A bot's game, written down.

use crate::bots::Bot;
use crate::rules::Game;
use crate::rules::setup::Setup;
use crate::save::recording;
use crate::seats::Log;

/// The game that `sim` plays for this set-up.
pub fn run(bot: Bot, setup: Setup) -> String {
    let mut game = Game::new(setup);
    let mut log = Log::new(&game);
    bot.play_and_log(&mut game, None, &mut log);
    recording::write(&game, &log)
}
