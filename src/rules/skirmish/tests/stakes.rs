use super::maps::generated_with;
use super::*;
use crate::bots::skirmish::{Temper, choose};
use crate::rules::content::skirmish::{SKIRMISH, STAKES};
use crate::rules::holding::Ground;
use crate::rules::terms::{Act, Difficulty, Goal, Outcome};
use std::collections::BTreeSet;

fn tempted(mut board: Board, lure: Lure) -> Skirmish {
    board.temptation = Some(Temptation { lure, last_turn: 2, fate: Fate::Open });
    skirmish(board)
}

fn fate(battle: &Skirmish) -> Fate {
    battle.board.temptation.unwrap().fate
}

/// The company cannot fall, so that only the clock decides.
fn hardy(seed: u32, might: i32) -> Skirmish {
    let mut board = generated_with(Act::Act2, Difficulty::Normal, seed, |setup| {
        if seed.is_multiple_of(5) {
            setup.stranger = Some(Unit::of_person(id("wren")));
        }
        for unit in &mut setup.units {
            *unit = Unit { person: unit.person, ..edric() }.with(Stat::Hp, 500).with(Stat::Str, might);
        }
    });
    board.fog = false;
    let mut battle = skirmish(board);
    battle.play(&[Command::Begin]);
    battle
}

#[test]
fn every_map_tempts_and_passive_play_loses_what_was_tempting() {
    let mut kinds = BTreeSet::new();
    for seed in 0..40 {
        let mut battle = hardy(seed, 0);
        assert!(battle.board.temptation.is_some() != battle.board.brigand().is_some(), "{seed}");
        while battle.board.outcome.is_none() && battle.board.turn < SKIRMISH.impatience_turn {
            battle.play(&[Command::EndTurn]);
        }
        match battle.board.temptation {
            Some(temptation) => {
                assert_eq!(temptation.fate, Fate::Lost, "{seed}");
                kinds.insert(<&str>::from(temptation.lure));
            }
            None => assert_eq!(battle.board.holding().unwrap().ground, Ground::Ashes, "{seed}"),
        }
    }
    assert_eq!(kinds.len(), 4);
}

#[test]
fn the_bot_wins_every_kind_of_temptation_when_it_is_safe() {
    let mut won = BTreeSet::new();
    for seed in 0..40 {
        let mut battle = hardy(seed, 20);
        while battle.board.open_temptation().is_some() {
            battle.play(&[choose(&battle.board, Temper::STEADY)]);
        }
        let temptation = battle.board.temptation.filter(|temptation| temptation.fate == Fate::Won);
        won.extend(temptation.map(|temptation| <&str>::from(temptation.lure)));
    }
    assert_eq!(won.len(), 4, "{won:?}");
}

fn chest() -> Skirmish {
    let mut board = board(&["0.....1#2"], 1, vec![edric().with(Stat::Str, 50), unit("thief", &[]), brigand()]);
    board.fighters[1].role = Role::Steal;
    tempted(board, Lure::Chest { at: Tile(2, 0), prize: Prize::Item(id("silver_sword")) })
}

#[test]
fn a_chest_goes_to_whoever_is_first_and_the_thief_leaves_either_way() {
    let mut battle = chest();
    battle.play(&[Command::Move { unit: FIRST, to: Tile(2, 0) }, Command::Visit(FIRST)]);
    battle.board.outcome = Some(Outcome::Won);
    assert_eq!(battle.result().unwrap().found, [id("silver_sword")]);
    assert!(battle.board.thief().is_none());

    let mut battle = chest();
    battle.play(&[Command::EndTurn]);
    assert_eq!((fate(&battle), battle.board.intents().iter().any(|intent| intent.aim == Aim::Rob)), (Fate::Open, true));
    battle.play(&[Command::EndTurn]);
    assert_eq!((fate(&battle), battle.board.thief()), (Fate::Lost, None));
    battle.play(&[Command::Rewind(0)]);
    assert_eq!(battle.board, chest().board);
}

#[test]
fn a_caravan_is_taken_only_where_it_is_in_that_turn() {
    let stops = [Tile(1, 0), Tile(2, 0), Tile(3, 0), Tile(4, 0)];
    let mut battle = tempted(board(&["0....#1"], 1, vec![edric(), brigand()]), Lure::Caravan { stops, gold: 70 });
    battle.play(&[Command::Move { unit: FIRST, to: Tile(2, 0) }]);
    assert_eq!(battle.apply(&Command::Visit(FIRST)), Err(Refusal::NothingToVisit));
    battle.play(&[Command::EndTurn, Command::Visit(FIRST)]);
    assert_eq!(battle.board.gold, 70);
}

#[test]
fn a_par_pays_until_its_last_turn() {
    let gold_after = |idle_turns| {
        let mut board = board(&["0T#1"], 1, vec![edric(), brigand()]);
        board.goal = Goal::Seize;
        let mut battle = tempted(board, Lure::Par { gold: 60 });
        battle.play(&vec![Command::EndTurn; idle_turns]);
        battle.play(&[Command::Move { unit: FIRST, to: Tile(1, 0) }, Command::Seize(FIRST)]);
        battle.result().unwrap().gold
    };
    assert_eq!([0, 1, 2].map(gold_after), [60, 60, 0]);
}

#[test]
fn a_stranger_listens_only_to_their_friend_and_is_reported_apart() {
    let people = ["edric", "sera", "wren"].map(|person| Unit::of_person(id(person)));
    let mut board = board(&["021"], 2, people.to_vec());
    board.fighters[2].role = Role::Waver;
    let mut battle =
        tempted(board, Lure::Stranger { unit: THIRD, person: id("wren"), friend: id("sera"), at: Tile(1, 0) });
    assert_eq!(battle.apply(&Command::Talk { unit: FIRST, with: THIRD }), Err(Refusal::NotTheirFriend));
    assert!(battle.view().legal().contains(&Command::Talk { unit: SECOND, with: THIRD }));
    battle.play(&[Command::Talk { unit: SECOND, with: THIRD }]);
    let result = battle.result().unwrap();
    assert_eq!((result.outcome, result.units.len(), result.joined), (Outcome::Won, 2, Some(people[2].clone())));
}

fn with_cargo(goal: Goal, rows: &[&str]) -> Skirmish {
    let mut board = board(rows, 1, vec![edric(), brigand()]);
    board.goal = goal;
    board.cargo = Some(Cargo { at: Tile(1, 0), hp: 2 });
    board.fighters[1].role = Role::Wreck;
    skirmish(board)
}

#[test]
fn stores_that_are_wrecked_lose_the_battle_and_stores_that_last_win_it() {
    let mut battle = with_cargo(Goal::Defend, &["0...1"]);
    assert_eq!(battle.apply(&Command::Move { unit: FIRST, to: Tile(1, 0) }), Err(Refusal::CannotReach));
    battle.play(&[Command::EndTurn, Command::EndTurn]);
    assert_eq!((battle.board.outcome, battle.board.has_lost_leader()), (Some(Outcome::Lost), false));
    let mut battle = with_cargo(Goal::Defend, &["0..#1"]);
    battle.play(&vec![Command::EndTurn; SKIRMISH.survive_turns as usize]);
    assert_eq!(battle.board.outcome, Some(Outcome::Won));
}

#[test]
fn the_wagon_rolls_only_while_it_is_escorted() {
    let mut battle = with_cargo(Goal::Escort, &["0......X#1"]);
    battle.play(&[Command::EndTurn, Command::EndTurn]);
    assert_eq!(battle.board.cargo.unwrap().at, Tile(1 + STAKES.wagon_pace as i16, 0));
    battle.play(&[Command::Move { unit: FIRST, to: Tile(3, 0) }, Command::EndTurn]);
    assert_eq!(battle.board.outcome, Some(Outcome::Won));
}
