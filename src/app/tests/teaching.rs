use crate::app::driver::{Driver, SIZES, game_at};
use crate::bots::{Bot, Until};
use crate::platform::MemoryStorage;
use crate::rules::random::Rng;
use crate::rules::setup::Setup;
use crate::rules::terms::{BattleKind, Mode};
use crate::rules::{Command, Game};
use crate::save::{Export, Lessons};
use crate::text::describe;

fn cue(driver: &Driver) -> Option<(String, Option<String>)> {
    driver.app.screens.cue().map(|cue| (cue.words.clone(), cue.target.clone()))
}

fn pupil(mode: Mode, seed: u32) -> Driver {
    let mut export = Export::of_game(Game::new(Setup::new(mode, seed)));
    export.profile.lessons = Lessons::ANEW;
    Driver::with_export(export)
}

/// Taps whatever the hand is on until the battle's lesson is learned, and returns all that it said.
fn follow(driver: &mut Driver, kind: BattleKind, ideas: usize) -> String {
    let mut said = String::new();
    for _ in 0..600 {
        let lessons = driver.app.saves.profile().lessons;
        if (0..ideas).all(|idea| !lessons.is_due(kind, idea)) {
            assert_eq!(cue(driver), None);
            return said;
        }
        assert_eq!(driver.game().view().battle_outcome(), None, "{said}");
        assert_eq!(driver.ui().layout_faults().iter().find(|fault| fault.contains("skip-lesson")), None, "{said}");
        match cue(driver) {
            _ if driver.find("close").is_some()
                && cue(driver).is_none_or(|cue| cue.1.is_none_or(|id| driver.find(&id).is_none())) =>
            {
                driver.tap("close");
            }
            Some((words, target)) => {
                assert!(
                    driver.ui().frame().dialog.is_some() || driver.words().contains(&words),
                    "{words} is not shown"
                );
                said = format!("{said}\n{words}");
                driver.tap(&target.unwrap_or_else(|| panic!("no hand at the end of {said}")));
            }
            None => (0..4).for_each(|_| driver.frame(0.25, Vec::new())),
        }
    }
    panic!("the lesson never ends: {said}");
}

fn teaches(mode: Mode, kind: BattleKind, ideas: usize, points: &[&str]) {
    for (seed, size) in (1..).zip(SIZES) {
        let mut driver = pupil(mode, seed);
        driver.size = size;
        driver.settle();
        let said = follow(&mut driver, kind, ideas);
        points.iter().for_each(|point| assert!(said.contains(point), "{point} is not in {said}"));
    }
}

#[test]
fn the_skirmish_lesson_is_learned_by_doing_what_it_says() {
    let points = ["Tap Edric", "lit tile", "Tap the enemy", "forecast", "can strike", "End the turn", "If Edric falls"];
    teaches(Mode::Journey, BattleKind::Skirmish, 5, &points);
}

#[test]
fn the_duel_lesson_is_learned_by_doing_what_it_says() {
    teaches(
        Mode::DiceRoad,
        BattleKind::Duel,
        7,
        &["Roll the", "hold it", "Reroll", "next move", "to block", "Strike!", "your pencil"],
    );
}

#[test]
fn the_siege_lesson_is_learned_by_doing_what_it_says() {
    teaches(
        Mode::LanternRoad,
        BattleKind::Siege,
        6,
        &["Summon a", "Merge", "middle road", "upgrade", "recipe", "boss"],
    );
}

#[test]
fn a_lesson_is_announced_survives_a_reload_and_can_be_skipped_and_replayed() {
    let mut first = Driver::visit(MemoryStorage::default(), "");
    ["mode-dice", "start"].into_iter().for_each(|id| first.tap(id));
    assert!(first.ui().mirror().status.contains("Roll the dice."));
    first.tap("roll");
    let mut later = Driver::visit(first.storage.clone(), "");
    assert!(cue(&later).is_some() && cue(&later) == cue(&first));
    later.tap("skip-lesson");
    let mut last = Driver::visit(later.storage.clone(), "");
    assert_eq!((cue(&later), cue(&last)), (None, None));
    assert!(last.app.saves.profile().lessons.is_due(BattleKind::Siege, 0));
    ["menu", "replay-lessons"].into_iter().for_each(|id| last.tap(id));
    assert_eq!(cue(&last), cue(&first));
}

#[test]
fn a_run_from_a_link_has_no_lesson() {
    assert_eq!(cue(&Driver::visit(MemoryStorage::default(), "mode=journey&seed=1")), None);
}

#[test]
fn a_hint_names_a_legal_move_points_at_a_usable_control_and_changes_nothing() {
    for (mode, next) in [
        (Mode::Journey, &["move", "attack", "wait"][..]),
        (Mode::DiceRoad, &["roll", "hold", "guard", "strike"]),
        (Mode::LanternRoad, &["summon", "merge", "upgrade", "track", "lucky_roll", "move"]),
    ] {
        for (kind, skip) in next.iter().flat_map(|kind| [(kind, 0), (kind, 1)]) {
            let game = game_at(Setup::new(mode, 1), &Until { next: Some((*kind).into()), skip, ..Until::default() });
            let command: Command = Bot::Casual.choose(&game.view(), &mut Rng::seeded(0)).unwrap();
            let mut driver = Driver::with_game(game.clone());
            driver.tap("hint");
            let (words, target) = cue(&driver).unwrap();
            assert!(game.view().check(&command).is_ok() && words.contains(&describe::command(&game.view(), &command)));
            assert!(target.is_some_and(|id| driver.find(&id).is_some()), "{words}");
            assert_eq!(driver.game().hash(), game.hash());
            for _ in 0..4 {
                cue(&driver).and_then(|cue| cue.1).into_iter().for_each(|id| driver.tap(&id));
            }
            assert!(driver.game().hash() != game.hash() || *kind == "move", "{words} cannot be followed");
        }
    }
}

#[test]
fn a_term_explains_itself_with_its_numbers_and_holds_a_siege_still() {
    let mut driver = Driver::with_game(Game::new(Setup::new(Mode::LanternRoad, 1)));
    ["summon", "term-crowd"].into_iter().for_each(|id| driver.tap(id));
    let (before, limit) = (driver.game().hash(), crate::rules::content::siege::WAVES.raider_limit);
    (0..8).for_each(|_| driver.frame(0.25, Vec::new()));
    assert!(driver.words().contains(&format!("at {limit} the siege is lost")));
    assert_eq!(driver.game().hash(), before);
    driver.tap("close");
    (0..8).for_each(|_| driver.frame(0.25, Vec::new()));
    assert_ne!(driver.game().hash(), before);
}
