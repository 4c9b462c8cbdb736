use super::*;
use crate::bots::Bot;
use crate::platform::{MemoryStorage, Storage};
use crate::rules::random::Rng;
use crate::rules::setup::{Difficulty, Mode, Setup};
use crate::rules::{Command, Game, View};
use serde_json::{Value, json};
use strum::VariantArray;

fn open(storage: &MemoryStorage) -> Library {
    Library::open(Box::new(storage.clone()))
}

fn next(library: &Library) -> Option<Command> {
    Bot::Casual.choose(&library.playing()?.view(), &mut Rng::seeded(1))
}

fn played(mode: Mode, commands: usize) -> (MemoryStorage, Library) {
    let storage = MemoryStorage::default();
    let mut library = open(&storage);
    library.start(Game::new(Setup::new(mode, 1)));
    for _ in 0..commands {
        let Some(command) = next(&library) else { break };
        library.apply(&command).unwrap();
    }
    (storage, library)
}

fn hash(library: &Library) -> String {
    library.playing().unwrap().hash()
}

#[test]
fn reloading_after_every_command_ends_as_playing_straight_does() {
    for &mode in Mode::VARIANTS {
        let (storage, _) = played(mode, 0);
        for _ in 0..250 {
            let mut library = open(&storage);
            assert_eq!(library.take_trouble(), None);
            let Some(command) = next(&library) else { break };
            library.apply(&command).unwrap();
            library.flush();
        }
        assert_eq!(hash(&open(&storage)), hash(&played(mode, 250).1), "{mode:?}");
    }
}

#[test]
fn the_rewind_history_survives_a_reload_and_an_export_and_goes_with_its_battle() {
    let (storage, mut library) = played(Mode::Journey, 4);
    let mut imported = open(&MemoryStorage::default());
    imported.import(Export::from_bytes(library.export().to_text().as_bytes()).unwrap().0);
    let rewind = Command::Skirmish(crate::rules::tactics::Command::Rewind(1));
    let rewound =
        [&mut open(&storage), &mut imported].map(|library| library.apply(&rewind).map(|_| hash(library)).unwrap());
    library.apply(&rewind).unwrap();
    assert_eq!(rewound, [hash(&library), hash(&library)]);

    library.start(Game::new(Setup::new(Mode::Journey, 2)));
    assert!(storage.versions.borrow().keys().all(|key| !key.starts_with("checkpoint")));
}

#[test]
fn a_damaged_save_falls_back_to_the_one_before_and_is_kept() {
    let (mut storage, library) = played(Mode::Dice, 3);
    storage.write("run-dice", "{\"format\":\"three-roads\",").unwrap();
    let mut reopened = open(&storage);
    assert_eq!(
        (reopened.take_trouble(), hash(&reopened)),
        (Some(Trouble::FellBack(SaveError::CutShort)), hash(&library))
    );
    assert_eq!(storage.read("run-dice.damaged").unwrap().unwrap(), "{\"format\":\"three-roads\",");
    assert_eq!(open(&storage).take_trouble(), None);
}

#[test]
fn full_storage_warns_once_and_play_goes_on() {
    let mut library = open(&MemoryStorage { full: true, ..MemoryStorage::default() });
    library.start(Game::new(Setup::new(Mode::Dice, 1)));
    assert_eq!(library.take_trouble(), Some(Trouble::CannotSave("the disk is full".into())));
    library.apply(&next(&library).unwrap()).unwrap();
    assert_eq!(library.take_trouble(), None);
}

#[test]
fn a_win_is_counted_once_and_opens_the_next_difficulty_and_lord() {
    let mut profile = Profile::default();
    let locks =
        |profile: &Profile| ["voss", "kira"].map(|lord| profile.lord_lock(crate::rules::content::id(lord)).is_some());
    let won = |setup: Setup| {
        let mut run = Game::new(setup).view().run.clone();
        (run.outcome, run.gold, run.sparks) = (Some(crate::rules::seam::Outcome::Won), 10, 7);
        run.victories.insert(crate::rules::seam::BattleKind::Duel, 1);
        run
    };
    profile.settle(1, &View { run: &won(Setup::new(Mode::Dice, 1)), battle: None }, 0);
    profile.settle(1, &View { run: &won(Setup::new(Mode::Dice, 1)), battle: None }, 0);
    assert_eq!((profile.record(Mode::Dice).wins, profile.walker.treasury, locks(&profile)), (1, 100, [true, true]));
    assert_eq!((profile.lobby.sparks, profile.history.len()), (7, 1));
    assert_eq!([Mode::Dice, Mode::Tactics].map(|mode| profile.has_opened(mode, Difficulty::Hard)), [true, false]);
    profile.settle(2, &View { run: &won(Setup::new(Mode::Tactics, 1)), battle: None }, 0);
    assert_eq!(locks(&profile), [false, true]);
    profile.settle(
        3,
        &View { run: &won(Setup { difficulty: Difficulty::Hard, ..Setup::new(Mode::Tactics, 1) }), battle: None },
        0,
    );
    assert_eq!(locks(&profile), [false, false]);
}

#[test]
fn an_export_opens_the_same_after_an_editor_has_saved_it() {
    let library = played(Mode::Journey, 5).1;
    let indented =
        format!("{:#}", serde_json::from_str::<Value>(&library.export().to_text()).unwrap()).replace('\n', "\r\n");
    let marked = format!("\u{feff}{indented}");
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    for file in [
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(&indented, u16::to_le_bytes),
        marked.into_bytes(),
    ] {
        assert_eq!(Export::from_bytes(&file).unwrap().0.current_game().unwrap().hash(), hash(&library));
    }
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let text = played(Mode::Journey, 0).1.export().to_text();
    let refusal = |text: &str| Export::from_bytes(text.as_bytes()).err().unwrap();
    assert_eq!(refusal(&text[..text.len() / 2]), SaveError::CutShort);
    assert_eq!(refusal("name,score\n"), SaveError::NotASave);
    assert_eq!(refusal(&text.replacen("\"version\":1", "\"version\":99", 1)), SaveError::Newer(99));
    assert_eq!(refusal(&" ".repeat(9 << 20)), SaveError::TooLarge);
    assert_eq!(refusal(&text.replace("\"rapier\"", "\"spork\"")), SaveError::Damaged("unknown item \"spork\"".into()));
    assert!(refusal(&text.replacen("\"gold\":200", "\"gold\":-5", 1)).in_words().contains("gold"));
}

fn numbers(value: &Value, path: String, found: &mut Vec<String>) {
    match value {
        Value::Number(_) => found.push(path),
        Value::Array(items) => {
            items.iter().enumerate().for_each(|(index, item)| numbers(item, format!("{path}/{index}"), found))
        }
        Value::Object(fields) => fields.iter().for_each(|(key, field)| numbers(field, format!("{path}/{key}"), found)),
        _ => {}
    }
}

#[test]
fn a_save_with_any_number_edited_is_refused_or_plays_on() {
    let mut rng = Rng::seeded(1);
    for (mode, commands) in
        [(Mode::Journey, 4), (Mode::Journey, 40), (Mode::Tactics, 150), (Mode::Dice, 6), (Mode::Lane, 60)]
    {
        let mut file: Value = serde_json::from_str(&played(mode, commands).1.export().to_text()).unwrap();
        file["data"]["checkpoints"] = json!({});
        let mut paths = Vec::new();
        numbers(&file, String::new(), &mut paths);
        for path in rng.sample(paths, 150) {
            let mut edited = file.clone();
            *edited.pointer_mut(&path).unwrap() = json!(rng.pick(&[-1, 0, 7, 255, i32::MAX, i32::MIN]));
            println!("{path} = {}", edited.pointer(&path).unwrap());
            let Ok((export, _)) = Export::from_bytes(edited.to_string().as_bytes()) else { continue };
            let mut game: Game = export.current_game().unwrap().clone();
            for _ in 0..12 {
                let Some(command) = Bot::Casual.choose(&game.view(), &mut rng) else { break };
                assert!(game.apply(&command).is_ok());
            }
        }
    }
}

#[test]
fn the_fixture_of_version_1_opens_whole_and_plays_on() {
    let file = include_bytes!("../../tests/fixtures/save-v1.json");
    let (export, version) = Export::from_bytes(file).unwrap();
    assert_eq!((version, export.runs.len(), export.profile.walker.treasury), (1, 4, 1200));
    assert_eq!(
        serde_json::from_str::<Value>(&export.to_text()).unwrap(),
        serde_json::from_slice::<Value>(file).unwrap()
    );
    for mut run in export.runs.into_values() {
        Bot::Casual.play(&mut run.game, None);
        assert!(run.game.outcome().is_some());
    }
}
