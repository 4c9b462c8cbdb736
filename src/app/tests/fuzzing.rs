//! Whatever a file or a link holds is refused with a cause, or can be drawn and played on.

use super::edits::{Editor, Panics, any, cases, garble};
use super::endurance::next_command;
use super::scenes::scenes;
use crate::app::driver::{Driver, SIZES};
use crate::bots::{Bot, Until};
use crate::platform::MemoryStorage;
use crate::rules::random::Rng;
use crate::rules::setup::Setup;
use crate::rules::terms::Mode;
use crate::rules::{Game, code};
use crate::save::{Export, SaveError, recording};
use crate::screens::Action;
use crate::seats::{self, Log};
use crate::text::{self, Language, describe};
use serde_json::Value;
use std::collections::BTreeSet;
use strum::VariantArray;

/// An export to edit, and the taps that lead from it to a screen or dialog.
struct Sample {
    name: String,
    file: Value,
    taps: Vec<String>,
}

fn sample(name: String, export: &Export, taps: Vec<String>) -> Sample {
    Sample { name, file: serde_json::from_str(&export.to_text()).unwrap(), taps }
}

/// Every phase that two games of the mode pass through, with each battle both begun and decided.
fn phases(mode: Mode) -> Vec<Sample> {
    let (mut seen, mut samples) = (BTreeSet::new(), Vec::new());
    for seed in 1..=2 {
        let (mut game, mut rng) = (Game::new(Setup::new(mode, seed)), Rng::seeded(seed));
        loop {
            let name = format!("{mode:?} {} {:?}", game.view().phase(), game.view().battle_outcome());
            if seen.insert(name.clone()) {
                samples.push(sample(name, &Export::of_game(game.clone()), Vec::new()));
            }
            let Some(command) = Bot::Casual.choose(&game.view(), &mut rng) else { break };
            seats::give(&mut game, &command).unwrap();
        }
    }
    samples
}

/// The scenes add what bots seldom reach: every dialog, rare gear, and a profile that has been far.
fn samples() -> Vec<Sample> {
    let scenes = scenes().into_iter().filter(|scene| scene.setup.is_some());
    let scenes = scenes.map(|scene| sample(scene.name.clone(), &scene.export(), scene.taps));
    scenes.chain(Mode::VARIANTS.iter().flat_map(|&mode| phases(mode))).collect()
}

fn draw_and_play(export: Export, taps: &[String], rng: &mut Rng) {
    let mut game = export.current_game().cloned();
    let mut driver = Driver::with_export(export);
    assert_ne!(driver.ui().frame().dialog, Some("save-trouble"), "it was imported, and then did not open");
    driver.size = *any(rng, &SIZES);
    driver.reduce_motion();
    driver.settle();
    for wanted in taps.iter().map(String::as_str).chain([""; 3]) {
        let id = driver.find(wanted).filter(|_| !wanted.is_empty()).or_else(|| driver.any_control(rng));
        driver.tap(&id.expect("a screen has no control"));
    }
    for _ in 0..6 {
        let Some(command) = driver.app.saves.playing().and_then(|game| next_command(game, 50, rng)) else { break };
        driver.app.perform(Action::Command(command)).unwrap();
        driver.frame(1.0, Vec::new());
    }
    let Some(game) = &mut game else { return };
    let random_percent = *any(rng, &[10, 100]);
    for _ in 0..*any(rng, &[40, 40, 100, 500]) {
        let Some(command) = next_command(game, random_percent, rng) else { break };
        assert_eq!(seats::give(game, &command).err(), None, "{command:?} was offered");
    }
    let mut driver = Driver::visit(MemoryStorage::default(), "");
    driver.app.saves.start(game.clone());
    driver.frame(1.0, Vec::new());
    driver.app.saves.start(Game::new(game.setup()));
}

/// The refusal must call the save damaged, and give a cause that can be told in both languages.
fn assert_damaged(refusal: &SaveError) {
    let SaveError::Damaged(cause) = refusal else { panic!("a damaged save is refused as {refusal:?}") };
    text::set_language(Language::Pl);
    assert_ne!(text::cause(cause), *cause, "the cause has no Polish");
    text::set_language(Language::En);
    assert_eq!(refusal.in_words(), format!("The save is damaged: {cause}."));
}

#[test]
fn an_edited_save_is_refused_with_a_cause_or_plays_on() {
    let samples = samples();
    let editor = Editor::new(samples.iter().map(|sample| &sample.file["data"]));
    let (mut panics, mut accepted, cases) = (Panics::default(), 0, cases(500, 50_000));
    for case in cases.clone() {
        let (sample, mut rng) = (&samples[case as usize % samples.len()], Rng::seeded(case));
        let mut file = sample.file.clone();
        if rng.percent(80) {
            // The history is most of a file, and only more boards.
            file["data"]["checkpoints"] = serde_json::json!({});
        }
        // The parts that differ between phases are small, and need more than their share of the edits.
        let game = format!("/data/runs/{}/game", file["data"]["profile"]["playing"].as_str().unwrap_or_default());
        let parts =
            ["/battle", "/battle", "/battle/duel/view", "/run/stop", "/run"].map(|part| format!("{game}{part}"));
        let has_fields = |part: &&String| file.pointer(part).is_some_and(Value::is_object);
        let part = rng.pick(&parts).filter(has_fields).map_or("/data", String::as_str);
        let edits =
            format!("{case} {} {part}: {}", sample.name, editor.edit(file.pointer_mut(part).unwrap(), &mut rng));
        panics.watch(&edits, || match Export::from_bytes(file.to_string().as_bytes()) {
            Ok((export, _)) => {
                accepted += 1;
                draw_and_play(export, &sample.taps, &mut rng);
            }
            Err(refusal) => assert_damaged(&refusal),
        });
    }
    println!("{accepted} of {} edited saves were accepted", cases.len());
    panics.assert_none();
    assert!(accepted >= cases.len() / 10, "too few edits get past the parser to prove anything");
}

/// The first commands of a game, of which some are in its first battle.
fn recorded(setup: Setup) -> Value {
    let mut game = Game::new(setup);
    let mut log = Log::new(&game);
    Bot::Casual.play_and_log(&mut game, Some(&Until { skip: 60, ..Until::default() }), &mut log);
    serde_json::from_str(&recording::write(&game, &log)).unwrap()
}

#[test]
fn an_edited_or_garbled_recording_is_refused_with_a_cause_or_plays_on() {
    let setups = Mode::VARIANTS.iter().map(|&mode| Setup::new(mode, 1));
    let mut files: Vec<Value> =
        setups.chain([Setup { seats: 2, ..Setup::new(Mode::LanternRoad, 1) }]).map(recorded).collect();
    files.push(serde_json::from_slice(&std::fs::read("tests/fixtures/release-1/recording.json").unwrap()).unwrap());
    let editor = Editor::new(files.iter().map(|file| &file["data"]));
    let (mut panics, mut accepted, cases) = (Panics::default(), 0, cases(140, 20_000));
    for case in cases.clone() {
        let (mut file, mut rng) = (files[case as usize % files.len()].clone(), Rng::seeded(case));
        let parts = ["/data/commands", "/data/commands", "/data/setup", "/data/loadout", "/data"];
        let part = *rng.pick(&parts).filter(|part| file.pointer(part).is_some()).unwrap_or(&"/data");
        let edits = editor.edit(file.pointer_mut(part).unwrap(), &mut rng);
        let (text, is_garbled) = (file.to_string(), rng.percent(15));
        let bytes = if is_garbled { garble(text.as_bytes(), &mut rng) } else { text.into_bytes() };
        panics.watch(&format!("{case} {part}: {edits}"), || match Export::from_bytes(&bytes) {
            Ok((export, _)) => {
                accepted += 1;
                draw_and_play(export, &[], &mut rng);
            }
            Err(SaveError::CutShort | SaveError::NotASave | SaveError::Newer(_)) if is_garbled => {}
            Err(refusal) => assert_damaged(&refusal),
        });
    }
    println!("{accepted} of {} edited recordings were accepted", cases.len());
    panics.assert_none();
    assert!(accepted > 0, "no edit gets past the parser");
}

fn in_utf8(text: &str) -> Vec<u8> {
    text.as_bytes().to_vec()
}

fn in_utf16(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[test]
fn a_garbled_save_is_refused_with_a_cause_or_plays_on() {
    let mut files = Vec::new();
    for &mode in Mode::VARIANTS {
        let text = Export::of_game(Game::new(Setup::new(mode, 1))).to_text();
        let heading = &text[..text.find(r#""data""#).unwrap()];
        files.extend([in_utf16, in_utf8].map(|encode| (encode(&text), encode(heading))));
    }
    let mut panics = Panics::default();
    for case in cases(400, 20_000) {
        let mut rng = Rng::seeded(case);
        let (whole, heading) = any(&mut rng, &files);
        let file = garble(whole, &mut rng);
        let is_only_cut = file.len() < whole.len() && whole.starts_with(&file);
        panics.watch(&case.to_string(), || match Export::from_bytes(&file) {
            Ok((export, _)) => {
                assert!(!is_only_cut, "a part of a save passes for the whole");
                draw_and_play(export, &[], &mut rng);
            }
            Err(refusal) if is_only_cut => assert_eq!(refusal, SaveError::CutShort),
            // A stray quote or bracket leaves the text open at its end, as a cut does.
            Err(SaveError::CutShort) => assert!(serde_json::from_slice::<Value>(&file).is_err()),
            Err(SaveError::NotASave | SaveError::Newer(_)) => assert!(!file.starts_with(heading)),
            Err(refusal) => assert_damaged(&refusal),
        });
    }
    panics.assert_none();
}

#[test]
fn any_text_is_a_sound_code_or_is_refused_with_a_cause() {
    let (mut panics, mut accepted) = (Panics::default(), 0);
    for case in cases(20_000, 2_000_000) {
        let mut rng = Rng::seeded(case);
        let sound = format!("?code={}&lang=pl", code::encode(Setup::new(Mode::Journey, case)));
        // About one in a thousand of these has the right check characters.
        let digits = (0..rng.between(10, 14)).map(|_| *any(&mut rng, b"0123456789ABCDEFGHJKMNPQRSTVWXYZ"));
        let guessed: Vec<u8> = [b'1'].into_iter().chain(digits).collect();
        let bytes = if case % 4 == 0 { garble(sound.as_bytes(), &mut rng) } else { guessed };
        let text = String::from_utf8_lossy(&bytes);
        panics.watch(&text, || match code::decode(&text) {
            Ok(setup) if setup == Setup::new(Mode::Journey, case) => {}
            Ok(setup) => {
                accepted += 1;
                assert_eq!((code::decode(&code::encode(setup)), Game::new(setup).validate()), (Ok(setup), Ok(())));
            }
            Err(error) => assert!(describe::walker::code_error(error).len() > 10),
        });
    }
    panics.assert_none();
    assert!(accepted > 0);
}
