//! Pins the names in saves and in `play`'s answers, so that renaming a Rust field cannot change them unseen.
//! `PIN=1 cargo test names::` adds the names that are new.

use crate::bots::{Bot, Player};
use crate::cli::{play, record};
use crate::rules::Game;
use crate::rules::setup::Setup;
use crate::rules::terms::{Difficulty, Mode};
use crate::save::Export;
use crate::save::tests::released::exports;
use crate::seats;
use serde_json::{Value, json};
use std::collections::BTreeSet;
use std::{env, fs};
use strum::VariantArray;

/// The keys of these objects are content, and no names of fields.
const TABLES: [&str; 19] = [
    "book",
    "book[]",
    "checkpoints",
    "deeds",
    "gathered",
    "growth",
    "levels",
    "logs",
    "proficiencies",
    "quests",
    "records",
    "replays",
    "reputation",
    "rivals",
    "runs",
    "statuses",
    "streaks",
    "taken",
    "victories",
];
/// The games that pin names, and the most that are played in search of one that was pinned.
const GAMES: [u32; 2] = [8, 200];

/// Each as `parent.field`.
fn gather(parent: &str, value: &Value, names: &mut BTreeSet<String>) {
    match value {
        Value::Object(fields) if TABLES.contains(&parent) && !fields.contains_key("run_id") => {
            fields.values().for_each(|field| gather(&format!("{parent}[]"), field, names));
        }
        Value::Object(fields) => {
            for (name, field) in fields {
                names.insert(format!("{parent}.{name}"));
                gather(name, field, names);
            }
        }
        Value::Array(items) => items.iter().for_each(|item| gather(parent, item, names)),
        _ => {}
    }
}

fn pinned(snapshot: &str, seen: &BTreeSet<String>) -> BTreeSet<String> {
    let path = format!("tests/snapshots/{snapshot}.txt");
    let mut names: BTreeSet<String> = fs::read_to_string(&path).unwrap().lines().map(str::to_owned).collect();
    if env::var_os("PIN").is_some() {
        names.extend(seen.iter().cloned());
        fs::write(path, names.iter().map(|name| format!("{name}\n")).collect::<String>()).unwrap();
    }
    names
}

fn opened_fixtures() -> impl Iterator<Item = Export> {
    exports().into_iter().map(|path| Export::from_bytes(&fs::read(path).unwrap()).unwrap().0)
}

#[test]
fn a_save_has_exactly_the_pinned_names() {
    let mut seen = BTreeSet::new();
    opened_fixtures().for_each(|export| gather("file", &serde_json::from_str(&export.to_text()).unwrap(), &mut seen));
    let recording: Value = serde_json::from_str(&record::run(Bot::Random, Setup::new(Mode::DiceRoad, 1))).unwrap();
    let data = recording["data"].as_object().unwrap();
    seen.extend(data.keys().map(|name| format!("recording.{name}")));
    seen.extend(data["commands"][0].as_object().unwrap().keys().map(|name| format!("entry.{name}")));
    let changed: Vec<_> = pinned("save-names", &seen).symmetric_difference(&seen).cloned().collect();
    assert!(changed.is_empty(), "the format has changed, and may need a new version: {changed:?}");
}

/// A whole answer is slow to make, so only one for each kind of command in each act is looked at.
fn gather_from_game(number: u32, seen: &mut BTreeSet<String>) {
    let difficulty = [Difficulty::Normal, Difficulty::Hard][number as usize / 4 % 2];
    let setup =
        Setup { rung: difficulty.rung(), points: 60, ..Setup::new(Mode::VARIANTS[number as usize % 4], number) };
    let (mut twin, mut answered) = (Game::new(setup), BTreeSet::new());
    Player { bot: Bot::Casual, prefers: None }.play(&mut Game::new(setup), None, &mut |view, next| {
        let Some(command) = next else { return };
        let events = seats::give(&mut twin, command).unwrap();
        gather("events", &json!(events), seen);
        if answered.insert((command.kind(), view.run.route.act)) {
            gather("answer", &play::answer_about(&twin, &events), seen);
        }
    });
}

#[test]
fn the_answers_of_play_keep_every_pinned_name() {
    let mut seen = BTreeSet::new();
    for export in opened_fixtures() {
        export.runs.values().for_each(|run| gather("answer", &play::answer_about(&run.game, &[]), &mut seen));
    }
    (0..GAMES[0]).for_each(|number| gather_from_game(number, &mut seen));
    let pinned = pinned("play-names", &seen);
    // A change of rules may move a rare event to another game.
    for number in GAMES[0]..GAMES[1] {
        if !pinned.is_subset(&seen) {
            gather_from_game(number, &mut seen);
        }
    }
    assert_eq!(pinned.difference(&seen).collect::<Vec<_>>(), [] as [&String; 0], "programs rely on these names");
}
