use crate::app::driver::{Driver, game_at};
use crate::bots::{Bot, Until};
use crate::platform::MemoryStorage;
use crate::rules::content::company::PersonId;
use crate::rules::content::run::{BossId, RegionId};
use crate::rules::random::Rng;
use crate::rules::setup::Setup;
use crate::rules::terms::Mode;
use crate::screens::Action;
use crate::sound::{Arrangement, Cue, Danger, Effect, Tune};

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
    assert_eq!(Driver::visit(MemoryStorage::default(), "").ui().frame().tune, Some(Tune::HOME));
    for (mode, phase, arrangement) in [
        (Mode::Journey, "map", Arrangement::Road),
        (Mode::WarRoad, "skirmish", Arrangement::Skirmish),
        (Mode::DiceRoad, "duel", Arrangement::Duel),
        (Mode::LanternRoad, "siege", Arrangement::Siege),
    ] {
        assert_eq!(at(mode, phase).ui().frame().tune, Some(Tune::new(arrangement, "plenny", Danger::Calm)));
    }
}

#[test]
fn the_last_fight_of_an_act_has_its_bosss_motif() {
    let at_boss = |skip| {
        let until = Until { phase: Some("duel".into()), next: Some("strike".into()), skip, ..Until::default() };
        Some(game_at(Setup::new(Mode::DiceRoad, 1), &until))
            .filter(|game| game.view().run.route.path.len() == game.view().run.route.map.len())
    };
    let driver = Driver::with_game((0..200).find_map(at_boss).unwrap());
    let motif =
        Tune::new(Arrangement::Boss, "plenny", Danger::Calm).against(driver.game().view().run.route.boss.as_str());
    assert!(driver.ui().frame().tune.unwrap().is_in_step_with(motif));
}

#[test]
fn a_duels_music_rises_as_the_walkers_hp_falls() {
    let game = serde_json::to_value(at(Mode::DiceRoad, "duel").game()).unwrap();
    let danger_at = |hp: i32| {
        let mut game = game.clone();
        *game.pointer_mut("/battle/duel/view/kit/hp").unwrap() = hp.into();
        Driver::with_game(serde_json::from_value(game).unwrap()).ui().frame().tune.unwrap().danger
    };
    assert_eq!([42, 41, 25, 24].map(danger_at), [Danger::Calm, Danger::Pressed, Danger::Pressed, Danger::Desperate]);
}

#[test]
fn every_region_boss_and_person_sounds_like_no_other() {
    fn all_differ<T: PartialEq>(sounds: Vec<T>) -> bool {
        sounds.iter().enumerate().all(|(index, sound)| !sounds[..index].contains(sound))
    }
    assert!(all_differ(
        RegionId::all().map(|region| Tune::new(Arrangement::Road, region.as_str(), Danger::Calm)).collect()
    ));
    let bosses = || BossId::all().map(BossId::as_str).chain(["nameless"]);
    assert!(all_differ(bosses().map(|boss| Tune::HOME.against(boss)).collect()));
    assert!(all_differ(PersonId::all().map(PersonId::as_str).chain(bosses()).map(Effect::voice_of).collect()));
}

#[test]
fn whoever_speaks_is_heard() {
    let mut driver = at(Mode::WarRoad, "skirmish");
    assert!(driver.app.ui.take_cues().contains(&Effect::voice_of("edric")));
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
