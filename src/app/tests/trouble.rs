//! What the player sees of a refused file, failing storage and a panic.

use crate::app::Request;
use crate::app::driver::Driver;
use crate::platform::{Health, Input, MemoryStorage, Storage};
use crate::save::Export;

fn duel() -> Driver {
    Driver::visit(MemoryStorage::default(), "mode=dice&seed=7")
}

#[test]
fn a_refused_file_names_its_cause_and_leaves_the_profile_untouched() {
    let mut driver = duel();
    let (text, before) = (driver.app.saves.export().to_text(), driver.storage.copied().versions);
    for (file, cause) in [
        (text[..text.len() / 2].to_owned(), "cut short"),
        (text.replacen("\"target\":0", "\"target\":7", 1), "target is no foe"),
        (text.replacen("\"version\":", "\"version\":9", 1), "newer version"),
        (text.clone() + &" ".repeat(8 << 20), "over 8 MB"),
    ] {
        driver.frame(0.0, vec![Input::File(Ok(file.into_bytes()))]);
        assert!(driver.words().contains(cause), "{}", driver.words());
        driver.tap("okay");
        assert_eq!((&driver.storage.versions, driver.app.saves.export().to_text()), (&before, text.clone()));
    }
}

#[test]
fn failing_storage_warns_offers_an_export_and_lets_play_go_on() {
    for (health, cause) in [(Health::Full, "full"), (Health::ReadOnly, "read-only"), (Health::Blocked, "denied")] {
        let mut driver = duel();
        driver.storage.health.set(health);
        driver.tap("roll");
        assert!(driver.words().contains("cannot save") && driver.words().contains(cause), "{}", driver.words());
        driver.tap("export");
        let Some(Request::Export(_, text)) = driver.app.requests.pop() else { panic!("nothing was exported") };
        let exported = Export::from_bytes(text.as_bytes()).unwrap().0.current_game().unwrap().hash();
        assert_eq!(exported, driver.game().hash());
        ["okay", "roll"].into_iter().for_each(|id| driver.tap(id));
        assert!(driver.ui().frame().dialog.is_none() && driver.game().hash() != exported);
    }
}

fn offer_file(driver: &mut Driver, export: &Export) {
    driver.frame(0.0, vec![Input::File(Ok(export.to_text().into_bytes()))]);
}

#[test]
fn an_import_names_its_slot_and_leaves_the_devices_settings() {
    let mut driver = Driver::visit(MemoryStorage::default(), "");
    ["slots", "slot-3", "menu", "text-150"].into_iter().for_each(|id| driver.tap(id));
    offer_file(&mut driver, duel().app.saves.export());
    assert!(driver.words().contains("replaces slot 3"), "{}", driver.words());
    driver.tap("replace");
    assert_eq!((driver.game().setup().seed, driver.app.saves.profile().settings.text_percent), (7, 150));
}

#[test]
fn an_import_with_no_room_is_refused_and_the_run_in_progress_stays() {
    let mut driver = duel();
    let (hash, before) = (driver.game().hash(), driver.storage.copied().versions);
    driver.storage.health.set(Health::Full);
    offer_file(&mut driver, &Export::default());
    driver.tap("replace");
    assert!(driver.words().contains("the disk is full") && driver.words().contains("Nothing was changed"));
    assert_eq!((driver.game().hash(), &driver.storage.versions), (hash, &before));
}

#[test]
fn a_cause_is_given_in_the_players_language() {
    let mut driver = Driver::visit(MemoryStorage::default(), "mode=dice&lang=pl");
    let damaged = driver.app.saves.export().to_text().replacen("\"target\":0", "\"target\":7", 1);
    driver.frame(0.0, vec![Input::File(Ok(damaged.into_bytes()))]);
    assert!(driver.words().contains("cel w pojedynku nie jest wrogiem"), "{}", driver.words());
}

#[test]
fn a_copy_is_announced_only_once_it_is_known_how_it_went() {
    let mut driver = duel();
    ["menu", "share"].into_iter().for_each(|id| driver.tap(id));
    assert!(!driver.ui().has_toast());
    for (done, said) in [(false, "It could not be copied"), (true, "Copied")] {
        driver.frame(0.0, vec![Input::Copied("CODE".to_owned(), done)]);
        assert!(driver.ui().mirror().status.starts_with(said));
    }
}

#[test]
fn a_damaged_save_is_announced() {
    let mut driver = duel();
    driver.storage.write("run-dice", "").unwrap();
    let reopened = Driver::visit(driver.storage.clone(), "");
    assert!(reopened.words().contains("The save before it was opened"), "{}", reopened.words());
    assert_eq!(reopened.game().hash(), driver.game().hash());
}

#[test]
fn a_panic_shows_a_report_to_copy_and_the_way_back_to_the_last_save() {
    let mut driver = duel();
    driver.tap("roll");
    let saved = driver.game().hash();
    driver.tap_and_panic("roll");
    driver.tap("copy");
    let Some(Request::Share { lines: report, code: recording }) = driver.app.requests.pop() else {
        panic!("nothing was copied")
    };
    assert!(["the disk caught fire", "memory.rs", "duel"].iter().all(|part| report.contains(part)), "{report}");
    assert_eq!(Export::from_bytes(recording.as_bytes()).unwrap().0.current_game().unwrap().hash(), saved);
    driver.tap("/What went wrong");
    assert!(driver.words().contains("the disk caught fire"));
    driver.tap("resume");
    assert_eq!((driver.ui().frame().screen, driver.game().hash()), ("duel", saved.clone()));

    driver.tap_and_panic("roll");
    driver.tap("to-title");
    assert_eq!(driver.ui().frame().screen, "title");
    ["mode-dice", "resume"].into_iter().for_each(|id| driver.tap(id));
    assert_eq!(driver.game().hash(), saved);
}
