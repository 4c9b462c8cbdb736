use super::*;
use crate::rules::content::company::Status;
use crate::rules::content::run::BossId;
use Command::EndTurn;

fn target(hp: i32) -> Unit {
    unit("cleric", &[]).with(Stat::Hp, 40).at_hp(hp)
}

fn soldier() -> Unit {
    unit("myrmidon", &["iron_sword"])
}

fn first_victim(board: Board) -> Option<FighterId> {
    skirmish(board)
        .play(&[EndTurn])
        .iter()
        .find_map(|event| if let Event::Struck { at, .. } = event { Some(*at) } else { None })
}

fn after_a_round(board: Board) -> Skirmish {
    let mut battle = skirmish(board);
    battle.play(&[EndTurn]);
    battle
}

#[test]
fn an_enemy_takes_the_kill_and_otherwise_goes_for_the_weak() {
    for weak_hp in [5, 20] {
        assert_eq!(first_victim(board(&["02...1"], 2, vec![target(40), target(weak_hp), soldier()])), Some(SECOND));
    }
}

#[test]
fn an_enemy_attacks_from_cover() {
    assert_eq!(
        after_a_round(board(&[".0f", "...", "1.."], 1, vec![target(40), soldier().with(Stat::Mov, 6)])).get(SECOND).at,
        Tile(2, 0)
    );
}

#[test]
fn a_healer_tends_the_wounded_and_a_status_staff_is_used() {
    let healed = after_a_round(board(&["0#12"], 1, vec![target(40), soldier().at_hp(3), unit("cleric", &["heal"])]));
    assert_eq!(healed.get(SECOND).unit.hp, 12);
    let hexed =
        after_a_round(board(&["0...1"], 1, vec![target(40), unit("cleric", &["root_staff"]).with(Stat::Mag, 40)]));
    assert!(hexed.get(FIRST).has(Status::Root));
}

#[test]
fn guards_wait_until_one_is_drawn_out_and_then_all_come() {
    let guarded = |rows: &[&str]| {
        let mut board = board(rows, 1, vec![target(40), soldier(), soldier()]);
        board.fighters[1..].iter_mut().for_each(|guard| guard.role = Role::Guard);
        let before = board.fighters[2].at;
        after_a_round(board).get(THIRD).at != before
    };
    assert_eq!([guarded(&["0.....1.2"]), guarded(&["0....1.2"])], [false, true]);
}

#[test]
fn a_squad_advances_at_the_pace_of_its_slowest() {
    let rows = ["0..............1", "...............2"];
    let battle = after_a_round(board(
        &rows,
        1,
        vec![target(40), unit("cavalier", &["iron_lance"]), unit("knight", &["iron_lance"])],
    ));
    assert!(
        battle.get(SECOND).at.distance(battle.get(THIRD).at) <= 2 && battle.get(THIRD).at.0 < 15,
        "{:?}",
        battle.board.fighters
    );
}

#[test]
fn a_reinforcement_is_announced_and_does_not_strike_as_it_comes() {
    let mut board = board(&["02#1"], 1, vec![target(40), soldier(), soldier()]);
    board.arrivals = vec![Arrival { turn: 2, fighter: board.fighters.remove(2) }];
    assert_eq!(skirmish(board.clone()).view().board.arrivals[0].turn, 2);
    let battle = after_a_round(board);
    assert_eq!((battle.get(THIRD).at, battle.get(FIRST).unit.hp), (Tile(1, 0), 40));
}

#[test]
fn every_boss_plays_differently_from_the_same_unit_without_its_trick() {
    for boss in BossId::all() {
        let story = |boss: Option<BossId>| {
            let tough = |unit: Unit| unit.with(Stat::Hp, 1000).at_hp(480);
            let archer = tough(unit("sniper", &["short_bow"]).with(Stat::Str, 20));
            let mut board = board(
                &[".....", ".012.", "....."],
                1,
                vec![archer, tough(unit("wyvern_lord", &["spear"])), tough(soldier())],
            );
            (board.fighters[1].boss, board.fighters[2].role) = (boss, Role::Hold);
            let mut battle = skirmish(board);
            for _ in 0..5 {
                let played = battle.apply(&Command::Attack(attack(FIRST, SECOND))).or_else(|_| battle.apply(&EndTurn));
                assert!(played.is_ok() || battle.board.outcome.is_some());
            }
            battle.board.fighters.iter().map(|fighter| (fighter.at, fighter.unit.hp)).collect::<Vec<_>>()
        };
        assert_ne!(story(Some(boss)), story(None), "{boss:?}");
    }
}
