//! Artifacts, twists, pets and treasures.

use super::*;
use crate::rules::content::siege::{Perk, PerkStat, RaiderDef, TreasureDef};
use crate::rules::modifier::Modifier;

fn with_artifact(artifact: Id<ArtifactDef>) -> Siege {
    geared(Gear { artifacts: vec![artifact], ..Gear::standard() })
}

fn coins_gained(siege: &mut Siege, command: Command) -> i64 {
    let before = mine(siege).purse.coins;
    give_in_siege(siege, &command).unwrap();
    mine(siege).purse.coins - before
}

fn wages(siege: &mut Siege) -> i64 {
    siege.view.wave_tick = WAVES.wave_ticks - 1;
    coins_gained(siege, Command::Wait { ticks: 1 })
}

fn arrivals(siege: &mut Siege, command: Command) -> i64 {
    let once = |_| {
        mine(siege).cells = [None; CELLS];
        give_in_siege(siege, &command).unwrap().iter().filter(|event| matches!(event, Event::Arrived { .. })).count()
            as i64
    };
    (0..100).map(once).sum()
}

/// Plays out, against raiders too tough to die, the thing that a perk claims to raise.
fn gauge(mut siege: Siege, perk: Perk, guardian: Id<GuardianDef>) -> i64 {
    let siege = &mut siege;
    siege.view.toughness *= 10_000;
    put(siege, POST, guardian.as_str(), 1);
    let mut strikes = |kind, skill| spar(siege, kind, 600).into_iter().filter(move |strike| strike.0 == skill);
    match perk.stat {
        PerkStat::Damage | PerkStat::HeldDamage => strikes("slime", false).next().unwrap().1.damage,
        PerkStat::SkillDamage => strikes("slime", true).next().unwrap().1.damage,
        PerkStat::BossDamage => strikes("lich", false).next().unwrap().1.damage,
        PerkStat::Haste => strikes("slime", false).count() as i64,
        PerkStat::Mana => strikes("slime", true).count() as i64,
        PerkStat::Range => {
            line_up(siege, &["slime"]);
            let struck = |&along: &i32| {
                siege.view.raiders[0].distance = along;
                !fight(siege, 12).is_empty()
            };
            (0..ROAD.lap()).step_by(200).filter(struck).count() as i64
        }
        PerkStat::Control => ticks_stunned(siege, "slime") as i64,
        PerkStat::Interest | PerkStat::Wages => wages(siege),
        PerkStat::Bounty => {
            siege.view.apply(&Event::Entered { kind: id("slime"), health: 0, entrance: 0 });
            coins_gained(siege, Command::Wait { ticks: 1 })
        }
        PerkStat::SummonPrice => -coins_gained(siege, Command::Summon),
        PerkStat::UpgradePrice => -coins_gained(siege, Command::Upgrade { upgrade: Upgrade::Epic }),
        PerkStat::LuckyChance => arrivals(siege, Command::LuckyRoll { tier: Tier::Rare }),
        PerkStat::Twin => arrivals(siege, Command::Summon),
        PerkStat::HuntRest => {
            win_a_hunt(siege);
            siege.view.hunt_ticks().into()
        }
        PerkStat::RaiderHealth => after(siege, 1).raiders[0].full_health,
        PerkStat::RaiderSpeed => after(siege, 1).raiders[0].stride.into(),
        PerkStat::RaiderArmour => {
            siege.view.lineup[0] =
                Id::<RaiderDef>::all().filter(|kind| !kind.is_great()).max_by_key(|kind| kind.armour).unwrap();
            after(siege, 1).raiders[0].armour_left()
        }
        PerkStat::PackSize => after(siege, WAVES.spawn_ticks).raiders.len() as i64,
        PerkStat::RaiderLimit => after(siege, 1800).raiders.len() as i64,
        PerkStat::BossTime => {
            siege.view.wave = 10;
            after(siege, 1800).tick.into()
        }
    }
}

fn helped(perk: Perk) -> impl Iterator<Item = Id<GuardianDef>> {
    Id::<GuardianDef>::all().filter(move |guardian| perk.of.includes(guardian))
}

fn moves_as_it_says(siege: &Siege, perk: Perk, guardian: Id<GuardianDef>) -> bool {
    let change = gauge(siege.clone(), perk, guardian) - gauge(with_stacks(&[]), perk, guardian);
    change.signum() == i64::from(perk.amount.signum())
}

/// Whether a modifier brings this perk, and it alone tells for some guardian. For the weakest, a few percent round away.
pub fn perk_matters(modifier: Modifier, perk: Perk) -> bool {
    let mut brought =
        Siege::new(&BattleSetup { modifiers: vec![modifier], ..BattleSetup::for_test(Mode::Journey, 1) }, 10);
    let mut siege = with_stacks(&[]);
    mine(&mut siege).perks.extend(mine(&mut brought).perks.iter().filter(|&&other| other == perk));
    helped(perk).any(|guardian| moves_as_it_says(&siege, perk, guardian))
}

fn after(siege: &mut Siege, ticks: u32) -> &View {
    (0..ticks).for_each(|_| drop(wait(siege, 1)));
    &siege.view
}

#[test]
fn every_perk_of_every_artifact_and_twist_moves_what_it_names_the_way_that_it_says() {
    let artifacts = Id::<ArtifactDef>::all().map(|artifact| (with_artifact(artifact), &artifact.def().perks));
    let twisted = |twist: Id<TwistDef>| (geared(Gear { twist: Some(twist), ..Gear::standard() }), &twist.def().perks);
    for (siege, perks) in artifacts.chain(Id::all().map(twisted)) {
        for &perk in perks {
            assert!(moves_as_it_says(&siege, perk, helped(perk).next().unwrap()), "{perk:?}");
        }
    }
}

#[test]
fn a_twist_holds_for_the_partner_and_an_artifact_does_not() {
    let twist: Id<TwistDef> = id("stampede");
    let siege = geared(Gear { twist: Some(twist), artifacts: vec![id("war_drum")], ..Gear::standard() });
    assert_eq!(siege.view.field(Seat::Partner).perks, twist.perks);
}

#[test]
fn interest_and_the_lens_grow_with_the_coins_held_up_to_their_caps() {
    let holding = |artifact, coins| {
        let mut siege = with_artifact(id(artifact));
        mine(&mut siege).purse.coins = coins;
        put(&mut siege, POST, "sky_lancer", 1);
        siege
    };
    let [none, some, most] = [0, 100, 900_000_000].map(|coins| wages(&mut holding("moon_bank", coins)));
    assert!(none < some && some < most && most == none + ECONOMY.most_interest);
    let hit = |coins| spar(&mut holding("golden_lens", coins), "slime", 10)[0].1.damage;
    let [none, some, capped, most] = [0, 100, ECONOMY.lens_coins, i64::MAX].map(hit);
    assert!(none < some && some < capped && capped == most);
}

#[test]
fn every_pet_changes_the_battle_when_its_time_comes_and_not_before() {
    for pet in Id::<PetDef>::all() {
        let [with, without] = [Some(pet), None].map(|pet_brought| {
            let mut siege = geared(Gear { pet: pet_brought, ..Gear::standard() });
            put(&mut siege, POST, "slinger", 1);
            siege.view.tick = pet.period - 5;
            [4, 1].map(|ticks| {
                let view = after(&mut siege, ticks);
                to_json(&(&view.fields, &view.raiders))
            })
        });
        assert!(with[0] == without[0] && with[1] != without[1], "{pet:?}");
    }
}

#[test]
fn no_pet_wounds_a_boss_or_summons_onto_a_full_field() {
    for pet in Id::<PetDef>::all() {
        let mut siege = geared(Gear { pet: Some(pet), ..Gear::standard() });
        (0..CELLS).for_each(|cell| put(&mut siege, cell, "slinger", 3));
        line_up(&mut siege, &["ogre", "stone_golem"]);
        siege.view.tick = pet.period - 1;
        let mut executor = Executor::new(&mut siege.view);
        tick::let_pet_act(&mut executor, &mut Rng::seeded(1));
        assert_eq!(executor.into_events(), [Event::Trick { seat: HOST, pet }]);
        assert!(siege.view.raiders.iter().all(|raider| raider.health == DUMMY_HEALTH));
    }
}

#[test]
fn every_mythic_has_a_treasure_that_changes_what_it_alone_does() {
    for mythic in Tier::Mythic.guardians() {
        let outcome = |treasures: Vec<Id<TreasureDef>>| {
            let mut siege = geared(Gear { treasures, ..Gear::standard() });
            put(&mut siege, POST, mythic.as_str(), 1);
            line_up(&mut siege, &[vec!["ogre"], vec!["slime"; 9]].concat());
            // Some treasures finish off the wounded.
            siege.view.raiders.iter_mut().skip(1).step_by(2).for_each(|raider| raider.health /= 4);
            fight(&mut siege, 600);
            to_json(&(mine(&mut siege).purse, mine(&mut siege).tallies, &siege.view.raiders))
        };
        let (own, others): (Vec<_>, _) = Id::<TreasureDef>::all().partition(|treasure| treasure.mythic == mythic);
        assert_eq!(own.len(), 1);
        assert!(outcome(own) != outcome(Vec::new()) && outcome(others) == outcome(Vec::new()), "{mythic:?}");
    }
}
