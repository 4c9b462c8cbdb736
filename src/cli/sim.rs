//! Many games by a bot, on every core.

use crate::bots::Bot;
use crate::rules::seam::{Act, Outcome};
use crate::rules::setup::Setup;
use crate::rules::{Game, digest};
use indicatif::ProgressBar;
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::{thread, time::Instant};

struct Ending {
    outcome: Option<Outcome>,
    act: Act,
    commands: u64,
    hash: String,
}

pub fn run(bot: Bot, games: u32, setup: Setup) -> Value {
    let started = Instant::now();
    let progress = ProgressBar::new(games.into());
    let next = AtomicU64::new(0);
    let work = || -> Vec<(u32, Ending)> {
        std::iter::from_fn(|| u32::try_from(next.fetch_add(1, Ordering::Relaxed)).ok().filter(|&index| index < games))
            .map(|index| (index, play(bot, Setup { seed: setup.seed.wrapping_add(index), ..setup })))
            .inspect(|_| progress.inc(1))
            .collect()
    };
    let endings: BTreeMap<u32, Ending> = thread::scope(|scope| {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let workers: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
        workers.into_iter().flat_map(|worker| worker.join().expect("a game panicked")).collect()
    });
    progress.finish_and_clear();

    let count = |outcome: Option<Outcome>| endings.values().filter(|ending| ending.outcome == outcome).count();
    let mut losses_by_act = BTreeMap::new();
    for ending in endings.values().filter(|ending| ending.outcome == Some(Outcome::Lost)) {
        *losses_by_act.entry(ending.act).or_insert(0) += 1;
    }
    json!({
        "games": games,
        "wins": count(Some(Outcome::Won)),
        "stuck": count(None),
        "losses_by_act": losses_by_act,
        "commands": endings.values().map(|ending| ending.commands).sum::<u64>(),
        "seconds": started.elapsed().as_secs_f64(),
        "hash": digest(&endings.values().map(|ending| ending.hash.as_str()).collect::<String>()),
    })
}

fn play(bot: Bot, setup: Setup) -> Ending {
    let mut game = Game::new(setup);
    let commands = bot.play(&mut game, None).commands;
    Ending { outcome: game.outcome(), act: game.view().run.act, commands, hash: game.hash() }
}
