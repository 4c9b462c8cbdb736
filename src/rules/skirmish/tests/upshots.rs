//! What follows a fight, a staff, an assist or the start of a turn.

use super::arms::{sack, wielding};
use super::*;
use crate::rules::content::company::{Assist, Status};
use crate::rules::content::walker::Stance;
use ConditionKind::*;

const FOURTH: FighterId = FighterId(3);

/// It never misses, and never hits critically against `lucky`.
fn sure(item: &str) -> Unit {
    wielding(item).with(Stat::Lck, 100)
}

fn lucky() -> Unit {
    sack().with(Stat::Lck, 30).with(Stat::Mov, 0)
}

/// The first attacks the third, with a friend who keeps the turn from ending.
fn attacked(rows: &[&str], mut attacker: Unit, art: Option<&str>, foes: Vec<Unit>) -> Skirmish {
    attacker.items[0].arts.extend(art.map(id));
    let mut start = board(rows, 2, [vec![attacker, sack().at_hp(10)], foes].concat());
    start.page.pencil.stances = vec![Stance::Record];
    let mut battle = skirmish(start);
    battle.play(&[Command::Attack(Attack { art: art.map(id), ..attack(FIRST, THIRD) })]);
    assert_eq!(battle.board.fighters.iter().filter(|fighter| !battle.board.has_room(fighter, fighter.at)).count(), 0);
    battle
}

fn two() -> Vec<Unit> {
    vec![lucky(), lucky()]
}

fn one_dying() -> Vec<Unit> {
    vec![lucky().at_hp(1), lucky()]
}

#[test]
fn others_are_wounded_by_where_they_stand() {
    let lost = |rows, weapon, art| 40 - attacked(&[rows], sure(weapon), art, two()).get(FOURTH).unit.hp;
    assert_eq!([lost("1023", "iron_lance", Some("skewer")), lost("102.3", "iron_lance", Some("skewer"))], [12, 0]);
    assert_eq!([lost("3021", "war_scythe", None), lost("1023", "war_scythe", None)], [5, 0]);
    assert_eq!([lost("012.3", "iron_bow", Some("ricochet")), lost("012..3", "iron_bow", Some("ricochet"))], [7, 0]);
    let burst = |foes| attacked(&["1023"], sure("fire").knowing("soul_burst"), None, foes).get(FOURTH).unit.hp;
    assert_eq!([burst(one_dying()), burst(two())], [30, 40]);
}

#[test]
fn momentum_gives_one_more_action_a_turn() {
    let foes = vec![lucky().at_hp(1), lucky().at_hp(1), lucky()];
    let mut battle = attacked(&["13024"], sure("iron_sword").knowing("momentum"), None, foes);
    assert_eq!(battle.get(FIRST).turn_left, TurnLeft::Fresh);
    battle.play(&[Command::Attack(attack(FIRST, FOURTH))]);
    assert_eq!(battle.get(FIRST).turn_left, TurnLeft::Spent);
    battle.play(&[Command::EndTurn]);
    assert!(!battle.get(FIRST).is(Winded));
}

#[test]
fn a_kill_pays_gold_strength_or_a_charge() {
    let after = |unit, art| attacked(&["1023"], unit, art, one_dying());
    let plain = after(sure("fire"), None).board;
    assert_eq!(after(sure("fire").knowing("bounty"), None).board.gold, plain.gold + 60);
    assert_eq!(after(sure("fire"), Some("inkwell")).board.page.pencil.charges, plain.page.pencil.charges + 1);
    let grown = after(sure("fire").knowing("bloodlust"), None);
    assert_eq!(grown.board.ratings(grown.get(FIRST)).attack, plain.ratings(&plain.fighters[0]).attack + 2);
}

#[test]
fn foes_are_thrown_and_dragged_and_the_archer_rides_on() {
    assert_eq!(attacked(&["10.2.3"], sure("harpoon"), None, two()).get(THIRD).at, Tile(2, 0));
    let scattered =
        attacked(&["102", "..3", "...", "..."], sure("iron_lance").knowing("dread_wings"), None, one_dying());
    assert_eq!(scattered.get(FOURTH).at, Tile(2, 3));
    let clumsy = vec![wielding("iron_axe"), lucky()];
    assert_eq!(
        attacked(&["3102..."], sure("hand_wraps").knowing("throw"), None, clumsy)
            .board
            .at(Tile(5, 0))
            .map(|foe| foe.id),
        Some(THIRD)
    );
    let archer = attacked(&["10.23"], sure("iron_bow").knowing("parting_shot"), None, two());
    assert_eq!(archer.get(FIRST).turn_left, TurnLeft::Withdrawing(3));
}

#[test]
fn a_condition_does_what_it_says_and_ends_on_time() {
    let soldier = || vec![wielding("iron_axe").with(Stat::Lck, 30).with(Stat::Def, 3), lucky()];
    let after = |weapon, art| attacked(&["1023"], sure(weapon), Some(art), soldier());
    let next_fight = |battle: &Skirmish| battle.board.fight(attack(FIRST, THIRD), Tile(1, 0)).unwrap();
    let mut feinted = after("iron_sword", "feint");
    assert_eq!(next_fight(&feinted).forecast(0).unwrap().damage, 15 + 1 - 3 + 6);
    feinted.play(&[Command::EndTurn]);
    assert!(!feinted.get(THIRD).is(Exposed));
    assert_eq!(next_fight(&after("iron_sword", "disarm")).forecast(1), None);
    let hobbled = after("iron_lance", "hamstring");
    assert_eq!(hobbled.board.movement(hobbled.get(THIRD)), 2);
    let dazzled = after("iron_axe", "war_cry");
    assert_eq!(dazzled.board.ratings(dazzled.get(THIRD)).hit, 80 + 30 - 25);
    assert_eq!(after("iron_axe", "rend").get(THIRD).unit.stats[Stat::Def], 0);
    let quaked = after("iron_axe", "earthbreaker");
    assert!(quaked.get(THIRD).has(Status::Root) && quaked.get(FOURTH).has(Status::Root));
    assert_eq!(after("lightning", "healing_light").get(SECOND).unit.hp, 10 + 12);
}

#[test]
fn fire_and_ice_lie_on_the_ground_for_their_turns() {
    let laid = |weapon, art| attacked(&["10.23"], sure(weapon), Some(art), two()).board.overlays;
    assert_eq!(laid("iron_bow", "fire_arrow"), [Overlay::until(3, Tile(3, 0), OverlayKind::Fire(5))]);
    assert_eq!(laid("fire", "ice_wall"), [Overlay::until(3, Tile(2, 0), OverlayKind::Wall)]);
}

#[test]
fn as_a_turn_begins_a_banner_hastens_and_a_dog_slows() {
    let leader = sack().knowing("forward").knowing("sheepdog");
    let mut battle = skirmish(board(&["10..23"], 2, vec![leader, sack(), lucky(), lucky()]));
    battle.play(&[Command::EndTurn]);
    assert_eq!([FIRST, SECOND].map(|unit| battle.board.movement(battle.get(unit))), [5, 6]);
    assert_eq!([THIRD, FOURTH].map(|unit| battle.get(unit).amount(Hobbled)), [2, 0]);
    assert_eq!(battle.board.movement(battle.get(THIRD)), 0);
}

#[test]
fn a_poultice_and_a_peal_help_and_are_refused_when_they_would_not() {
    let helper = sack().knowing("poultice").knowing("peal");
    let start = board(&["102.3"], 3, vec![helper, sack().at_hp(5), sack(), lucky()]);
    let assist = |assist, target| Command::Assist { unit: FIRST, target, assist };
    let mut battle = skirmish(start.clone());
    assert_eq!(battle.apply(&assist(Assist::Poultice, THIRD)), Err(Refusal::NoEffect));
    assert_eq!(battle.apply(&assist(Assist::Peal, THIRD)), Err(Refusal::NoTarget));
    battle.play(&[assist(Assist::Poultice, SECOND)]);
    assert_eq!(battle.get(SECOND).unit.hp, 15);
    let mut battle = skirmish(start.clone());
    battle.play(&[assist(Assist::Peal, FIRST)]);
    assert_eq!([FIRST, SECOND, THIRD].map(|unit| battle.get(unit).amount(Rallied)), [0, 3, 3]);
    let plans = start.all_plans(&start.fighters[0], &[Tile(1, 0)]);
    assert_eq!(plans.iter().filter(|plan| plan.worth > 60).count(), 2, "bots see the good of both");
}

#[test]
fn staves_shield_wake_blow_and_rust() {
    let cast = |staff, target| {
        let mut start =
            board(&["103...", "2....."], 3, vec![wielding(staff), sack(), sack(), lucky().with(Stat::Def, 9)]);
        start.fighters[1].turn_left = TurnLeft::Spent;
        let mut battle = skirmish(start);
        battle.apply(&Command::Staff { unit: FIRST, target, slot: 0 }).map(|_| battle.get(target).clone())
    };
    assert_eq!(cast("ward_staff", SECOND).unwrap().amount(Shielded), 8);
    assert_eq!(cast("ward_staff", FOURTH), Err(Refusal::NoTarget));
    assert_eq!(cast("cockcrow_staff", SECOND).unwrap().turn_left, TurnLeft::Fresh);
    assert_eq!(cast("gust_staff", FOURTH).unwrap().at, Tile(5, 0));
    assert_eq!(cast("rust_staff", FOURTH).unwrap().unit.stats[Stat::Def], 5);
}

#[test]
fn a_rosary_silences_only_casters_and_nothing_silences_tekla() {
    let is_silenced = |foe: Unit| {
        attacked(&["1023"], sure("iron_rosary"), None, vec![foe.with(Stat::Hp, 200), lucky()])
            .get(THIRD)
            .has(Status::Silence)
    };
    assert!(is_silenced(wielding("heal")) && !is_silenced(lucky()));
    assert!(!is_silenced(Unit { person: Some(id("tekla")), ..wielding("heal") }));
}
