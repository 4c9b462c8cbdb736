//! What earlier versions wrote opens whole, and plays on to its end.

use super::*;
use crate::rules::terms::Difficulty;
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

const RELEASE_1: &str = "tests/fixtures/release-1";
const RELEASE_2: &str = "tests/fixtures/release-2";
/// The fields of the champion and of the kept upgrade, which the game no longer has.
const RETIRED: [&str; 4] = ["champion", "resting", "kept_upgrades", "last_upgrade"];

fn files_in(release: &str, folder: &str) -> Vec<PathBuf> {
    fs::read_dir(Path::new(release).join(folder)).unwrap().map(|entry| entry.unwrap().path()).collect()
}

/// Every export that is kept as a fixture.
pub fn exports() -> Vec<PathBuf> {
    let versions = (1..=format::VERSION).map(|version| format!("tests/fixtures/save-v{version}.json").into());
    let of_release = |release| files_in(release, "places").into_iter().chain([Path::new(release).join("veteran.json")]);
    let released = [RELEASE_1, RELEASE_2].into_iter().flat_map(of_release);
    versions.chain(released).chain(["tests/fixtures/save-v5-online.json".into()]).collect()
}

/// Later versions may add fields. A road's or a duel's undo replays commands, so it lasts only while the rules agree.
/// Nor does a log lead to its run after that, though it keeps every entry.
fn assert_kept(old: &Value, new: &Value, place: &str) {
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => {
            let is_undo = |name: &str| ["trail", "at_roll", "since_roll", "can_undo"].contains(&name);
            let is_of_the_rules = |name: &str| place.ends_with("/log") && ["rules", "is_whole"].contains(&name);
            let is_kept = |name: &str| !is_undo(name) && !is_of_the_rules(name) && !RETIRED.contains(&name);
            for (name, value) in old.iter().filter(|(name, _)| is_kept(name)) {
                let place = format!("{place}/{name}");
                if name == "hardest_win" {
                    let rung =
                        serde_json::from_value::<Option<Difficulty>>(value.clone()).unwrap().map(Difficulty::rung);
                    assert_eq!(new["highest_win"], json!(rung), "{place}");
                    continue;
                }
                assert_kept(value, new.get(name).unwrap_or_else(|| panic!("{place} is gone")), &place);
            }
        }
        (Value::Array(old), Value::Array(new)) if old.len() == new.len() => {
            old.iter().zip(new).for_each(|(old, new)| assert_kept(old, new, place));
        }
        _ => assert_eq!(old, new, "{place}"),
    }
}

/// Format 3 gathered fields of the profile and of the run into parts. This spreads them out again.
fn without_parts(value: &Value) -> Value {
    let Value::Object(fields) = value else { return value.clone() };
    let mut flat = serde_json::Map::new();
    for (name, field) in fields {
        match without_parts(field) {
            Value::Object(part) if ["career", "route", "roster", "progress"].contains(&name.as_str()) => {
                flat.extend(part)
            }
            field => drop(flat.insert(name.clone(), field)),
        }
    }
    flat.into()
}

fn assert_whole(path: &Path, export: &Export) {
    let old: Value = serde_json::from_slice(&fs::read(path).unwrap()).unwrap();
    let new: Value = serde_json::from_str(&export.to_text()).unwrap();
    assert_kept(&without_parts(&old["data"]), &without_parts(&new["data"]), &path.display().to_string());
}

/// Raising the version fails this until the new one has its own fixture.
#[test]
fn every_export_opens_whole_and_its_runs_play_on_to_their_end() {
    for path in exports() {
        let (export, _) = Export::from_bytes(&fs::read(&path).unwrap()).unwrap();
        assert_whole(&path, &export);
        for mut run in export.runs.into_values() {
            Bot::Casual.play(&mut run.game, None);
            assert!(run.game.outcome().is_some(), "{}", path.display());
        }
    }
}

#[test]
fn the_places_are_every_kind_of_stop_and_each_battle_in_mid_turn() {
    for (release, format, stops) in [(RELEASE_1, 1, 13), (RELEASE_2, 5, 14)] {
        let mut phases = BTreeSet::new();
        for path in files_in(release, "places") {
            let (export, FileOrigin { version, .. }) = Export::from_bytes(&fs::read(&path).unwrap()).unwrap();
            let view = export.current_game().unwrap().view();
            assert_eq!((view.phase(), version), (path.file_stem().unwrap().to_str().unwrap(), format));
            let under_way = match &view.battle {
                Some(BattleView::Skirmish(skirmish)) => skirmish.timeline.can_undo(),
                Some(BattleView::Duel(duel)) => duel.rolled,
                Some(BattleView::Siege(siege)) => !siege.raiders.is_empty(),
                None => true,
            };
            assert!(under_way, "{}", view.phase());
            phases.insert(view.phase());
        }
        assert_eq!(phases.len(), stops + 3);
    }
}

#[test]
fn the_keys_that_each_release_left_in_storage_open_whole() {
    for (release, export) in [(RELEASE_1, "../save-v1.json"), (RELEASE_2, "veteran.json")] {
        let mut storage = MemoryStorage::default();
        for path in files_in(release, "storage") {
            storage.write(path.file_stem().unwrap().to_str().unwrap(), &fs::read_to_string(&path).unwrap()).unwrap();
        }
        let mut saves = open(&storage);
        assert_eq!(saves.take_trouble(), None);
        assert_whole(&Path::new(release).join(export), &Export::from_bytes(saves.export_text().as_bytes()).unwrap().0);
    }
}

#[test]
fn a_recording_of_release_2_opens_at_its_end_whatever_the_rules_are_now() {
    let file = fs::read(Path::new(RELEASE_2).join("recording.json")).unwrap();
    let (export, _) = Export::from_bytes(&file).unwrap();
    let recorded = &serde_json::from_slice::<Value>(&file).unwrap()["data"]["state"]["game"];
    assert_kept(recorded, &json!(export.current_game().unwrap()), "recording");
}

#[test]
fn the_share_codes_of_release_2_give_the_set_ups_that_they_gave_then() {
    let codes: Value = serde_json::from_slice(&fs::read(Path::new(RELEASE_2).join("codes.json")).unwrap()).unwrap();
    for (code, setup) in codes.as_object().unwrap() {
        assert_kept(setup, &json!(crate::rules::code::decode(code).unwrap()), code);
    }
}

#[test]
fn a_recording_of_release_1_opens_as_far_as_it_stays_legal_and_says_so() {
    let (export, origin) = Export::from_bytes(&fs::read(Path::new(RELEASE_1).join("recording.json")).unwrap()).unwrap();
    assert_eq!(export.current_game().unwrap().setup(), Setup::new(Mode::DiceRoad, 11));
    assert!(export.current_game().unwrap().view().run.progress.has_been_played());
    assert!(origin.notice().unwrap().contains("rules of release 1"));
}
