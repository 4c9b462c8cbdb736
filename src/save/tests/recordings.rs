//! The log of a run's commands, and the recordings that are made from it.

use super::*;
use crate::rules::terms::Seat;

fn recorded(saves: &Saves) -> Value {
    serde_json::from_str(&saves.recording().unwrap()).unwrap()
}

/// The hash of the game that it opens as and its notice, or else why it is refused.
fn opened(recording: &Value) -> Result<(String, Option<String>), String> {
    let (export, origin) = Export::from_bytes(recording.to_string().as_bytes()).map_err(|error| error.in_words())?;
    Ok((export.current_game().unwrap().hash(), origin.notice()))
}

#[test]
fn a_run_is_recorded_whole_across_reloads_and_an_export_and_plays_back() {
    for mode in [Mode::Journey, Mode::LanternRoad] {
        let (storage, mut saves) = played(mode, 150);
        saves.flush();
        let mut reloaded = open(&storage);
        for _ in 0..50 {
            reloaded.apply(&next(&reloaded).unwrap()).unwrap();
        }
        let mut imported = open(&MemoryStorage::default());
        imported.import(Export::from_bytes(reloaded.export().to_text().as_bytes()).unwrap().0).unwrap();
        assert!(storage.read(&format!("log-{}-0", <&str>::from(mode))).unwrap().is_some());
        assert_eq!(opened(&recorded(&imported)), Ok((hash(&played(mode, 200).1), None)));
    }
}

#[test]
fn the_partners_orders_are_in_the_log_under_its_own_seat() {
    let (_, saves) = played(Mode::LanternRoad, 120);
    let entries = &saves.export().current_run().unwrap().log.entries;
    for seat in Seat::BOTH {
        assert!(
            entries.iter().any(|entry| entry.seat == seat && entry.command.kind() == "lucky_roll" && entry.tick > 0)
        );
    }
    assert!(entries.iter().all(|entry| !entry.command.is_wait()));
}

#[test]
fn a_newcomers_run_plays_back_from_the_loadout_that_it_began_with() {
    let mut saves = open(&MemoryStorage::default());
    let (setup, loadout) = saves.profile().career.outfit(Setup::new(Mode::DiceRoad, 1));
    saves.start(Game::with_loadout(setup, loadout));
    while saves.playing().unwrap().view().run.loadout.stance.is_none() {
        saves.apply(&next(&saves).unwrap()).unwrap();
    }
    assert_eq!(opened(&recorded(&saves)), Ok((hash(&saves), None)));
}

#[test]
fn a_recording_of_other_rules_opens_at_its_final_state_and_says_why() {
    let (_, saves) = played(Mode::DiceRoad, 30);
    let mut recording = recorded(&saves);
    recording["data"]["rules"] = 99.into();
    recording["data"]["commands"] = json!([{"a command": "that these rules lack"}]);
    let (opened_hash, notice) = opened(&recording).unwrap();
    assert_eq!(opened_hash, hash(&saves));
    assert!(notice.unwrap().contains("version 99 of the rules"));
}

#[test]
fn a_recording_that_plays_out_differently_is_refused_with_the_cause() {
    let recording = recorded(&played(Mode::DiceRoad, 30).1);
    let refusal = |edit: fn(&mut Vec<Value>)| {
        let mut edited = recording.clone();
        edit(edited["data"]["commands"].as_array_mut().unwrap());
        opened(&edited).unwrap_err()
    };
    assert!(refusal(|commands| drop(commands.pop())).contains("ends differently"));
    assert!(refusal(|commands| commands[1]["command"] = "continue".into()).contains("command 2 "));
    assert!(refusal(|commands| commands[0]["seat"] = "partner".into()).contains("command 1 "));
    assert!(refusal(|commands| commands[0]["tick"] = 5.into()).contains("command 1 "));
    assert!(refusal(|commands| *commands = vec![0.into(); seats::MOST_ENTRIES + 1]).contains("too long"));
}

#[test]
fn a_lost_page_costs_only_the_commands_of_the_recording() {
    let (mut storage, saves) = played(Mode::DiceRoad, 150);
    storage.write("log-dice-1", "damaged").unwrap();
    let mut reloaded = open(&storage);
    assert_eq!((reloaded.take_trouble(), hash(&reloaded)), (None, hash(&saves)));
    let (opened_hash, notice) = opened(&recorded(&reloaded)).unwrap();
    assert_eq!(opened_hash, hash(&saves));
    assert!(notice.unwrap().contains("holds no commands"));
}

#[test]
fn a_log_leaves_storage_with_its_run() {
    let (storage, mut saves) = played(Mode::DiceRoad, 150);
    let pages = || storage.versions.borrow().keys().filter(|key| key.starts_with("log-")).count();
    assert_eq!(pages(), 2);
    saves.start(Game::new(Setup::new(Mode::DiceRoad, 2)));
    assert_eq!(pages(), 0);
}
