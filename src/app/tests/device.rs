//! The device's settings, and two tabs on one profile.

use crate::app::driver::{Driver, SIZES, game_at};
use crate::bots::Until;
use crate::platform::{Input, MemoryStorage, Storage, System, WindowShape};
use crate::rules::setup::Setup;
use crate::rules::terms::Mode;
use crate::text::{self, Language};

fn on_device(languages: &[&str], reduced_motion: bool) -> Driver {
    let mut driver = Driver::visit(MemoryStorage::default(), "");
    let languages = languages.iter().map(|&tag| tag.to_owned()).collect();
    driver.frame(0.0, vec![Input::System(System { languages, reduced_motion, ..System::default() })]);
    driver
}

#[test]
fn language_and_motion_follow_the_device_until_the_player_picks() {
    for (tags, language) in
        [(&["de-DE", "pl_PL", "en"][..], Language::Pl), (&["en-GB", "pl"], Language::En), (&["ja"], Language::En)]
    {
        assert!(!on_device(tags, false).ui().calm);
        assert_eq!(text::language(), language);
    }
    let mut driver = on_device(&["pl"], true);
    assert!(driver.ui().calm);
    ["menu", "language-en", "motion-full"].into_iter().for_each(|id| driver.tap(id));
    assert_eq!((text::language(), driver.ui().calm), (Language::En, false));
}

#[test]
fn either_language_can_be_picked_under_a_link_that_asks_for_the_other() {
    let mut driver = Driver::visit(MemoryStorage::default(), "");
    ["menu", "language-en"].into_iter().for_each(|id| driver.tap(id));
    let mut driver = Driver::visit(driver.storage, "lang=pl");
    assert_eq!(text::language(), Language::Pl);
    ["menu", "language-en"].into_iter().for_each(|id| driver.tap(id));
    assert_eq!(text::language(), Language::En);
}

#[test]
fn saves_that_may_vanish_are_warned_of_once_and_not_in_a_battle() {
    let visit = |storage: MemoryStorage, link| {
        let mut driver = Driver::visit(storage, link);
        driver.frame(0.0, vec![Input::System(System { may_lose_saves: true, ..System::default() })]);
        driver
    };
    let mut driver = visit(MemoryStorage::default(), "mode=dice");
    assert_eq!(driver.ui().frame().dialog, None);
    ["menu", "to-title"].into_iter().for_each(|id| driver.tap(id));
    assert!(driver.words().contains("may clear") && driver.find("export").is_some());
    assert_eq!(visit(driver.storage, "").ui().frame().dialog, None);
}

#[test]
fn the_back_button_is_held_only_while_it_has_something_to_close() {
    let mut driver = Driver::visit(MemoryStorage::default(), "");
    driver.tap("menu");
    assert!(driver.ui().mirror().can_go_back);
    Driver::visit(driver.storage.clone(), "");
    driver.settle();
    assert_eq!((driver.ui().frame().dialog, driver.ui().mirror().can_go_back), (Some("elsewhere"), false));
}

#[test]
fn two_tabs_never_overwrite_each_other() {
    let mut first = Driver::visit(MemoryStorage::default(), "mode=lane&seed=1");
    first.tap("summon");
    let stale_touch = first.touch("summon");
    let mut second = Driver::visit(first.storage.clone(), "");
    ["summon", "summon"].into_iter().for_each(|id| second.tap(id));
    second.frame(0.0, vec![Input::Hidden]);
    let (latest, saved) = (second.game().hash(), second.storage.read("run-lane"));

    first.frame(0.1, [stale_touch, vec![Input::Hidden]].concat());
    assert_eq!((first.ui().frame().dialog, first.storage.read("run-lane")), (Some("elsewhere"), saved));
    first.tap("play-here");
    second.settle();
    assert_eq!((first.game().hash(), second.ui().frame().dialog), (latest, Some("elsewhere")));
}

#[test]
fn a_windows_shape_comes_back_and_a_senseless_one_does_not() {
    let (mut storage, shape) = (MemoryStorage::default(), WindowShape { size: [900, 640], full_screen: true });
    shape.remember(&mut storage);
    assert_eq!(WindowShape::recall(&storage), shape);
    for (text, size) in [("[0, 99999, 0]", [320, 8192]), ("nonsense", [1280, 720])] {
        storage.write("window", text).unwrap();
        assert_eq!(WindowShape::recall(&storage).size, size);
    }
}

#[test]
fn the_windows_icon_fills_its_square() {
    let icon = crate::art::app_icon(32);
    assert!(icon.len() == 32 * 32 * 4 && icon.chunks(4).all(|pixel| pixel[3] == 255));
}

#[test]
fn tab_on_the_page_reaches_the_end_of_the_menu_and_comes_back_at_every_size() {
    for size in SIZES {
        let mut driver = Driver::visit(MemoryStorage::default(), "mode=dice");
        driver.tap("menu");
        driver.size = size;
        driver.settle();
        let all: Vec<String> = driver.ui().frame().usable_controls().map(|control| control.id.clone()).collect();
        for id in all.iter().chain(all.iter().rev()) {
            assert!(driver.ui().mirror().controls.iter().any(|control| control.id == *id), "{id} at {size}");
            driver.frame(0.0, vec![Input::Focus(id.clone())]);
        }
    }
}

#[test]
fn tab_on_the_page_finds_a_button_beneath_long_prose() {
    let until = Until { phase: Some("result".into()), ..Until::default() };
    let mut driver = Driver::with_game(game_at(Setup::new(Mode::DiceRoad, 1), &until));
    // With no points to spend, no button comes before the prose.
    driver.app.saves.change_profile(|profile| profile.career.walker.xp = 0);
    driver.size = SIZES[0];
    driver.settle();
    let shown = |driver: &Driver| driver.ui().mirror().controls.iter().any(|control| control.id == "share");
    assert!(!shown(&driver));
    let ids: Vec<String> = driver.ui().frame().usable_controls().map(|control| control.id.clone()).collect();
    for id in ids.into_iter().take_while(|id| id != "share") {
        driver.frame(0.0, vec![Input::Focus(id)]);
    }
    assert!(shown(&driver));
    driver.frame(0.0, vec![Input::Focus("share".into())]);
    let share = driver.ui().frame().control("share").unwrap();
    assert_eq!(share.visible_rect(), share.rect);
}
