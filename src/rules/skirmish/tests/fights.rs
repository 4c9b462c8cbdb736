use super::*;
use crate::rules::content::company::{ArtId, ClassId, ItemId, ItemKind, Proficiency, SkillId, Stats};
use crate::rules::content::skirmish::TerrainId;
use crate::rules::skirmish::combat::{ATTACKER, DEFENDER, Forecast};
use proptest::prelude::{ProptestConfig, prop_assert, prop_assert_eq, proptest};
use proptest::test_runner::RngSeed;

fn numbers(fight: &Fight, side: usize) -> Option<[i32; 4]> {
    fight.forecast(side).map(|Forecast { damage, hit, crit, strikes, .. }| [damage, hit, crit, strikes])
}

/// It never misses or crits, and strikes twice.
fn duelist() -> Unit {
    unit("myrmidon", &["iron_sword"]).with(Stat::Skl, 60).with(Stat::Spd, 30).with(Stat::Str, 10)
}

fn dummy() -> Unit {
    unit("cleric", &[]).with(Stat::Lck, 30).with(Stat::Def, 5).with(Stat::Hp, 100)
}

#[test]
fn a_sword_against_an_axe_has_the_numbers_worked_by_hand() {
    let fight = fight(unit("myrmidon", &["iron_sword"]), unit("fighter", &["iron_axe"]));
    assert_eq!(numbers(&fight, ATTACKER), Some([7, 100, 2, 2]));
    assert_eq!(numbers(&fight, DEFENDER), Some([11, 55, 0, 1]));
}

#[test]
fn bows_triple_their_might_against_whatever_flies_now() {
    let damage = |target| {
        let board = board(&["0.1"], 1, vec![unit("archer", &["iron_bow"]), target]);
        let fight = board.fight(attack(FIRST, SECOND), Tile(0, 0)).unwrap();
        assert_eq!(fight.forecast(DEFENDER), None);
        fight.forecast(ATTACKER).unwrap().damage
    };
    let cavalier = unit("cavalier", &["iron_lance"]);
    assert_eq!(damage(cavalier.clone()), 4);
    assert_eq!(damage(Unit { class: id("wyvern_rider"), ..cavalier }), 14);
    assert_eq!(damage(unit("wyvern_rider", &["nullify_ring"])), 2);
}

#[test]
fn miracle_saves_from_a_lethal_follow_up_once() {
    let lucky = dummy().with(Stat::Lck, 100).with(Stat::Hp, 15).knowing("miracle");
    let fight_once = |defender| trials(&fight(duelist().with(Stat::Skl, 100), defender), 1).remove(0);
    let spared = fight_once(lucky.clone());
    assert_eq!(
        spared.strikes.iter().map(|strike| (strike.hp[1], strike.parries.len())).collect::<Vec<_>>(),
        [(5, 0), (1, 1)]
    );
    assert_eq!(fight_once(lucky.at_hp(5)).state.hp[DEFENDER], 0);
}

#[test]
fn cancel_stops_a_follow_up() {
    let attacker = duelist().with(Stat::Spd, 110).with(Stat::Skl, 200);
    let strikes = |defender: Unit| trials(&fight(attacker.clone(), defender.with(Stat::Spd, 100)), 1)[0].strikes.len();
    assert_eq!([strikes(dummy()), strikes(dummy().knowing("cancel"))], [2, 1]);
}

#[test]
fn attack_skills_fire_on_the_follow_up_too() {
    let aftermath =
        &trials(&fight(duelist().with(Stat::Skl, 100).at_hp(1).knowing("sol"), dummy().with(Stat::Lck, 60)), 1)[0];
    assert_eq!(aftermath.strikes.iter().map(|strike| strike.drained).collect::<Vec<_>>(), [10, 7]);
}

#[test]
fn stun_fires_at_exactly_half_of_strength_and_doubles_the_hit() {
    let fight = fight(duelist().with(Stat::Str, 15).with(Stat::Spd, 4).knowing("stun"), dummy());
    assert_eq!(fight.skill_chances(ATTACKER), [(Ability::Skill(id("stun")), 750)]);
    let stunned: Vec<_> =
        trials(&fight, 200_000).into_iter().filter(|trial| !trial.strikes[0].skills.is_empty()).collect();
    assert!((14_600..15_400).contains(&stunned.len()), "{}", stunned.len());
    assert!(stunned.iter().all(|trial| trial.strikes[0].damage == 30));
}

#[test]
fn two_intimidates_do_not_add_up_and_one_applies_beside_charisma() {
    let hit = |rows, friends, units| {
        let board = board(rows, friends, units);
        board
            .fight(attack(FIRST, board.at(Tile(1, 0)).unwrap().id), Tile(0, 0))
            .unwrap()
            .forecast(ATTACKER)
            .unwrap()
            .hit
    };
    let (axe, lord) = (unit("fighter", &["hand_axe"]), unit("wyvern_lord", &[]));
    let alone = hit(&["01"], 1, vec![axe.clone(), dummy()]);
    assert_eq!(hit(&["01", "23"], 1, vec![axe.clone(), dummy(), lord.clone(), lord.clone()]), alone - 20);
    assert_eq!(hit(&["01.2"], 1, vec![axe.clone(), dummy(), lord.clone()]), alone);
    assert_eq!(hit(&["02", "13"], 2, vec![axe, unit("lord", &[]), dummy(), lord]), alone - 10);
}

#[test]
fn vantage_desperation_and_quick_riposte_reorder_a_fight() {
    let order = |attacker, defender| {
        trials(&fight(attacker, defender), 1)[0].strikes.iter().map(|strike| strike.side).collect::<Vec<_>>()
    };
    let (fast, slow) = (duelist().with(Stat::Hp, 200).at_hp(100), unit("knight", &["iron_lance"]).with(Stat::Hp, 200));
    assert_eq!(order(fast.clone(), slow.clone()), [0, 1, 0]);
    assert_eq!(order(fast.clone(), slow.clone().at_hp(100).knowing("vantage")), [1, 0, 0]);
    assert_eq!(order(fast.clone().knowing("desperation"), slow.clone()), [0, 0, 1]);
    assert_eq!(order(fast, slow.knowing("quick_riposte")), [0, 1, 0, 1]);
}

pub(super) fn random_unit(rng: &mut Rng) -> Unit {
    let mut unit = Unit::of_class(rng.sample(ClassId::all(), 1)[0]);
    unit.season(rng.between(1, 25));
    unit.improve(Stats::from_fn(|_| rng.between(0, 6)));
    let weapon = rng.sample(ItemId::all().filter(|item| item.weapon().is_some()), 1)[0];
    unit.proficiencies.insert(weapon.weapon_kind().unwrap(), Proficiency::Master);
    let arts = rng.sample(ArtId::all().filter(|art| art.weapons.contains(&weapon.weapon_kind().unwrap())), 1);
    let accessory = rng.sample(ItemId::all().filter(|item| matches!(item.kind, ItemKind::Accessory(_))), 1)[0];
    unit.items =
        vec![Item { arts, forged: [(); 4].map(|()| rng.below(3) as u8), ..Item::new(weapon) }, Item::new(accessory)];
    let count = rng.below(4);
    unit.scroll_skills = rng.sample(SkillId::all(), count);
    unit.hp = rng.between(1, unit.max_hp());
    unit
}

/// Four random units on random ground, of which the first can attack the third.
pub(super) fn random_encounter(rng: &mut Rng) -> (Board, Attack) {
    loop {
        let layouts = [
            ["02..", "13.."],
            ["0.2.", "1.3."],
            ["0..2", ".1.3"],
            [".023", "...1"],
            ["02..", "31.."],
            [".01.", ".2.3"],
        ];
        let rows = *rng.pick(&layouts).unwrap();
        let mut board = board(&rows, 2, (0..4).map(|_| random_unit(rng)).collect());
        let ground: Vec<TerrainId> =
            TerrainId::all().filter(|terrain| terrain.costs.iter().all(Option::is_some)).collect();
        board.map = board.map.map(|_| *rng.pick(&ground).unwrap());
        let art = board.fighters[0].unit.items[0].arts.first().copied().filter(|_| rng.percent(30));
        let attack = Attack { art, ..attack(FIRST, THIRD) };
        if board.check_from(&board.fighters[0], board.fighters[0].at, &Command::Attack(attack)).is_ok() {
            return (board, attack);
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_forecast_is_what_the_fight_does(seed: u32) {
        const TRIALS: i32 = 400;
        let (board, attack) = random_encounter(&mut Rng::seeded(seed));
        let fight = board.fight(attack, board.fighters[0].at).unwrap();
        let (mut deaths, mut strikes, mut hits) = ([0; 2], [0; 2], [0; 2]);
        for trial in 0..TRIALS {
            let events = Skirmish::on(board.clone(), Stream::new(seed, &trial.to_string()), 0).play(&[Command::Attack(attack)]);
            let landed: Vec<_> = events.iter().filter_map(|event| if let Event::Struck { strike, .. } = event { Some(strike) } else { None }).collect();
            let plain = |strike: &&combat::Strike| !strike.crit && strike.skills.is_empty() && strike.parries.is_empty();
            for strike in &landed {
                let forecast = fight.forecast(strike.side).unwrap();
                prop_assert!(!strike.crit || forecast.crit > 0);
                prop_assert!(!plain(strike) || !strike.hit || strike.damage == forecast.damage || strike.hp[1] == 0);
                prop_assert!(strike.skills.iter().all(|skill| fight.skill_chances(strike.side).iter().any(|(known, _)| known == skill)));
                strikes[strike.side] += 1;
                hits[strike.side] += i32::from(strike.hit);
            }
            let last = landed.last().unwrap();
            let hp = if last.side == ATTACKER { last.hp } else { [last.hp[1], last.hp[0]] };
            if landed.iter().all(|strike| plain(strike) && strike.hit) {
                let after_blows = events.iter().rposition(|event| matches!(event, Event::Struck { .. })).unwrap();
                let poisoned = |id| events[after_blows..].iter().filter_map(|event| match *event {
                    Event::HpChanged { unit, by } if unit == id && by < 0 => Some(by),
                    _ => None,
                }).sum::<i32>();
                prop_assert_eq!([hp[0] + poisoned(FIRST), hp[1] + poisoned(THIRD)], fight.plain_result());
                let expected: i32 = [ATTACKER, DEFENDER].iter().filter_map(|&side| fight.forecast(side)).map(|forecast| forecast.strikes).sum();
                prop_assert!(hp.contains(&0) || landed.len() as i32 == expected);
            }
            for (side, id) in [FIRST, THIRD].into_iter().enumerate() {
                deaths[side] += i32::from(events.iter().any(|event| matches!(event, Event::Fell { unit, .. } if *unit == id)));
            }
        }
        // Five standard deviations, and exact where the chance is 0 or certain.
        let agrees = |count: i32, total: i32, chance: f64| {
            let slack = if chance > 0.0 && chance < 1.0 { 2.0 } else { 0.0 };
            (f64::from(count) - f64::from(total) * chance).abs() <= 5.0 * (f64::from(total) * chance * (1.0 - chance)).sqrt() + slack
        };
        for side in [ATTACKER, DEFENDER] {
            prop_assert!(agrees(deaths[side], TRIALS, f64::from(fight.death_chances()[side]) / 10_000.0));
            prop_assert!(agrees(hits[side], strikes[side], f64::from(fight.forecast(side).map_or(0, |forecast| forecast.hit)) / 100.0));
        }
    }
}

#[test]
fn lethality_spares_a_boss() {
    let assassin = duelist().with(Stat::Lck, 400).with(Stat::Spd, 4).with(Stat::Skl, 0).knowing("lethality");
    let mut board = board(&["01"], 1, vec![assassin, dummy()]);
    let deaths = |board: &Board| board.fight(attack(FIRST, SECOND), Tile(0, 0)).unwrap().death_chances()[DEFENDER];
    assert_eq!(deaths(&board), 10_000);
    board.fighters[1].boss = Some(id("reeve"));
    assert_eq!(deaths(&board), 0);
}

#[test]
fn a_trait_goes_with_its_person_into_any_class_and_is_named_when_it_fires() {
    let pim = Unit { person: Some(id("pim")), ..duelist().with(Stat::Mag, 100) };
    let own = Ability::Trait(id("pim"));
    assert_eq!(fight(pim.clone(), dummy()).skill_chances(ATTACKER), [(own, 10_000)]);
    assert_eq!(trials(&fight(pim, dummy()), 1)[0].strikes[0].skills, [own]);
    assert_eq!(fight(duelist().with(Stat::Mag, 100), dummy()).skill_chances(ATTACKER), []);
}
