//! A kill after any one write leaves the slot as it was before the command, or as it is after.

use super::*;
use crate::rules::skirmish;

/// Does `change` again and again, each time with one more of its writes getting through.
fn assert_all_or_nothing(storage: &MemoryStorage, change: impl Fn(&mut Saves)) {
    let contents = |storage: &MemoryStorage| {
        let mut saves = open(&storage.copied());
        assert_eq!(saves.take_trouble(), None);
        saves.export().to_text()
    };
    let killed_after = |writes| {
        let storage = storage.copied();
        let mut saves = open(&storage);
        storage.health.set(Health::Lasts(writes));
        change(&mut saves);
        storage
    };
    let (before, finished) = (contents(storage), killed_after(usize::MAX));
    let (after, Health::Lasts(unused)) = (contents(&finished), finished.health.get()) else { unreachable!() };
    assert_ne!(before, after);
    for writes in 0..usize::MAX - unused {
        let left = killed_after(writes);
        let opened = contents(&left);
        assert!(opened == before || opened == after, "a kill after {writes} writes leaves something between");
        // The next start may be killed too, as it makes up for the first.
        for more in 0..5 {
            let left = left.copied();
            left.health.set(Health::Lasts(more));
            open(&left);
            assert!(contents(&left) == opened, "kills after {writes} and {more} writes");
        }
    }
}

fn holding(game: Game) -> MemoryStorage {
    let storage = MemoryStorage::default();
    open(&storage).start(game);
    storage
}

#[test]
fn a_run_pays_out_exactly_once() {
    let storage = holding(about_to_end());
    assert_all_or_nothing(&storage, |saves| drop(saves.apply(&Command::Continue).unwrap()));

    let mut saves = open(&storage);
    saves.apply(&Command::Continue).unwrap();
    let paid = saves.profile().clone();
    assert!(paid.career.walker.xp > 0 && paid.career.history.len() == 1 && *open(&storage).profile() == paid);
    for damaged in ["profile", "run-dice"] {
        let storage = storage.copied();
        storage.versions.borrow_mut().get_mut(damaged).unwrap()[1].clear();
        let mut saves = open(&storage);
        saves.apply(&Command::Continue).ok();
        assert_eq!(*saves.profile(), paid, "{damaged}");
    }
}

#[test]
fn a_new_run_banks_the_one_that_it_replaces_exactly_once() {
    let start = |saves: &mut Saves| saves.start(Game::new(Setup::new(Mode::DiceRoad, 2)));
    assert_all_or_nothing(&holding(about_to_end()), start);
    assert_all_or_nothing(&MemoryStorage::default(), start);
}

#[test]
fn a_skirmish_keeps_step_with_its_checkpoints() {
    let (storage, _) = played(Mode::Journey, 4);
    for command in [skirmish::Command::EndTurn, skirmish::Command::Rewind(0)].map(Command::Skirmish) {
        assert_all_or_nothing(&storage, |saves| drop(saves.apply(&command).unwrap()));
    }
    assert_all_or_nothing(&storage, |saves| saves.start(Game::new(Setup::new(Mode::Journey, 2))));
}

#[test]
fn a_long_skirmish_keeps_its_start_and_its_latest_actions_in_bounded_storage() {
    // Changing weapons takes no time, so it can go on for ever.
    let mut file = json!(Game::new(Setup::new(Mode::Journey, 1)));
    file["battle"]["skirmish"]["board"]["fighters"][0]["unit"]["items"] =
        json!([{"def": "rapier"}, {"def": "iron_sword"}]);
    let storage = holding(serde_json::from_value(file).unwrap());
    let mut saves = open(&storage);
    let opening = hash(&saves);
    let equip = |saves: &Saves| {
        saves.playing().unwrap().view().legal().into_iter().find(|command| command.kind() == "equip").unwrap()
    };
    let mut boards = Vec::new();
    for _ in 0..3 * skirmish::MOST_MOMENTS {
        boards.push(json!(saves.playing())["battle"]["skirmish"]["board"].take());
        saves.apply(&equip(&saves)).unwrap();
    }
    let stored: usize = storage
        .versions
        .borrow()
        .iter()
        .filter(|(key, _)| key.starts_with("checkpoint"))
        .map(|(_, texts)| texts.len())
        .sum();
    assert_eq!(skirmish::MOST_MOMENTS, stored);
    assert_all_or_nothing(&storage, |saves| drop(saves.apply(&equip(saves)).unwrap()));

    let mut reopened = open(&storage);
    for board in boards.iter().rev().take(skirmish::MOST_MOMENTS / 2) {
        reopened.apply(&Command::Skirmish(skirmish::Command::Undo)).unwrap();
        assert_eq!(json!(reopened.playing())["battle"]["skirmish"]["board"], *board);
    }
    while reopened.apply(&Command::Skirmish(skirmish::Command::Undo)).is_ok() {}
    assert_eq!(hash(&reopened), opening);
}

#[test]
fn an_import_replaces_the_whole_slot_or_none_of_it() {
    let (storage, mut saves) = played(Mode::Journey, 3);
    saves.start(Game::new(Setup::new(Mode::DiceRoad, 2)));
    for export in [played(Mode::Journey, 1).1.export().clone(), Export::default()] {
        assert_all_or_nothing(&storage, |saves| saves.import(export.clone()).unwrap());
    }
}
