//! Times the rules and the desktop's saves. `web/tools/bench/` sets what it prints beside the targets.

mod loads;

pub use loads::write_saves;

use super::sim;
use crate::bots::{self, Bot, Player};
use crate::platform::open_storage;
use crate::rules::content::siege::WAVES;
use crate::rules::random::Stream;
use crate::rules::setup::Setup;
use crate::rules::siege::{self, TICKS_PER_SECOND};
use crate::rules::skirmish::{self, Skirmish};
use crate::rules::terms::{Act, Mode};
use crate::rules::{Command, Game, digest};
use crate::save::Saves;
use crate::seats;
use serde_json::{Value, json};
use std::time::Instant;
use std::{env, fs, process, thread};

const SAMPLES: u32 = 30;
const SAVED_JOURNEYS: u32 = 3;

pub fn run() -> Value {
    let phases = (1..).filter_map(loads::crowded_board).take(SAMPLES as usize).map(|board| {
        let mut skirmish = Skirmish::on(board, Stream::new(1, "bench"), 0);
        milliseconds(|| skirmish.apply(&skirmish::Command::EndTurn))
    });
    let whole_run = |mode| summary(in_turn(Bot::Casual, mode, SAMPLES).0);
    let sieges = summary((1..=SAMPLES).map(siege_second));
    let (journeys, hash) = in_turn(Bot::Casual, Mode::Journey, SAMPLES);
    let together = on_all_cores(Bot::Casual, Mode::Journey, SAMPLES);
    json!({
        "full_siege_times_real_time": (1000.0 / sieges["median"].as_f64().unwrap_or(f64::MAX)).round(),
        "full_siege_second_ms": sieges,
        "enemy_phase_of_20_ms": summary(phases),
        "sim": {
            "cores": thread::available_parallelism().map_or(1, usize::from),
            "one_core": { "seconds": journeys.iter().sum::<f64>() / 1000.0, "hash": hash },
            "all_cores": { "seconds": together["seconds"], "hash": together["hash"] },
        },
        "casual_run_ms": {
            "journey": summary(journeys),
            "tactics": whole_run(Mode::WarRoad),
            "dice": whole_run(Mode::DiceRoad),
            "lane": whole_run(Mode::LanternRoad),
        },
        "save_ms": saves(),
        "profile_of_1000_runs_bytes": veteran_bytes(),
    })
}

fn milliseconds<R>(work: impl FnOnce() -> R) -> f64 {
    let started = Instant::now();
    std::hint::black_box(work());
    started.elapsed().as_secs_f64() * 1000.0
}

fn summary(times: impl IntoIterator<Item = f64>) -> Value {
    let mut times: Vec<f64> = times.into_iter().map(|time| (time * 1000.0).round() / 1000.0).collect();
    times.sort_by(f64::total_cmp);
    let percentile = |percent: usize| times.get((times.len() * percent).div_ceil(100).saturating_sub(1));
    json!({ "median": percentile(50), "p99": percentile(99), "worst": percentile(100), "samples": times.len() })
}

/// Plays the seeds from 1 on this thread. Returns the time of each, and the hash that `sim` should give for them.
fn in_turn(bot: Bot, mode: Mode, games: u32) -> (Vec<f64>, String) {
    let mut hashes = String::new();
    let play = |seed| {
        let mut game = Game::new(Setup::new(mode, seed));
        let time = milliseconds(|| bot.play(&mut game, None));
        hashes += &game.hash();
        time
    };
    ((1..=games).map(play).collect(), digest(&hashes))
}

fn on_all_cores(bot: Bot, mode: Mode, games: u32) -> Value {
    let trial = sim::Trial { player: Player { bot, prefers: None }, without: Vec::new(), reports: false };
    sim::run(&trial, games, Setup::new(mode, 1))
}

/// The milliseconds that a second of a crowded siege takes, over a wave.
fn siege_second(seed: u32) -> f64 {
    let (mut game, seconds) = (loads::crowded_siege(seed), WAVES.wave_ticks / TICKS_PER_SECOND);
    let tick = Command::Siege(siege::Command::Wait { ticks: 1 });
    let wave = || (0..WAVES.wave_ticks).for_each(|_| drop(seats::give(&mut game, &tick).expect("the siege goes on")));
    milliseconds(wave) / f64::from(seconds)
}

/// What saving to a folder adds to each of the player's commands in whole Journeys, on a profile of a thousand runs.
fn saves() -> Value {
    let folder = env::temp_dir().join(format!("three-roads-bench-{}", process::id()));
    let mut saves = Saves::open(open_storage(Some(folder.clone())), 1, 0);
    let (mut all, mut late) = (Vec::new(), Vec::new());
    // Enough of them to have a late skirmish.
    for seed in 1..=SAMPLES {
        if seed > SAVED_JOURNEYS && !late.is_empty() {
            break;
        }
        let mut twin = Game::new(Setup::new(Mode::Journey, seed));
        saves.import(loads::veteran(twin.clone())).expect("the scratch folder has room");
        while let Some(command) = bots::casual(&twin.view(), None) {
            let is_late = matches!(command, Command::Skirmish(_)) && twin.view().run.route.act >= Act::Act3;
            let unsaved = milliseconds(|| seats::give(&mut twin, &command));
            let saving = milliseconds(|| saves.apply(&command)) - unsaved;
            all.extend((!command.is_wait()).then_some(saving));
            late.extend(is_late.then_some(saving));
        }
    }
    let profile = summary((0..SAMPLES).map(|_| milliseconds(|| saves.change_profile(|_| {}))));
    assert!(!saves.is_failing(), "{} cannot be written", folder.display());
    fs::remove_dir_all(folder).ok();
    json!({ "command": summary(all), "late_skirmish": summary(late), "profile": profile })
}

fn veteran_bytes() -> usize {
    loads::veteran(Game::new(Setup::new(Mode::Journey, 1))).to_text().len()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::save::Export;

    #[test]
    fn a_profile_with_a_thousand_finished_runs_is_under_500_kb() {
        assert!(veteran_bytes() < 500_000, "{} bytes", veteran_bytes());
    }

    #[test]
    fn sim_gives_the_hash_of_the_same_games_played_in_turn() {
        assert_eq!(on_all_cores(Bot::Random, Mode::DiceRoad, 12)["hash"], in_turn(Bot::Random, Mode::DiceRoad, 12).1);
    }

    #[test]
    fn the_game_opens_the_heaviest_save() {
        let text = loads::veteran(loads::crowded_siege(1)).to_text();
        assert_eq!(
            Export::from_bytes(text.as_bytes()).map(|(export, _)| export.profile.career.history.len()),
            Ok(1000)
        );
    }
}
