use super::road::{CELLS, COLUMNS, HEIGHT, ROAD, WIDTH};
use super::*;
use crate::rules::content::lane::{Boost, GuardianDef, Price, Tier, Upgrade};
use crate::rules::content::{Id, id};
use crate::rules::random::Rng;
use crate::rules::seam::{Act, Outcome};
use crate::rules::setup::Difficulty;
use crate::rules::to_json;
use strum::VariantArray;

const RICH: Price = Price { coins: 100_000, stones: 1000 };
const DUMMY_HEALTH: i64 = 1_000_000_000;

fn siege(seed: u32) -> Siege {
    Siege::new(&BattleSetup::for_test(Mode::Journey, seed), 10)
}

fn mine(siege: &mut Siege) -> &mut Field {
    &mut siege.view.fields[Side::Player as usize]
}

fn with_stacks(stacks: &[(usize, &str, i32)]) -> Siege {
    let mut siege = siege(1);
    for &(cell, name, count) in stacks {
        mine(&mut siege).cells[cell] = Some(Stack { count, ..Stack::empty(id(name)) });
    }
    mine(&mut siege).purse = RICH;
    siege
}

/// Holds a raider on the shared straight by cell 2 for a while, and returns the strikes on it.
fn spar(siege: &mut Siege, kind: &str, ticks: u32) -> Vec<(bool, Hit)> {
    let (post, mut events, mut rng) = (road::cell_center(Side::Player, 2), Vec::new(), Rng::seeded(1));
    let spot = (0..ROAD.lap()).min_by_key(|&along| ROAD.at(along).distance_squared(post)).unwrap();
    siege.view.raiders = vec![Raider::new(0, id(kind), DUMMY_HEALTH, spot)];
    for _ in 0..ticks {
        siege.view.raiders[0].distance = spot;
        siege.view.fight(&mut rng, &mut events);
        siege.view.tick += 1;
    }
    let strike = |event| if let Event::Struck { skill, hits, .. } = event { Some((skill, hits[0])) } else { None };
    events.into_iter().filter_map(strike).collect()
}

fn wait(siege: &mut Siege, ticks: u32) -> Vec<Event> {
    siege.apply(&Command::Wait { ticks }).unwrap_or_default()
}

#[test]
fn the_board_opens_empty_and_each_summon_costs_more() {
    let mut siege = siege(1);
    assert!(Side::BOTH.iter().all(|&side| siege.view.field(side).stacks().count() == 0));
    let mut prices = Vec::new();
    while siege.view.check(&Command::Summon).is_ok() {
        let before = mine(&mut siege).purse.coins;
        siege.apply(&Command::Summon).unwrap();
        prices.push(before - mine(&mut siege).purse.coins);
    }
    assert!(prices.len() >= 4 && prices.is_sorted_by(|a, b| a < b), "{prices:?}");
    assert_eq!(siege.apply(&Command::Summon), Err(Refusal::NoCoins));
}

#[test]
fn three_merge_into_the_next_tier_up_to_epic() {
    let mut siege = with_stacks(&[(0, "slinger", 2), (1, "duelist", 3), (2, "sky_lancer", 3)]);
    assert_eq!(siege.apply(&Command::Merge { cell: 0 }), Err(Refusal::NeedThree));
    assert_eq!(siege.apply(&Command::Merge { cell: 2 }), Err(Refusal::TopTier));
    siege.apply(&Command::Merge { cell: 1 }).unwrap();
    let merged = mine(&mut siege).stack(1).unwrap();
    assert_eq!((merged.guardian.tier, merged.count), (Tier::Legendary, 1));
}

#[test]
fn a_full_field_refuses_a_summon_for_free_but_not_a_merge() {
    let mut siege = with_stacks(&(0..CELLS).map(|cell| (cell, "slinger", 3)).collect::<Vec<_>>());
    assert_eq!(siege.apply(&Command::Summon), Err(Refusal::FieldFull));
    assert_eq!(siege.apply(&Command::LuckyRoll { tier: Tier::Rare }), Err(Refusal::FieldFull));
    assert_eq!(mine(&mut siege).purse, RICH);
    assert!(siege.apply(&Command::Merge { cell: 7 }).is_ok());
}

#[test]
fn a_common_sells_for_coins_and_a_rare_for_stones_and_stacks_regroup() {
    let mut siege = with_stacks(&[(0, "slinger", 3), (1, "slinger", 1), (2, "golem", 1)]);
    siege.apply(&Command::Sell { cell: 0 }).unwrap();
    assert_eq!(mine(&mut siege).purse, Price { coins: RICH.coins + ECONOMY.sales[0].coins, ..RICH });
    siege.apply(&Command::Sell { cell: 2 }).unwrap();
    assert_eq!(siege.apply(&Command::Sell { cell: 2 }), Err(Refusal::NoGuardian));
    assert_eq!(mine(&mut siege).purse.stones, RICH.stones + 1);
    assert_eq!(mine(&mut siege).stacks().map(|(cell, stack)| (cell, stack.count)).collect::<Vec<_>>(), [(0, 3)]);
}

#[test]
fn an_upgrade_helps_only_its_own_group_and_the_top_one_costs_stones() {
    for &upgrade in Upgrade::VARIANTS {
        let (mut siege, before) = (with_stacks(&[]), Field::new(RICH, 0));
        siege.apply(&Command::Upgrade { upgrade }).unwrap();
        let after = mine(&mut siege);
        for guardian in Id::<GuardianDef>::all() {
            let [old, new] = [&before, after].map(|field| field.damage(0, guardian, false));
            assert_eq!(new > old, Upgrade::of(guardian.tier) == upgrade, "{guardian:?} {upgrade:?}");
        }
        assert_eq!(Some(after.odds()) == before.next_odds(), upgrade == Upgrade::Odds);
        assert_eq!(after.purse.stones < RICH.stones, upgrade == Upgrade::Legendary);
    }
}

#[test]
fn every_guardian_attacks_and_casts_for_the_damage_that_is_shown() {
    for guardian in Id::<GuardianDef>::all() {
        let mut siege = with_stacks(&[(2, guardian.as_str(), 1)]);
        let strikes = spar(&mut siege, "slime", 300);

        assert!(strikes.iter().any(|strike| strike.0), "{guardian:?} never casts");
        let shown = mine(&mut siege).damage(2, guardian, false);
        assert_eq!(strikes.iter().find(|strike| !strike.1.critical).unwrap().1.damage, shown, "{guardian:?}");
        assert_eq!(mine(&mut siege).total_dealt(), DUMMY_HEALTH - siege.view.raiders[0].health);
    }
}

#[test]
fn armour_cuts_physical_damage_until_it_is_sundered_and_magic_ignores_it() {
    let hits = |name, kind| spar(&mut with_stacks(&[(2, name, 1)]), kind, 40);
    assert!(hits("slinger", "beetle")[0].1.damage < hits("slinger", "slime")[0].1.damage);
    assert_eq!(hits("oracle", "beetle")[0].1.damage, hits("oracle", "slime")[0].1.damage);
    assert!(hits("golem", "beetle")[1].1.damage > hits("golem", "beetle")[0].1.damage);
}

#[test]
fn a_stun_stops_a_raider_and_a_boss_shakes_it_off_sooner() {
    let ticks_stopped = |kind| {
        let mut siege = with_stacks(&[(2, "brawler", 1)]);
        mine(&mut siege).cells[2].as_mut().unwrap().mana = id::<GuardianDef>("brawler").mana * field::MANA_POINT;
        spar(&mut siege, kind, 1);
        let raider = &mut siege.view.raiders[0];
        (1..40).filter(|&tick| raider.advance(tick) == 0 && raider.stride == 0).count()
    };
    assert!((1..ticks_stopped("slime")).contains(&ticks_stopped("ogre")));
    assert_eq!(ticks_stopped("ghost"), 0);
}

#[test]
fn an_aura_reaches_only_the_cells_around() {
    let mut siege = with_stacks(&[(COLUMNS, "bloom_witch", 2)]);
    let boosted: Vec<_> = (0..CELLS).filter(|&cell| mine(&mut siege).boost(cell, Boost::Damage) == 40).collect();
    assert_eq!(boosted, [0, 1, 7, 12, 13]);
}

#[test]
fn the_road_is_one_circuit_that_crosses_the_straight_twice_without_a_jump() {
    for along in -200..ROAD.lap() {
        // Two thousandths of a cell are for rounding.
        assert!(ROAD.at(along).is_within(202, ROAD.at(along + 200)), "{along}");
    }
    let crossings = (0..ROAD.lap()).map(|along| ROAD.at(along)).filter(|point| point.x == WIDTH / 2);
    assert_eq!(crossings.map(|point| point.y * 3 / HEIGHT).collect::<Vec<_>>(), [1, 0, 1, 2]);
}

#[test]
fn the_size_of_a_wait_changes_nothing() {
    let [slow, fast] = [1, 40].map(|ticks| {
        let mut siege = siege(3);
        siege.apply(&Command::Summon).unwrap();
        (0..600 / ticks).for_each(|_| drop(wait(&mut siege, ticks)));
        to_json(&siege)
    });
    assert_eq!(slow, fast);
}

#[test]
fn waiting_rolling_and_reloading_never_change_the_next_summon() {
    let summoned = |siege: &mut Siege| match siege.apply(&Command::Summon).unwrap()[..] {
        [Event::Arrived { guardian, .. }] => guardian,
        _ => panic!("no guardian arrived"),
    };
    for seed in 0..20 {
        let mut later = siege(seed);
        wait(&mut later, 77);
        later.apply(&Command::LuckyRoll { tier: Tier::Rare }).unwrap();
        assert_eq!(summoned(&mut serde_json::from_str(&to_json(&later)).unwrap()), summoned(&mut siege(seed)));
    }
}

#[test]
fn a_boss_must_die_by_its_deadline_and_the_last_one_wins_the_siege() {
    let at_boss = |toughness| {
        let mut siege = with_stacks(&[(0, "sky_lancer", 3)]);
        (siege.view.wave, siege.view.toughness) = (10, toughness);
        let events = wait(&mut siege, WAVES.boss_ticks);
        assert!(events.last().unwrap().is_checkpoint());
        (siege.result().unwrap().outcome, siege.view.defeat)
    };
    assert_eq!(at_boss(1), (Outcome::Won, None));
    assert_eq!(at_boss(100_000), (Outcome::Lost, Some(Defeat::Deadline)));
}

#[test]
fn the_partner_plays_but_never_wins_alone() {
    for seed in 0..60 {
        let mut siege = siege(seed);
        while siege.result().is_none() {
            wait(&mut siege, 600);
        }
        assert_eq!(siege.view.outcome, Some(Outcome::Lost), "seed {seed}");
        assert!(siege.view.field(Side::Partner).total_dealt() > 0);
        assert_eq!(siege.view.defeat == Some(Defeat::Overrun), siege.view.raiders.len() >= WAVES.raider_limit);
    }
}

#[test]
fn act_progress_rank_and_difficulty_each_make_raiders_tougher() {
    let plain = || BattleSetup::for_test(Mode::Journey, 1);
    for setup in [
        BattleSetup { act: Act::Act2, ..plain() },
        BattleSetup { progress: 100, ..plain() },
        BattleSetup { rank: Rank::Elite, ..plain() },
        BattleSetup { difficulty: Difficulty::Hard, ..plain() },
    ] {
        assert!(Siege::new(&setup, 10).view.toughness > siege(1).view.toughness);
    }
}

#[test]
fn random_commands_keep_the_state_valid_and_refused_ones_change_nothing() {
    for seed in 0..6 {
        let (mut siege, mut rng) = (siege(seed), Rng::seeded(seed));
        while let Some(command) = rng.pick(&siege.view.legal()) {
            siege.apply(command).unwrap();
            siege.validate().unwrap();
            let (cell, to, before) = (rng.below(CELLS + 2), rng.below(CELLS + 2), to_json(&siege.view.fields));
            let wild = [Command::Merge { cell }, Command::Move { from: cell, to }, Command::Wait { ticks: u32::MAX }];
            if siege.apply(rng.pick(&wild).unwrap()).is_err() {
                assert_eq!(to_json(&siege.view.fields), before);
            }
        }
        assert!(siege.result().is_some());
    }
}

#[test]
fn a_damaged_state_is_refused() {
    let damages: [fn(&mut Siege); 4] = [
        |siege| siege.view.wave = 11,
        |siege| siege.view.raiders[0].distance = -1,
        |siege| mine(siege).purse.coins = -1,
        |siege| mine(siege).cells[0].as_mut().unwrap().count = 4,
    ];
    for damage in damages {
        let mut siege = with_stacks(&[(0, "slinger", 1)]);
        wait(&mut siege, 1);
        assert_eq!(siege.validate(), Ok(()));
        damage(&mut siege);
        assert!(siege.validate().is_err());
    }
}
