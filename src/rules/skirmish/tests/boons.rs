use super::combat::{ATTACKER, DEFENDER};
use super::*;
use crate::rules::charm::Pouch;
use crate::rules::content::company::Status;
use crate::rules::die::{BorneDie, DieChange, Make};
use crate::rules::holding::{Ground, Holding};
use crate::rules::modifier::Modifier;
use crate::rules::terms::{Act, Mode};

/// Edric, who never misses and never deals a critical hit, beside two foes and a friend.
fn wearing(change: Option<DieChange>) -> Skirmish {
    let foe = brigand().with(Stat::Hp, 60).with(Stat::Lck, 50);
    let units = vec![edric().with(Stat::Skl, 60).with(Stat::Hp, 60), Unit::of_person(id("sera")), foe.clone(), foe];
    let mut board = board(&["1023"], 2, units);
    board.fighters[0].worn = change.map_or(Make::default(), |change| Make::default().with(change));
    skirmish(board)
}

fn after_attack(change: DieChange) -> Skirmish {
    let mut battle = wearing(Some(change));
    battle.play(&[Command::Attack(attack(FIRST, THIRD))]);
    battle
}

#[test]
fn each_element_leaves_its_mark_on_the_foe() {
    let element = |name| after_attack(DieChange::Element(id(name)));
    assert!(element("ice").get(THIRD).has(Status::Root));
    assert_eq!(element("lightning").get(FighterId(3)).unit.hp, 56);
    let damage = |battle: &Skirmish| {
        battle.board.fight(attack(THIRD, FIRST), Tile(2, 0)).unwrap().forecast(ATTACKER).unwrap().damage
    };
    assert_eq!(damage(&element("poison")), damage(&wearing(None)) - 3);
    let burnt = Event::HpChanged { unit: THIRD, by: -3 };
    assert!(element("fire").play(&[Command::EndTurn]).contains(&burnt));
}

#[test]
fn each_material_does_its_own_thing() {
    let material = |name| DieChange::Material(id(name));
    assert_eq!(after_attack(material("glass")).get(THIRD).unit.stats[Stat::Def], 2);
    assert_eq!(after_attack(material("gilt")).board.gold, 15);

    let mut bone = wearing(Some(material("bone")));
    bone.board.fighters[0].unit.hp = 10;
    bone.board.fighters[2].unit.hp = 1;
    bone.play(&[Command::Attack(attack(FIRST, THIRD))]);
    assert_eq!(bone.get(FIRST).unit.hp, 16);

    let mut ruby = wearing(Some(material("ruby")));
    ruby.board.fighters[0].unit.hp = 30;
    let events = ruby.play(&[Command::Attack(attack(FIRST, THIRD))]);
    assert!(events.iter().any(|event| matches!(event, Event::Struck { strike, .. } if strike.drained > 0)));
}

#[test]
fn an_iron_dies_bearer_takes_the_field_behind_a_shield_that_one_hit_breaks() {
    let mut battle = wearing(None);
    let iron = Make::default().with(DieChange::Material(id("iron")));
    let dice = vec![BorneDie { bearer: Some(id("edric")), make: iron }];
    let setup = BattleSetup { dice, ..BattleSetup::for_test(Mode::Journey, 0) };
    outfitting::equip(&mut battle.board, &setup);
    assert_eq!([FIRST, SECOND].map(|id| battle.get(id).amount(ConditionKind::Shielded)), [8, 0]);
    battle.board.fighters[2].unit.stats[Stat::Skl] = 30;
    battle.play(&[Command::Attack(attack(FIRST, THIRD))]);
    assert!(!battle.get(FIRST).is(ConditionKind::Shielded));
}

#[test]
fn a_carving_makes_as_many_attacks_sure_as_its_face() {
    let mut battle = wearing(Some(DieChange::Face(1)));
    battle.board.fighters[0].unit.stats[Stat::Skl] = 0;
    let hit = |battle: &Skirmish| {
        battle.board.fight(attack(FIRST, THIRD), Tile(1, 0)).unwrap().forecast(ATTACKER).unwrap().hit
    };
    assert_eq!(hit(&battle), 100);
    battle.play(&[Command::Attack(attack(FIRST, THIRD))]);
    assert!(hit(&battle) < 100);
}

#[test]
fn a_bonded_neighbour_strikes_first_as_the_forecast_says() {
    let mut battle = wearing(None);
    let foreseen =
        |battle: &Skirmish| battle.board.fight(attack(FIRST, THIRD), Tile(1, 0)).unwrap().plain_result()[DEFENDER];
    let alone = foreseen(&battle);
    battle.board.bonds.push([id("sera"), id("edric")]);
    assert_eq!(foreseen(&battle), alone - 3);
    assert!(battle.play(&[Command::Attack(attack(FIRST, THIRD))]).contains(&Event::Backed { unit: SECOND, at: THIRD }));
    assert_eq!(battle.get(THIRD).unit.hp, alone - 3);
}

#[test]
fn a_talk_rallies_both_once_and_counts_as_time_together() {
    let mut battle = wearing(None);
    battle.play(&[Command::Talk { unit: FIRST, with: SECOND }]);
    assert_eq!([FIRST, SECOND].map(|id| battle.get(id).amount(ConditionKind::Rallied)), [2, 2]);
    assert_eq!(battle.apply(&Command::Talk { unit: SECOND, with: FIRST }), Err(Refusal::HasTalked));
    assert_eq!(battle.board.tally.together(), [[id("edric"), id("sera")]]);
}

#[test]
fn a_charms_guardian_lands_by_its_target_fights_for_two_turns_and_is_none_of_the_company() {
    let mut board = board(&["0#...1"], 1, vec![edric(), unit("knight", &[]).with(Stat::Hp, 90)]);
    board.pouch = Pouch::new(&[id("slinger")], Act::Act1, &[]);
    let mut battle = skirmish(board);
    battle.play(&[Command::Charm(Cast { charm: id("slinger"), target: SECOND })]);
    assert_eq!((battle.get(THIRD).at, battle.get(THIRD).guardian), (Tile(4, 0), Some(id("slinger"))));
    battle.play(&[Command::Attack(attack(THIRD, SECOND)), Command::EndTurn]);
    assert!(battle.board.fighter(THIRD).is_some());
    battle.play(&[Command::EndTurn]);
    assert!(battle.board.fighter(THIRD).is_none() && battle.board.departed.is_empty());
}

/// The same four with a relic, and room to move.
fn carrying(relic: &str) -> Skirmish {
    let units = wearing(None).board.fighters.into_iter().map(|fighter| fighter.unit).collect();
    let mut board = board(&["..102..", "....3.."], 2, units);
    board.modifiers.push(Modifier::Relic(id(relic)));
    let setup = BattleSetup { act: Act::FinalBoss, ..BattleSetup::for_test(Mode::Journey, 0) };
    outfitting::equip(&mut board, &setup);
    outfitting::furnish(&mut board, &setup, false, &mut Rng::seeded(0));
    skirmish(board)
}

/// Edric attacks the foe beside him, which never misses. `hp` is his and then the foe's.
fn after_fight(relic: &str, hp: [i32; 2]) -> Skirmish {
    let mut battle = carrying(relic);
    battle.board.fighters[0].unit.hp = hp[0];
    battle.board.fighters[2].unit.hp = hp[1];
    battle.board.fighters[2].unit.stats[Stat::Skl] = 30;
    battle.board.fighters[0].unit.stats[Stat::Lck] = 15;
    battle.play(&[Command::Attack(attack(FIRST, THIRD))]);
    battle
}

#[test]
fn relics_that_act_on_a_fight() {
    let hp = |relic, id| after_fight(relic, [30, 60]).get(id).unit.hp;
    let plain = "compass";
    assert_eq!(hp("thorn_wreath", THIRD), hp(plain, THIRD) - 2);
    assert_eq!(hp("wedding_rings", THIRD), hp(plain, THIRD) - 2);
    assert_eq!(hp("scythe", FighterId(3)), 57);
    assert_eq!(hp("bandage", FIRST), hp(plain, FIRST) + 6);
    assert_eq!(after_fight("antlers", [60, 60]).get(THIRD).at, Tile(5, 0));
    assert_eq!(after_fight("horseshoe", [60, 1]).get(FIRST).turn_left, TurnLeft::Withdrawing(2));
    assert_eq!(after_fight("oak_sapling", [60, 1]).board.map[Tile(3, 0)], id("drawn_wood"));

    let mut hare = carrying("rabbit_foot");
    hare.board.fighters[0].unit.hp = 29;
    action::act(
        &mut Executor::new(&mut hare.board, &mut hare.timeline, &mut hare.stream),
        Command::Attack(attack(THIRD, FIRST)),
    );
    assert_eq!(hare.get(FIRST).at.distance(Tile(3, 0)), 2);
}

#[test]
fn relics_that_act_between_fights() {
    let early = carrying("rooster");
    assert_eq!(early.board.movement(early.get(FIRST)), 6);
    assert_eq!(carrying("herb_pouch").board.overlays.len(), 3);

    let mut braced = carrying("tower_shield");
    braced.play(&[Command::Wait(FIRST)]);
    assert_eq!(braced.get(FIRST).amount(ConditionKind::Shielded), 5);

    let mut doves = carrying("turtle_doves");
    doves.play(&[Command::Wait(SECOND), Command::Talk { unit: FIRST, with: SECOND }]);
    assert_eq!((doves.board.turn, doves.get(SECOND).turn_left), (1, TurnLeft::Fresh));

    let mut guests = carrying("family_portrait");
    let holding = Holding { ground: Ground::Village, name: 0 };
    guests.board.place = Some(Place { at: Tile(3, 0), holding, gift: Gift::Supper, visited: false });
    guests.play(&[Command::Visit(FIRST)]);
    assert!(guests.get(SECOND).is(ConditionKind::Rallied));
}
