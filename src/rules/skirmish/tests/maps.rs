use super::*;
use crate::rules::content::Id;
use crate::rules::content::company::{ClassId, Spell};
use crate::rules::content::run::{BossId, Rank, RegionId};
use crate::rules::content::skirmish::TemplateDef;
use crate::rules::modifier::Modifier;
use crate::rules::skirmish::reach::UNREACHED;
use crate::rules::terms::{Act, Difficulty, Goal, Mode, Outcome};
use std::collections::BTreeSet;
use strum::VariantArray;

pub fn generated(act: Act, difficulty: Difficulty, seed: u32) -> Board {
    generated_with(act, difficulty, seed, |_| {})
}

pub fn generated_with(act: Act, difficulty: Difficulty, seed: u32, change: impl Fn(&mut BattleSetup)) -> Board {
    let mut rng = Rng::seeded(seed);
    let region = rng.sample(RegionId::all().filter(|region| region.acts.contains(&act)), 1)[0];
    let boss = Rank::Boss(rng.sample(BossId::all().filter(|boss| boss.rules(region, act)), 1)[0]);
    let rank =
        if act == Act::FinalBoss { boss } else { *rng.pick(&[Rank::Normal, Rank::Normal, Rank::Elite, boss]).unwrap() };
    let recruits = rng.sample(ClassId::all().filter(|class| class.lord().is_none()), 8).into_iter().map(Unit::of_class);
    let units = [Unit::of_person(id("edric"))].into_iter().chain(recruits).collect();
    let (progress, modifiers) = (rng.between(0, 5) * 20, vec![Modifier::Blessing(id("long_column"))]);
    let mut setup = BattleSetup {
        act,
        region,
        rank,
        rung: difficulty.rung(),
        hardship: 100 * difficulty as i32,
        units,
        progress,
        modifiers,
        ..BattleSetup::for_test(Mode::WarRoad, seed)
    };
    change(&mut setup);
    Skirmish::new(&setup, foresee(&setup, &mut rng), 0).board
}

#[test]
fn in_a_thousand_maps_an_act_everything_can_be_reached_and_everyone_can_stand() {
    assert!(Id::<TemplateDef>::all().count() >= 36);
    for (&act, seed) in Act::VARIANTS.iter().flat_map(|act| (0..1000).map(move |seed| (act, seed))) {
        let board = generated(act, Difficulty::VARIANTS[seed as usize % 3], seed);
        assert_eq!(board.validate(), Ok(()), "{act:?} {seed}");
        assert!(act != Act::Act1 || (board.map.width, board.map.height) == (8, 10));
        assert!(
            board.team(Team::Enemy).all(|foe| foe.weapon_slots().chain(foe.staff_slots()).count() > 0),
            "{act:?} {seed}"
        );
        assert_eq!(board.goal_tiles().count() > 0, matches!(board.goal, Goal::Seize | Goal::Escape | Goal::Escort));
        assert_eq!(board.cargo.is_some(), matches!(board.goal, Goal::Defend | Goal::Escort));
        assert_eq!(board.wagon_road().is_empty(), board.goal != Goal::Escort);
        assert_eq!(board.fighters.iter().any(|fighter| fighter.boss.is_some()), board.goal == Goal::Slay);
        for class in ["myrmidon", "knight"] {
            let walker = Fighter { unit: unit(class, &[]), ..board.fighters[0].clone() };
            let distances = board.distances(&walker, [walker.at].into_iter());
            let everyone = board.fighters.iter().chain(board.arrivals.iter().map(|arrival| &arrival.fighter));
            assert!(
                everyone.map(|fighter| fighter.at).chain(board.goal_tiles()).all(|tile| distances[tile] != UNREACHED),
                "{act:?} {seed}"
            );
        }
    }
}

#[test]
fn every_goal_and_fog_come_up() {
    let boards: Vec<Board> = (0..200).map(|seed| generated(Act::Act2, Difficulty::Normal, seed)).collect();
    assert_eq!(boards.iter().map(|board| board.goal).collect::<BTreeSet<_>>().len(), 7);
    assert!(boards.iter().any(|board| board.fog) && boards.iter().any(|board| !board.fog));
}

#[test]
fn wyverns_join_the_enemy_in_their_acts() {
    let met = |act, class: &str| {
        (0..150).any(|seed| {
            generated(act, Difficulty::Normal, seed)
                .team(Team::Enemy)
                .any(|foe| foe.boss.is_none() && foe.unit.class == id(class))
        })
    };
    let acts = |class| Act::VARIANTS.iter().map(|&act| met(act, class)).collect::<Vec<_>>();
    assert_eq!(acts("wyvern_rider"), [false, true, true, false, false, false]);
    assert_eq!(acts("wyvern_lord"), [false, false, true, true, true, true]);
}

#[test]
fn enemies_carry_status_staves_only_where_cures_are_sold() {
    let hexes = |act, difficulty| {
        let afflicts = |item: &Item| item.def.staff().is_some_and(|staff| matches!(staff.spell, Spell::Afflict(..)));
        (0..30).any(|seed| {
            generated(act, difficulty, seed).team(Team::Enemy).any(|foe| foe.unit.items.iter().any(afflicts))
        })
    };
    let by_act = |difficulty| [Act::Act1, Act::Act2, Act::Act3].map(|act| hexes(act, difficulty));
    assert_eq!(
        [Difficulty::Normal, Difficulty::Hard, Difficulty::Lunatic].map(by_act),
        [[false; 3], [false, false, true], [false, true, true]]
    );
}

/// The maps of a run with so many skirmishes in each act. Each act's goals are foreseen before any of it is fought.
fn maps_of_a_run(skirmishes: [usize; 6], seed: u32) -> Vec<Id<TemplateDef>> {
    let mut rng = Rng::seeded(seed);
    let mut setup = BattleSetup { units: vec![edric()], progress: 50, ..BattleSetup::for_test(Mode::WarRoad, seed) };
    for (&act, count) in Act::VARIANTS.iter().zip(skirmishes) {
        setup.act = act;
        setup.region = rng.sample(RegionId::all().filter(|region| region.acts.contains(&act)), 1)[0];
        for vision in (0..count).map(|_| foresee(&setup, &mut rng)).collect::<Vec<_>>() {
            setup.stream = setup.stream.fork("next");
            let mut battle = Skirmish::new(&setup, vision, 0);
            assert_eq!(battle.board.goal, vision.goal);
            battle.board.outcome = Some(Outcome::Won);
            setup.maps_met.extend(battle.result().unwrap().map);
        }
    }
    setup.maps_met
}

#[test]
fn no_map_repeats_in_the_longest_run() {
    for seed in 0..30 {
        // Events' battles can make any act longer.
        for skirmishes in [[6, 6, 6, 6, 4, 1], [6, 6, 7, 0, 8, 2]] {
            let maps = maps_of_a_run(skirmishes, seed);
            assert_eq!(maps.iter().collect::<BTreeSet<_>>().len(), 29, "{seed}");
        }
    }
}

#[test]
fn three_journeys_meet_under_half_of_the_maps_on_average() {
    let met = |player: u32| {
        (0..3).flat_map(|run| maps_of_a_run([2, 2, 1, 0, 1, 1], 3 * player + run)).collect::<BTreeSet<_>>().len()
    };
    let total: usize = (0..30).map(met).sum();
    assert!(total * 2 < 30 * Id::<TemplateDef>::all().count(), "{total} in 30");
}

#[test]
fn every_map_is_varied_by_the_seed() {
    for template in Id::<TemplateDef>::all() {
        let region = template.regions.first().copied().unwrap_or(id("plenny"));
        let roll = |seed| template::Layout::roll(&template, Goal::Rout, region, &mut Rng::seeded(seed)).map;
        let maps: BTreeSet<String> = (0..8).map(|seed| crate::rules::to_json(&roll(seed))).collect();
        assert!(maps.len() >= 4, "{template:?}");
    }
}
