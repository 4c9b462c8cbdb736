use super::maps::generated;
use super::*;
use crate::rules::content::company::Exploit;
use crate::rules::content::walker::Stance;
use crate::rules::holding::{Ground, Holding};
use crate::rules::pencil::Pencil;
use crate::rules::setup::Setup;
use crate::rules::terms::{Act, Difficulty, Mode, Outcome};
use crate::rules::{self, BattleView, Game};

fn at_stake(ground: Ground, rows: &[&str]) -> Skirmish {
    let mut board = board(rows, 1, vec![edric(), brigand()]);
    let at = board.map.tiles().find(|&tile| board.map[tile] == id("village")).unwrap();
    board.place = Some(Place { at, holding: Holding { ground, name: 3 }, gift: Gift::Gold(90), visited: false });
    if ground == Ground::Village {
        board.fighters[1].role = Role::Raid;
    }
    skirmish(board)
}

fn ground(battle: &Skirmish) -> Option<Ground> {
    battle.board.holding().map(|holding| holding.ground)
}

#[test]
fn a_brigand_burns_the_village_a_turn_after_it_gets_there() {
    let mut battle = at_stake(Ground::Village, &["0....v...1"]);
    battle.play(&[Command::EndTurn]);
    assert!(battle.get(SECOND).at == Tile(5, 0) && battle.board.place.unwrap().is_open());
    assert!(battle.play(&[Command::EndTurn]).contains(&Event::Burnt));
    assert_eq!((ground(&battle), battle.get(SECOND).role), (Some(Ground::Ashes), Role::Advance));
}

#[test]
fn a_visit_pays_once_and_holds_the_place() {
    for (kind, exploit) in [(Ground::Village, Exploit::Village), (Ground::Fort, Exploit::Fort)] {
        let mut battle = at_stake(kind, &["0v#1"]);
        assert_eq!(battle.apply(&Command::Visit(FIRST)), Err(Refusal::NothingToVisit));
        battle.play(&[Command::Move { unit: FIRST, to: Tile(1, 0) }, Command::Visit(FIRST)]);
        assert_eq!(battle.apply(&Command::Visit(FIRST)), Err(Refusal::NothingToVisit));
        assert_eq!((battle.board.gold, ground(&battle)), (90, Some(kind)));
        assert_eq!(battle.board.tally.exploits, [(id("edric"), exploit)]);
    }
}

#[test]
fn a_win_saves_a_village_but_takes_no_fort_and_a_retreat_leaves_ashes() {
    let after = |kind, outcome| {
        let mut battle = at_stake(kind, &["0v#1"]);
        battle.board.outcome = Some(outcome);
        ground(&battle)
    };
    assert_eq!(after(Ground::Village, Outcome::Won), Some(Ground::Village));
    assert_eq!(after(Ground::Village, Outcome::Lost), Some(Ground::Ashes));
    assert_eq!(after(Ground::Fort, Outcome::Won), None);
}

#[test]
fn most_maps_have_a_place_at_stake() {
    let places = (0..60).filter_map(|seed| generated(Act::Act2, Difficulty::Normal, seed).place);
    let grounds: Vec<Ground> = places.map(|place| place.holding.ground).collect();
    assert!(grounds.len() > 40 && grounds.contains(&Ground::Fort) && grounds.contains(&Ground::Village));
}

fn opening(seed: u32, people: &[&str], prologue: bool) -> Skirmish {
    let setup = BattleSetup {
        units: people.iter().map(|person| Unit::of_person(id(person))).collect(),
        pencil: Pencil::new(Stance::Record, false, &[]),
        prologue,
        ..BattleSetup::for_test(Mode::Journey, seed)
    };
    Skirmish::new(&setup, foresee(&setup, &mut Rng::seeded(seed)), 0)
}

fn prologue(seed: u32) -> Skirmish {
    opening(seed, &["edric", "sera", "bartek", "wren"], true)
}

#[test]
fn ending_turns_wins_neither_the_prologue_nor_a_first_skirmish() {
    for mut battle in (0..20).map(|seed| opening(seed, &["edric", "sera"], false)).chain([prologue(0)]) {
        while battle.board.outcome.is_none() && battle.board.turn < 15 {
            battle.play(&[Command::EndTurn]);
        }
        assert_ne!(battle.board.outcome, Some(Outcome::Won));
    }
}

#[test]
fn the_prologue_needs_a_bridge_and_forgives_any_other_stroke() {
    let mut battle = prologue(0);
    assert!(battle.board.is_cut_off());
    battle.play(&[Command::Pencil(Stroke::new(Figure::Wood, &[Tile(3, 7)]))]);
    battle.play(&[Command::Pencil(battle.board.nearest_bridge().unwrap())]);
    assert!(!battle.board.is_cut_off() && battle.board.page.pencil.charges == 0);
}

#[test]
fn following_the_hints_saves_the_prologues_village_in_three_turns() {
    let game = Game::new(Setup::new(Mode::Journey, 0));
    for seed in 0..5 {
        let mut battle = prologue(seed);
        while battle.board.outcome.is_none() {
            let view = rules::View { run: game.view().run, battle: Some(BattleView::Skirmish(battle.view())) };
            let Some(rules::Command::Skirmish(hint)) = crate::bots::casual(&view, None) else { panic!("no hint") };
            battle.play(&[hint]);
        }
        let result = battle.result().unwrap();
        assert_eq!(result.holdings, [Holding { ground: Ground::Village, name: 0 }]);
        assert!(result.clean && battle.board.turn <= 3, "turn {}", battle.board.turn);
    }
}
