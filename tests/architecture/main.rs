//! Holds the shape of the code that `docs/contributors/architecture.md` describes.

mod imports;

use imports::Graph;
use std::fs;
use std::path::{Path, PathBuf};

/// Each top-level module, with the others that it may use.
const LAYERS: [(&str, &[&str]); 14] = [
    ("json", &[]),
    ("rules", &["json"]),
    ("sound", &[]),
    ("platform", &["json", "sound"]),
    ("text", &["rules"]),
    ("seats", &["rules"]),
    ("bots", &["seats", "rules"]),
    ("art", &["platform"]),
    ("save", &["seats", "rules", "text", "platform"]),
    ("online", &["save", "seats", "rules", "platform"]),
    ("ui", &["art", "sound", "text", "platform"]),
    ("screens", &["ui", "sound", "text", "online", "save", "bots", "rules"]),
    ("app", &["screens", "ui", "sound", "art", "text", "online", "save", "rules", "platform"]),
    ("cli", &["app", "online", "bots", "seats", "text", "save", "rules", "platform"]),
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

fn rings(graph: &Graph) -> Vec<String> {
    graph.keys().filter_map(|start| imports::ring_from(graph, start)).collect()
}

#[test]
fn a_ring_is_found_through_a_re_export_a_macro_and_a_folder() {
    let sources = [
        ("src/main.rs", "mod a; mod b;"),
        ("src/a/mod.rs", "mod one; mod two; pub use one::One; pub use two::Two;"),
        ("src/a/one.rs", "use super::{Two}; use std::fs;"),
        ("src/a/two.rs", "use crate::b; fn f() { vec![b::B, super::One] }"),
        ("src/b.rs", "use crate::a::{self, Three};"),
    ];
    let files = imports::between_files(sources.map(|(path, text)| (path.into(), text.to_owned())).into());
    assert_eq!(rings(&files), ["a/one -> a/two -> a/one", "a/two -> a/one -> a/two"]);
    assert!(rings(&imports::between_siblings(&files)).contains(&"a -> b -> a".to_owned()));
}

#[test]
fn no_files_or_folders_that_lie_side_by_side_import_one_another_in_a_ring() {
    let rings = rings(&imports::between_siblings(&imports::between_files(sources("src"))));
    assert!(rings.is_empty(), "{rings:#?}");
}

#[test]
fn no_files_of_the_rules_import_one_another_in_a_ring() {
    let mut files = imports::between_files(sources("src"));
    files.retain(|file, _| file.first().is_some_and(|layer| layer == "rules"));
    assert!(files.len() > 100 && rings(&files).is_empty(), "{:#?}", rings(&files));
}

#[test]
fn a_battle_knows_nothing_of_the_run_beyond_its_set_up() {
    let files = imports::between_files(sources("src"));
    let is_in = |file: &[String], rooms: &[&str]| matches!(file, [layer, room, ..] if layer == "rules" && rooms.contains(&room.as_str()));
    for (file, imports) in files.iter().filter(|(file, _)| is_in(file, &["skirmish", "duel", "siege", "battle"])) {
        let outside = imports.iter().find(|import| is_in(import, &["run", "game", "setup", "career", "walker"]));
        assert_eq!(outside, None, "in {file:?}");
    }
}

/// A save holds a game and a career, and leaves it to them what a run earns or opens.
#[test]
fn saves_hold_no_rules() {
    assert_absent("src/save", &["rules::run", "rules::walker", "rules::lobby", ".walker", ".lobby", "Event::Road"]);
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
