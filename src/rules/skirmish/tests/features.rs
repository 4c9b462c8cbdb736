use super::*;
use crate::rules::content::company::Status;

fn sure(unit: Unit) -> Unit {
    unit.with(Stat::Skl, 60).with(Stat::Hp, 100)
}

/// It takes blows, gives none and never moves of its own accord.
fn post() -> Unit {
    unit("knight", &[]).with(Stat::Hp, 100).with(Stat::Mov, 0).with(Stat::Lck, 40)
}

fn row(battle: &Skirmish) -> String {
    battle.board.map.iter().map(|terrain| terrain.symbol).collect()
}

#[test]
fn fire_runs_along_dry_grass_a_tile_a_turn_and_sets_powder_off() {
    let mut battle = skirmish(board(&["g.&gk0#1"], 1, vec![sure(edric()), post()]));
    battle.play(&[Command::EndTurn]);
    assert_eq!(row(&battle), "g.a&k.#.");
    battle.play(&[Command::EndTurn]);
    assert_eq!((row(&battle).as_str(), battle.get(FIRST).unit.hp), ("g.aaa.#.", 100));
    battle.play(&[Command::EndTurn]);
    assert_eq!(battle.get(FIRST).unit.hp, 93);
}

/// The first attacks the second, who stands on `ground`. A third keeps the turn from ending.
fn struck_on(rows: &[&str], ground: &str, attacker: Unit) -> Skirmish {
    let mut board = board(rows, 1, vec![sure(attacker), post()]);
    let tile = board.fighters[1].at;
    board.map[tile] = id(ground);
    board.add(Team::Player, Tile(0, 0), edric());
    let mut battle = skirmish(board);
    battle.play(&[Command::Attack(attack(FIRST, SECOND))]);
    battle
}

#[test]
fn a_spell_lights_dry_grass_and_any_attack_lights_powder() {
    assert_eq!(row(&struck_on(&[".01"], "dry_grass", unit("mage", &["fire"]))), "..&");
    assert_eq!(row(&struck_on(&[".01"], "dry_grass", brigand())), "..g");
    let battle = struck_on(&[".01k."], "plain", brigand());
    let harm = |column| battle.board.harm(battle.get(FIRST), Tile(column, 0));
    assert_eq!([1, 2, 3, 4].map(harm), [0, 7, 7, 7]);
}

#[test]
fn whoever_is_hit_on_ice_slides_to_its_end() {
    assert_eq!(struck_on(&[".01ii.."], "ice", brigand()).get(SECOND).at, Tile(5, 0));
    assert_eq!(struck_on(&[".01ii.."], "plain", brigand()).get(SECOND).at, Tile(2, 0));
}

#[test]
fn a_door_holds_foes_until_the_company_opens_it_and_the_danger_is_shown_first() {
    let mut battle = skirmish(board(&["0+..1"], 1, vec![edric(), brigand()]));
    assert!(!battle.board.danger()[Tile(0, 0)]);
    battle.play(&[Command::Move { unit: FIRST, to: Tile(1, 0) }]);
    assert_eq!(row(&battle), ".....");
    let flanked = board(&["0+..", "#.##", "#1##"], 1, vec![edric(), brigand()]);
    let beyond = Tile(2, 0);
    assert!(!flanked.danger()[beyond] && flanked.threats_to(&flanked.fighters[0])[beyond] == 1);
}

#[test]
fn a_ballista_shoots_the_nearest_foe_in_its_range() {
    let mut battle = skirmish(board(&["0b1.2.3"], 1, vec![edric(), post(), post(), post()]));
    battle.play(&[Command::Move { unit: FIRST, to: Tile(1, 0) }, Command::Wait(FIRST)]);
    assert_eq!([1, 2, 3].map(|foe| battle.get(FighterId(foe)).unit.hp), [100, 80, 100]);
}

#[test]
fn a_bog_holds_for_one_turn() {
    let mut battle = skirmish(board(&["0m#1"], 1, vec![edric(), post()]));
    battle.play(&[Command::Move { unit: FIRST, to: Tile(1, 0) }, Command::EndTurn]);
    assert!(battle.get(FIRST).has(Status::Root));
    battle.play(&[Command::EndTurn]);
    assert!(!battle.get(FIRST).has(Status::Root));
}

#[test]
fn reeds_hide_from_all_but_the_next_tile() {
    let mut board = board(&["0.1"], 1, vec![unit("archer", &["iron_bow"]), unit("archer", &["iron_bow"])]);
    board.map = board.map.map(|_| id("reed_bed"));
    assert!(!board.danger()[Tile(0, 0)]);
    assert_eq!(skirmish(board).apply(&Command::Attack(attack(FIRST, SECOND))), Err(Refusal::Hidden));
}

#[test]
fn a_foe_crawls_out_of_each_burrow_that_is_not_caved_in() {
    let mut battle = skirmish(board(&["0u#u1"], 1, vec![edric(), post()]));
    battle.play(&[Command::Move { unit: FIRST, to: Tile(1, 0) }, Command::EndTurn, Command::EndTurn]);
    assert_eq!((row(&battle).as_str(), battle.board.fighters.len()), ("..#u.", 3));
    assert_eq!(battle.get(THIRD).at, Tile(3, 0));
}
