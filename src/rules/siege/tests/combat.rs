//! Strikes, armour, ailments, auras and aims.

use super::*;
use crate::rules::content::siege::{Boost, StrikeEffect, TreasureDef};

#[test]
fn every_guardian_attacks_and_casts_for_the_damage_that_is_described() {
    let artifacts = ["golden_lens", "whetstone_wheel", "star_chart"].map(id).to_vec();
    let treasures = Id::<TreasureDef>::all().collect();
    let laden = Gear { artifacts, treasures, twist: Some(id("close_quarters")), ..Gear::standard() };
    for (gear, guardian) in Id::<GuardianDef>::all().flat_map(|who| [(Gear::standard(), who), (laden.clone(), who)]) {
        for skill in [false, true] {
            let mut siege = geared(gear.clone());
            put(&mut siege, POST, guardian.as_str(), 1);
            put(&mut siege, POST + COLUMNS, "bloom_witch", 1);
            mine(&mut siege).cells[POST + COLUMNS].as_mut().unwrap().dazed = i32::MAX;
            give_in_siege(&mut siege, &Command::Upgrade { upgrade: Upgrade::of(guardian.tier) }).unwrap();
            line_up(&mut siege, &["slime"]);
            let stack = mine(&mut siege).cells[POST].as_mut().unwrap();
            stack.mana = if skill { guardian.mana * stack::MANA_POINT } else { 0 };
            let (cast, hit) = fight(&mut siege, 30).remove(0);
            let critical = mine(&mut siege).strike(guardian, skill).effects.iter().find_map(|effect| match *effect {
                StrikeEffect::Critical { power, .. } if hit.critical => Some(power),
                _ => None,
            });
            let field = mine(&mut siege);
            let shown = field.damage(POST, guardian, skill);
            assert_eq!((cast, hit.damage), (skill, percent_of(shown, critical.unwrap_or(100))), "{guardian:?}");
            let description = words::strike(field, POST, guardian, skill);
            assert!(description.contains(&words::amount(shown)), "{shown} is not in {description:?}");
        }
    }
}

#[test]
fn the_damage_credited_to_a_guardian_is_the_health_that_it_took() {
    for guardian in Id::<GuardianDef>::all() {
        let mut siege = with_stacks(&[(POST, guardian.as_str(), 1)]);
        spar(&mut siege, "slime", 300);
        let lost = DUMMY_HEALTH - siege.view.raiders[0].health;
        assert_eq!(mine(&mut siege).dealt, [(guardian, lost)]);
    }
}

#[test]
fn a_kill_by_burning_counts_and_pays() {
    let mut siege = with_stacks(&[(POST, "ember_imp", 1)]);
    spar(&mut siege, "slime", 13);
    (mine(&mut siege).cells[POST], siege.view.raiders[0].health) = (None, 1);
    fight(&mut siege, TICKS_PER_SECOND);
    let field = mine(&mut siege);
    assert_eq!((field.tally(Tally::Kills), field.purse.coins), (1, RICH.coins + ECONOMY.kill.coins));
}

#[test]
fn armour_cuts_physical_damage_until_it_is_sundered_and_magic_ignores_it() {
    let hits = |name, kind| spar(&mut with_stacks(&[(2, name, 1)]), kind, 40);
    assert!(hits("slinger", "beetle")[0].1.damage < hits("slinger", "slime")[0].1.damage);
    assert_eq!(hits("oracle", "beetle")[0].1.damage, hits("oracle", "slime")[0].1.damage);
    assert!(hits("golem", "beetle")[1].1.damage > hits("golem", "beetle")[0].1.damage);
}

#[test]
fn an_aura_reaches_only_the_cells_around() {
    let mut siege = with_stacks(&[(COLUMNS, "bloom_witch", 2)]);
    let boosted: Vec<_> = (0..CELLS).filter(|&cell| mine(&mut siege).boost(cell, Boost::Damage) == 40).collect();
    assert_eq!(boosted, [0, 1, 7, 12, 13]);
}

#[test]
fn golems_sun_sentinels_and_void_reapers_break_armour() {
    for name in ["golem", "sun_sentinel", "void_reaper"] {
        let mut siege = with_stacks(&[(POST, name, 1)]);
        spar(&mut siege, "beetle", 20);
        assert!(siege.view.raiders[0].armour_left() < siege.view.raiders[0].armour.into(), "{name}");
    }
}

#[test]
fn oracles_and_aurora_spirits_speed_a_neighbours_mana_and_bloom_witches_raise_its_damage() {
    let beside = |cell, name| {
        let mut siege = with_stacks(&[(POST, "slinger", 1), (cell, name, 1)]);
        spar(&mut siege, "slime", 50);
        let field = mine(&mut siege);
        (field.cells[POST].unwrap().mana, field.dealt.iter().find(|entry| entry.0 == id("slinger")).unwrap().1)
    };
    for (name, gains) in [("oracle", (true, false)), ("aurora_spirit", (true, false)), ("bloom_witch", (false, true))] {
        let (near, far) = (beside(POST + 1, name), beside(POST + 2, name));
        assert_eq!((near.0 > far.0, near.1 > far.1), gains, "{name}");
    }
}

#[test]
fn a_stun_stops_a_raider_and_a_boss_shakes_it_off_sooner() {
    let [slime, ogre, ghost] = ["slime", "ogre", "ghost"].map(|kind| ticks_stunned(&mut with_stacks(&[]), kind));
    assert!((1..slime).contains(&ogre));
    assert_eq!(ghost, 0);
}

#[test]
fn an_execution_spares_bosses() {
    let mut siege = with_stacks(&[(POST, "void_reaper", 1)]);
    line_up(&mut siege, &["slime", "ogre", "stone_golem"]);
    siege.view.raiders.iter_mut().for_each(|raider| raider.health /= 10);
    fight(&mut siege, 200);
    assert_eq!(siege.view.raiders.iter().map(|raider| raider.id).collect::<Vec<_>>(), [1, 2]);
}

#[test]
fn every_aim_picks_its_own_target() {
    for &aim in Aim::VARIANTS {
        let mut siege = with_stacks(&[(POST, "slinger", 1)]);
        line_up(&mut siege, &["slime", "ogre", "slime", "slime", "slime"]);
        let raiders = &mut siege.view.raiders;
        raiders[..4].iter_mut().for_each(|raider| raider.distance += 500);
        raiders.iter_mut().zip([2, 2, 1, 3, 2]).for_each(|(raider, share)| raider.health /= share);
        assert_eq!(give_in_siege(&mut siege, &Command::Aim { cell: POST, aim }).is_ok(), aim != Aim::Bosses);
        let expected = match aim {
            Aim::Oldest => 0,
            Aim::Bosses => 1,
            Aim::Strongest => 2,
            Aim::Weakest => 3,
            Aim::Nearest => 4,
        };
        assert_eq!(fight(&mut siege, 10)[0].1.raider, expected, "{aim:?}");
    }
}
