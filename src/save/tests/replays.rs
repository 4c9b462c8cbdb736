//! The replays of finished runs, and what a profile from before the long game is given.

use super::*;
use crate::rules::content::achievement::Unlock;
use crate::rules::content::id;

fn play_out(saves: &mut Saves, setup: Setup, bot: Bot) -> u32 {
    saves.start(Game::new(setup));
    let mut rng = Rng::seeded(1);
    while let Some(command) = bot.choose(&saves.playing().unwrap().view(), &mut rng) {
        saves.apply(&command).unwrap();
    }
    saves.profile().runs_started
}

fn watch_to_the_end(replay: &mut Replay) -> String {
    while !replay.is_over() {
        replay.step();
    }
    replay.game().hash()
}

#[test]
fn a_replay_ends_as_its_run_did_from_any_battle_and_survives_a_reload_and_an_export() {
    let storage = MemoryStorage::default();
    let mut saves = open(&storage);
    let run_id = play_out(&mut saves, Setup::new(Mode::ShortRoad, 2), Bot::Casual);
    let mut imported = open(&MemoryStorage::default());
    imported.import(Export::from_bytes(saves.export_text().as_bytes()).unwrap().0).unwrap();
    for other in [imported, open(&storage.copied())] {
        assert_eq!(watch_to_the_end(&mut other.replay(run_id).unwrap()), hash(&saves));
    }
    let mut replay = saves.replay(run_id).unwrap();
    let fought = &saves.playing().unwrap().view().run.progress.diary.battles;
    assert_eq!(replay.chapters.len(), fought.len());
    for (chapter, battle) in fought.iter().enumerate() {
        replay.jump_to(chapter);
        assert_eq!(
            (replay.game().view().phase(), replay.chapters[chapter].outcome),
            (battle.kind.into(), Some(battle.outcome))
        );
        assert_eq!(watch_to_the_end(&mut replay), hash(&saves));
    }
    let (export, origin) = Export::from_bytes(saves.past_recording(run_id).unwrap().as_bytes()).unwrap();
    assert_eq!((export.current_game().unwrap().hash(), origin.notice()), (hash(&saves), None));

    saves.erase(Settings::default());
    assert!(storage.versions.borrow().keys().all(|key| !key.starts_with("replay")));
}

#[test]
fn the_oldest_replay_makes_room_and_its_history_entry_stays() {
    let mut saves = open(&MemoryStorage::default());
    let setup = Setup::new(Mode::DiceRoad, 1);
    let [first, second] = [(); 2].map(|()| play_out(&mut saves, setup, Bot::Random));
    saves.change_profile(|profile| profile.replays[0].bytes = MOST_REPLAY_BYTES - profile.replays[1].bytes);
    let third = play_out(&mut saves, setup, Bot::Random);
    assert_eq!([first, second, third].map(|run_id| saves.replay(run_id).is_some()), [false, true, true]);
    assert_eq!((saves.profile().has_replay(first), saves.profile().career.history.len()), (false, 3));
}

#[test]
fn a_replay_that_is_taken_over_pays_nothing_even_after_a_reload() {
    let storage = MemoryStorage::default();
    let mut saves = open(&storage);
    let run_id = play_out(&mut saves, Setup::new(Mode::DiceRoad, 1), Bot::Casual);
    let mut replay = saves.replay(run_id).unwrap();
    replay.jump_to(3);
    let SavedRun { game, log, .. } = replay.take_over().unwrap();
    let before = saves.profile().career.clone();
    saves.start_with_log(log, game);
    let mut saves = open(&storage);
    while let Some(command) = next(&saves) {
        saves.apply(&command).unwrap();
    }
    let after = &saves.profile().career;
    assert_eq!(
        (&after.walker, &after.history, &after.achievements),
        (&before.walker, &before.history, &before.achievements)
    );
}

#[test]
fn an_old_profile_keeps_all_it_had_and_gets_the_rungs_and_achievements_of_its_history() {
    let mut file: Value = serde_json::from_slice(&std::fs::read("tests/fixtures/save-v4.json").unwrap()).unwrap();
    let career = &mut file["data"]["profile"]["career"];
    let record = json!({"finished": 1, "wins": 1, "hardest_win": "hard", "last_run": 0});
    career["records"]["tactics"] = record;
    career["history"] = json!([{
        "setup": {"mode": "tactics", "difficulty": "hard"}, "day": 20_000, "outcome": "won", "act": "final_boss",
        "region": "rubiez", "victories": 20, "levels": 3, "quests": [],
    }]);
    let career = Export::from_bytes(file.to_string().as_bytes()).unwrap().0.profile.career;
    assert_eq!(career.record(Mode::WarRoad).open_rungs(), [0, 1, 2, 3, 4, 5, 6, 7, 8, 14]);
    assert_eq!(career.achievements, ["iron_road", "first_rung", "hard_road"].map(id));
    assert_eq!((career.lord_lock(id("kira")), career.lock(Unlock::Relic(id("royal_orb")))), (None, None));
}
