use super::*;
use crate::rules::content::company::Status;
use crate::rules::terms::{Act, Mode};

const LEADER: FighterId = SECOND;

/// Edric and a lieutenant that holds its ground, with any other foes that `rows` places.
fn against(power: &str, rows: &[&str]) -> Skirmish {
    let foes = rows.concat().chars().filter(char::is_ascii_digit).count() - 1;
    let strong = edric().with(Stat::Hp, 90).with(Stat::Skl, 60).with(Stat::Str, 10);
    let mut board = board(rows, 1, [strong].into_iter().chain(vec![brigand(); foes]).collect());
    for foe in &mut board.fighters[1..] {
        foe.role = Role::Hold;
    }
    board.fighters[1].lieutenant = Some(id("bailiff"));
    board.fighters[1].unit = brigand().with(Stat::Hp, 200).with(Stat::Lck, 99);
    let setup = BattleSetup { powers: vec![id(power)], act: Act::FinalBoss, ..BattleSetup::for_test(Mode::Journey, 0) };
    outfitting::furnish(&mut board, &setup, false, &mut Rng::seeded(0));
    skirmish(board)
}

fn after_turns(power: &str, turns: usize) -> Skirmish {
    let mut battle = against(power, &[".......", "..0...1", ".......", "......2"]);
    battle.play(&vec![Command::EndTurn; turns]);
    battle
}

fn slay(battle: &mut Skirmish, foe: FighterId) {
    let mut exec = Executor::new(&mut battle.board, &mut battle.timeline, &mut battle.stream);
    falling::fell(&mut exec, foe);
}

#[test]
fn powers_that_act_on_the_enemy() {
    assert_eq!(after_turns("press_gang", 1).board.arrivals.len(), 1);
    assert_eq!(after_turns("curfew", 3).get(THIRD).amount(ConditionKind::Hasted), 0);
    assert_eq!(after_turns("curfew", 4).get(THIRD).amount(ConditionKind::Hasted), 1);
    assert_eq!(after_turns("war_drums", 4).get(THIRD).unit.stats[Stat::Str], 10);
}

#[test]
fn powers_that_act_on_the_company() {
    assert_eq!(after_turns("tithe", 1).get(FIRST).amount(ConditionKind::Tithed), 3);
    assert_eq!(after_turns("hounds", 1).get(FIRST).amount(ConditionKind::Hunted), 2);
    assert!(after_turns("hex", 1).get(FIRST).has(Status::Silence));
    assert_eq!([2, 3].map(|turns| after_turns("gale", turns).get(FIRST).at), [Tile(3, 1), Tile(2, 1)]);
    assert_eq!([1, 2].map(|turns| after_turns("rockfall", turns).get(FIRST).unit.hp), [90, 83]);
}

#[test]
fn powers_that_act_on_the_ground() {
    assert_eq!(after_turns("brambles", 1).board.map.iter().filter(|&&terrain| terrain == id("brambles")).count(), 5);
    assert_eq!([1, 2].map(|turns| after_turns("embers", turns).board.overlays.len()), [1, 5]);
    assert_eq!(after_turns("embers", 3).get(FIRST).unit.hp, 86);
    let mut snared = after_turns("snares", 1);
    snared.play(&[Command::Move { unit: FIRST, to: Tile(5, 1) }]);
    assert!(snared.get(FIRST).unit.hp == 85 && snared.get(FIRST).has(Status::Root));
}

#[test]
fn hitting_the_holder_ends_the_tithe_and_stops_the_drums() {
    for power in ["tithe", "war_drums"] {
        let mut battle = against(power, &["0..1"]);
        battle.board.fighters[0].unit.stats[Stat::Skl] = 99;
        battle.play(&[Command::EndTurn, Command::Move { unit: FIRST, to: Tile(2, 0) }]);
        battle.play(&[Command::Attack(attack(FIRST, LEADER))]);
        assert!(!battle.get(FIRST).is(ConditionKind::Tithed));
        assert_eq!(battle.get(LEADER).unit.stats[Stat::Str], 8);
    }
}

#[test]
fn a_toll_is_paid_only_after_a_move() {
    let board = against("toll", &[".01", "..."]).board;
    assert_eq!([Tile(1, 0), Tile(2, 1)].map(|from| board.fight(attack(FIRST, LEADER), from).unwrap().toll), [0, 2]);
}

#[test]
fn a_bulwark_holds_until_its_last_bearer_falls() {
    let mut battle = against("bulwark", &["0123"]);
    slay(&mut battle, THIRD);
    assert_eq!(battle.get(LEADER).amount(ConditionKind::Bulwark), 8);
    slay(&mut battle, FighterId(3));
    assert!(!battle.get(LEADER).is(ConditionKind::Bulwark));
}

#[test]
fn the_slain_rise_once_unless_their_grave_is_stood_on() {
    for stands_on_it in [false, true] {
        let mut battle = against("requiem", &["02...#1"]);
        slay(&mut battle, THIRD);
        if stands_on_it {
            battle.play(&[Command::Move { unit: FIRST, to: Tile(1, 0) }]);
        }
        battle.play(&[Command::EndTurn, Command::EndTurn]);
        assert_eq!(battle.board.fighter(THIRD).map(|risen| risen.unit.hp), if stands_on_it { None } else { Some(7) });
        if !stands_on_it {
            slay(&mut battle, THIRD);
        }
        assert!(battle.board.arrivals.is_empty());
    }
}

#[test]
fn a_power_ends_with_its_holder() {
    let mut battle = against("mist", &["01......2"]);
    assert!(!battle.board.sees(Tile(8, 0)));
    slay(&mut battle, LEADER);
    assert!(battle.board.sees(Tile(8, 0)) && battle.board.acting_powers().count() == 0);
}
