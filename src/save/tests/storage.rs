//! Storage that is damaged, failing, or shared with another tab or window.

use super::*;

#[test]
fn a_damaged_save_falls_back_to_the_one_before_and_is_kept() {
    let (mut storage, saves) = played(Mode::DiceRoad, 3);
    storage.write("run-dice", "{\"format\":\"three-roads\",").unwrap();
    let mut reopened = open(&storage);
    assert_eq!(
        (reopened.take_trouble(), hash(&reopened)),
        (Some(Trouble::FellBack(SaveError::CutShort)), hash(&saves))
    );
    assert_eq!(storage.read("run-dice.damaged").unwrap().unwrap(), "{\"format\":\"three-roads\",");
    assert_eq!(open(&storage).take_trouble(), None);
}

#[test]
fn with_no_sound_save_to_fall_back_on_the_rest_of_the_slot_still_opens() {
    let (mut storage, saves) = played(Mode::DiceRoad, 3);
    ["older", "newer"].into_iter().for_each(|text| storage.write("profile", text).unwrap());
    let mut reopened = open(&storage);
    assert_eq!(reopened.take_trouble(), Some(Trouble::SetAside(SaveError::NotASave)));
    assert_eq!(storage.read("profile.damaged").unwrap().unwrap(), "newer");
    assert_eq!((hash(&reopened), reopened.profile().runs_started), (hash(&saves), 1));
}

#[test]
fn a_damaged_checkpoint_costs_only_the_rewind_history_and_says_so_once() {
    let (mut storage, saves) = played(Mode::Journey, 4);
    storage.write("checkpoint-journey-0", "{").unwrap();
    let mut reopened = open(&storage);
    let board = |saves: &Saves| json!(saves.playing())["battle"]["skirmish"]["board"].take();
    assert_eq!((reopened.take_trouble(), board(&reopened)), (Some(Trouble::LostHistory), board(&saves)));
    assert_eq!(open(&storage).take_trouble(), None);
}

#[test]
fn a_slot_that_cannot_be_read_or_is_from_a_newer_version_is_never_written_over() {
    let (denied, mut newer) = (played(Mode::DiceRoad, 3).0, played(Mode::DiceRoad, 3).0);
    denied.health.set(Health::Denies("profile"));
    let text = newer.read("profile").unwrap().unwrap();
    newer.write("profile", &text.replacen("\"version\":", "\"version\":9", 1)).unwrap();
    for (storage, cause) in [(denied, "denied"), (newer, "newer version")] {
        let stored = || storage.versions.borrow().clone().split_off("profile");
        let (before, mut saves) = (stored(), open(&storage));
        assert!(matches!(saves.take_trouble(), Some(Trouble::CannotSave(words)) if words.contains(cause)));
        storage.health.take();
        saves.start(Game::new(Setup::new(Mode::DiceRoad, 2)));
        saves.apply(&next(&saves).unwrap()).unwrap();
        assert_eq!(stored(), before);

        saves.import(Export::default()).unwrap();
        assert!(!saves.is_failing() && open(&storage).take_trouble().is_none());
    }
}

#[test]
fn failing_storage_warns_once_and_gets_all_that_it_missed_when_it_works_again() {
    for health in [Health::Full, Health::ReadOnly, Health::Blocked] {
        let (storage, mut saves) = played(Mode::Journey, 2);
        storage.health.set(health);
        saves.apply(&next(&saves).unwrap()).unwrap();
        assert!(matches!(saves.take_trouble(), Some(Trouble::CannotSave(_))));
        saves.start(about_to_end());
        saves.apply(&Command::Continue).unwrap();
        assert!(saves.take_trouble().is_none() && saves.is_failing());

        storage.health.take();
        saves.start(Game::new(Setup::new(Mode::LanternRoad, 1)));
        assert!(!saves.is_failing());
        assert_eq!(open(&storage).export().to_text(), saves.export().to_text());
    }
}

#[test]
fn a_window_that_another_opens_upon_in_the_middle_of_a_frame_writes_nothing() {
    let (storage, mut first) = played(Mode::Journey, 2);
    let (second, before) = (open(&storage), storage.copied().versions);
    first.apply(&next(&first).unwrap()).unwrap();
    first.import(Export::default()).unwrap();
    assert_eq!((&storage.versions, first.is_displaced(), second.is_displaced()), (&before, true, false));
}

#[test]
fn of_two_windows_that_open_at_once_or_while_nothing_can_be_written_only_one_plays() {
    let (storage, elsewhere) = (MemoryStorage::default(), MemoryStorage::default());
    // Each reads the holder before the other writes it.
    let (first, _second) = (open(&storage), Saves::open(Box::new(elsewhere.clone()), 2, 0));
    storage.versions.replace(elsewhere.copied().versions.take());
    assert!(first.is_displaced());

    let (storage, first) = played(Mode::DiceRoad, 1);
    storage.health.set(Health::ReadOnly);
    let mut second = open(&storage);
    storage.health.take();
    second.apply(&next(&second).unwrap()).unwrap();
    assert!(first.is_displaced() && !second.is_displaced());
}

#[test]
fn raiders_that_came_since_the_last_command_are_in_the_book_once_the_game_is_hidden() {
    let (storage, mut saves) = played(Mode::LanternRoad, 0);
    saves.apply(&Command::Siege(crate::rules::siege::Command::Wait { ticks: 20 })).unwrap();
    let before = saves.profile().clone();
    saves.flush();
    assert_ne!(saves.profile(), &before);
    assert_eq!(open(&storage.copied()).profile(), saves.profile());
}
