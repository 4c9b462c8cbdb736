//! Plays back whole games that were recorded, so that no change to the rules or the data goes unseen.
//! `./build.sh golden` records them again.

use serde_json::Value;
use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

/// A game that must be won is played from the first seed that wins, so that it reaches every act.
const GAMES: [(&str, &str, Option<&str>); 10] = [
    ("journey", "--bot casual --mode journey", Some("won")),
    ("journey-rung-2", "--bot casual --mode journey --rung 2 --points 100 --stance price --lord voss", Some("won")),
    ("war-road", "--bot casual --mode tactics --stance resist", Some("won")),
    ("dice-road", "--bot casual --mode dice --archetype elementalist --stance accept", Some("won")),
    ("lantern-road", "--bot casual --mode lane --twist stampede", Some("won")),
    ("two-seats", "--bot casual --mode lane --seats 2 --points 30", Some("won")),
    ("short-road", "--bot casual --mode short --rung 3 --company coven --points 50", Some("won")),
    ("random-journey", "--bot random --mode journey --difficulty lunatic", None),
    ("random-dice-road", "--bot random --mode dice --archetype trickster --points 100", None),
    ("random-lantern-road", "--bot random --mode lane", None),
];
const MOST_SEEDS: u32 = 50;

fn path_of(name: &str) -> PathBuf {
    format!("tests/golden/{name}.json").into()
}

fn run<'a>(arguments: impl IntoIterator<Item = &'a str>) -> Result<String, String> {
    let output = Command::new(env!("CARGO_BIN_EXE_three-roads")).args(arguments).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

fn parsed(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

fn outcome_of(recording: &Value) -> Option<&str> {
    recording["data"]["state"]["game"]["run"]["outcome"].as_str()
}

/// The game refuses a recording of its own rules that ends differently, and gives a notice for one of other rules.
fn play_back(name: &str) -> Result<Option<String>, String> {
    let answer = parsed(&run(["inspect", path_of(name).to_str().unwrap()])?);
    Ok(answer["notice"].as_str().map(str::to_owned))
}

fn record(flags: &str, outcome: Option<&str>) -> String {
    let mut recordings = (1..=MOST_SEEDS).map(|seed| run(format!("record {flags} --seed {seed}").split(' ')).unwrap());
    let fits = |text: &String| outcome.is_none() || outcome_of(&parsed(text)) == outcome;
    recordings.find(fits).unwrap_or_else(|| panic!("no game of {flags} is won in {MOST_SEEDS} seeds"))
}

fn assert_unchanged(name: &str) -> Option<String> {
    play_back(name).unwrap_or_else(|refusal| {
        panic!("{refusal}The rules or the data have changed. If that is meant, raise rules::VERSION and run ./build.sh golden")
    })
}

#[test]
fn every_golden_recording_plays_back_to_its_final_state() {
    if env::var_os("RECORD").is_some() {
        // Other games may be recorded only under another version.
        for (name, ..) in GAMES.iter().filter(|(name, ..)| path_of(name).exists()) {
            assert_unchanged(name);
        }
        fs::create_dir_all("tests/golden").unwrap();
        for (name, flags, outcome) in GAMES {
            fs::write(path_of(name), record(flags, outcome)).unwrap();
        }
    }
    for (name, _, outcome) in GAMES {
        assert_eq!(assert_unchanged(name), None, "{name} was not played back: run ./build.sh golden");
        let recording = parsed(&fs::read_to_string(path_of(name)).unwrap());
        assert_eq!(outcome_of(&recording), Some(outcome.unwrap_or("lost")), "{name}");
    }
}
