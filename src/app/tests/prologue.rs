use crate::app::driver::Driver;
use crate::bots::{Bot, Until};
use crate::platform::MemoryStorage;
use crate::rules::battle::{BattleResult, PROLOGUE_VILLAGE};
use crate::rules::content::skirmish::SKIRMISH;
use crate::rules::run::{self, Stop};
use crate::rules::terms::{BattleKind, Outcome, Seat};
use crate::rules::{Command, Game, skirmish};

fn first_visit() -> Driver {
    let mut driver = Driver::visit(MemoryStorage::default(), "");
    driver.tap("play");
    driver
}

/// The phases that the casual bot goes through, up to this step on the map.
fn phases_until_step(game: &mut Game, step: usize) -> Vec<&'static str> {
    let mut phases = Vec::new();
    while game.view().run.route.path.len() < step || game.view().run.stop != Stop::Map {
        phases.push(game.view().phase());
        Bot::Casual.play(game, Some(&Until { skip: 1, ..Until::default() }));
    }
    phases.dedup();
    phases
}

#[test]
fn play_opens_the_prologue_and_its_only_list_is_the_archetypes() {
    let mut game = first_visit().game().clone();
    let pages = ["skirmish", "prologue", "duel", "prologue", "siege", "prologue", "archetype"];
    assert_eq!(phases_until_step(&mut game, 1), pages);
    let run = game.view().run;
    assert_eq!((run.roster.company.len(), &run.holdings[..]), (4, &[PROLOGUE_VILLAGE][..]));
    assert_eq!(phases_until_step(&mut game, 2).last(), Some(&"blessing"));
    assert_eq!(phases_until_step(&mut game, 4).last(), Some(&"class"));
}

#[test]
fn skipping_asks_first_and_gives_what_playing_gives() {
    let mut played = first_visit().game().clone();
    phases_until_step(&mut played, 1);
    let mut at_a_page = first_visit().game().clone();
    Bot::Casual.play(&mut at_a_page, Some(&Until { phase: Some("prologue".into()), ..Until::default() }));
    for (mut driver, skip) in [(first_visit(), "skip-lesson"), (Driver::with_game(at_a_page), "skip-prologue")] {
        driver.tap(skip);
        assert!(driver.game().view().run.prologue.is_some());
        driver.tap("confirm");
        let [skipped, played] = [driver.game(), &played].map(|game| game.view().run);
        assert_eq!(driver.ui().frame().screen, "map");
        assert_eq!((&skipped.roster, &skipped.holdings), (&played.roster, &played.holdings));
        assert!(skipped.loadout.picks_archetype_later);
    }
}

#[test]
fn a_link_has_no_prologue() {
    assert_eq!(Driver::visit(MemoryStorage::default(), "mode=journey&seed=1").game().view().run.prologue, None);
}

#[test]
fn a_lost_battle_of_the_prologue_is_played_again() {
    let mut game = Game::in_prologue(BattleKind::Skirmish);
    for _ in 1..SKIRMISH.retreat_turn {
        game.apply(Seat::Player, &Command::Skirmish(skirmish::Command::EndTurn)).unwrap();
    }
    game.apply(Seat::Player, &Command::Skirmish(skirmish::Command::Retreat)).unwrap();
    assert!(game.view().battle_outcome() == Some(Outcome::Lost) && !game.view().is_doomed());
    let mut driver = Driver::with_game(game);
    ["continue", "leave"].into_iter().for_each(|id| driver.tap(id));
    let view = driver.game().view();
    assert_eq!((view.phase(), view.battle_outcome(), view.run.holdings.len()), ("skirmish", None, 0));
}

#[test]
fn nobody_stays_dead_in_the_prologue() {
    let mut run = Game::in_prologue(BattleKind::Skirmish).view().run.clone();
    let company = run.roster.company.clone();
    let mut units = company.clone();
    units[3].hp = 0;
    run::conclude(&mut run, &mut run::Streams::new(1), BattleResult { units, ..BattleResult::new(Outcome::Won, 0) });
    assert_eq!(run.stop, Stop::Prologue { lost: false, redrawn: company[3].person.into_iter().collect() });
    assert_eq!(run.roster.company, company);
}
