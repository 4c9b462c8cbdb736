//! Holds the shape of the code that `docs/architecture.md` describes.

use std::fs;
use std::path::{Path, PathBuf};

/// Each top-level module, with the others that it may use.
const LAYERS: [(&str, &[&str]); 13] = [
    ("json", &[]),
    ("rules", &["json"]),
    ("sound", &[]),
    ("platform", &["json", "sound"]),
    ("text", &["rules"]),
    ("seats", &["rules"]),
    ("bots", &["seats", "rules"]),
    ("art", &["platform"]),
    ("save", &["seats", "rules", "text", "platform"]),
    ("ui", &["art", "sound", "text", "platform"]),
    ("screens", &["ui", "sound", "text", "save", "bots", "rules"]),
    ("app", &["screens", "ui", "sound", "art", "text", "save", "rules", "platform"]),
    ("cli", &["app", "bots", "seats", "text", "save", "rules", "platform"]),
];

/// The files under a folder, each without its tests.
fn sources(folder: &str) -> Vec<(PathBuf, String)> {
    let is_test = |path: &Path| path.file_stem().is_some_and(|name| name == "tests" || name == "driver");
    let mut found = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).filter(|path| !is_test(path)) {
        if path.is_dir() {
            found.extend(sources(path.to_str().unwrap()));
        } else {
            let text = fs::read_to_string(&path).unwrap();
            found.push((path, text.split("#[cfg(test)]\nmod tests {").next().unwrap().to_owned()));
        }
    }
    found
}

fn assert_absent(folder: &str, words: &[&str]) {
    for (path, text) in sources(folder) {
        assert_eq!(words.iter().find(|word| text.contains(**word)), None, "in {}", path.display());
    }
}

#[test]
fn imports_point_one_way() {
    for (layer, allowed) in LAYERS {
        let others = LAYERS.iter().map(|(other, _)| *other).filter(|other| *other != layer && !allowed.contains(other));
        let forbidden: Vec<String> = others.map(|other| format!("crate::{other}")).collect();
        assert_absent(&format!("src/{layer}"), &forbidden.iter().map(String::as_str).collect::<Vec<_>>());
    }
}

#[test]
fn the_battles_never_import_one_another() {
    assert_absent("src/rules/skirmish", &["duel::", "siege::"]);
    assert_absent("src/rules/duel", &["skirmish::", "siege::"]);
    assert_absent("src/rules/siege", &["skirmish::", "duel::"]);
}

#[test]
fn the_rules_have_no_float_clock_file_or_unordered_collection() {
    assert_absent("src/rules", &["f32", "f64", "macroquad", "std::time", "std::fs", "HashMap", "HashSet"]);
}

#[test]
fn only_the_platform_layer_is_unsafe_or_knows_its_target() {
    for (layer, _) in LAYERS.iter().filter(|(layer, _)| *layer != "platform") {
        assert_absent(&format!("src/{layer}"), &["unsafe ", "target_arch", "target_os"]);
    }
    assert_absent("src/screens", &["macroquad"]);
    assert_absent("src/ui", &["macroquad"]);
}
