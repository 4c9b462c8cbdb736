//! The prologue's siege, played by following the coach's hand, and the cost of the most crowded siege.

use super::scenes::scenes;
use crate::app::driver::Driver;
use crate::rules::terms::{BattleKind, Outcome};

#[test]
fn following_the_hand_summons_merges_copies_gives_an_order_and_wins_the_prologues_siege() {
    let mut driver = Driver::in_prologue(BattleKind::Siege);
    let mut tapped = Vec::new();
    for _ in 0..400 {
        if driver.game().view().battle_outcome().is_some() {
            break;
        }
        match driver.app.screens.cue().map(|cue| (cue.words.clone(), cue.target.clone())) {
            Some((words, target)) => {
                let target = target.unwrap_or_else(|| panic!("no hand for {words}"));
                driver.tap(&target);
                tapped.push(target.split('-').next().unwrap().to_owned());
            }
            None => driver.frame(0.25, Vec::new()),
        }
    }
    assert_eq!(tapped.join(" "), "summon summon summon merge pencil cell cell draw captain captain");
    assert_eq!(driver.game().view().battle_outcome(), Some(Outcome::Won));
}

#[test]
fn the_most_crowded_siege_is_drawn_with_few_shapes() {
    const MOST_SHAPES: usize = 700;
    let mut driver = scenes().into_iter().find(|scene| scene.name == "siege-crowd").unwrap().open();
    for size in [(390.0, 844.0), (1920.0, 1080.0)] {
        driver.size = size.into();
        driver.frame(1.0, Vec::new());
        let shapes = driver.app.ui.frame().shapes.len();
        assert!(shapes <= MOST_SHAPES, "{shapes} shapes at {size:?}");
    }
}
