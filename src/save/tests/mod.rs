mod files;
mod kills;
mod pay;
mod recordings;
pub mod released;
mod replays;
mod storage;

use super::*;
use crate::bots::Bot;
use crate::platform::{Health, MemoryStorage, Storage};
use crate::rules::random::Rng;
use crate::rules::setup::Setup;
use crate::rules::terms::Mode;
use crate::rules::{BattleView, Command, Game, View};
use crate::seats;
use serde_json::{Value, json};

fn open(storage: &MemoryStorage) -> Saves {
    Saves::open(Box::new(storage.clone()), 1, 0)
}

fn next(saves: &Saves) -> Option<Command> {
    Bot::Casual.choose(&saves.playing()?.view(), &mut Rng::seeded(1))
}

fn played(mode: Mode, commands: usize) -> (MemoryStorage, Saves) {
    let storage = MemoryStorage::default();
    let mut saves = open(&storage);
    saves.start(Game::new(Setup::new(mode, 1)));
    for _ in 0..commands {
        let Some(command) = next(&saves) else { break };
        saves.apply(&command).unwrap();
    }
    (storage, saves)
}

/// A run that one more command ends, with a victory behind it so that it has something to pay.
fn about_to_end() -> Game {
    let mut game = Game::new(Setup::new(Mode::DiceRoad, 1));
    let mut rng = Rng::seeded(1);
    while !game.view().is_doomed() {
        let bot = if game.view().run.progress.victories.is_empty() { Bot::Casual } else { Bot::Random };
        let command = bot.choose(&game.view(), &mut rng).expect("random play won the run");
        seats::give(&mut game, &command).unwrap();
    }
    game
}

fn hash(saves: &Saves) -> String {
    saves.playing().unwrap().hash()
}

#[test]
fn the_rewind_history_survives_a_reload_and_an_export_and_goes_with_its_battle() {
    let (storage, mut saves) = played(Mode::Journey, 4);
    let mut imported = open(&MemoryStorage::default());
    imported.import(Export::from_bytes(saves.export().to_text().as_bytes()).unwrap().0).unwrap();
    let rewind = Command::Skirmish(crate::rules::skirmish::Command::Rewind(1));
    let rewound =
        [&mut open(&storage.copied()), &mut imported].map(|saves| saves.apply(&rewind).map(|_| hash(saves)).unwrap());
    saves.apply(&rewind).unwrap();
    assert_eq!(rewound, [hash(&saves), hash(&saves)]);

    saves.start(Game::new(Setup::new(Mode::Journey, 2)));
    assert!(storage.versions.borrow().keys().all(|key| !key.starts_with("checkpoint")));
}
