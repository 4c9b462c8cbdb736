//! What each Mythic's talent does, and how a field is laid out for it.

use super::*;
use crate::rules::content::siege::{Gain, Talent};

fn field_of(stacks: &[(usize, &str, i32)]) -> Siege {
    let mut siege = staged(journey());
    stacks.iter().for_each(|&(cell, name, count)| put(&mut siege, cell, name, count));
    siege
}

/// The cells that gain, with the percent of each.
fn gains(siege: &Siege, gain: Gain) -> Vec<(usize, i32)> {
    siege.view.host_field().layout().gains(gain).into_iter().enumerate().filter(|&(_, percent)| percent > 0).collect()
}

/// The chief number of a Mythic's talent.
pub(super) fn number(name: &str) -> i32 {
    use Talent::*;
    match id::<GuardianDef>(name).talent.unwrap() {
        Lends { percent, .. } | Solitude { percent } | Swarm { percent } | Spectrum { percent } => percent,
        Mirror { percent } | Roams { percent } | Sleeps { percent, .. } | Devours { percent } => percent,
        Answers { percent, .. } => percent,
        Toasts { coins } => coins as i32,
        Pact { wages: n } | Haggles { percent: n } | Pity { points: n } => n,
        Ferries { coins: n, .. } | Spendthrift { coins: n, .. } | Mines { stones: n } | Fallow { coins: n } => n as i32,
        Interest { percent, .. } => percent as i32,
        Shelters | Nests { .. } | Matches { .. } | Forges => unreachable!("{name} has no number"),
    }
}

/// Lets the wave run out. Returns what talents earned the host.
pub(super) fn end_wave(siege: &mut Siege) -> Price {
    (siege.view.wave, siege.view.tick, siege.view.respite) = (1, 0, 0);
    siege.view.wave_tick = WAVES.wave_ticks - 1;
    let mut earned = Price::default();
    for event in pass(siege, 1) {
        if let Event::Earned { seat: HOST, price, .. } = event {
            earned = Price { coins: earned.coins + price.coins, stones: earned.stones + price.stones };
        }
    }
    assert_eq!(siege.view.wave, 2);
    earned
}

/// Makes the recommended moves until there are none.
fn arrange(siege: &mut Siege) {
    for _ in 0..100 {
        let Some(command) = placing::best_move(&siege.view, HOST) else { return };
        siege.apply(HOST, &command).unwrap();
    }
    panic!("the moves go round in a circle");
}

fn cell_of(siege: &Siege, name: &str) -> usize {
    siege.view.host_field().stacks().find(|(_, stack)| stack.guardian == id(name)).unwrap().0
}

#[test]
fn no_two_mythics_share_a_talent() {
    let talents: Vec<_> = Tier::Mythic.guardians().into_iter().filter_map(|mythic| mythic.talent).collect();
    let kinds: std::collections::BTreeSet<_> =
        talents.iter().map(|&talent| (<&str>::from(talent), talent.zone().map(<&str>::from))).collect();
    assert_eq!((Tier::Mythic.guardians().len(), talents.len(), kinds.len()), (32, 22, 22));
}

#[test]
fn a_lent_gain_reaches_its_zone_and_no_other_cell() {
    let cases: [(&str, Gain, &[usize]); 4] = [
        ("winged_hussar", Gain::Haste, &[6, 7, 9, 10, 11]),
        ("lamplighter", Gain::Range, &[2, 14]),
        ("ivory_knight", Gain::Damage, &[0, 4, 12, 16]),
        ("weathercock", Gain::Haste, &[0, 5, 12, 17]),
    ];
    for (name, gain, cells) in cases {
        let expected: Vec<_> = cells.iter().map(|&cell| (cell, number(name))).collect();
        assert_eq!(gains(&field_of(&[(8, name, 1)]), gain), expected, "{name}");
    }
}

#[test]
fn gains_change_how_hard_how_often_and_how_far_a_guardian_strikes() {
    let hits = |cell: usize, helper: Option<(usize, &str)>| {
        let mut siege = field_of(&[(cell, "brawler", 1)]);
        if let Some((at, name)) = helper {
            mine(&mut siege).cells[at] = Some(Stack { dazed: 1000, ..Stack::new(id(name), 1) });
        }
        let attacks = spar(&mut siege, "slime", 70).into_iter().filter(|(skill, _)| !skill);
        attacks.map(|(_, hit)| hit.damage).collect::<Vec<_>>()
    };
    let plain = hits(POST, None);
    assert_eq!(
        hits(POST, Some((10, "ivory_knight")))[0],
        percent_of(plain[0], 100 + i64::from(number("ivory_knight")))
    );
    assert!(hits(POST, Some((5, "winged_hussar"))).len() > plain.len());
    assert!(hits(8, None).is_empty() && !hits(8, Some((14, "lamplighter"))).is_empty());
}

#[test]
fn the_hermit_counts_empty_cells_and_the_bee_counts_heads() {
    let beside = |name| field_of(&[(8, name, 1), (1, "slinger", 3), (15, "golem", 2), (17, "oracle", 3)]);
    assert_eq!(gains(&beside("crag_hermit"), Gain::Damage), [(8, 6 * number("crag_hermit"))]);
    assert_eq!(gains(&beside("queen_bee"), Gain::Haste), [(8, 5 * number("queen_bee"))]);
}

#[test]
fn the_serpent_counts_the_tiers_of_its_row() {
    let siege = field_of(&[
        (0, "rainbow_serpent", 1),
        (1, "slinger", 1),
        (2, "pikeman", 1),
        (5, "golem", 1),
        (6, "duelist", 1),
    ]);
    let expected: Vec<_> = (0..COLUMNS).map(|cell| (cell, 3 * number("rainbow_serpent"))).collect();
    assert_eq!(gains(&siege, Gain::Damage), expected);
}

#[test]
fn the_mirror_helps_only_stacks_that_face_their_own_tier() {
    let siege = field_of(&[(0, "mirror_maiden", 1), (5, "golem", 1), (7, "slinger", 1), (10, "pikeman", 3)]);
    assert_eq!(gains(&siege, Gain::Damage), [7, 10].map(|cell| (cell, number("mirror_maiden"))));
}

#[test]
fn the_hut_grows_once_for_each_cell_and_the_sleeper_until_it_is_moved() {
    let mut siege = field_of(&[(0, "hen_hut", 1), (5, "sleeping_knight", 1)]);
    let (step, nap) = (number("hen_hut"), number("sleeping_knight"));
    end_wave(&mut siege);
    end_wave(&mut siege);
    assert_eq!(gains(&siege, Gain::Damage), [(0, step), (5, 2 * nap)]);
    give(&mut siege, Command::Move { from: 0, to: 5 });
    assert_eq!(gains(&siege, Gain::Damage), [(5, step)]);
    for _ in 0..12 {
        end_wave(&mut siege);
    }
    assert_eq!(gains(&siege, Gain::Damage), [(0, 10 * nap), (5, 2 * step)]);
}

#[test]
fn the_dragon_eats_the_weakest_of_its_column_but_never_a_mythic() {
    let mut siege = field_of(&[(0, "cave_dragon", 1), (6, "phoenix", 1), (12, "golem", 2), (1, "slinger", 1)]);
    for _ in 0..3 {
        end_wave(&mut siege);
    }
    assert_eq!(mine(&mut siege).stacks().map(|(cell, _)| cell).collect::<Vec<_>>(), [0, 1, 6]);
    assert_eq!(gains(&siege, Gain::Damage), [(0, 4 * number("cave_dragon"))]);
}

#[test]
fn the_stork_brings_only_the_lesser_guardians_at_its_sides() {
    let mut siege = field_of(&[(1, "white_stork", 1), (0, "golem", 1), (2, "duelist", 1), (7, "slinger", 1)]);
    end_wave(&mut siege);
    assert_eq!(["golem", "duelist", "slinger"].map(|name| mine(&mut siege).count_of(id(name))), [2, 1, 1]);
}

#[test]
fn the_ferryman_rouses_the_partners_column_for_a_fare() {
    let mut siege = field_of(&[(7, "ferryman", 1)]);
    for (cell, count) in [(1, 2), (13, 1), (2, 3)] {
        siege.view.fields[1].cells[cell] = Some(Stack::new(id("slinger"), count));
    }
    assert_eq!(end_wave(&mut siege).coins, 3 * i64::from(number("ferryman")));
    let roused = siege.view.fields[1].stacks().filter(|(_, stack)| stack.roused > 0);
    assert_eq!(roused.map(|(cell, _)| cell).collect::<Vec<_>>(), [1, 13]);
}

#[test]
fn a_pair_merges_only_beside_the_smith() {
    let mut siege = field_of(&[(0, "sky_smith", 1), (1, "slinger", 2), (2, "pikeman", 2), (6, "brawler", 1)]);
    for cell in [2, 6] {
        assert_eq!(siege.view.check(HOST, &Command::Merge { cell }), Err(Refusal::NeedThree));
    }
    give(&mut siege, Command::Merge { cell: 1 });
    assert_eq!(mine(&mut siege).cells[1].unwrap().guardian.tier, Tier::Rare);
}

#[test]
fn the_hearth_keeps_an_assault_off_its_neighbours_alone() {
    for (hearth, left) in [(1, 3), (2, 2)] {
        let mut siege = with_stacks(&[(0, "slinger", 3)]);
        await_marks(&mut siege, "dark_knight");
        put(&mut siege, hearth, "hearth_spirit", 1);
        wait(&mut siege, WAVES.warning_ticks - 1);
        let stack = mine(&mut siege).cells[0].unwrap();
        assert_eq!((stack.count, stack.dazed == 0), (left, left == 3));
    }
}

#[test]
fn the_pact_turns_commons_into_rares_and_cuts_wages() {
    let mut siege = field_of(&[(0, "moon_sorcerer", 1)]);
    let [common, rare, epic, legendary] = ECONOMY.odds[0];
    assert_eq!(mine(&mut siege).odds(), [0, common + rare, epic, legendary]);
    end_wave(&mut siege);
    let wages = percent_of(ECONOMY.wages.first.coins, 100 - i64::from(number("moon_sorcerer")));
    assert_eq!(mine(&mut siege).purse.coins, RICH.coins + wages);
}

#[test]
fn each_income_is_paid_on_its_own_terms() {
    let income = |cell, name, coins| {
        let mut siege = field_of(&[(cell, name, 1), (5, "slinger", 1)]);
        mine(&mut siege).purse.coins = coins;
        let shown = siege.view.talent_income(HOST, cell);
        assert_eq!(end_wave(&mut siege), shown);
        (shown.coins + shown.stones) as i32
    };
    assert_eq!([24, 25].map(|coins| income(0, "golden_duck", coins)), [number("golden_duck"), 0]);
    assert_eq!([6, 12].map(|cell| income(cell, "mine_warden", 0)), [0, number("mine_warden")]);
    assert_eq!([0, 6].map(|cell| income(cell, "noon_lady", 0)), [4, 5].map(|empty| empty * number("noon_lady")));
    assert_eq!([100, 9000].map(|coins| income(0, "amber_queen", coins)), [number("amber_queen"), 80]);
}

#[test]
fn sales_beside_the_pedlar_take_up_to_half_off_summons() {
    let mut siege = field_of(&[(0, "pedlar", 1)]);
    mine(&mut siege).summons = 88;
    let prices = [(); 12].map(|()| {
        put(&mut siege, 9, "slinger", 1);
        give(&mut siege, Command::Sell { cell: 9 });
        mine(&mut siege).summon_price().coins as i32
    });
    assert_eq!([prices[0], prices[1], prices[11]], [100 - number("pedlar"), 100 - 2 * number("pedlar"), 50]);
}

#[test]
fn misses_raise_the_ferns_luck_until_a_roll_is_won() {
    let mut siege = field_of(&[(0, "fern_flower", 1)]);
    let (tier, mut misses) = (Tier::Legendary, 0);
    for _ in 0..20 {
        assert_eq!(mine(&mut siege).lucky_chance(tier), (10 + misses * number("fern_flower")).min(100));
        let missed = give(&mut siege, Command::LuckyRoll { tier }).contains(&Event::RollFailed { seat: HOST, tier });
        misses = if missed { misses + 1 } else { 0 };
    }
    assert!(mine(&mut siege).tally(Tally::LuckyWins) > 1);
}

#[test]
fn the_recommended_moves_serve_each_talent() {
    let arranged = |stacks: &[(usize, &str, i32)]| {
        let mut siege = field_of(stacks);
        arrange(&mut siege);
        siege
    };
    for (name, gain) in [
        ("winged_hussar", Gain::Haste),
        ("lamplighter", Gain::Range),
        ("ivory_knight", Gain::Damage),
        ("weathercock", Gain::Haste),
    ] {
        let siege = arranged(&[(16, name, 1), (2, "phoenix", 1)]);
        assert!(gains(&siege, gain).contains(&(cell_of(&siege, "phoenix"), number(name))), "{name}");
    }
    assert!(layout::is_in_back_row(cell_of(&arranged(&[(2, "mine_warden", 1)]), "mine_warden")));

    let siege = arranged(&[(2, "crag_hermit", 1), (1, "slinger", 1), (3, "golem", 1), (8, "pikeman", 1)]);
    let hermit = cell_of(&siege, "crag_hermit");
    assert!(siege.view.host_field().stacks().all(|(cell, _)| !road::are_neighbours(cell, hermit)));

    let siege = arranged(&[(2, "cave_dragon", 1), (8, "sky_lancer", 1), (17, "slinger", 1)]);
    let prey = siege.view.host_field().layout().prey(cell_of(&siege, "cave_dragon"));
    assert_eq!(prey.unwrap().1.guardian, id("slinger"));

    let mut siege = arranged(&[(2, "hen_hut", 1)]);
    let first = cell_of(&siege, "hen_hut");
    end_wave(&mut siege);
    arrange(&mut siege);
    assert_ne!(cell_of(&siege, "hen_hut"), first);
}

#[test]
fn the_recommended_moves_come_to_an_end_on_any_field() {
    for seed in 0..12 {
        let (mut rng, mut siege) = (Rng::seeded(seed), field_of(&[]));
        for (cell, guardian) in rng.sample(Id::<GuardianDef>::all(), 14).into_iter().enumerate() {
            put(&mut siege, cell, guardian.as_str(), 1);
        }
        arrange(&mut siege);
    }
}
