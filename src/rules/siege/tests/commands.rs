//! Summons, merges, sales, upgrades and lucky rolls.

use super::*;

#[test]
fn the_board_opens_empty_and_each_summon_costs_more() {
    let mut siege = siege(1);
    mine(&mut siege).missions.clear();
    assert!(Seat::BOTH.iter().all(|&seat| siege.view.field(seat).stacks().count() == 0));
    let mut prices = Vec::new();
    while siege.view.check(Seat::Player, &Command::Summon).is_ok() {
        let before = mine(&mut siege).purse.coins;
        give_in_siege(&mut siege, &Command::Summon).unwrap();
        prices.push(before - mine(&mut siege).purse.coins);
    }
    assert!(prices.len() >= 4 && prices.is_sorted_by(|a, b| a < b), "{prices:?}");
    assert_eq!(give_in_siege(&mut siege, &Command::Summon), Err(Refusal::NoCoins));
}

#[test]
fn three_merge_into_the_next_tier_up_to_epic() {
    let mut siege = with_stacks(&[(0, "slinger", 2), (1, "duelist", 3), (2, "sky_lancer", 3)]);
    assert_eq!(give_in_siege(&mut siege, &Command::Merge { cell: 0 }), Err(Refusal::NeedThree));
    assert_eq!(give_in_siege(&mut siege, &Command::Merge { cell: 2 }), Err(Refusal::TopTier));
    give_in_siege(&mut siege, &Command::Merge { cell: 1 }).unwrap();
    let merged = mine(&mut siege).stack(1).unwrap();
    assert_eq!((merged.guardian.tier, merged.count), (Tier::Legendary, 1));
}

#[test]
fn a_full_field_refuses_a_summon_for_free_but_not_a_merge() {
    let mut siege = with_stacks(&(0..CELLS).map(|cell| (cell, "slinger", 3)).collect::<Vec<_>>());
    assert_eq!(give_in_siege(&mut siege, &Command::Summon), Err(Refusal::FieldFull));
    assert_eq!(give_in_siege(&mut siege, &Command::LuckyRoll { tier: Tier::Rare }), Err(Refusal::FieldFull));
    assert_eq!(mine(&mut siege).purse, RICH);
    assert!(give_in_siege(&mut siege, &Command::Merge { cell: 7 }).is_ok());
}

#[test]
fn a_common_sells_for_coins_and_a_rare_for_stones_and_stacks_regroup() {
    let mut siege = with_stacks(&[(0, "slinger", 3), (1, "slinger", 1), (2, "golem", 1)]);
    give_in_siege(&mut siege, &Command::Sell { cell: 0 }).unwrap();
    assert_eq!(mine(&mut siege).purse, Price { coins: RICH.coins + ECONOMY.summon.after(0).coins / 2, ..RICH });
    give_in_siege(&mut siege, &Command::Sell { cell: 2 }).unwrap();
    assert_eq!(give_in_siege(&mut siege, &Command::Sell { cell: 2 }), Err(Refusal::NoGuardian));
    assert_eq!(mine(&mut siege).purse.stones, RICH.stones + 1);
    assert_eq!(mine(&mut siege).stacks().map(|(cell, stack)| (cell, stack.count)).collect::<Vec<_>>(), [(0, 3)]);
}

#[test]
fn an_upgrade_helps_only_its_own_group_and_the_top_one_costs_stones() {
    for &upgrade in Upgrade::VARIANTS {
        let (mut siege, before) = (with_stacks(&[]), Field::new(RICH, 0));
        give_in_siege(&mut siege, &Command::Upgrade { upgrade }).unwrap();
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
fn waiting_rolling_and_reloading_never_change_the_next_summon() {
    let summoned = |siege: &mut Siege| match give_in_siege(siege, &Command::Summon).unwrap()[..] {
        [Event::Paid { .. }, Event::Arrived { guardian, .. }] => guardian,
        _ => panic!("no guardian arrived"),
    };
    for seed in 0..20 {
        let mut later = siege(seed);
        wait(&mut later, 77);
        give_in_siege(&mut later, &Command::LuckyRoll { tier: Tier::Rare }).unwrap();
        assert_eq!(summoned(&mut serde_json::from_str(&to_json(&later)).unwrap()), summoned(&mut siege(seed)));
    }
}

#[test]
fn every_mode_and_act_opens_empty_with_the_tabled_purse() {
    let acts = Act::VARIANTS.iter().map(|&act| (Mode::Journey, act, WAVES.opening(act)));
    for (mode, act, opening) in acts.chain([(Mode::LanternRoad, Act::Act1, &WAVES.lantern_road)]) {
        let siege = Siege::new(&BattleSetup { act, ..BattleSetup::for_test(mode, 1) }, 20);
        assert!(siege.view.fields.iter().all(|field| field.stacks().count() == 0 && field.purse == opening.purse));
    }
}

#[test]
fn three_of_a_kind_wait_for_the_merge_and_what_they_become_attacks() {
    for guardian in Id::<GuardianDef>::all().filter(|guardian| guardian.tier <= Tier::Epic) {
        let mut siege = with_stacks(&[(POST, guardian.as_str(), 2)]);
        siege.luck[0].merges = Stream::new(1, guardian.as_str());
        add(&mut siege, guardian);
        wait(&mut siege, 1);
        assert_eq!(mine(&mut siege).count_of(guardian), 3);
        give_in_siege(&mut siege, &Command::Merge { cell: POST }).unwrap();
        assert_eq!(mine(&mut siege).stack(POST).map(|stack| stack.guardian.tier), guardian.tier.merged());
        spar(&mut siege, "slime", 30);
        assert!(mine(&mut siege).total_dealt() > 0, "{guardian:?}");
    }
}

#[test]
fn summons_follow_the_odds_that_are_shown_and_never_bring_a_mythic() {
    for level in 0..=ECONOMY.top_level(Upgrade::Odds) {
        let (field, mut rng, mut drawn) = (Field::new(RICH, level), Rng::seeded(level), [0_u32; 6]);
        (0..5000).for_each(|_| drawn[roll_summon(&field, &mut rng).tier as usize] += 1);
        assert!(field.odds().iter().zip(drawn).all(|(odds, drawn)| odds.abs_diff(drawn / 5) < 25), "{drawn:?}");
        assert_eq!(drawn[Tier::Mythic as usize..], [0, 0]);
    }
    assert_eq!(
        give_in_siege(&mut with_stacks(&[]), &Command::LuckyRoll { tier: Tier::Mythic }),
        Err(Refusal::NoSuchRoll)
    );
}

#[test]
fn a_lucky_roll_spends_its_stones_and_wins_its_tier_at_the_chance_shown() {
    for roll in &ECONOMY.lucky_rolls {
        let (mut siege, mut wins) = (with_stacks(&[]), 0);
        for _ in 0..400 {
            give_in_siege(&mut siege, &Command::LuckyRoll { tier: roll.tier }).unwrap();
            let won = mine(&mut siege).cells.iter_mut().find_map(Option::take);
            assert!(won.is_none_or(|stack| stack.guardian.tier == roll.tier));
            wins += i32::from(won.is_some());
        }
        assert!(mine(&mut siege).lucky_chance(roll.tier).abs_diff(wins / 4) < 7, "{wins}");
        assert_eq!(mine(&mut siege).purse.stones, RICH.stones - 400 * roll.price.stones);
    }
}

#[test]
fn no_perks_take_over_half_off_or_make_a_guardian_worth_buying_to_sell() {
    for percent in (0..=300).step_by(10) {
        let mut siege = with_stacks(&[]);
        let field = mine(&mut siege);
        let perks = [("summon_price", -percent / 4), ("upgrade_price", -percent / 4), ("lucky_chance", percent)];
        let perk =
            |(stat, amount)| serde_json::from_value(serde_json::json!({"stat": stat, "amount": amount})).unwrap();
        field.perks = perks.map(perk).into();
        assert!(field.summon_price().coins * 2 >= ECONOMY.summon.after(0).coins);
        assert!(
            field.upgrade_price(Upgrade::Odds).unwrap().coins * 2
                >= ECONOMY.upgrades[Upgrade::Odds as usize].after(0).coins
        );
        assert!(field.sale_price(Tier::Common).coins * 2 <= field.summon_price().coins);
        for roll in &ECONOMY.lucky_rolls {
            let takings = field.sale_price(roll.tier).stones * i64::from(field.lucky_chance(roll.tier));
            assert!(takings <= roll.price.stones * 100, "{:?} at +{percent}%", roll.tier);
        }
    }
}

#[test]
fn a_sale_pays_what_was_shown_and_pays_once() {
    for guardian in Id::<GuardianDef>::all() {
        let (mut siege, sell) = (with_stacks(&[(0, guardian.as_str(), 1)]), Command::Sell { cell: 0 });
        if guardian.tier.stands_alone() {
            assert_eq!(give_in_siege(&mut siege, &sell), Err(Refusal::NotForSale));
            continue;
        }
        mine(&mut siege).purse = Price::default();
        give_in_siege(&mut siege, &sell).unwrap();
        assert_eq!(give_in_siege(&mut siege, &sell), Err(Refusal::NoGuardian));
        let paid = mine(&mut siege).purse;
        assert_eq!(words::price(paid), words::price(mine(&mut siege).sale_price(guardian.tier)));
        assert_eq!((paid.coins > 0, paid.stones > 0), (guardian.tier == Tier::Common, guardian.tier > Tier::Common));
    }
}

#[test]
fn a_purchase_takes_the_last_coin_or_stone_but_never_one_more() {
    let field = Field::new(RICH, WAVES.opening(Act::Act1).odds_level);
    let upgrade = |&upgrade| (Command::Upgrade { upgrade }, field.upgrade_price(upgrade).unwrap());
    let rolls = ECONOMY.lucky_rolls.iter().map(|roll| (Command::LuckyRoll { tier: roll.tier }, roll.price));
    let purchases = Upgrade::VARIANTS.iter().map(upgrade).chain(rolls).chain([(Command::Summon, field.summon_price())]);
    for (purchase, price) in purchases {
        let mut siege = with_stacks(&[]);
        mine(&mut siege).purse = Price { coins: (price.coins - 1).max(0), stones: (price.stones - 1).max(0) };
        assert!(
            matches!(give_in_siege(&mut siege, &purchase), Err(Refusal::NoCoins | Refusal::NoStones)),
            "{purchase:?}"
        );
        mine(&mut siege).purse = price;
        give_in_siege(&mut siege, &purchase).unwrap();
        assert_eq!(mine(&mut siege).purse, Price::default());
    }
}

#[test]
fn no_order_trains_a_single_guardian() {
    let parse = serde_json::from_str::<Command>;
    assert!(parse(r#"{"merge": {"cell": 0}}"#).is_ok() && parse(r#"{"train": {"cell": 0}}"#).is_err());
}

#[test]
fn a_move_swaps_two_cells_for_free() {
    let mut siege = with_stacks(&[(0, "slinger", 2), (9, "golem", 1)]);
    let before = mine(&mut siege).cells;
    give_in_siege(&mut siege, &Command::Move { from: 0, to: 9 }).unwrap();
    let field = mine(&mut siege);
    assert_eq!((field.cells[0], field.cells[9], field.purse), (before[9], before[0], RICH));
    assert_eq!(give_in_siege(&mut siege, &Command::Move { from: 0, to: CELLS }), Err(Refusal::BadCell));
}
