use super::*;
use crate::rules::company::Unit;
use crate::rules::content::company::PersonId;
use crate::rules::content::run::RegionId;
use crate::rules::content::siege::Boost;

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
            difficulty: crate::rules::terms::Difficulty::Lunatic,
            rank: Rank::Elite,
            ..BattleSetup::for_test(Mode::Journey, seed)
        };
        let mut siege = Siege::new(&setup, 10);
        while siege.result().is_none() {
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
fn a_captains_aura_reaches_the_back_row_on_its_side_alone() {
    let mut siege = led_by(vec![Unit::of_person(id("edric")), Unit::of_person(id("sera"))], 1);
    let quickened: Vec<usize> = (0..CELLS).filter(|&cell| mine(&mut siege).boost(cell, Boost::Mana) > 0).collect();
    assert_eq!(quickened, [15, 16, 17]);
}

#[test]
fn a_journeys_siege_brings_the_regions_raiders_and_the_boss_that_the_map_named() {
    for region in RegionId::all() {
        let lineup = Siege::new(&BattleSetup { region, ..BattleSetup::for_test(Mode::Journey, 1) }, 10).view.lineup;
        assert!(lineup[..9].iter().all(|kind| region.raiders.contains(kind)));
        assert_eq!(lineup[9], chief(region, Rank::Normal));
    }
}
