//! What two players can do that one cannot.

use super::talents::{end_wave, number};
use super::*;
use crate::rules::content::siege::{Gain, Perk, PerkStat, Quirk, RaiderDef};

const GUEST: Seat = Seat::Partner;

fn lantern_road(gear: Gear) -> BattleSetup {
    BattleSetup { gear, ..BattleSetup::for_test(Mode::LanternRoad, 1) }
}

fn opened() -> Siege {
    Siege::for_two(&lantern_road(Gear::standard()), &lantern_road(Gear::standard()), 20)
}

/// With no missions, and no wave coming.
pub(super) fn pair() -> Siege {
    let mut siege = opened();
    siege.view.fields.iter_mut().for_each(|field| field.missions.clear());
    (siege.view.wave_tick, siege.view.respite) = (WAVES.spawn_ticks, 2000);
    siege
}

fn put_across(siege: &mut Siege, cell: usize, name: &str, count: i32) {
    siege.view.fields[GUEST as usize].cells[cell] = Some(Stack::new(id(name), count));
}

fn counts(siege: &Siege, name: &str) -> [i32; 2] {
    Seat::BOTH.map(|seat| siege.view.field(seat).count_of(id(name)))
}

fn coins(siege: &Siege) -> [i64; 2] {
    Seat::BOTH.map(|seat| siege.view.field(seat).purse.coins)
}

#[test]
fn a_sent_guardian_joins_the_friends_stack() {
    let mut siege = pair();
    put(&mut siege, 4, "golem", 2);
    put_across(&mut siege, 9, "golem", 2);
    give(&mut siege, Command::Send { cell: 4 });
    assert_eq!(counts(&siege, "golem"), [1, 3]);
    assert_eq!(siege.view.check(GUEST, &Command::Merge { cell: 9 }), Ok(()));
}

#[test]
fn a_guardian_is_not_sent_where_it_would_be_lost_nor_a_mythic_at_all() {
    let mut siege = pair();
    put(&mut siege, 0, "golem", 1);
    put(&mut siege, 1, "phoenix", 1);
    (0..CELLS).for_each(|cell| put_across(&mut siege, cell, "slinger", 3));
    let refusals = [0, 1, 2, usize::MAX].map(|cell| siege.view.check(HOST, &Command::Send { cell }).unwrap_err());
    assert_eq!(refusals, [Refusal::FriendIsFull, Refusal::TooGreatToSend, Refusal::NoGuardian, Refusal::NoGuardian]);
}

#[test]
fn given_coins_change_purses_and_none_can_be_taken() {
    let mut siege = pair();
    let [own, theirs] = coins(&siege);
    give(&mut siege, Command::Give { coins: 30 });
    assert_eq!(coins(&siege), [own - 30, theirs + 30]);
    for coins in [0, -1, i64::MIN, own, i64::MAX] {
        assert!(siege.apply(HOST, &Command::Give { coins }).is_err(), "{coins}");
    }
}

#[test]
fn the_computer_partner_takes_no_gifts() {
    let siege = with_stacks(&[(0, "golem", 1)]);
    for command in [Command::Send { cell: 0 }, Command::Give { coins: 1 }] {
        assert_eq!(siege.view.check(HOST, &command), Err(Refusal::NoFriend));
    }
}

#[test]
fn a_mythic_for_two_needs_its_witness_on_the_other_field() {
    for mythic in GuardianDef::for_two() {
        assert!(!siege(1).view.host_field().recipes.contains(&mythic));
        let mut siege = pair();
        gather(&mut siege, mythic);
        let witness = mythic.witness.unwrap().as_str();
        put(&mut siege, CELLS - 1, witness, 1);
        assert_eq!(siege.view.check(HOST, &Command::Craft), Err(Refusal::NoWitness));
        give(&mut siege, Command::Send { cell: CELLS - 1 });
        give(&mut siege, Command::Craft);
        assert_eq!((counts(&siege, mythic.as_str()), counts(&siege, witness)), ([1, 0], [0, 1]));
    }
}

#[test]
fn the_beacon_keeper_grows_only_while_a_legendary_faces_it() {
    let mut siege = pair();
    put(&mut siege, 2, "beacon_keeper", 1);
    let gain = |siege: &Siege| siege.view.host_field().layout().gains(Gain::Damage)[2];
    put_across(&mut siege, 2, "duelist", 1);
    put_across(&mut siege, 3, "sky_lancer", 1);
    end_wave(&mut siege);
    assert_eq!(gain(&siege), 0);
    put_across(&mut siege, 2 + COLUMNS, "void_reaper", 1);
    end_wave(&mut siege);
    assert_eq!(gain(&siege), number("beacon_keeper"));
}

#[test]
fn the_matchmaker_brings_both_fields_what_both_have() {
    let mut siege = pair();
    [(1, "golem"), (2, "matchmaker"), (3, "oracle")]
        .into_iter()
        .for_each(|(cell, name)| put(&mut siege, cell, name, 1));
    put_across(&mut siege, 10, "golem", 1);
    end_wave(&mut siege);
    assert_eq!((counts(&siege, "golem"), counts(&siege, "oracle")), ([2, 2], [1, 0]));
}

#[test]
fn the_toastmaster_pays_both_for_each_kind_in_common() {
    let mut siege = pair();
    for (cell, name) in ["toastmaster", "golem", "oracle", "golem", "sapper"].into_iter().enumerate() {
        put(&mut siege, cell, name, 1);
    }
    put_across(&mut siege, 0, "golem", 3);
    put_across(&mut siege, 1, "oracle", 1);
    assert_eq!(end_wave(&mut siege).coins, 2 * i64::from(number("toastmaster")));
    assert_eq!(coins(&siege)[0], coins(&siege)[1]);
}

#[test]
fn a_sworn_raider_is_hit_only_by_its_own_field() {
    for seat in Seat::BOTH {
        let mut siege = pair();
        put(&mut siege, POST, "sapper", 1);
        put_across(&mut siege, POST, "sapper", 1);
        line_up(&mut siege, &["oathbound"]);
        siege.view.raiders[0].sworn_to = Raider::new(0, id("oathbound"), 1, ROAD.entrance(seat)).sworn_to;
        fight(&mut siege, 60);
        assert!(siege.view.field(seat).total_dealt() > 0);
        assert_eq!(siege.view.field(seat.other()).total_dealt(), 0);
    }
}

#[test]
fn a_yoked_raider_takes_whole_hits_only_while_both_fields_strike_it() {
    let Some(Quirk::Yoked { percent, .. }) = id::<RaiderDef>("yoked_ox").quirk else { panic!("the ox is yoked") };
    let last_hit = |with_friend: bool| {
        let mut siege = pair();
        put(&mut siege, POST, "pikeman", 1);
        if with_friend {
            put_across(&mut siege, POST, "pikeman", 1);
        }
        spar(&mut siege, "yoked_ox", 40).iter().rfind(|(skill, _)| !skill).unwrap().1.damage
    };
    assert_eq!(last_hit(false), percent_of(last_hit(true), 100 - percent));
}

#[test]
fn two_seats_meet_tougher_raiders_and_waves_that_need_both_fields() {
    let (alone, together) = (Siege::new(&lantern_road(Gear::standard()), 20).view, opened().view);
    assert!(together.usual_health() > alone.usual_health());
    let shared = |view: &View| -> Vec<u32> {
        (1..=20).filter(|&wave| WAVES.two_seats.leaders.contains(&view.leader_of(wave))).collect()
    };
    assert_eq!((shared(&alone), shared(&together)), (vec![], vec![4, 8, 12, 16]));
}

#[test]
fn each_seat_has_its_own_gear_and_the_kinder_road_perk_holds() {
    let gear = Gear { pet: Some(id("magpie")), recipes: vec![id("phoenix")], ..Gear::standard() };
    let mut siege = Siege::for_two(&lantern_road(Gear::standard()), &lantern_road(gear), 20);
    for stat in [PerkStat::RaiderArmour, PerkStat::RaiderLimit] {
        siege.view.fields[GUEST as usize].perks.push(Perk { stat, amount: 10, of: Default::default() });
    }
    assert_eq!((siege.view.armour_of(id("slime")), siege.view.raider_limit()), (0, WAVES.raider_limit + 10));
    assert_eq!(siege.view.field(GUEST).recipes.len(), 1 + GuardianDef::for_two().count());
    let events = pass(&mut siege, id::<PetDef>("magpie").period);
    let tricks: Vec<_> = events.into_iter().filter(|event| matches!(event, Event::Trick { .. })).collect();
    assert_eq!(tricks, [Event::Trick { seat: GUEST, pet: id("magpie") }]);
}

#[test]
fn a_twin_is_any_later_state_and_nothing_that_would_pay_more() {
    let (ours, mut later) = (opened(), opened());
    pass(&mut later, 400);
    assert_eq!(ours.check_twin(&later), Ok(()));
    let forgeries: [fn(&mut View); 7] = [
        |view| view.spark_rate = 900,
        |view| view.outcome = Some(Outcome::Won),
        |view| (view.endless, view.waves, view.wave) = (true, 400, 400),
        |view| view.fields[0].tallies[Tally::Crafts as usize] = 5000,
        |view| view.fields[0].missions.extend(view.fields[1].missions.clone()),
        |view| view.fields[0].purse.coins = -1,
        |view| view.guest = None,
    ];
    for (index, forge) in forgeries.into_iter().enumerate() {
        let mut forged = later.clone();
        forge(&mut forged.view);
        assert!(ours.check_twin(&forged).is_err(), "{index}");
    }
}
