use super::combat::{ATTACKER, DEFENDER};
use super::maps::generated_with;
use super::*;
use crate::rules::content::company::Status;
use crate::rules::content::run::AffixId;
use crate::rules::skirmish::affixes::give;
use crate::rules::terms::{Act, Difficulty};

const FRIEND: FighterId = FighterId(1);
const BEARER: FighterId = FighterId(2);
const COMRADE: FighterId = FighterId(3);

/// Every blow is a plain hit. The first of the company stands beside a bearer, and the second beside its comrade.
fn facing(affix: &str, bearer_hp: i32) -> Skirmish {
    let fighter = || brigand().with(Stat::Hp, 60).with(Stat::Skl, 60).with(Stat::Lck, 40).with(Stat::Str, 20);
    let mut board = board(&["02..", "13.."], 2, vec![fighter(); 4]);
    give(&mut board.fighters[2], id(affix));
    board.fighters[2].unit.hp = bearer_hp;
    skirmish(board)
}

/// What each side's hit deals when the first attacks the bearer, or the second its comrade.
fn blows(battle: &Skirmish, unit: FighterId) -> [i32; 2] {
    let fight = battle.board.fight(attack(unit, FighterId(unit.0 + 2)), battle.get(unit).at).unwrap();
    [ATTACKER, DEFENDER].map(|side| fight.forecast(side).unwrap().damage)
}

fn plain_blow() -> i32 {
    blows(&facing("swift", 60), FIRST)[ATTACKER]
}

fn after_attack(affix: &str, bearer_hp: i32) -> Skirmish {
    let mut battle = facing(affix, bearer_hp);
    battle.play(&[Command::Attack(attack(FIRST, BEARER))]);
    battle
}

#[test]
fn the_forecast_is_exact_against_every_affix() {
    for (affix, hp) in AffixId::all().flat_map(|affix| [(affix, 60), (affix, 29), (affix, 1)]) {
        let foreseen = facing(affix.as_str(), hp).board.plain_outcome(attack(FIRST, BEARER), Tile(0, 0));
        let battle = after_attack(affix.as_str(), hp);
        let left = [FIRST, BEARER].map(|id| battle.board.fighter(id).map_or(0, |fighter| fighter.unit.hp));
        assert_eq!(foreseen, Some(left), "{affix:?} at {hp}");
    }
}

#[test]
fn affixes_change_the_blows_of_their_bearer_or_of_its_comrades() {
    let blow = plain_blow();
    assert_eq!(blows(&facing("shielded", 60), FIRST), [0, blow]);
    assert_eq!(blows(&after_attack("shielded", 60), FIRST), [blow, blow]);
    assert_eq!(blows(&facing("plated", 60), FIRST), [21, blow]);
    assert_eq!(
        [30, 29].map(|hp| blows(&facing("raging", hp), FIRST)[DEFENDER] - blows(&facing("swift", hp), FIRST)[DEFENDER]),
        [0, 4]
    );
    assert_eq!([FIRST, FRIEND].map(|unit| blows(&facing("bannered", 60), unit)), [[blow, blow], [blow, blow + 2]]);
    assert_eq!([FIRST, FRIEND].map(|unit| blows(&facing("guarding", 60), unit)), [[blow, blow], [blow - 3, blow]]);
}

#[test]
fn thorns_prick_vampires_drain_and_the_mending_heal() {
    let blow = plain_blow();
    assert_eq!(after_attack("thorny", 60).get(FIRST).unit.hp, 60 - blow - 3);
    assert_eq!(after_attack("vampiric", 60).get(BEARER).unit.hp, 60 - blow + blow / 2);
    let events = facing("mending", 10).play(&[Command::EndTurn]);
    assert!(events.contains(&Event::HpChanged { unit: BEARER, by: 15 }));
}

#[test]
fn the_swift_move_further_and_the_warded_suffer_no_status() {
    let battle = facing("swift", 60);
    assert_eq!(battle.board.movement(battle.get(BEARER)), battle.board.movement(battle.get(COMRADE)) + 2);
    let Skirmish { mut board, mut timeline, mut stream, .. } = facing("warded", 60);
    let mut exec = executor::Executor::new(&mut board, &mut timeline, &mut stream);
    [BEARER, COMRADE].into_iter().for_each(|foe| changes::afflict(&mut exec, foe, Status::Sleep, 1));
    assert_eq!([BEARER, COMRADE].map(|foe| exec.get(foe).has(Status::Sleep)), [false, true]);
    assert_eq!(exec.get(BEARER).unit.stats[Stat::Res], exec.get(COMRADE).unit.stats[Stat::Res] + 8);
}

#[test]
fn a_fall_sets_off_a_burst_a_rising_a_bounty_or_a_grudge() {
    let burst = after_attack("volatile", 1).play(&[Command::EndTurn]);
    assert!([FIRST, COMRADE].iter().all(|&unit| burst.contains(&Event::HpChanged { unit, by: -5 })));
    let grave = &after_attack("undying", 1).board.arrivals[0];
    assert_eq!((grave.turn, grave.fighter.unit.hp, grave.fighter.affix), (3, 21, None));
    let gold_in = |turn| {
        let mut battle = facing("gilded", 1);
        battle.board.turn = turn;
        battle.play(&[Command::Attack(attack(FIRST, BEARER))]);
        battle.board.gold
    };
    assert_eq!(gold_in(4), gold_in(5) + 80);
    let mut battle = facing("vengeful", 60);
    battle.board.fighters[3].unit.hp = 1;
    battle.play(&[Command::Attack(attack(FRIEND, COMRADE))]);
    assert_eq!(battle.get(BEARER).unit.stats[Stat::Str], 21);
}

#[test]
fn some_soldiers_bear_the_battles_affix_and_no_commander_does() {
    for seed in 0..20 {
        let board = generated_with(Act::Act3, Difficulty::Normal, seed, |setup| setup.affix = Some(id("thorny")));
        let bearers: Vec<_> = board.fighters.iter().filter(|fighter| fighter.affix.is_some()).collect();
        assert!((2..=4).contains(&bearers.len()));
        assert!(bearers.iter().all(|bearer| bearer.team == Team::Enemy && !bearer.is_commander()));
    }
}
