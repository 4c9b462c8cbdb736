//! What a run pays and opens, and what it must not.

use super::*;
use crate::rules::content::id;
use crate::rules::daily::Period;
use crate::rules::loadout::Loadout;
use crate::rules::run::Run;
use crate::rules::terms::{BattleKind, Outcome};
use strum::VariantArray;

/// After its first battle, which is won.
fn one_battle_in(setup: Setup, loadout: impl Fn(Setup) -> Loadout) -> Run {
    let play = |seed| {
        let mut game = Game::with_loadout(Setup { seed, ..setup }, loadout(setup));
        while game.view().run.progress.diary.battles.is_empty() {
            let command = Bot::Casual.choose(&game.view(), &mut Rng::seeded(1)).unwrap();
            seats::give(&mut game, &command).unwrap();
        }
        Some(game.view().run.clone()).filter(|run| !run.progress.victories.is_empty())
    };
    (setup.seed..).find_map(play).unwrap()
}

fn won(setup: Setup) -> Run {
    let mut run = one_battle_in(setup, Loadout::standard);
    (run.outcome, run.progress.sparks) = (Some(Outcome::Won), 7);
    run
}

fn settle(profile: &mut Profile, id: u32, run: &Run) {
    profile.career.settle(id, &View { run, battle: None }, &Default::default(), 0);
}

fn locks(profile: &Profile) -> [bool; 2] {
    ["voss", "kira"].map(|lord| profile.career.lord_lock(id(lord)).is_some())
}

#[test]
fn a_win_is_counted_once_and_opens_the_next_difficulty_and_lord() {
    let (mut profile, run) = (Profile::default(), won(Setup::new(Mode::DiceRoad, 1)));
    (0..2).for_each(|_| settle(&mut profile, 1, &run));
    assert_eq!(
        (profile.career.record(Mode::DiceRoad).wins, profile.career.walker.treasury, locks(&profile)),
        (1, 150, [true, true])
    );
    assert_eq!((profile.career.lobby.sparks, profile.career.history.len()), (7, 1));
    assert_eq!(
        [Mode::DiceRoad, Mode::WarRoad].map(|mode| profile.career.record(mode).open_rungs()),
        [vec![0, 1, 7], vec![0]]
    );
    settle(&mut profile, 2, &won(Setup::new(Mode::WarRoad, 1)));
    assert_eq!(locks(&profile), [false, true]);
    settle(&mut profile, 3, &won(Setup { rung: 7, ..Setup::new(Mode::WarRoad, 1) }));
    assert_eq!(locks(&profile), [false, false]);
}

#[test]
fn a_link_opens_only_the_next_step_and_with_borrowed_points_nothing() {
    let (mut profile, lunatic) = (Profile::default(), Setup { rung: 14, ..Setup::new(Mode::WarRoad, 1) });
    settle(&mut profile, 1, &won(Setup { points: 110, ..lunatic }));
    assert_eq!((profile.career.record(Mode::WarRoad).highest_win, locks(&profile)), (None, [true, true]));
    settle(&mut profile, 2, &won(lunatic));
    assert_eq!((profile.career.record(Mode::WarRoad).highest_win, locks(&profile)), (Some(0), [false, true]));

    let again = profile.career.outfit(Setup { lord: id("kira"), ..lunatic }).0;
    assert_eq!((again.rung, again.lord), (7, id("sera")));
}

#[test]
fn a_link_pays_no_more_than_a_normal_run_whatever_its_difficulty_twist_and_points() {
    for mode in [Mode::DiceRoad, Mode::LanternRoad] {
        let plain = Setup::new(mode, 1);
        let lavish = Setup { rung: 7, twist: Some(id("gold_rush")), points: 110, ..plain };
        let own = |setup| Loadout { standard: false, ..Loadout::standard(setup) };
        let [normal, linked, earned] = [
            one_battle_in(plain, Loadout::standard),
            one_battle_in(lavish, Loadout::standard),
            one_battle_in(lavish, own),
        ];
        assert_eq!(linked.progress.earnings.walker_xp, normal.progress.earnings.walker_xp);
        assert!(earned.progress.earnings.walker_xp > normal.progress.earnings.walker_xp);
        assert!(
            linked.gold_for_home() <= earned.gold_for_home()
                && (mode == Mode::DiceRoad || linked.progress.sparks < earned.progress.sparks)
        );
    }
}

#[test]
fn starting_and_abandoning_runs_pays_nothing_and_a_battle_pays_only_its_own_gold() {
    let mut saves = open(&MemoryStorage::default());
    for &mode in Mode::VARIANTS {
        (0..3).for_each(|seed| {
            saves.start(Game::new(Setup { points: 110, archetype: id("wanderer"), ..Setup::new(mode, seed) }))
        });
    }
    assert_eq!((&saves.profile().career.walker, saves.profile().career.lobby.sparks), (&Default::default(), 0));

    let mut run = one_battle_in(Setup::new(Mode::DiceRoad, 1), Loadout::standard);
    let prize = run.prize(crate::rules::content::run::Site::Battle(BattleKind::Duel));
    run.gold += 1000;
    assert_eq!(run.gold_for_home(), 10 * prize as u32);
}

#[test]
fn a_daily_pays_once_and_not_for_being_looked_at() {
    let (mut profile, setup) = (Profile::default(), Period::Daily.setup(Mode::DiceRoad, 20_000));
    settle(&mut profile, 1, Game::new(setup).view().run);
    settle(&mut profile, 2, &won(setup));
    let paid = (profile.career.walker.clone(), profile.career.lobby.sparks);
    assert!(paid.0.xp > 0 && paid.0.treasury > 0 && paid.1 > 0);
    settle(&mut profile, 3, &won(setup));
    settle(&mut profile, 4, &won(Setup { archetype: id("bruiser"), ..setup }));
    assert_eq!((profile.career.walker.clone(), profile.career.lobby.sparks), paid);
    assert_eq!(profile.career.history.iter().map(|run| run.repeat).collect::<Vec<_>>(), [false, true, true]);
}
