//! What moves, what reduced motion keeps still, and the speeds that are remembered.

use crate::app::driver::{Driver, game_at};
use crate::art::Shape;
use crate::bots::Until;
use crate::platform::{Input, Key};
use crate::rules::setup::Setup;
use crate::rules::terms::Mode;
use std::collections::{BTreeMap, BTreeSet};

fn at(mode: Mode, phase: &str) -> Driver {
    Driver::with_game(game_at(Setup::new(mode, 1), &Until { phase: Some(phase.into()), ..Until::default() }))
}

/// Plays a tap out. Returns how many poses of sprites lasted for one frame only, and all that was written.
fn watch(driver: &mut Driver, id: &str) -> (usize, BTreeSet<String>) {
    let (mut poses, mut texts) = (BTreeMap::<String, usize>::new(), BTreeSet::new());
    let touch = driver.touch(id);
    driver.frame(0.0, touch);
    while driver.ui().frame().busy {
        for placed in &driver.ui().frame().shapes {
            match &placed.shape {
                Shape::Sprite { sprite, rect, look } => {
                    *poses.entry(format!("{sprite:?} {} {} {}", rect.center(), look.scale, look.angle)).or_default() +=
                        1;
                }
                Shape::Text(run) => texts.extend([run.text.clone()]),
                _ => {}
            }
        }
        driver.frame(0.02, Vec::new());
    }
    (poses.values().filter(|&&frames| frames == 1).count(), texts)
}

#[test]
fn with_reduced_motion_a_strike_moves_nothing_and_tells_the_same() {
    let [(lively, told), (calm, told_calmly)] = [false, true].map(|calm| {
        let mut driver = at(Mode::DiceRoad, "duel");
        if calm {
            driver.reduce_motion();
        }
        driver.tap("roll");
        watch(&mut driver, "strike")
    });
    assert!(lively > 50, "{lively}");
    assert_eq!((calm, told_calmly), (0, told));
}

#[test]
fn the_traveller_walks_to_the_next_place_and_a_tap_skips_it() {
    let mut driver = at(Mode::Journey, "map");
    driver.tap("node-");
    let (before, touch) = (driver.game().hash(), driver.touch("go"));
    driver.frame(0.0, touch);
    driver.frame(0.35, Vec::new());
    assert!(driver.ui().frame().busy && driver.game().hash() == before);
    driver.frame(0.0, vec![Input::Key(Key::Space)]);
    assert_ne!(driver.game().hash(), before);
}

#[test]
fn the_speed_of_a_siege_is_kept_for_the_next_visit() {
    let mut driver = at(Mode::LanternRoad, "siege");
    let speed = |driver: &Driver| driver.ui().frame().control("speed").unwrap().label.clone();
    let at_first = speed(&driver);
    driver.tap("speed");
    assert_ne!(speed(&driver), at_first);
    assert_eq!(speed(&Driver::visit(driver.storage.clone(), "")), speed(&driver));
}

#[test]
fn shortcuts_show_to_a_keyboard_and_not_to_a_finger() {
    let mut driver = at(Mode::DiceRoad, "duel");
    let shows_key = |driver: &Driver| {
        driver.ui().frame().shapes.iter().any(|placed| matches!(&placed.shape, Shape::Text(run) if run.text == "S"))
    };
    driver.tap("roll");
    assert!(!shows_key(&driver));
    driver.frame(0.0, vec![Input::Key(Key::Next)]);
    assert!(shows_key(&driver));
}
