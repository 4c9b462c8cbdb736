use super::*;
use crate::rules::company::Unit;
use crate::rules::content::id;
use crate::rules::run::people::{Comrades, People};
use crate::rules::run::roster::RosterChange;
use crate::rules::run::{Run, Streams};
use crate::rules::terms::{Act, Mode, Outcome};
use crate::rules::{Game, setup::Setup};

fn company() -> Run {
    let mut run = Game::new(Setup::new(Mode::Journey, 1)).view().run.clone();
    run.roster.company = ["edric", "sera", "bartek", "wren"].map(|name| Unit::of_person(id(name))).into();
    run
}

fn pair(one: &str, other: &str) -> Pair {
    [id(one), id(other)]
}

fn fight(run: &mut Run, result: BattleResult) {
    remember(&mut Executor::new(run, &mut Streams::new(1)), BattleKind::Duel, &result);
    assert_eq!(run.people.validate(), Ok(()));
}

fn side_by_side(together: &[Pair]) -> BattleResult {
    BattleResult { together: together.to_vec(), ..BattleResult::new(Outcome::Won, 0) }
}

fn doing(person: &str, exploit: Exploit, times: usize) -> BattleResult {
    BattleResult { exploits: vec![(id(person), exploit); times], ..BattleResult::new(Outcome::Won, 0) }
}

fn slain(person: &str) -> Vec<Unit> {
    vec![Unit { hp: 0, ..Unit::of_person(id(person)) }]
}

#[test]
fn a_bond_takes_two_battles_however_often_one_reports_the_pair() {
    let mut run = company();
    let friends = pair("edric", "wren");
    fight(&mut run, side_by_side(&[friends, friends, pair("wren", "edric")]));
    assert!(run.people.bonds.is_empty());
    fight(&mut run, side_by_side(&[pair("wren", "edric")]));
    assert_eq!(run.people.news, [News::Bond(friends)]);
    fight(&mut run, side_by_side(&[friends]));
    assert_eq!(run.people, People { bonds: vec![friends], ..People::default() });
}

#[test]
fn a_battle_makes_one_bond_a_second_takes_six_battles_and_there_is_no_third() {
    let mut run = company();
    let pairs = [pair("edric", "sera"), pair("edric", "bartek"), pair("edric", "wren")];
    let mut counts = Vec::new();
    for _ in 0..9 {
        fight(&mut run, side_by_side(&pairs));
        counts.push(run.people.bonds.len());
    }
    assert_eq!(counts, [0, 1, 1, 1, 1, 2, 2, 2, 2]);
}

#[test]
fn a_death_is_remembered_with_its_place_and_makes_no_new_bond() {
    let mut run = company();
    let friends = [pair("bartek", "wren")];
    fight(&mut run, side_by_side(&friends));
    fight(&mut run, BattleResult { units: slain("wren"), ..side_by_side(&friends) });
    let death =
        Death { person: id("wren"), act: Act::Act1, region: id("plenny"), battle: BattleKind::Duel, boss: None };
    assert_eq!(run.people.deaths, [death]);
    assert!(run.people.bonds.is_empty());
}

#[test]
fn the_fallen_keep_their_bonds_and_the_dismissed_do_not() {
    let mut run = company();
    run.people.bonds = vec![pair("edric", "wren"), pair("sera", "bartek")];
    run.apply(&Change::Roster(RosterChange::Fell(id("wren"))));
    run.apply(&Change::Roster(RosterChange::Dismissed(id("bartek"))));
    fight(&mut run, side_by_side(&[]));
    assert_eq!(run.people.bonds, [pair("edric", "wren")]);
}

#[test]
fn deeds_add_up_to_a_title_that_nobody_else_can_then_earn() {
    let mut run = company();
    fight(&mut run, doing("wren", Exploit::Critical, 2));
    assert_eq!(run.people.title(id("wren")), None);
    fight(&mut run, doing("wren", Exploit::Critical, 1));
    assert_eq!(run.people.news, [News::Title(Titled { person: id("wren"), title: id("unmissing") })]);
    fight(&mut run, doing("bartek", Exploit::Critical, 5));
    assert_eq!(run.people.title(id("bartek")), None);
}

#[test]
fn a_second_title_waits_for_the_next_battle_and_is_then_worn() {
    let mut run = company();
    fight(&mut run, doing("wren", Exploit::Critical, 10));
    assert_eq!(run.people.title(id("wren")), Some(id("unmissing")));
    fight(&mut run, side_by_side(&[]));
    assert_eq!(run.people.title(id("wren")), Some(id("sudden")));
}

#[test]
fn impossible_memories_are_refused() {
    let friends = pair("edric", "wren");
    let tally = Tally { person: id("wren"), exploit: Exploit::Kill, times: 1 };
    let titled = Titled { person: id("wren"), title: id("loud") };
    let none = People::default;
    let impossible = [
        People { bonds: vec![pair("wren", "wren")], ..none() },
        People { bonds: vec![friends, pair("wren", "edric")], ..none() },
        People { comrades: vec![Comrades { pair: friends, battles: i32::MAX }], ..none() },
        People { deeds: vec![tally, tally], ..none() },
        People { deeds: vec![Tally { times: -1, ..tally }], ..none() },
        People { titles: vec![titled, Titled { person: id("pim"), ..titled }], ..none() },
        People { news: vec![News::Title(titled)], ..none() },
    ];
    for people in impossible {
        assert!(people.validate().is_err(), "{people:?}");
    }
}
