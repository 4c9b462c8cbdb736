//! Exports and recordings.

use super::*;
use crate::rules::content::walker::TreeNodeId;

#[test]
fn an_export_opens_the_same_after_an_editor_has_saved_it() {
    let saves = played(Mode::Journey, 5).1;
    let indented =
        format!("{:#}", serde_json::from_str::<Value>(&saves.export().to_text()).unwrap()).replace('\n', "\r\n");
    let marked = format!("\u{feff}{indented}");
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    for file in [
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(&indented, u16::to_le_bytes),
        marked.into_bytes(),
    ] {
        assert_eq!(Export::from_bytes(&file).unwrap().0.current_game().unwrap().hash(), hash(&saves));
    }
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let text = played(Mode::Journey, 2).1.export().to_text();
    let refusal = |text: &str| Export::from_bytes(text.as_bytes()).err().unwrap();
    assert_eq!(refusal(&text[..text.len() / 2]), SaveError::CutShort);
    assert_eq!(refusal("name,score\n"), SaveError::NotASave);
    assert_eq!(
        refusal(&text.replacen(&format!("\"version\":{}", format::VERSION), "\"version\":99", 1)),
        SaveError::Newer(99)
    );
    let dense = format!("\"history\":[{}0]", "{\"a\":0},".repeat(100_000));
    assert!(refusal(&text.replacen("\"history\":[]", &dense, 1)).in_words().contains("larger than any save's"));
    assert_eq!(refusal(&" ".repeat(9 << 20)), SaveError::TooLarge);
    assert_eq!(refusal(&text.replace("\"rapier\"", "\"spork\"")), SaveError::Damaged("unknown item \"spork\"".into()));
    for (pointer, value, cause) in [
        ("/runs/journey/game/run/gold", json!(-5), "gold"),
        ("/runs/journey/game/run/roster/company/0/hp", json!(9999), "hp"),
        ("/runs/journey/game/run/route/path/0", json!(9), "the path leaves the map"),
        ("/runs/journey/game/run/rewinds", json!(null), "not null, in `rewinds`"),
        ("/runs/journey/id", json!(2), "runs_started"),
        ("/checkpoints/journey/0/board/turn", json!(-1), "turn"),
        ("/profile/career/walker/bought", json!([TreeNodeId::all().last()]), "tree points"),
    ] {
        let mut file: Value = serde_json::from_str(&text).unwrap();
        *file["data"].pointer_mut(pointer).unwrap() = value;
        let words = refusal(&file.to_string()).in_words();
        assert!(words.contains(cause), "{pointer}: {words}");
    }
}

#[test]
fn a_run_with_every_purse_full_plays_on_and_still_opens() {
    for mode in [Mode::DiceRoad, Mode::WarRoad, Mode::LanternRoad] {
        let mut file = json!(Game::new(Setup::new(mode, 1)));
        let limits = [
            ("/run/gold", 99_999_999),
            ("/run/rewinds", 999),
            ("/run/progress/sparks", 999_999_999),
            ("/run/progress/earnings/walker_xp", 999_999_999),
            ("/run/progress/earnings/gold_won", 999_999_999),
            ("/battle/duel/view/gold", 1_000_000),
            ("/battle/duel/view/hp_lost", 1_000_000),
            ("/battle/siege/view/fields/0/purse/stones", 999_999_999),
        ];
        for (pointer, limit) in limits {
            file.pointer_mut(pointer).into_iter().for_each(|count| *count = limit.into());
        }
        let mut game: Game = serde_json::from_value(file).unwrap();
        for _ in 0..400 {
            assert_eq!(game.validate(), Ok(()), "{mode:?}");
            Bot::Casual
                .choose(&game.view(), &mut Rng::seeded(1))
                .into_iter()
                .for_each(|next| drop(seats::give(&mut game, &next).unwrap()));
        }
    }
}

#[test]
fn an_export_too_large_to_import_leaves_out_its_rewind_history() {
    let (_, saves) = played(Mode::Journey, 1);
    let mut file: Value = serde_json::from_str(&saves.export().to_text()).unwrap();
    let checkpoint = saves.playing().unwrap().checkpoints()[0].1.clone();
    let count = crate::platform::MAX_IMPORT_BYTES / crate::rules::to_json(&checkpoint).len() + 1;
    let moments = file.pointer_mut("/data/runs/journey/game/battle/skirmish/timeline/moments").unwrap();
    *moments = vec![moments[0].clone(); count].into();
    (0..count).for_each(|place| moments[place]["place"] = place.into());
    let mut game: Game = serde_json::from_value(file["data"]["runs"]["journey"]["game"].take()).unwrap();
    assert!(game.restore_history(|_| Some(checkpoint.clone())));
    let (opened, _) = Export::from_bytes(Export::of_game(game).to_text().as_bytes()).unwrap();
    assert!(opened.current_game().unwrap().checkpoints().is_empty());
}
