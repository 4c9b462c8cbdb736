//! What skills, weapons and arts change within a fight.

use super::combat::{ATTACKER, DEFENDER, Forecast};
use super::*;
use crate::rules::content::company::{Proficiency, Stats, Status};

/// It has 10 STR and 40 HP, and nothing else that adds to a weapon's numbers or takes from them.
pub(super) fn wielding(item: &str) -> Unit {
    let mut unit = unit("myrmidon", &[item]);
    unit.proficiencies = [(unit.items[0].def.weapon_kind().unwrap(), Proficiency::Proficient)].into();
    unit.stats = Stats::default();
    unit.with(Stat::Hp, 40).with(Stat::Str, 10).with(Stat::Mov, 5)
}

/// It neither counters nor dodges.
pub(super) fn sack() -> Unit {
    Unit { items: Vec::new(), ..wielding("iron_sword") }
}

fn striker(board: &Board, art: Option<&str>) -> Forecast {
    let attack = Attack { art: art.map(id), ..attack(FIRST, board.team(Team::Enemy).next().unwrap().id) };
    board.fight(attack, board.fighters[0].at).unwrap().forecast(ATTACKER).unwrap()
}

fn damage(attacker: Unit, defender: Unit) -> i32 {
    fight(attacker, defender).forecast(ATTACKER).unwrap().damage
}

#[test]
fn a_charge_deals_the_same_before_and_after_the_ride() {
    let start = board(&["0...1"], 1, vec![wielding("iron_lance").knowing("charge"), sack()]);
    let foreseen = start.fight(attack(FIRST, SECOND), Tile(3, 0)).unwrap().forecast(ATTACKER).unwrap();
    let mut battle = skirmish(start);
    battle.play(&[Command::Move { unit: FIRST, to: Tile(3, 0) }]);
    assert_eq!([foreseen.damage, striker(&battle.board, None).damage], [16 + 3; 2]);
}

#[test]
fn a_crossbow_is_strong_only_where_it_stood() {
    let mut battle = skirmish(board(&["0.1", "..."], 1, vec![wielding("crossbow"), sack()]));
    assert_eq!(striker(&battle.board, None).damage, 15 + 7);
    battle.play(&[Command::Move { unit: FIRST, to: Tile(1, 1) }]);
    assert_eq!(striker(&battle.board, None).damage, 15);
}

#[test]
fn bonuses_count_who_stands_where_and_the_turn() {
    let with_friend = |rows: &[&str], skill| {
        striker(&board(rows, 2, vec![wielding("iron_sword").knowing(skill), sack(), sack()]), None).damage
    };
    assert_eq!([with_friend(&["021"], "pack_hunt"), with_friend(&["102"], "pack_hunt")], [18, 15]);
    assert_eq!([with_friend(&["02.1"], "lone_wolf"), with_friend(&["021"], "lone_wolf")], [19, 15]);
    let mut surrounded = board(&["201"], 1, vec![wielding("iron_axe"), sack(), sack()]);
    assert_eq!(striker(&surrounded, Some("at_bay")).damage, 17 + 6);
    surrounded.turn = 30;
    assert_eq!(striker(&surrounded, Some("grudge")).damage, 17 + 16);
}

#[test]
fn conditions_read_the_foe() {
    let against = |foe: Unit, art| striker(&board(&["01"], 1, vec![wielding("iron_sword"), foe]), Some(art));
    assert_eq!([sack(), sack().at_hp(39)].map(|foe| against(foe, "first_blood").damage), [22, 15]);
    assert_eq!([sack().at_hp(20), sack().at_hp(21)].map(|foe| against(foe, "coup_de_grace").crit), [100, 0]);
    assert_eq!(against(Unit { person: Some(id("jurand")), ..sack().at_hp(20) }, "coup_de_grace").crit, 0);

    let mut board = board(&["01"], 1, vec![Unit { person: Some(id("halina")), ..wielding("fire") }, sack()]);
    assert_eq!(striker(&board, Some("seraphim")).damage, 4);
    board.fighters[1].statuses.push((Status::Root, 1));
    assert_eq!(striker(&board, None).damage, 4 + 3);
    board.fighters[1].lieutenant = Some(id("bailiff"));
    assert_eq!(striker(&board, Some("seraphim")).damage, 4 + 3 + 8);
}

#[test]
fn who_may_counter_and_who_strikes_first() {
    let counters = |rows: &[&str], attacker: Unit, defender: Unit| {
        let board = board(rows, 2, vec![attacker, sack(), defender]);
        board.fight(attack(FIRST, THIRD), board.fighters[0].at).unwrap().forecast(DEFENDER).is_some()
    };
    let (sword, stabber) = (wielding("iron_sword"), wielding("iron_sword").knowing("backstab"));
    assert!(!counters(&["021"], stabber.clone(), sword.clone()) && counters(&["102"], stabber, sword.clone()));
    assert!(!counters(&["012"], wielding("iron_bow"), sword.clone()));
    assert!(counters(&["012"], wielding("iron_bow"), sword.clone().knowing("long_guard")));

    let first = |attacker, defender| trials(&fight(attacker, defender), 1)[0].strikes[0].side;
    assert_eq!(first(wielding("zweihander"), sword.clone()), DEFENDER);
    assert_eq!(first(sword, wielding("boar_spear")), DEFENDER);
    assert_eq!(striker(&board(&["01"], 1, vec![wielding("iron_sword"), sack()]), Some("blade_dance")).strikes, 2);
}

#[test]
fn what_a_blow_is_made_of() {
    let armoured = || sack().with(Stat::Def, 9).with(Stat::Res, 2);
    assert_eq!(damage(wielding("iron_lance").knowing("storm_edge"), armoured()), 16 - 2);
    assert_eq!(damage(wielding("iron_axe").with(Stat::Mag, 20).knowing("zeal"), armoured()), 27 - 9);
    assert_eq!(damage(wielding("sling"), sack().with(Stat::Hp, 60)), 11 + 9);
    for foe in ["iron_sword", "iron_lance", "iron_axe"] {
        assert_eq!(fight(wielding("karabela"), wielding(foe)).forecast(ATTACKER).unwrap().triangle, 1);
    }
    assert_eq!(fight(wielding("handbell"), sack().with(Stat::Spd, 90)).forecast(ATTACKER).unwrap().hit, 100);
    let mut shielded = board(&["01"], 1, vec![wielding("flail"), sack()]);
    shielded.fighters[1].conditions.push(Condition::lasting(ConditionKind::Shielded, 8));
    assert_eq!(striker(&shielded, None).damage, 18);
}

#[test]
fn barding_holds_even_against_a_critical_hit() {
    let brute = wielding("iron_axe").with(Stat::Skl, 200);
    assert_eq!(fight(brute, sack().knowing("barding")).plain_result()[DEFENDER], 40 - 12);
}

#[test]
fn a_misericorde_finishes_what_is_left_and_a_blood_axe_bites_its_wielder() {
    let left = |hp| fight(wielding("misericorde"), sack().at_hp(hp)).plain_result()[DEFENDER];
    assert_eq!([left(28), left(29)], [0, 11]);
    let own = |hp| fight(wielding("blood_axe").at_hp(hp), sack()).plain_result()[ATTACKER];
    assert_eq!([own(40), own(3)], [36, 1]);
}
