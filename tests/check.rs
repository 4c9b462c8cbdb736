//! `check` on a folder, for the faults that lie between tables. A process loads its content once, so each case
//! runs the binary. Faults within one row are tested in `src/rules/content/check/tests`.

use serde_json::{Value, json};
use std::process::Command;
use std::{fs, path::Path, slice};

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let target = to.join(entry.file_name());
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &target);
        } else {
            fs::copy(entry.path(), target).unwrap();
        }
    }
}

fn assert_refused(file: &str, edit: impl Fn(String) -> String, cause: &str) {
    let folder = tempfile::tempdir().unwrap();
    copy_folder(Path::new("data"), folder.path());
    let path = folder.path().join(file);
    fs::write(&path, edit(fs::read_to_string(&path).unwrap())).unwrap();
    let output = Command::new(env!("CARGO_BIN_EXE_three-roads")).arg("check").arg(folder.path()).output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.code() == Some(1) && message.contains(cause), "expected {cause}, and got: {message}");
}

/// Adds copies of a table's first row, each with some fields changed.
fn with_rows(table: &str, additions: &[Value]) -> String {
    let mut rows: Vec<Value> = serde_json::from_str(table).unwrap();
    for changes in additions {
        let mut row = rows[0].clone();
        row.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
        rows.push(row);
    }
    json!(rows).to_string()
}

#[test]
fn a_new_row_that_the_rules_would_never_reach_is_refused_by_file_and_id() {
    let cases = [
        ("company/classes.json", json!({"promotes_from": "great_lord"}), "great_lord is a promoted class"),
        ("company/classes.json", json!({}), "it is exclusive, and no person or enemy has it"),
        ("company/skills.json", json!({}), "no class or scroll teaches it"),
        ("company/arts.json", json!({}), "no scroll teaches it"),
        ("company/items.json", json!({}), "nothing sells, drops, gives or carries it"),
        ("skirmish/terrain.json", json!({"symbol": "q"}), "no map, region or barrage lays it"),
        ("skirmish/terrain.json", json!({"symbol": "P"}), "its symbol is a marker in maps"),
        ("duel/foes.json", json!({}), "it is in no encounter"),
        ("siege/raiders.json", json!({"from_wave": null}), "it has no from_wave, and no region, boss or hunt"),
        ("walker/clusters.json", json!({}), "no node of the tree is in it"),
        ("walker/ascendancies.json", json!({}), "no class ascends to it"),
    ];
    for (file, mut row, cause) in cases {
        row["id"] = json!("newcomer");
        assert_refused(file, |table| with_rows(&table, slice::from_ref(&row)), &format!("{file}: newcomer: {cause}"));
    }
}

#[test]
fn an_island_in_the_tree_is_refused() {
    let island = [json!({"id": "here", "links": ["there"]}), json!({"id": "there", "links": []})];
    assert_refused(
        "walker/tree.json",
        |table| with_rows(&table, &island),
        "no path from a class's start leads to here",
    );
}

#[test]
fn an_edit_that_strands_a_row_of_another_table_is_refused() {
    let mastery = |table: String| table.replace(r#""M""#, r#""P""#);
    assert_refused("company/classes.json", mastery, "company/items.json: gemini: no class can wield it");
    let meetings = |roads: String| {
        ["recruit", "event", "rest"].iter().fold(roads, |roads, site| roads.replace(&format!("\"{site}\""), "\"shop\""))
    };
    assert_refused("run/roads.json", meetings, "company/people.json: bartek: no road has a place to meet a recruit");
}
