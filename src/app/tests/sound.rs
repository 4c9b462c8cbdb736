use crate::app::driver::{Driver, game_at};
use crate::bots::{Bot, Until};
use crate::platform::MemoryStorage;
use crate::rules::random::Rng;
use crate::rules::setup::Setup;
use crate::rules::terms::Mode;
use crate::screens::Action;
use crate::sound::{Cue, Effect, Tune};

fn at(mode: Mode, phase: &str) -> Driver {
    Driver::with_game(game_at(Setup::new(mode, 1), &Until { phase: Some(phase.into()), ..Until::default() }))
}

fn heard(driver: &mut Driver, id: &str) -> Vec<Effect> {
    driver.app.ui.take_cues();
    driver.tap(id);
    driver.app.ui.take_cues()
}

#[track_caller]
fn assert_heard(effects: &[Effect], wanted: &[Cue]) {
    assert!(wanted.iter().all(|&cue| effects.iter().any(|effect| effect.cue == cue)), "only {effects:?}");
}

#[test]
fn each_place_has_its_tune() {
    assert_eq!(Driver::visit(MemoryStorage::default(), "").ui().frame().tune, Some(Tune::Home));
    for (mode, phase, tune) in [
        (Mode::Journey, "map", Tune::Map),
        (Mode::WarRoad, "skirmish", Tune::Skirmish),
        (Mode::DiceRoad, "duel", Tune::Duel),
        (Mode::LanternRoad, "siege", Tune::Siege),
    ] {
        assert_eq!(at(mode, phase).ui().frame().tune, Some(tune));
    }
}

#[test]
fn the_last_fight_of_an_act_has_the_boss_tune() {
    let at_boss = |skip| {
        let until = Until { phase: Some("duel".into()), next: Some("strike".into()), skip, ..Until::default() };
        Some(game_at(Setup::new(Mode::DiceRoad, 1), &until))
            .filter(|game| game.view().run.route.path.len() == game.view().run.route.map.len())
    };
    assert_eq!(Driver::with_game((0..200).find_map(at_boss).unwrap()).ui().frame().tune, Some(Tune::Boss));
}

#[test]
fn a_duel_rattles_climbs_and_strikes() {
    let mut driver = at(Mode::DiceRoad, "duel");
    assert_heard(&heard(&mut driver, "roll"), &[Cue::Roll]);
    assert_heard(&heard(&mut driver, "die-"), &[Cue::Hold]);
    let strike = heard(&mut driver, "strike");
    assert_heard(&strike, &[Cue::Score, Cue::Hit]);
    let climb: Vec<u8> =
        strike.iter().filter(|effect| effect.cue == Cue::Score).map(|effect| effect.semitones).collect();
    assert!(climb.len() > 1 && climb.is_sorted(), "{climb:?}");
}

/// What is heard while the bot plays the battle to its end.
fn heard_in_battle(mode: Mode, phase: &str) -> Vec<Effect> {
    let (mut driver, mut rng) = (at(mode, phase), Rng::seeded(1));
    while driver.game().view().battle_outcome().is_none() {
        let command = Bot::Casual.choose(&driver.game().view(), &mut rng).unwrap();
        driver.app.perform_aloud(Action::Command(command)).unwrap();
    }
    driver.settle();
    assert_eq!(driver.ui().frame().tune, None, "the fanfare is heard alone");
    driver.app.ui.take_cues()
}

#[test]
fn a_skirmish_is_heard_from_first_step_to_victory() {
    let wanted = [Cue::Step, Cue::Hit, Cue::Death, Cue::Phase, Cue::Victory];
    assert_heard(&heard_in_battle(Mode::WarRoad, "skirmish"), &wanted);
}

#[test]
fn a_siege_is_heard_from_first_summon_to_boss() {
    let wanted = [Cue::Summon, Cue::Shot, Cue::Pop, Cue::Merge, Cue::Wave, Cue::Boss];
    assert_heard(&heard_in_battle(Mode::LanternRoad, "siege"), &wanted);
}

#[test]
fn the_menu_clicks_and_sets_each_volume_within_its_range() {
    let mut driver = Driver::visit(MemoryStorage::default(), "");
    assert_eq!(heard(&mut driver, "menu"), [Cue::Tap.into()]);
    ["music-down"; 4].into_iter().chain(["effects-up", "effects-down"]).for_each(|id| driver.tap(id));
    let settings = driver.app.saves.profile().settings;
    assert_eq!((settings.music_percent, settings.effects_percent), (0, 80));
}
