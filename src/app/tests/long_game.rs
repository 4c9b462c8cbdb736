//! The ladder, goals, the endless road, shared results and replays, by touch.

use super::scenes::scenes;
use crate::app::Request;
use crate::app::driver::{Driver, TODAY};
use crate::platform::MemoryStorage;
use crate::rules::code;
use crate::rules::content::id;
use crate::rules::daily::Period;
use crate::rules::run::Score;
use crate::rules::terms::Mode;

fn in_scene(name: &str) -> Driver {
    scenes().iter().find(|scene| scene.name == name).unwrap().open()
}

fn watch_for(driver: &mut Driver, seconds: u32) {
    (0..seconds * 10).for_each(|_| driver.frame(0.1, Vec::new()));
}

#[test]
fn a_rung_and_a_company_are_chosen_and_their_rules_shown_before_and_during_the_run() {
    let mut driver = in_scene("ladder");
    assert!(driver.words().contains("A Long Memory"));
    ["company-outriders", "start", "menu"].into_iter().for_each(|id| driver.tap(id));
    assert_eq!((driver.game().setup().rung, driver.game().setup().company), (3, id("outriders")));
    assert!(["A Long Memory", "Outriders"].iter().all(|rule| driver.words().contains(rule)));
}

#[test]
fn a_newcomer_is_shown_no_ladder_and_no_company_but_has_a_goal_that_starts_a_run() {
    let mut driver = Driver::visit(MemoryStorage::default(), "");
    driver.tap("mode-short");
    assert_eq!((driver.find("rung-up"), driver.find("company")), (None, None));
    ["close", "home"].into_iter().for_each(|id| driver.tap(id));
    assert_eq!(driver.find("goals-challenges"), None);
    driver.tap("next-goal");
    assert!(driver.game().view().run.prologue.is_some());
}

#[test]
fn a_challenge_starts_from_home() {
    let mut driver = in_scene("goals-challenges");
    ["challenge.small_folk", "start"].into_iter().for_each(|id| driver.tap(id));
    assert_eq!(
        (driver.game().setup().mode, driver.game().setup().challenge),
        (Mode::LanternRoad, Some(id("small_folk")))
    );
}

#[test]
fn going_on_keeps_the_win_even_if_the_run_is_then_given_up() {
    let mut driver = in_scene("endless-offer");
    driver.tap("go-on");
    assert_eq!((driver.game().outcome(), driver.game().view().laps()), (None, 1));
    ["menu", "to-title", "mode-short", "start", "replace"].into_iter().for_each(|id| driver.tap(id));
    assert_eq!(driver.app.saves.profile().career.record(Mode::ShortRoad).wins, 1);
}

#[test]
fn a_shared_result_is_a_few_lines_and_a_link_that_shows_a_friend_the_score_to_beat() {
    let mut driver = in_scene("result-daily");
    let (setup, score) = (driver.game().setup(), Score::of(driver.game().view().run).total());
    driver.tap("share-result");
    let Some(Request::Share { lines, code }) = driver.app.requests.pop() else { panic!("nothing was shared") };
    assert_eq!((lines.lines().count(), code::decode(&code), code::score_in(&code)), (3, Ok(setup), Some(score)));
    assert!(lines.contains(&format!("Score: {score}")), "{lines}");

    let mut friend = Driver::visit(MemoryStorage::default(), &format!("code={code}"));
    assert_eq!((friend.ui().frame().dialog, friend.game().setup()), (Some("rival"), setup));
    assert!(friend.words().contains(&score.to_string()));
    friend = Driver::visit(friend.storage.clone(), "");
    friend.tap("menu");
    assert!(friend.words().contains(&score.to_string()));
}

#[test]
fn the_weekly_is_short_road_under_its_own_omen() {
    let mut driver = Driver::visit(MemoryStorage::default(), "");
    ["seeds", "weekly-short", "menu"].into_iter().for_each(|id| driver.tap(id));
    assert_eq!(driver.game().setup(), Period::Weekly.setup(Mode::ShortRoad, TODAY));
    assert!(driver.words().contains("The Week of"));
}

#[test]
fn short_road_names_its_region_and_no_act() {
    let driver = in_scene("short-map");
    let (words, region) = (driver.words(), crate::text::name(driver.game().view().run.route.region));
    assert!(words.contains(&region) && !words.contains("Act 2"), "{words}");
}

#[test]
fn a_replay_plays_to_its_end_by_itself_and_stands_still_while_paused() {
    let mut driver = in_scene("replay");
    watch_for(&mut driver, 5);
    assert_eq!(driver.ui().frame().screen, "recruit");
    ["replay-speed", "replay-speed", "replay-speed", "pause-replay"].into_iter().for_each(|id| driver.tap(id));
    let mut screens = std::collections::BTreeSet::new();
    while screens.insert(driver.ui().frame().screen) || !screens.contains("result") {
        watch_for(&mut driver, 1);
        assert!(driver.ui().frame().screen == "result" || driver.ui().frame().animating);
    }
    assert!(["duel", "skirmish", "siege", "loot"].iter().all(|screen| screens.contains(screen)), "{screens:?}");
}

#[test]
fn the_watcher_jumps_to_a_battle_and_takes_over_as_practice() {
    let mut driver = in_scene("replay-battles");
    ["battle-1", "take-over"].into_iter().for_each(|id| driver.tap(id));
    let run = driver.game().view().run;
    assert_eq!((run.loadout.practice, run.progress.diary.battles.len()), (true, 1));
    assert_eq!((driver.ui().frame().screen, driver.ui().frame().dialog), ("skirmish", None));
}

#[test]
fn the_book_has_blanks_until_a_thing_is_met() {
    let mut driver = Driver::visit(MemoryStorage::default(), "");
    ["home", "tab-codex", "shelf-relics"].into_iter().for_each(|id| driver.tap(id));
    assert!(!driver.words().contains("Loaded Dice") && driver.words().contains("Still to meet"));
    ["back", "mode-dice", "start", "menu", "to-title", "home", "tab-codex", "shelf-relics"]
        .into_iter()
        .for_each(|id| driver.tap(id));
    assert!(driver.words().contains("Loaded Dice"));
}
