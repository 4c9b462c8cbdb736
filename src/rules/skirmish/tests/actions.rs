use super::*;
use crate::rules::content::company::{Assist, Status};
use crate::rules::terms::{Goal, Outcome};
use Command::{EndTurn, Move, Undo, Wait};

fn edric() -> Unit {
    Unit::of_person(id("edric"))
}

/// An enemy who does nothing.
fn post() -> Unit {
    unit("knight", &[]).with(Stat::Mov, 0).with(Stat::Hp, 99)
}

#[test]
fn undo_gives_back_a_move_and_its_trade_together() {
    let mut battle = skirmish(board(&["0..1...2"], 2, vec![edric(), unit("thief", &["iron_sword"]), post()]));
    let (board, stream) = (battle.board.clone(), battle.stream);
    battle.play(&[
        Move { unit: FIRST, to: Tile(2, 0) },
        Command::Trade { unit: FIRST, with: SECOND, slot: 1, take: false },
    ]);
    assert_eq!(battle.get(SECOND).unit.items[1].def, id("vulnerary"));
    battle.play(&[Undo]);
    assert_eq!((&battle.board, battle.stream, battle.timeline.rewinds), (&board, stream, 2));
    assert_eq!(battle.apply(&Undo), Err(Refusal::NothingToUndo));
}

#[test]
fn an_attack_takes_a_rewind_and_then_rolls_the_same() {
    let mut battle = skirmish(board(&["0.2", "1.."], 2, vec![edric(), post(), unit("fighter", &["iron_axe"])]));
    let charge = [Move { unit: FIRST, to: Tile(1, 0) }, Command::Attack(attack(FIRST, THIRD))];
    let first_time = battle.play(&charge);
    assert_eq!(battle.apply(&Undo), Err(Refusal::NothingToUndo));
    for left in [1, 0] {
        battle.play(&[Command::Rewind(0), Move { unit: FIRST, to: Tile(1, 1) }, Undo]);
        assert_eq!((battle.play(&charge), battle.timeline.rewinds), (first_time.clone(), left));
    }
    assert_eq!(battle.apply(&Command::Rewind(0)), Err(Refusal::NoRewinds));
}

#[test]
fn edrics_death_loses_and_can_be_rewound() {
    let mut battle =
        skirmish(board(&["01"], 1, vec![edric().at_hp(1), unit("hero", &["silver_sword"]).with(Stat::Skl, 50)]));
    battle.play(&[EndTurn]);
    assert_eq!((battle.board.outcome, battle.view().legal()), (Some(Outcome::Lost), vec![Command::Rewind(0)]));
    battle.play(&[Command::Rewind(0)]);
    assert_eq!((battle.board.outcome, battle.get(FIRST).unit.hp), (None, 1));
}

#[test]
fn a_phase_in_which_nobody_can_act_passes_by_itself() {
    let mut board = board(&["0...1"], 1, vec![edric(), post()]);
    board.fighters[0].statuses.push((Status::Sleep, 3));
    let mut battle = skirmish(board);
    battle.play(&[Wait(FIRST)]);
    assert_eq!((battle.board.turn, battle.get(FIRST).turn_left), (4, TurnLeft::Fresh));
}

#[test]
fn root_lasts_through_the_targets_next_phase() {
    let stunner = unit("wyvern_rider", &["iron_lance"]).with(Stat::Str, 200).with(Stat::Skl, 60).knowing("stun");
    let victim = unit("fighter", &["iron_axe"]).with(Stat::Hp, 9000).with(Stat::Lck, 40);
    // Rooted by an attack in the player's phase, and by a counter in its own.
    for opening in [vec![Command::Attack(attack(FIRST, SECOND))], vec![EndTurn]] {
        let mut battle = skirmish(board(&["....01"], 1, vec![stunner.clone().with(Stat::Hp, 99), victim.clone()]));
        battle.board.fighters[1].unit.items.truncate(usize::from(opening == [EndTurn]));
        battle.play(&opening);
        if opening == [EndTurn] {
            battle.play(&[Move { unit: FIRST, to: Tile(0, 0) }, Wait(FIRST)]);
            assert_eq!(battle.get(SECOND).at, Tile(5, 0));
        }
        assert!(!battle.get(SECOND).has(Status::Root));
    }
}

#[test]
fn staves_heal_cure_rescue_and_afflict() {
    let cast = |staff: &str, rows: &[&str], target| {
        let cleric = unit("cleric", &[staff]).with(Stat::Mag, 30);
        let mut board = board(rows, 3, vec![cleric, edric().with(Stat::Hp, 60).at_hp(1), post().at_hp(1), post()]);
        board.fighters[1].statuses.push((Status::Silence, 2));
        let mut battle = skirmish(board);
        battle.play(&[Command::Staff { unit: FIRST, target, slot: 0 }]);
        assert_eq!((battle.get(FIRST).unit.xp, battle.get(FIRST).unit.items[0].spent), (20, 1));
        battle
    };
    assert_eq!(
        ["heal", "mend", "recover"].map(|staff| cast(staff, &["1023"], SECOND).get(SECOND).unit.hp),
        [36, 41, 46]
    );
    assert_eq!(cast("physic", &["1...023"], SECOND).get(SECOND).unit.hp, 36);
    assert_eq!(cast("fortify", &["1.023"], SECOND).get(THIRD).unit.hp, 31);
    assert!(cast("restore_staff", &["1023"], SECOND).get(SECOND).statuses.is_empty());
    assert_eq!(cast("rescue", &["1...023"], SECOND).get(SECOND).at, Tile(3, 0));
    for (staff, status) in
        [("root", Status::Root), ("silence", Status::Silence), ("sleep", Status::Sleep), ("berserk", Status::Berserk)]
    {
        assert!(cast(&format!("{staff}_staff"), &["1023"], FighterId(3)).get(FighterId(3)).has(status));
    }
}

#[test]
fn remedies_heal_cure_and_ward_and_run_out() {
    let take = |remedy: &str| {
        let mut board = board(&["012"], 2, vec![unit("lord", &[remedy]).at_hp(2), post(), post()]);
        board.fighters[0].statuses.push((Status::Root, 2));
        let mut battle = skirmish(board);
        battle.play(&[Command::UseItem { unit: FIRST, target: FIRST, slot: 0 }]);
        let user = battle.get(FIRST);
        (user.unit.hp, user.has(Status::Root), battle.board.stats(user)[Stat::Res], user.unit.items.len())
    };
    assert_eq!(take("vulnerary"), (12, true, 3, 1));
    assert_eq!(take("elixir"), (20, true, 3, 0));
    assert_eq!(take("herb"), (2, false, 3, 1));
    assert_eq!(take("remedy"), (12, false, 3, 0));
    assert_eq!(take("pure_water"), (2, true, 10, 0));
}

#[test]
fn silence_stops_tomes_and_skills_and_berserk_turns_on_friends() {
    let mut board =
        board(&["012"], 2, vec![edric().with(Stat::Hp, 99), unit("mage", &["fire"]).knowing("luna"), post()]);
    board.fighters[1].statuses.push((Status::Silence, 1));
    assert_eq!(board.fighters[1].active_skills().count(), 0);
    assert_eq!(skirmish(board.clone()).apply(&Command::Attack(attack(SECOND, THIRD))), Err(Refusal::CannotUse));

    (board.fighters[1].statuses, board.fighters[2].at) = (vec![(Status::Berserk, 2)], Tile(2, 0));
    board.fighters.swap(0, 2);
    let events = skirmish(board).play(&[EndTurn]);
    assert!(events.iter().any(|event| matches!(event, Event::Struck { by: SECOND, at: FIRST, .. })), "{events:?}");
}

#[test]
fn dance_shove_pull_and_canto_move_the_turn_along() {
    let helper = unit("dancer", &[]).knowing("shove").knowing("pull");
    let assisted = |assist| {
        let mut battle = skirmish(board(&[".01..3", "2....."], 3, vec![helper.clone(), edric(), post(), post()]));
        battle.play(&[Wait(SECOND), Command::Assist { unit: FIRST, target: SECOND, assist }]);
        (battle.get(FIRST).at.0, battle.get(SECOND).at.0, battle.get(SECOND).turn_left)
    };
    assert_eq!(
        [Assist::Dance, Assist::Shove, Assist::Pull].map(assisted),
        [(1, 2, TurnLeft::Fresh), (1, 3, TurnLeft::Spent), (0, 1, TurnLeft::Spent)]
    );

    let mut battle = skirmish(board(&["0..1"], 1, vec![unit("paladin", &["iron_lance"]), post()]));
    battle.play(&[Move { unit: FIRST, to: Tile(2, 0) }, Command::Attack(attack(FIRST, SECOND))]);
    assert_eq!(battle.get(FIRST).turn_left, TurnLeft::Withdrawing(5));
}

#[test]
fn each_goal_is_won_its_own_way() {
    let with_goal =
        |goal, rows: &[&str]| skirmish(Board { goal, ..board(rows, 2, vec![edric(), unit("thief", &[]), post()]) });
    let mut seize = with_goal(Goal::Seize, &["0T1.2"]);
    seize.play(&[Move { unit: SECOND, to: Tile(1, 0) }]);
    assert_eq!(seize.apply(&Command::Seize(SECOND)), Err(Refusal::LordsOnly));
    seize.play(&[Undo, Move { unit: FIRST, to: Tile(1, 0) }, Command::Seize(FIRST)]);

    let mut escape = with_goal(Goal::Escape, &["0X1.2"]);
    escape.play(&[Move { unit: FIRST, to: Tile(1, 0) }, Command::Escape(FIRST)]);
    assert_eq!(escape.result().unwrap().units.iter().map(|unit| unit.hp).collect::<Vec<_>>(), [1, 20]);

    let mut survive = with_goal(Goal::Survive, &["01..2"]);
    survive.play(&[EndTurn; 5]);
    assert_eq!(survive.board.outcome, None);
    survive.play(&[EndTurn]);
    assert_eq!([seize, escape, survive].map(|battle| battle.board.outcome), [Some(Outcome::Won); 3]);
}

#[test]
fn fog_hides_enemies_from_the_view_and_the_legal_commands_until_they_ambush() {
    let foggy = |rows: &[&str]| {
        skirmish(Board { fog: true, ..board(rows, 1, vec![unit("cavalier", &["iron_lance"]), post()]) })
    };
    let (mut near, far) = (foggy(&["0...1...."]), foggy(&["0.......1"]));
    assert_eq!((near.view().board.fighters.len(), near.view().legal()), (1, far.view().legal()));
    let events = near.play(&[Move { unit: FIRST, to: Tile(6, 0) }]);
    let last_shown = events.iter().rfind(|event| !event.is_bookkeeping());
    assert_eq!((near.get(FIRST).at, last_shown), (Tile(3, 0), Some(&Event::Ambushed(FIRST))));
    assert_eq!(near.apply(&Undo), Err(Refusal::NothingToUndo));
}

#[test]
fn a_reserve_swaps_in_for_anyone_but_the_leader() {
    let mut board = board(&["012.3"], 3, vec![edric(), post(), unit("thief", &[]), post()]);
    (board.bench, board.turn) = (vec![board.fighters.remove(2)], 0);
    let mut battle = skirmish(board);
    assert_eq!(battle.apply(&Command::Relieve(FIRST, THIRD)), Err(Refusal::LeaderMustFight));
    battle.play(&[Command::Relieve(SECOND, THIRD), Command::Swap(FIRST, THIRD), Command::Begin]);
    assert_eq!(
        (battle.get(THIRD).at, battle.get(FIRST).at, battle.board.bench[0].id),
        (Tile(0, 0), Tile(1, 0), SECOND)
    );
}

#[test]
fn an_enemy_who_keeps_surviving_stops_giving_xp() {
    let mut battle = skirmish(board(&["01"], 1, vec![edric().with(Stat::Skl, 40), post().with(Stat::Hp, 5000)]));
    let events = battle.play(&[Command::Attack(attack(FIRST, SECOND)); 30]);
    assert_eq!(events.iter().filter(|event| matches!(event, Event::GainedXp { .. })).count(), 5);
}

#[test]
fn undo_takes_back_a_change_of_weapon_and_nothing_else() {
    let thief = unit("thief", &["iron_sword", "wind_sword"]);
    let mut battle = skirmish(board(&["0.1..2"], 2, vec![edric(), thief, post()]));
    battle.play(&[Move { unit: FIRST, to: Tile(1, 0) }, Command::Equip { unit: SECOND, slot: 1 }, Undo]);
    assert_eq!((battle.get(FIRST).at, battle.get(SECOND).unit.items[0].def), (Tile(1, 0), id("iron_sword")));
}
