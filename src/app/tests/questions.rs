//! What is asked before a loss, and what is offered in place of a dead end.

use super::scenes::scenes;
use crate::app::driver::{Driver, game_at};
use crate::bots::Until;
use crate::rules::setup::Setup;
use crate::rules::skirmish::{self, Team, TurnLeft};
use crate::rules::terms::Mode;
use crate::rules::{BattleView, Command, Game};
use crate::screens::Action;
use crate::seats;

fn scene(name: &str) -> Driver {
    scenes().into_iter().find(|scene| scene.name == name).unwrap().open()
}

#[test]
fn a_retreat_and_an_unarmed_start_happen_only_after_a_yes() {
    for name in ["skirmish-retreat", "skirmish-unarmed"] {
        let (mut refused, mut agreed) = (scene(name), scene(name));
        let before = refused.game().hash();
        refused.tap("cancel");
        agreed.tap("confirm");
        assert!(refused.game().hash() == before && agreed.game().hash() != before, "{name}");
    }
}

#[test]
fn end_turn_asks_while_a_unit_that_has_moved_could_still_heal_or_seize() {
    for kind in ["staff", "seize"] {
        let has_moved = |game: &Game| {
            let Some(BattleView::Skirmish(view)) = game.view().battle else { return None };
            view.board.team(Team::Player).find(|unit| matches!(unit.turn_left, TurnLeft::Moved(_))).map(|unit| unit.id)
        };
        let games = (0..9).map(|skip| Until { next: Some(kind.into()), skip, ..Until::default() });
        let games = games.map(|until| game_at(Setup::new(Mode::WarRoad, 1), &until));
        let (mut game, able) = games.into_iter().find_map(|game| has_moved(&game).map(|able| (game, able))).unwrap();
        let is_other_wait =
            |command: &Command| matches!(command, Command::Skirmish(skirmish::Command::Wait(unit)) if *unit != able);
        while let Some(wait) = game.view().legal().into_iter().find(is_other_wait) {
            seats::give(&mut game, &wait).unwrap();
        }
        let mut driver = Driver::with_game(game);
        driver.tap("end-turn");
        assert_eq!(driver.ui().frame().dialog, Some("end-turn"), "{kind}");
    }
}

#[test]
fn a_dialog_about_one_move_closes_when_the_board_changes_under_it() {
    for (name, dialog) in [("skirmish-forecast", "forecast"), ("skirmish-retreat", "retreat")] {
        let mut driver = scene(name);
        assert_eq!(driver.ui().frame().dialog, Some(dialog));
        let is_wait = |command: &Command| matches!(command, Command::Skirmish(skirmish::Command::Wait(_)));
        let wait = driver.game().view().legal().into_iter().find(is_wait).unwrap();
        driver.app.perform(Action::Command(wait)).unwrap();
        driver.settle();
        assert_eq!(driver.ui().frame().dialog, None, "{name}");
    }
}
