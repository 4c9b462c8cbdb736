//! The picture that a run ends in.

use crate::app::Request;
use crate::app::driver::{Driver, game_at};
use crate::bots::Until;
use crate::platform::{Input, System};
use crate::rules::code;
use crate::rules::run::Score;
use crate::rules::setup::Setup;
use crate::rules::terms::Mode;
use crate::screens::Handover;
use crate::text::name;
use std::collections::BTreeSet;

fn at_the_end(mode: Mode) -> Driver {
    Driver::with_game(game_at(Setup::new(mode, 1), &Until { phase: Some("result".into()), ..Until::default() }))
}

#[test]
fn the_picture_has_the_route_the_strokes_the_fallen_the_score_and_the_code() {
    let mut driver = at_the_end(Mode::Journey);
    driver.size.y *= 2.0;
    driver.tap("picture");
    let (words, run) = (driver.words(), driver.game().view().run);
    assert!(!run.progress.diary.keepsakes.is_empty());
    let regions = run.route.crossed.iter().map(|&region| name(region));
    let fallen = run.roster.fallen.iter().filter_map(|unit| unit.person).map(name);
    for wanted in regions.chain(fallen).chain([Score::of(run).total().to_string(), code::encode(run.setup)]) {
        assert!(words.contains(&wanted), "{wanted} is not in {words}");
    }
}

#[test]
fn the_picture_can_always_be_saved_and_shared_where_the_device_can() {
    let mut driver = at_the_end(Mode::DiceRoad);
    driver.tap("picture");
    assert_eq!(driver.find("share-picture"), None);
    driver.frame(0.0, vec![Input::System(System { can_share: true, ..System::default() })]);
    driver.tap("save-picture");
    driver.tap("share-picture");
    let [Request::Picture(print, Handover::Save), Request::Picture(_, Handover::Share)] = &driver.app.requests[..]
    else {
        panic!("the picture was not handed over");
    };
    assert_eq!((print.width, print.height), (950, 1520));
    assert!(print.pixels.iter().collect::<BTreeSet<_>>().len() > 10_000, "it is blank");
}
