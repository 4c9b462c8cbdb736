use crate::app::driver::Driver;
use crate::bots::{Bot, Until};
use crate::platform::MemoryStorage;
use crate::rules::battle::PROLOGUE_VILLAGE;
use crate::rules::run::{self, Stop};
use crate::rules::terms::{BattleKind, Outcome, Seat};
use crate::rules::{Command, Game, duel};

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
    let pages = ["prologue", "skirmish", "prologue", "duel", "prologue", "siege", "prologue", "archetype"];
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
    for way in [&["skip-prologue"][..], &["leave", "skip-lesson"]] {
        let mut driver = first_visit();
        way.iter().for_each(|id| driver.tap(id));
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
fn nobody_stays_dead_in_the_prologue_and_no_loss_ends_the_run() {
    let mut game = Game::in_prologue(BattleKind::Duel);
    game.apply(Seat::Player, &Command::Road(run::Command::Leave)).unwrap();
    while game.view().battle_outcome().is_none() {
        for command in [duel::Command::Roll, duel::Command::Strike] {
            game.apply(Seat::Player, &Command::Duel(command)).unwrap();
        }
    }
    let was_lost = game.view().battle_outcome() == Some(Outcome::Lost);
    game.apply(Seat::Player, &Command::Continue).unwrap();
    let run = game.view().run;
    let Stop::Prologue { lost, redrawn } = &run.stop else { panic!("{:?}", run.stop) };
    assert!(*lost == was_lost && (was_lost || !redrawn.is_empty()), "guarding nobody cost nothing");
    assert_eq!((run.roster.company.len(), run.kit.hp, run.outcome), (4, run.kit.max_hp, None));
}
