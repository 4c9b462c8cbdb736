//! Raiders' quirks and affixes.

use super::*;
use crate::rules::content::roadside::AFFIXES;
use crate::rules::content::run::AffixId;
use crate::rules::content::siege::{Quirk, RaiderDef};

/// Slimes that stand still by `POST`, of which the last has an affix. Returns its form too.
fn affixed(affix: &str, slimes: usize, stacks: &[(usize, &str, i32)]) -> (Siege, Quirk) {
    let mut siege = with_stacks(stacks);
    line_up(&mut siege, &vec!["slime"; slimes]);
    siege.view.affixes = vec![Some(id(affix))];
    siege.view.apply(&Event::Affixed { raider: slimes as u32 - 1, affix: id(affix) });
    (siege, AFFIXES.forms[&id(affix)].quirk)
}

fn quirk_of(kind: &str) -> Quirk {
    id::<RaiderDef>(kind).quirk.unwrap()
}

fn first_hit(name: &str, kind: &str) -> Option<i64> {
    spar(&mut with_stacks(&[(POST, name, 1)]), kind, 20).first().map(|(_, hit)| hit.damage)
}

fn damage(name: &str) -> i64 {
    id::<GuardianDef>(name).damage
}

fn slay_first(siege: &mut Siege) {
    siege.view.raiders[0].health = 0;
    slaying::bury(&mut Executor::new(&mut siege.view));
}

#[test]
fn a_flier_needs_long_range_and_a_lurker_a_near_cell() {
    assert_eq!([first_hit("brawler", "crow"), first_hit("slinger", "crow")], [None, Some(damage("slinger"))]);
    let sees = |cell, kind| !spar(&mut with_stacks(&[(cell, "crossbowman", 1)]), kind, 20).is_empty();
    assert_eq!([sees(POST, "spider"), sees(14, "spider"), sees(14, "slime")], [true, false, true]);
}

#[test]
fn rats_want_splashes_guards_single_blows_and_elementals_steel() {
    let Quirk::Scatters { percent } = quirk_of("rat") else { panic!() };
    assert_eq!(first_hit("oracle", "rat"), Some(percent_of(damage("oracle"), 100 - percent)));
    assert_eq!(first_hit("sapper", "rat"), Some(damage("sapper")));

    let Quirk::Spellproof { percent } = quirk_of("ice_elemental") else { panic!() };
    assert_eq!(first_hit("oracle", "ice_elemental"), Some(percent_of(damage("oracle"), 100 - percent)));
    assert_eq!(first_hit("golem", "ice_elemental"), Some(damage("golem") * 100 / 130));

    let Quirk::Braced { percent } = quirk_of("clockwork_guard") else { panic!() };
    let mut siege = with_stacks(&[(POST, "storm_caller", 1)]);
    line_up(&mut siege, &["clockwork_guard"; 2]);
    fight(&mut siege, 12);
    let whole = damage("storm_caller");
    assert_eq!([lost_by(&siege, 0), lost_by(&siege, 1)], [whole, percent_of(whole, 100 - percent)]);
}

#[test]
fn wolves_must_be_slowed_first_and_scarecrows_set_alight() {
    let hits = |name, kind| {
        let hits = spar(&mut with_stacks(&[(POST, name, 1)]), kind, 25);
        [hits[0].1.damage, hits[1].1.damage]
    };
    let (Quirk::Nimble { percent: less }, Quirk::Tinder { percent: more }) = (quirk_of("wolf"), quirk_of("scarecrow"))
    else {
        panic!()
    };
    assert_eq!(hits("frost_sprite", "wolf"), [100 - less, 100].map(|it| percent_of(damage("frost_sprite"), it)));
    assert_eq!(hits("ember_imp", "scarecrow"), [100, 100 + more].map(|it| percent_of(damage("ember_imp"), it)));
}

#[test]
fn a_treant_lets_spiders_loose_where_it_falls() {
    let mut siege = with_stacks(&[]);
    line_up(&mut siege, &["treant"]);
    slay_first(&mut siege);
    assert_eq!(siege.view.raiders.iter().map(|raider| raider.kind.as_str()).collect::<Vec<_>>(), ["spider"; 2]);
    assert_eq!(siege.view.raiders[0].distance, spot());
}

#[test]
fn cutpurses_steal_as_they_live_but_leave_no_debt() {
    let Quirk::Steals { coins, every } = quirk_of("cutpurse") else { panic!() };
    let mut siege = staged(journey());
    line_up(&mut siege, &["cutpurse"; 3]);
    siege.view.fields[1].purse.coins = 1;
    pass(&mut siege, every);
    assert_eq!(mine(&mut siege).purse.coins, RICH.coins);
    pass(&mut siege, 1);
    assert_eq!(siege.view.fields.each_ref().map(|field| field.purse.coins), [RICH.coins - 3 * coins, 0]);
}

#[test]
fn a_shield_turns_its_first_hits_and_plates_cap_every_one() {
    let (mut siege, Quirk::Shielded { hits }) = affixed("shielded", 1, &[(POST, "slinger", 1)]) else { panic!() };
    assert_eq!(fight(&mut siege, 120).iter().position(|(_, hit)| hit.damage > 0), Some(hits as usize));

    let (mut siege, Quirk::Plated { percent }) = affixed("plated", 1, &[(POST, "duelist", 1)]) else { panic!() };
    (siege.view.raiders[0].health, siege.view.raiders[0].full_health) = (1000, 1000);
    assert!(fight(&mut siege, 40).iter().all(|(_, hit)| hit.damage == 10 * percent));
}

#[test]
fn the_swift_run_faster_and_the_raging_only_under_half_health() {
    let stride = |affix, health| {
        let (mut siege, quirk) = affixed(affix, 1, &[]);
        (siege.view.raiders[0].speed, siege.view.raiders[0].health) = (100, health);
        siege.view.raiders[0].take_affix(id(affix));
        siege.view.raiders[0].walk(&[], 0);
        (i64::from(siege.view.raiders[0].stride), quirk)
    };
    let (fast, Quirk::Swift { percent }) = stride("swift", DUMMY_HEALTH) else { panic!() };
    assert_eq!(fast, 100 + percent);
    let (fast, Quirk::Raging { pace, percent }) = stride("raging", DUMMY_HEALTH / 2 - 1) else { panic!() };
    assert_eq!((stride("raging", DUMMY_HEALTH / 2).0, fast), (100, 100 + pace));

    let (mut siege, _) = affixed("raging", 1, &[(POST, "oracle", 1)]);
    siege.view.raiders[0].health = DUMMY_HEALTH / 2;
    let hits = fight(&mut siege, 20);
    assert_eq!([hits[0].1.damage, hits[1].1.damage], [100, 100 - percent].map(|it| percent_of(damage("oracle"), it)));
}

#[test]
fn mending_stops_while_it_burns() {
    let (mut siege, Quirk::Mending { percent }) = affixed("mending", 1, &[]) else { panic!() };
    let raider = &mut siege.view.raiders[0];
    raider.health = 10;
    raider.ail(0);
    assert_eq!(raider.health, 10 + percent_of(DUMMY_HEALTH, percent));
    raider.afflict(Affliction::Burn { damage: 10, ticks: 20 });
    raider.ail(0);
    assert_eq!(raider.health, percent_of(DUMMY_HEALTH, percent));
}

#[test]
fn thorns_and_bursts_daze_only_the_near() {
    let dazes = |siege: &mut Siege| [POST, 14].map(|cell| mine(siege).cells[cell].unwrap().dazed);
    let stacks = [(POST, "crossbowman", 1), (14, "crossbowman", 1)];
    let (mut siege, Quirk::Thorny { daze, .. }) = affixed("thorny", 1, &stacks) else { panic!() };
    assert_eq!(fight(&mut siege, 13).len(), 2);
    assert_eq!(dazes(&mut siege), [daze - 1, 0]);

    let (mut siege, Quirk::Volatile { daze, .. }) = affixed("volatile", 1, &stacks) else { panic!() };
    slay_first(&mut siege);
    assert_eq!(dazes(&mut siege), [daze, 0]);
}

#[test]
fn a_death_nearby_feeds_the_vampiric_and_swells_the_vengeful() {
    let (mut siege, Quirk::Vampiric { percent, reach }) = affixed("vampiric", 3, &[]) else { panic!() };
    siege.view.raiders[2].health = 1;
    siege.view.raiders[1].distance += reach + 1;
    (0..2).for_each(|_| slay_first(&mut siege));
    assert_eq!(siege.view.raiders[0].health, 1 + percent_of(DUMMY_HEALTH, percent));

    let (mut siege, Quirk::Vengeful { percent, most, .. }) = affixed("vengeful", 10, &[]) else { panic!() };
    (0..9).for_each(|_| slay_first(&mut siege));
    assert_eq!(
        siege.view.raiders[0].health,
        (0..most).fold(DUMMY_HEALTH, |health, _| percent_of(health, 100 + percent))
    );
}

#[test]
fn the_undying_rise_once() {
    let (mut siege, Quirk::Undying { percent }) = affixed("undying", 1, &[]) else { panic!() };
    slay_first(&mut siege);
    assert_eq!(siege.view.raiders[0].health, percent_of(DUMMY_HEALTH, percent));
    slay_first(&mut siege);
    assert!(siege.view.raiders.is_empty());
}

#[test]
fn nothing_ails_the_warded() {
    let (mut siege, _) = affixed("warded", 2, &[(POST, "glacier_bear", 1), (POST + 1, "sun_sentinel", 1)]);
    fight(&mut siege, 30);
    assert_eq!([0, 1].map(|index| words::ailments(&siege.view.raiders[index]).is_empty()), [false, true]);
}

#[test]
fn a_banner_shields_the_near_and_a_bodyguard_draws_the_fire() {
    let (mut siege, Quirk::Bannered { percent, reach }) = affixed("bannered", 3, &[(POST, "oracle", 1)]) else {
        panic!()
    };
    siege.view.raiders[1].distance += reach + 1;
    assert_eq!([0, 1, 2].map(|index| siege.view.shield_of(&siege.view.raiders[index])), [percent, 0, 0]);
    assert_eq!(fight(&mut siege, 10)[0].1.damage, percent_of(damage("oracle"), 100 - percent));

    let (mut siege, Quirk::Guarding { percent }) = affixed("guarding", 3, &[(POST, "oracle", 1)]) else { panic!() };
    let hit = fight(&mut siege, 10).remove(0).1;
    assert_eq!((hit.raider, hit.damage), (2, percent_of(damage("oracle"), 100 - percent)));
}

#[test]
fn the_gilded_are_tougher_and_pay_only_in_time() {
    for late in [0, 1] {
        let (mut siege, Quirk::Gilded { percent, coins, ticks }) = affixed("gilded", 1, &[]) else { panic!() };
        assert_eq!(siege.view.raiders[0].health, percent_of(DUMMY_HEALTH, 100 + percent));
        siege.view.tick = ticks + late;
        slay_first(&mut siege);
        assert_eq!(mine(&mut siege).purse.coins - RICH.coins, ECONOMY.kill.coins + if late == 0 { coins } else { 0 });
    }
}

#[test]
fn a_set_ups_affix_falls_on_its_share_of_a_wave() {
    for affix in AffixId::all() {
        let mut siege = Siege::new(&BattleSetup { affix: Some(affix), ..journey() }, 10);
        pass(&mut siege, WAVES.spawn_ticks);
        let bearers = siege.view.raiders.iter().filter(|raider| raider.affix == Some(affix)).count();
        assert_eq!(
            bearers,
            siege.view.raiders.len().div_ceil(2 * AFFIXES.forms[&affix].one_in as usize) * 2,
            "{affix:?}"
        );
    }
}

#[test]
fn only_lantern_road_deals_affixes_itself_and_only_to_later_waves() {
    assert!((1..=10).all(|wave| siege(1).view.affix_of(wave).is_none()));
    let view = Siege::new(&BattleSetup::for_test(Mode::LanternRoad, 1), 80).view;
    let waves: Vec<_> = (1..=80).filter(|&wave| view.affix_of(wave).is_some()).collect();
    assert!(waves[0] == AFFIXES.from_wave && waves.iter().all(|&wave| !view.leader_of(wave).boss));
    assert!(AffixId::all().all(|affix| view.affixes.contains(&Some(affix))));
}
