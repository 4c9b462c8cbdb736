//! The game played with a gamepad alone.

use super::scenes::{for_each_scene, scenes};
use crate::app::driver::{Driver, SIZES};
use crate::platform::{Input, Key, MemoryStorage, Pad, PadButton};
use crate::rules::setup::Setup;
use crate::rules::terms::{BattleKind, Seat};
use crate::rules::{BattleView, code, to_json};
use crate::text::Language;
use crate::ui::{Rect, Vec2};
use std::collections::BTreeSet;

/// The first press only shows the focus.
fn with_pad(mut driver: Driver) -> Driver {
    driver.press(PadButton::A);
    driver.settle();
    driver
}

fn at_title() -> Driver {
    with_pad(Driver::visit(MemoryStorage::default(), ""))
}

fn in_scene(name: &str) -> Driver {
    with_pad(scenes().iter().find(|scene| scene.name == name).unwrap().open())
}

fn place(driver: &Driver, wanted: &str) -> Rect {
    driver.ui().frame().control(&driver.find(wanted).unwrap()).unwrap().rect
}

/// Plays on as the coach says, or else by the first of `ways_on` that is offered. Returns what was chosen.
fn play_until(driver: &mut Driver, screen: &str, ways_on: &[&str]) -> Vec<String> {
    let mut chosen = Vec::new();
    for _ in 0..500 {
        if driver.ui().frame().screen == screen {
            return chosen;
        }
        let coached = driver.app.screens.cue().and_then(|cue| driver.find(cue.target.as_ref()?));
        match coached.or_else(|| ways_on.iter().find_map(|id| driver.find(id))) {
            Some(id) => {
                driver.choose(&id);
                chosen.push(id);
            }
            None => driver.frame(0.25, Vec::new()),
        }
    }
    let ids: Vec<_> = driver.ui().frame().usable_controls().map(|control| &control.id).collect();
    panic!("stuck on {} with {ids:?} after {chosen:?}", driver.ui().frame().screen);
}

#[test]
fn a_pad_plays_from_the_title_through_all_three_battles() {
    let mut driver = at_title();
    driver.choose("play");
    let chosen = play_until(&mut driver, "archetype", &["continue", "leave"]);
    for deed in ["tile", "pencil", "attack", "strike", "summon", "merge"] {
        assert!(chosen.iter().any(|id| id.starts_with(deed)), "no {deed} in {chosen:?}");
    }
}

#[test]
fn a_pad_buys_in_a_shop_and_leaves_it() {
    let mut driver = in_scene("shop-keeper");
    let gold = driver.game().view().run.gold;
    driver.choose("offer");
    driver.choose("buy");
    assert!(driver.game().view().run.gold < gold);
    play_until(&mut driver, "map", &["confirm", "close", "leave"]);
}

#[test]
fn on_every_scene_a_pad_reaches_every_usable_control_and_brings_it_into_view() {
    for_each_scene(|_, scene| {
        let mut driver = with_pad(scene.open());
        let mut missing: BTreeSet<_> =
            driver.ui().frame().usable_controls().map(|control| control.id.clone()).collect();
        // The tree's nodes come and go as it pans, so the stick's test has them.
        missing.retain(|id| !id.starts_with("talent-"));
        // Two at one screen have a pad each.
        let pads = 1 + usize::from(driver.ui().mirror().is_split);
        for press in 0..3 * driver.ui().frame().usable_controls().count() {
            if missing.is_empty() {
                break;
            }
            let pad = Pad { number: press % pads, ..Pad::default() };
            driver.frame(0.0, vec![Input::Pad(pad.with(PadButton::RightShoulder)), Input::Pad(pad)]);
            let focused = driver.focus().and_then(|id| driver.ui().frame().control(&id));
            if let Some(control) = focused.filter(|control| !control.visible_rect().is_empty()) {
                missing.remove(&control.id);
            }
        }
        assert!(missing.is_empty(), "{}: {missing:?}", scene.name);
    });
}

#[test]
fn the_d_pad_and_the_stick_type_a_code_on_a_keypad_that_only_a_pad_gets() {
    let setup = Setup { seed: 4321, ..Driver::in_prologue(BattleKind::Duel).game().view().run.setup };
    let mut driver = at_title();
    driver.choose("seeds");
    driver.choose("field");
    driver.choose("keypad-A");
    driver.press(PadButton::Right);
    driver.hold(Pad { left_stick: Vec2::Y, ..Pad::default() }, 0.1);
    assert_eq!(driver.focus().as_deref(), Some("keypad-I"));
    driver.press(PadButton::X);
    for character in code::encode(setup).chars().filter(char::is_ascii_alphanumeric) {
        driver.choose(&format!("keypad-{character}"));
    }
    driver.choose("keypad-done");
    assert_eq!(driver.game().view().run.setup.seed, 4321);

    let mut driver = in_scene("seeds");
    driver.choose("field");
    driver.frame(0.0, vec![Input::Key(Key::Next)]);
    assert_eq!((driver.find("keypad"), driver.find("field")), (None, None));
}

#[test]
fn the_keypad_and_the_hints_fit_every_window_in_both_languages() {
    let mut driver = in_scene("seeds");
    driver.choose("field");
    for (size, language) in SIZES.into_iter().flat_map(|size| ["en", "pl"].map(|language| (size, language))) {
        driver.size = size;
        driver.app.asked_language = Language::first_of(&[language.to_owned()]);
        driver.frame(1.0, Vec::new());
        let faults = driver.ui().layout_faults();
        assert!(faults.is_empty(), "{size} {language}: {faults:?}");
    }
}

#[test]
fn start_opens_the_menu_x_inspects_and_b_leads_back_to_where_the_focus_was() {
    let mut driver = in_scene("skirmish");
    driver.choose("unit");
    let unit = driver.focus();
    for button in [PadButton::Start, PadButton::X] {
        driver.press(button);
        assert_eq!(driver.ui().frame().dialog.map(|name| name == "menu"), Some(button == PadButton::Start));
        driver.press(PadButton::B);
        assert_eq!((driver.ui().frame().dialog, driver.focus()), (None, unit.clone()));
    }
    assert!(!driver.ui().shows_keys && driver.words().contains("Inspect"));
}

#[test]
fn a_double_press_does_not_act_on_what_the_first_brought_up() {
    let mut driver = at_title();
    driver.choose("menu");
    let before = (to_json(driver.app.saves.profile()), driver.focus());
    driver.press(PadButton::A);
    assert_eq!(driver.ui().frame().dialog, Some("menu"));
    assert_eq!((to_json(driver.app.saves.profile()), driver.focus()), before);
}

#[test]
fn the_right_stick_scrolls_prose_and_pans_the_tree_and_the_triggers_zoom_it() {
    let down = Pad { right_stick: Vec2::Y, ..Pad::default() };
    let mut driver = in_scene("codex-foes");
    let before = driver.words();
    driver.hold(down, 1.0);
    assert_ne!(driver.words(), before);

    let mut driver = in_scene("walker-tree");
    for pad in [Pad::default().with(PadButton::RightTrigger), down] {
        let places =
            |driver: &Driver| driver.ui().frame().controls.iter().map(|control| control.rect).collect::<Vec<_>>();
        let before = places(&driver);
        driver.hold(pad, 0.5);
        assert_ne!(places(&driver), before);
        assert!(
            driver
                .focus()
                .and_then(|id| driver.ui().frame().control(&id))
                .is_some_and(|at| !at.visible_rect().is_empty())
        );
    }
}

#[test]
fn the_cursor_drags_a_guardian() {
    let cells = |driver: &Driver| {
        let Some(BattleView::Siege(siege)) = driver.game().view().battle else { panic!("the siege is over") };
        siege.field(Seat::Player).stacks().map(|(cell, _)| cell).collect::<Vec<_>>()
    };
    let mut driver = with_pad(Driver::visit(MemoryStorage::default(), "mode=lane&seed=1"));
    driver.choose("summon");
    let (before, cell) = (cells(&driver), place(&driver, "cell"));
    while driver.focus() != driver.find("cell") {
        driver.press(PadButton::RightShoulder);
    }
    driver.press(PadButton::Y);
    let inwards = Vec2::X * (driver.ui().viewport.rect.center().x - cell.center().x).signum();
    driver.hold(Pad { left_stick: inwards, ..Pad::default() }.with(PadButton::A), 0.12);
    driver.hold(Pad::default(), 0.0);
    assert_ne!(cells(&driver), before);
}

#[test]
fn the_loop_sleeps_once_the_pad_is_at_rest_or_the_window_is_left() {
    for release in [Input::Pad(Pad::default()), Input::Hidden] {
        let mut driver = at_title();
        driver.hold(Pad::default().with(PadButton::Down), 20.0);
        assert!(driver.ui().frame().animating);
        driver.frame(0.0, vec![release]);
        driver.frame(20.0, Vec::new());
        assert!(!driver.ui().frame().animating);
    }
}
