//! The road, the waves and how a siege ends.

use super::road::{HEIGHT, WIDTH};
use super::*;
use crate::rules::content::siege::RaiderDef;

/// Thousandths of a cell by which two places may seem farther apart for being whole numbers.
const ROUNDING: i32 = 2;

#[test]
fn the_road_is_one_circuit_that_crosses_the_straight_twice_without_a_jump() {
    for along in -200..ROAD.lap() {
        assert!(ROAD.at(along).is_within(200 + ROUNDING, ROAD.at(along + 200)), "{along}");
    }
    let crossings = (0..ROAD.lap()).map(|along| ROAD.at(along)).filter(|point| point.x == WIDTH / 2);
    assert_eq!(crossings.map(|point| point.y * 3 / HEIGHT).collect::<Vec<_>>(), [1, 0, 1, 2]);
}

#[test]
fn no_raider_outruns_its_speed_across_corners_and_laps_under_any_twist() {
    for twist in Id::<TwistDef>::all().map(Some).chain([None]) {
        let mut siege = geared(Gear { twist, ..Gear::standard() });
        for (kind, &entrance) in Id::<RaiderDef>::all().zip(ROAD.entrances().iter().cycle()) {
            siege.view.apply(&Event::Entered { kind, health: DUMMY_HEALTH, entrance });
        }
        let slowest = siege.view.raiders.iter().map(|raider| raider.speed).min().unwrap();
        for _ in 0..2 * ROAD.lap() / slowest {
            let before: Vec<_> = siege.view.raiders.iter().map(Raider::position).collect();
            fight(&mut siege, 1);
            for (raider, from) in siege.view.raiders.iter().zip(before) {
                let to = raider.position();
                assert!(to != from && to.is_within(raider.speed + ROUNDING, from), "{twist:?} {raider:?}");
            }
        }
    }
}

#[test]
fn raiders_enter_beside_both_fields_and_the_road_keeps_clear_of_every_cell() {
    let mut siege = with_stacks(&[]);
    wait(&mut siege, 1);
    assert_eq!(siege.view.raiders.iter().map(|raider| raider.position().y * 2 / HEIGHT).collect::<Vec<_>>(), [1, 0]);
    let posts = Seat::BOTH.map(|seat| (0..CELLS).map(move |cell| road::cell_center(seat, cell)));
    for post in posts.into_iter().flatten() {
        assert!((0..ROAD.lap()).step_by(50).all(|along| !ROAD.at(along).is_within(road::CELL * 3 / 4, post)));
    }
}

#[test]
fn a_boss_leads_every_tenth_wave_and_no_other() {
    let siege = Siege::new(&BattleSetup::for_test(Mode::LanternRoad, 1), 80);
    assert!((1..).zip(&siege.view.lineup).all(|(wave, kind)| kind.boss == (wave % 10 == 0) && !kind.is_quarry()));
}

#[test]
fn a_boss_must_die_by_its_deadline_and_the_last_one_wins_the_siege() {
    let at_boss = |toughness| {
        let mut siege = with_stacks(&[(0, "sky_lancer", 3)]);
        (siege.view.wave, siege.view.toughness) = (10, toughness);
        let events = wait(&mut siege, WAVES.boss_ticks);
        assert!(events.last().unwrap().is_checkpoint());
        (siege.result(HOST).unwrap().outcome, siege.view.defeat)
    };
    assert_eq!(at_boss(1), (Outcome::Won, None));
    assert_eq!(at_boss(100_000), (Outcome::Lost, Some(Defeat::Deadline)));
}

#[test]
fn act_progress_rank_and_hardship_each_make_raiders_tougher() {
    let plain = || BattleSetup::for_test(Mode::Journey, 1);
    for setup in [
        BattleSetup { act: Act::Act2, ..plain() },
        BattleSetup { progress: 100, ..plain() },
        BattleSetup { rank: Rank::Elite, ..plain() },
        BattleSetup { hardship: 100, ..plain() },
    ] {
        assert!(Siege::new(&setup, 10).view.toughness > siege(1).view.toughness);
    }
}

#[test]
fn the_siege_is_lost_as_the_road_reaches_its_limit() {
    for (raiders, defeat) in [(WAVES.raider_limit - 1, None), (WAVES.raider_limit, Some(Defeat::Overrun))] {
        let mut siege = with_stacks(&[]);
        line_up(&mut siege, &vec!["slime"; raiders]);
        siege.view.wave_tick = WAVES.spawn_ticks;
        wait(&mut siege, 1);
        assert_eq!(siege.view.defeat, defeat);
        assert_eq!(siege.view.check(Seat::Player, &Command::Summon).err(), defeat.map(|_| Refusal::Over));
    }
}
