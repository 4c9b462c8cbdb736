//! `check` refuses what cannot be worded in every language, and a language is data alone.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempDir;

fn files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

fn copy(from: &Path, to: &Path) {
    for file in files(from) {
        let copy = to.join(file.strip_prefix(from).unwrap());
        fs::create_dir_all(copy.parent().unwrap()).unwrap();
        fs::copy(file, copy).unwrap();
    }
}

/// A copy of `data/`, with only the two languages that the tests edit.
struct Data(TempDir);

impl Data {
    fn new() -> Data {
        let folder = tempfile::tempdir().unwrap();
        copy(Path::new("data"), folder.path());
        for language in fs::read_dir(folder.path().join("text")).unwrap().map(|entry| entry.unwrap().path()) {
            if language.is_dir() && !language.ends_with("en") && !language.ends_with("pl") {
                fs::remove_dir_all(language).unwrap();
            }
        }
        Data(folder)
    }

    fn edit(self, file: &str, old: &str, new: &str) -> Data {
        let path = self.0.path().join(file);
        let text = fs::read_to_string(&path).unwrap();
        assert!(text.contains(old), "{file} has no {old}");
        fs::write(path, text.replacen(old, new, 1)).unwrap();
        self
    }

    /// What `check` refuses it for, which is nothing if it passes.
    fn faults(&self) -> String {
        let output = Command::new(env!("CARGO_BIN_EXE_three-roads")).arg("check").arg(self.0.path()).output().unwrap();
        let faults = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(if faults.is_empty() { 0 } else { 1 }), "{faults}");
        faults
    }

    fn assert_refused(&self, causes: &[&str]) {
        let faults = self.faults();
        for cause in causes {
            assert!(faults.contains(cause), "{cause} is not in: {faults}");
        }
    }
}

#[test]
fn a_row_that_cannot_be_worded_is_refused_with_its_language_and_key() {
    let data = Data::new()
        .edit("text/pl/duel.json", r#""sweep":"#, r#""swept":"#)
        .edit("text/pl/duel.json", r#""tithe":"#, r#""tithes":"#)
        .edit("text/en/company.json", r#""strikes_twice":"#, r#""twice":"#)
        .edit("text/pl/story.json", r#""shaken":"#, r#""stirred":"#)
        .edit("run/events.json", r#""carve""#, r#""whittle""#);
    data.assert_refused(&[
        "relic church_bell: text/pl has no duel.gain.sweep",
        "text/pl has duel.gain.swept, which text/en lacks",
        "text/pl has no duel.law_name.tithe",
        "text/en has no trait.strikes_twice",
        "boss eraser: text/pl has no story.eraser.shaken",
        "event campfire: text/en has no event_choice.whittle",
        "event campfire: text/pl has no event_end.whittle",
    ]);
}

#[test]
fn a_faulty_text_is_refused() {
    let data = Data::new()
        .edit("text/pl/common.json", r#""language": "Język","#, "")
        .edit("text/pl/duel.json", r#""Tura {turn}""#, r#""Tura {tura}""#)
        .edit("text/pl/duel.json", "{amount|żeton|żetony|żetonów}", "{amount|żeton|żetony}")
        .edit("text/pl/duel.json", "{amount} do bloku", "{amount do bloku")
        .edit("text/pl/duel.json", r#""per": {"#, r#""per": {"pears": "{gain} za gruszki","#)
        .edit("text/pl/causes.json", r#"["a boost is too large","#, r#"["a boost is {} too large","#)
        .edit("text/en/duel.json", "{amount} mult", "{amount} mult {times}")
        .edit("text/en/duel.json", "Face {face}", "Face {side}")
        .edit("text/en/duel.json", r#""roll_first":"#, r#""roll_last":"#);
    data.assert_refused(&[
        "text/pl has no menu.language, which text/en has",
        r#"text/pl: duel.turn has the placeholders {"tura"}, and text/en has {"turn"}"#,
        "text/pl: duel.gain.chips needs 3 plural forms in {amount|żeton|żetony}",
        "text/pl: duel.gain.block has a brace without its pair",
        "text/pl has duel.per.pears, which the game never asks for",
        r#"the translation of "a boost is {} too large" must keep each {}"#,
        "relic pot_lid: text/en: nothing fills {times} in duel.gain.mult",
        "text/en: nothing fills {side} in duel.face",
        "text/en has no duel.refusal.roll_first, which the game shows",
    ]);
}

#[test]
fn a_key_written_twice_is_refused_in_any_file() {
    let text = Data::new().edit("text/pl/duel.json", r#""acorn":"#, r#""acorn": "Dąb", "acorn":"#);
    text.assert_refused(&[r#"text/pl/duel.json: the key "acorn" is written twice at line"#]);
    let table = Data::new().edit("duel/relics.json", r#""kind": "dash""#, r#""kind": "dash", "kind": "bolt""#);
    table.assert_refused(&[r#"duel/relics.json: the key "kind" is written twice at line"#]);
}

#[test]
fn a_new_use_of_a_count_is_worded_from_its_one_text() {
    let data = Data::new().edit("duel/relics.json", r#""per": "unmatched""#, r#""per": "foes", "every": 2"#);
    assert_eq!(data.faults(), "");
    let data = data.edit("text/pl/duel.json", r#""foes": "{n|wroga|wrogów|wrogów}","#, "");
    data.assert_refused(&["relic loaded_dice: text/pl has no duel.count.foes"]);
}

#[test]
fn a_row_may_be_renamed_with_its_texts() {
    let data = Data::new()
        .edit("duel/relics.json", r#""acorn""#, r#""conker""#)
        .edit("text/en/duel.json", r#""acorn":"#, r#""conker":"#)
        .edit("text/pl/duel.json", r#""acorn":"#, r#""conker":"#);
    assert_eq!(data.faults(), "");
}

#[test]
fn a_new_folder_is_checked_as_a_language() {
    let data = Data::new();
    copy(Path::new("data/text/pl"), &data.0.path().join("text/xx"));
    assert_eq!(data.faults(), "");
    let data = data.edit("text/xx/duel.json", r#""acorn":"#, r#""oak":"#);
    let data = data.edit("text/xx/causes.json", "a boost is too large", "a boost is too big");
    data.assert_refused(&[
        "relic acorn: text/xx has no relic.acorn",
        r#"text/xx/causes.json has no "a boost is too large""#,
    ]);
    let data = data.edit("text/xx/language.json", r#"["*"]"#, r#"["*5"]"#);
    data.assert_refused(&["text/xx/language.json: the last plural must be for *"]);
}

/// The program's files, each without its tests.
fn sources() -> Vec<(PathBuf, String)> {
    let is_test = |path: &PathBuf| path.with_extension("").iter().any(|part| part == "tests" || part == "driver");
    let paths = ["src", "assets/build", "web/page"].into_iter().flat_map(|folder| files(Path::new(folder)));
    let read = |path: PathBuf| {
        let text = fs::read_to_string(&path).unwrap();
        (path, text.split("#[cfg(test)]\nmod tests {").next().unwrap().to_owned())
    };
    paths.chain(["web/tools/bundle.js".into()]).filter(|path| !is_test(path)).map(read).collect()
}

#[test]
fn no_source_names_a_language_but_english() {
    let mut names = vec!["Polish".to_owned()];
    for folder in fs::read_dir("data/text").unwrap().map(|entry| entry.unwrap()) {
        let code = folder.file_name().into_string().unwrap();
        let about = fs::read_to_string(folder.path().join("language.json")).unwrap();
        let about: serde_json::Value = serde_json::from_str(&about).unwrap();
        if code != "en" {
            let variant: String = code.split('-').map(|part| part[..1].to_uppercase() + &part[1..]).collect();
            names.extend([format!("\"{code}\""), format!("text/{code}/"), format!("data-{code}=")]);
            names.extend([format!("Language::{variant}"), about["name"].as_str().unwrap().to_owned()]);
        }
    }
    for (path, text) in sources() {
        // The Walker's glossary records the lore's names as they were coined, whatever languages the game has.
        let text = text.replace("it needs a Polish and an English name", "");
        assert_eq!(names.iter().find(|name| text.contains(*name)), None, "in {}", path.display());
    }
}

fn english(key: &str) -> Option<String> {
    static FILES: std::sync::LazyLock<Vec<serde_json::Value>> = std::sync::LazyLock::new(|| {
        let parse = |file: PathBuf| serde_json::from_str(&fs::read_to_string(file).unwrap()).unwrap();
        files(Path::new("data/text/en")).into_iter().map(parse).collect()
    });
    fn find<'a>(group: &'a serde_json::Value, key: &str) -> Option<&'a str> {
        let within = |(dot, _)| find(group.get(&key[..dot])?, &key[dot + 1..]);
        group[key].as_str().or_else(|| key.match_indices('.').find_map(within))
    }
    FILES.iter().find_map(|file| find(file, key)).map(str::to_owned)
}

/// `check` holds the other languages, and any edited English, to the built-in English. This holds that to the code.
#[test]
fn english_has_every_key_that_the_code_spells_out() {
    let mut keys = 0;
    for (path, text) in sources() {
        for call in text.replace("include_str!(", "").split("tr!(").skip(1) {
            if let Some((key, _)) = call.trim_start().strip_prefix('"').and_then(|rest| rest.split_once('"')) {
                assert!(english(key).is_some(), "{key}, in {}", path.display());
                keys += 1;
            }
        }
    }
    assert!(keys > 500, "{keys}");
}

/// A refusal that carries another's is worded by that one.
#[test]
fn english_has_every_refusal_of_the_rules() {
    let groups = [
        ("company", "company"),
        ("duel", "duel"),
        ("run", "road"),
        ("siege", "siege"),
        ("skirmish", "skirmish"),
        ("walker", "walker"),
    ];
    let sources = sources();
    for (folder, group) in groups {
        let mut within = sources.iter().filter(|(path, _)| path.starts_with(Path::new("src/rules").join(folder)));
        let (_, body) = within.find_map(|(_, text)| text.split_once("pub enum Refusal {")).expect(folder);
        let lines = body.lines().take_while(|line| *line != "}");
        let names = lines.filter_map(|line| line.trim().strip_suffix(','));
        for name in names.filter(|name| name.chars().all(char::is_alphanumeric)) {
            let snake = |letter: char| if letter.is_uppercase() { format!("_{letter}") } else { letter.to_string() };
            let key = format!("{group}.refusal.{}", &name.chars().map(snake).collect::<String>().to_lowercase()[1..]);
            assert!(english(&key).is_some(), "{key}");
        }
    }
}
