use super::*;
use crate::rules::content::company::Status;

/// The last on the board is the boss. No foe moves or strikes.
fn against(boss: &str, rows: &[&str], friends: usize, foes: usize) -> Skirmish {
    let mut units = vec![edric().with(Stat::Hp, 50); friends];
    units.extend(vec![unit("knight", &[]); foes]);
    let mut board = board(rows, friends, units);
    board.fighters[friends..].iter_mut().for_each(|foe| foe.role = Role::Hold);
    board.fighters[friends + foes - 1].boss = Some(id(boss));
    skirmish(board)
}

fn pass(battle: &mut Skirmish, turns: usize) {
    battle.play(&vec![Command::EndTurn; turns]);
}

#[test]
fn the_rat_king_digs_behind_the_company() {
    let mut battle = against("rat_king", &["...0....1"], 1, 1);
    pass(&mut battle, 2);
    assert_eq!((battle.board.map[Tile(0, 0)], battle.get(THIRD).at), (id("burrow"), Tile(0, 0)));
}

#[test]
fn the_millers_sails_turn() {
    let mut battle = against("miller", &["0..", "...", "1.2"], 2, 1);
    let hp = |battle: &Skirmish| [FIRST, SECOND].map(|id| battle.get(id).unit.hp);
    pass(&mut battle, 2);
    assert_eq!(hp(&battle), [46, 50]);
    pass(&mut battle, 1);
    assert_eq!(hp(&battle), [46, 46]);
}

#[test]
fn a_debt_grows_and_heals_the_moneylender_until_the_debtor_fells_a_foe() {
    let mut battle = against("moneylender", &["10..2"], 1, 2);
    battle.board.fighters[0].unit.stats[Stat::Skl] = 99;
    battle.board.fighters[0].unit.stats[Stat::Str] = 99;
    battle.board.fighters[2].unit.hp = 1;
    pass(&mut battle, 3);
    assert_eq!([FIRST, THIRD].map(|id| battle.get(id).unit.hp), [47, 4]);
    let events = battle.play(&[Command::Attack(attack(FIRST, SECOND))]);
    assert!(events.contains(&Event::Shed { unit: FIRST, condition: ConditionKind::Indebted }));
}

#[test]
fn the_drowned_bride_calls_the_hindmost_into_a_bog() {
    let mut battle = against("drowned_bride", &["0....12"], 2, 1);
    pass(&mut battle, 2);
    assert_eq!((battle.get(FIRST).at, battle.board.map[Tile(2, 0)]), (Tile(2, 0), id("bog")));
    assert!(battle.get(FIRST).has(Status::Root));
}

#[test]
fn father_frost_bites_only_those_who_are_alone_on_his_ice() {
    let mut battle = against("frost_father", &["01.3.2..."], 3, 1);
    pass(&mut battle, 2);
    assert_eq!([FIRST, SECOND, THIRD].map(|id| battle.get(id).unit.hp), [50, 50, 46]);
    assert_eq!([6, 7].map(|column| battle.board.map[Tile(column, 0)]), [id("ice"), id("plain")]);
}

#[test]
fn the_last_wardens_soldiers_shoot_from_his_ballistae() {
    let mut battle = against("last_warden", &["0...1.2"], 1, 2);
    pass(&mut battle, 2);
    assert_eq!(battle.get(FIRST).unit.hp, 40);
    assert!(battle.board.intents().iter().any(|intent| intent.aim == Aim::Shoot(FIRST)));
}
