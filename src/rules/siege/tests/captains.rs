use super::*;
use crate::rules::company::Unit;
use crate::rules::content::company::{ClassId, Exploit, PersonId};
use crate::rules::content::roadside::CAPTAINS;
use crate::rules::content::run::RegionId;
use crate::rules::content::siege::{Boost, Hazard};
use crate::rules::die::{BorneDie, DieChange, Make};
use std::collections::BTreeSet;

fn led_by(units: Vec<Unit>, seed: u32) -> Siege {
    Siege::new(&BattleSetup { units, ..BattleSetup::for_test(Mode::Journey, seed) }, 10)
}

fn at_level(person: &str, level: i32) -> Unit {
    let mut unit = Unit::of_person(id(person));
    unit.season(level);
    unit
}

#[test]
fn the_field_opens_empty_and_everyone_fights_as_a_captain_for_the_damage_shown() {
    for person in PersonId::all() {
        let mut siege = led_by(vec![Unit::of_person(person)], 1);
        assert!(mine(&mut siege).stacks().next().is_none());
        let captain = mine(&mut siege).captains[0];
        let shown = siege.view.captain_damage(&captain);
        let mut hits = give_in_siege(&mut siege, &Command::Wait { ticks: 170 }).unwrap().into_iter().filter_map(
            |event| match event {
                Event::CaptainStruck { hits, .. } => Some(hits[0].damage),
                _ => None,
            },
        );
        assert!(hits.any(|damage| damage == shown), "{person:?}");
        siege.validate().unwrap();
    }
}

/// What the first captain deals over some hard sieges, and how many of them are won.
fn dealt_and_wins(level: i32, games: u32) -> (i64, u32) {
    (0..games).fold((0, 0), |(dealt, wins), seed| {
        let setup = BattleSetup {
            units: vec![at_level("edric", level), at_level("voss", level)],
            hardship: 260,
            rank: Rank::Elite,
            ..BattleSetup::for_test(Mode::Journey, seed)
        };
        let mut siege = Siege::new(&setup, 10);
        while siege.result(HOST).is_none() {
            let command = crate::bots::siege::choose(siege.view(), HOST);
            give_in_siege(&mut siege, &command).unwrap();
        }
        (dealt + mine(&mut siege).captains[0].dealt, wins + u32::from(siege.view.outcome == Some(Outcome::Won)))
    })
}

#[test]
fn stronger_captains_deal_more() {
    let [(weak, _), (strong, _)] = [1, 40].map(|level| dealt_and_wins(level, 3));
    assert!(strong > 2 * weak, "{weak} {strong}");
}

#[test]
#[ignore = "a win rate"]
fn siege_balance_stronger_captains_win_more() {
    let [(_, weak), (_, strong)] = [1, 40].map(|level| dealt_and_wins(level, 20));
    assert!(strong > weak, "{weak} {strong}");
}

#[test]
fn a_captains_aura_reaches_the_front_row_on_its_side_alone() {
    let mut siege = led_by(vec![Unit::of_person(id("edric")), Unit::of_person(id("sera"))], 1);
    let quickened: Vec<usize> = (0..CELLS).filter(|&cell| mine(&mut siege).boost(cell, Boost::Mana) > 0).collect();
    assert_eq!(quickened, [3, 4, 5]);
}

#[test]
fn a_journeys_siege_brings_the_regions_raiders_and_the_boss_that_the_map_named() {
    for region in RegionId::all() {
        let lineup = Siege::new(&BattleSetup { region, ..BattleSetup::for_test(Mode::Journey, 1) }, 10).view.lineup;
        assert!(lineup[..9].iter().all(|kind| region.raiders.contains(kind)));
        assert_eq!(lineup[9], chief(region, Rank::Normal));
    }
}

/// Captains of these classes, who do not attack, over a stack, a boss on the straight and a slime on the back road.
fn with_classes(classes: &[ClassId]) -> Siege {
    let units =
        ["edric", "sera"].iter().zip(classes).map(|(person, &class)| Unit { class, ..Unit::of_person(id(person)) });
    let mut siege = staged(BattleSetup { units: units.collect(), ..journey() });
    put(&mut siege, 17, "brawler", 1);
    send(&mut siege, "harvest_king", 1, 0);
    send(&mut siege, "slime", 5, 0);
    siege
}

fn after_order(class: &str) -> Siege {
    let mut siege = with_classes(&[id(class)]);
    give(&mut siege, Command::Order { post: 0 });
    siege
}

#[test]
fn every_class_has_one_order_and_no_two_base_classes_say_or_do_the_same() {
    let mut seen = BTreeSet::new();
    for class in ClassId::all() {
        let mut siege = with_classes(&[class, class]);
        let events = give(&mut siege, Command::Order { post: 0 });
        assert!(events.len() > 1, "{class:?}");
        assert!(class.is_promoted() || seen.insert(to_json(&events)), "{class:?}");
        assert_eq!(siege.view.check(HOST, &Command::Order { post: 0 }), Err(Refusal::OrderGiven));
        assert_eq!(siege.view.check(HOST, &Command::Order { post: 2 }), Err(Refusal::NoCaptain));
        assert_eq!(siege.view.check(HOST.other(), &Command::Order { post: 0 }), Err(Refusal::NoCaptain));
    }
}

#[test]
fn orders_do_what_their_numbers_say_and_half_as_much_again_once_promoted() {
    let usual = after_order("lord").view.usual_health();
    let losses = |class| [0, 1].map(|raider| lost_by(&after_order(class), raider));
    assert_eq!(losses("archer"), [usual * 45 / 100; 2]);
    assert_eq!(losses("sniper"), [usual * 67 / 100; 2]);
    assert_eq!(losses("fighter"), [usual * 40 / 100, 0]);
    assert_eq!(losses("pegasus_knight"), [0, usual * 140 / 100]);
    assert_eq!(mine(&mut after_order("thief")).purse.coins, RICH.coins + 8);
    assert_eq!(after_order("tactician").view.ticks_left(), after_order("lord").view.ticks_left() + 100);
    assert_eq!(after_order("knight").view.patches[0].hazard, Hazard::Gate);
    assert_eq!(mine(&mut after_order("lord")).haste(17, &id::<GuardianDef>("brawler")), 200);
    assert_eq!(mine(&mut after_order("light_sage")).stack(17).unwrap().mana_percent(), 100);
    assert_eq!(mine(&mut after_order("mercenary")).tally(Tally::EpicKinds), 1);
}

#[test]
fn an_encore_gives_the_other_captain_a_second_order_once_and_the_result_tells_of_it() {
    let mut siege = with_classes(&[id("dancer"), id("dancer")]);
    for post in [0, 1, 0, 1] {
        give(&mut siege, Command::Order { post });
    }
    assert!(mine(&mut siege).captains.iter().all(|captain| !captain.has_order()));
    siege.view.outcome = Some(Outcome::Won);
    let result = siege.result(HOST).unwrap();
    assert_eq!(result.together, [[id("edric"), id("sera")]]);
    let exploits = result.exploits.iter().filter(|(person, _)| *person == id("sera")).map(|entry| entry.1);
    assert_eq!(exploits.collect::<Vec<_>>(), [Exploit::Order, Exploit::Order, Exploit::HeldPost]);
}

/// Edric's attacks on three slimes that stand by his post, and the siege after them.
fn wearing(make: Make) -> (Vec<Vec<Hit>>, Siege) {
    let dice = vec![BorneDie { bearer: Some(id("edric")), make }];
    let mut siege = staged(BattleSetup { units: vec![Unit::of_person(id("edric"))], dice, ..journey() });
    for _ in 0..3 {
        let slime = send(&mut siege, "slime", 0, 0);
        siege.view.raiders[slime].speed = 0;
    }
    let attack = |event| if let Event::CaptainStruck { hits, .. } = event { Some(hits) } else { None };
    (pass(&mut siege, 60).into_iter().filter_map(attack).collect(), siege)
}

#[test]
fn each_element_material_and_carving_changes_a_captains_attacks_in_its_own_way() {
    let mut changes = vec![DieChange::Face(1), DieChange::Face(6)];
    changes.extend(Id::all().map(DieChange::Element).chain(Id::all().map(DieChange::Material)));
    let mut seen = BTreeSet::new();
    for make in changes.into_iter().map(|change| Make::default().with(change)).chain([Make::default()]) {
        let (attacks, mut siege) = wearing(make);
        assert!(seen.insert((to_json(&attacks), mine(&mut siege).purse.coins)), "{make:?}");
    }

    let (attacks, mut siege) = wearing(Make::default().with(DieChange::Face(2)));
    let captain = mine(&mut siege).captains[0];
    assert!(attacks[2][0].critical && attacks[2][0].damage >= 3 * siege.view.captain_damage(&captain));
    assert!(wearing(Make::default().with(DieChange::Element(id("fire")))).1.view.raiders[0].burn.is_active());
}

#[test]
fn two_captains_with_a_bond_sweep_the_straight() {
    let crate::rules::content::siege::Boon::Gives { every, .. } = CAPTAINS.bond else { panic!("a bond gives aid") };
    for (friend, sweeps) in [("sera", 1), ("wren", 0)] {
        let units = ["edric", "sera"].map(|person| Unit::of_person(id(person))).into();
        let mut siege = staged(BattleSetup { units, bonds: vec![[id("edric"), id(friend)]], ..journey() });
        line_up(&mut siege, &["slime"]);
        let is_sweep = |event: &&Event| matches!(event, Event::Helped { owner: Owner::Bond, .. });
        assert_eq!(pass(&mut siege, every).iter().filter(is_sweep).count(), sweeps);
    }
}
