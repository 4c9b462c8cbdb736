//! A tap acts only on what the player has seen.

use super::scenes::for_each_scene;
use crate::app::driver::Driver;
use crate::platform::{Input, MemoryStorage, Pointer, Touch};
use crate::rules::terms::Seat;
use crate::rules::{BattleView, to_json};
use std::collections::BTreeSet;
use std::sync::Mutex;

fn kind_of(id: &str) -> &str {
    id.split(['-', '.']).next().unwrap()
}

/// All that can be spent or lost, and what the player is being asked.
fn state(driver: &Driver) -> (String, usize, Vec<String>) {
    let (export, frame) = (driver.app.saves.export(), driver.ui().frame());
    let controls = frame.controls.iter().map(|control| format!("{} {:?}", control.id, control.selected));
    (
        to_json(&(&export.profile, export.runs.values().map(|run| (run.id, &run.game)).collect::<Vec<_>>())),
        driver.app.requests.len(),
        controls.collect(),
    )
}

#[test]
fn on_every_scene_the_second_half_of_a_double_tap_does_nothing_unless_the_control_is_made_for_it() {
    let repeatable = Mutex::new(BTreeSet::new());
    for_each_scene(|_, scene| {
        let storage = scene.storage();
        for control in scene.open_on(storage.copied()).ui().frame().usable_controls() {
            if control.repeatable {
                repeatable.lock().unwrap().insert(kind_of(&control.id).to_owned());
            } else {
                let mut driver = scene.open_on(storage.copied());
                let touch = driver.touch(&control.id);
                driver.frame(0.0, touch.clone());
                // Long enough for a new screen to have faded in.
                (0..3).for_each(|_| driver.frame(0.1, Vec::new()));
                driver.frame(0.0, Vec::new());
                let after_one = state(&driver);
                driver.frame(0.0, touch);
                assert!(state(&driver) == after_one, "{}: {}", scene.name, control.id);
            }
        }
    });
    // Only a summon and a gift cost anything.
    let made_for_it =
        ["aim", "die", "effects", "give", "guard", "music", "replay", "rung", "speed", "summon", "undo", "zoom"];
    assert_eq!(Vec::from_iter(repeatable.into_inner().unwrap()), made_for_it);
}

fn summons(driver: &Driver) -> u32 {
    let Some(BattleView::Siege(siege)) = driver.game().view().battle else { panic!("the siege is over") };
    siege.field(Seat::Player).summons
}

#[test]
fn three_fast_taps_on_summon_are_three_summons_even_beside_a_resting_thumb() {
    let mut driver = Driver::visit(MemoryStorage::default(), "mode=lane&seed=1");
    let (touch, menu) = (driver.touch("summon"), driver.ui().frame().control("menu").unwrap().rect.center());
    let thumb = |touch| vec![Input::Pointer { id: Pointer::Finger(9), touch, at: menu }];
    driver.frame(0.0, [thumb(Touch::Down), touch.clone(), touch.clone(), touch, thumb(Touch::Up)].concat());
    assert_eq!((summons(&driver), driver.ui().frame().dialog), (3, None));
}

#[test]
fn however_slow_a_second_tap_is_it_never_says_yes_to_the_question_that_the_first_opened() {
    for_each_scene(|_, scene| {
        let driver = scene.open();
        let frame = driver.ui().frame();
        if let Some(yes) = frame.control("confirm").or(frame.control("replace")).filter(|_| frame.asks) {
            assert!(!yes.rect.contains(driver.last_touch), "{}", scene.name);
        }
    });
}
