use crate::app::driver::Driver;
use crate::rules::BattleView;
use crate::rules::skirmish::{Board, Figure, Stroke, Tile};
use crate::rules::terms::{BattleKind, Outcome};
use crate::ui::Vec2;

fn board(driver: &Driver) -> Board {
    let Some(BattleView::Skirmish(view)) = driver.game().view().battle else { panic!("no skirmish is on") };
    view.board.into_owned()
}

fn with_pencil_in_hand() -> Driver {
    let mut driver = Driver::in_prologue(BattleKind::Skirmish);
    driver.tap("pencil");
    driver
}

fn middle(driver: &Driver, id: &str) -> Vec2 {
    driver.ui().frame().control(id).unwrap().rect.center()
}

#[test]
fn a_finger_and_taps_draw_the_same_bridge_and_neither_commits_it() {
    let mut by_finger = with_pencil_in_hand();
    by_finger.draw(&["tile-3-6", "tile-3-5", "tile-3-2"].map(|id| middle(&by_finger, id)));
    let mut by_taps = with_pencil_in_hand();
    by_taps.tap("tile-3-5");
    by_taps.tap("tile-3-4");
    for mut driver in [by_finger, by_taps] {
        assert_eq!(board(&driver).page.strokes, []);
        driver.tap("draw");
        assert_eq!(board(&driver).page.strokes, [Stroke::new(Figure::Bridge, &[Tile(3, 5), Tile(3, 4)])]);
    }
}

#[test]
fn tapping_what_the_coach_points_at_wins_the_prologue() {
    let mut driver = Driver::in_prologue(BattleKind::Skirmish);
    // The whole prologue should take about three minutes.
    for _ in 0..24 {
        if board(&driver).outcome.is_some() {
            break;
        }
        let target =
            driver.app.screens.cue().and_then(|cue| cue.target.clone()).expect("the coach points at something");
        assert_ne!(target, "back");
        driver.tap(&target);
    }
    let board = board(&driver);
    assert_eq!(board.outcome, Some(Outcome::Won));
    assert!(board.turn <= 3 && board.place.is_some_and(|place| place.is_open() || place.visited));
}

#[test]
fn a_tap_on_a_face_picks_that_unit_and_gives_no_order() {
    let mut driver = Driver::in_prologue(BattleKind::Skirmish);
    let before = board(&driver);
    assert!(driver.ui().frame().control("wait").is_none());
    driver.tap("member-1");
    assert!(driver.ui().frame().control("unit-1").is_some_and(|unit| unit.selected == Some(true)));
    assert!(board(&driver) == before);
}
