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
    let (text, before) = (driver.app.library.export().to_text(), driver.storage.copied().versions);
    for (file, cause) in [
        (text[..text.len() / 2].to_owned(), "cut short"),
        (text.replacen("\"target\":0", "\"target\":7", 1), "target is no foe"),
        (text.replacen("\"version\":", "\"version\":9", 1), "newer version"),
        (text.clone() + &" ".repeat(8 << 20), "over 8 MB"),
    ] {
        driver.frame(0.0, vec![Input::File(Ok(file.into_bytes()))]);
        assert!(driver.words().contains(cause), "{}", driver.words());
        driver.tap("okay");
        assert_eq!((&driver.storage.versions, driver.app.library.export().to_text()), (&before, text.clone()));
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
        let Some(Request::Export(text)) = driver.app.requests.pop() else { panic!("nothing was exported") };
        let exported = Export::from_bytes(text.as_bytes()).unwrap().0.current_game().unwrap().hash();
        assert_eq!(exported, driver.game().hash());
        ["okay", "roll"].into_iter().for_each(|id| driver.tap(id));
        assert!(driver.ui().frame().dialog.is_none() && driver.game().hash() != exported);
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
    let Some(Request::Report(report)) = driver.app.requests.pop() else { panic!("nothing was copied") };
    assert!(["the disk caught fire", "memory.rs", "duel"].iter().all(|part| report.contains(part)), "{report}");
    assert!(driver.words().contains("the disk caught fire"));
    driver.tap("resume");
    assert_eq!((driver.ui().frame().screen, driver.game().hash()), ("duel", saved.clone()));

    driver.tap_and_panic("roll");
    driver.tap("to-title");
    assert_eq!(driver.ui().frame().screen, "title");
    ["mode-dice", "resume"].into_iter().for_each(|id| driver.tap(id));
    assert_eq!(driver.game().hash(), saved);
}
