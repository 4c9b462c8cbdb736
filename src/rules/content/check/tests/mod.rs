//! Each line of a table here is a row of the built-in data, an edit to it, and the cause that `check` then gives.
//! An edit is `/json/pointer = value`, and several are joined by `;`. Faults that need an edit to a second
//! table are in `tests/check.rs`.

mod company;
mod duel;
mod run;
mod siege;
mod skirmish;
mod walker;

use super::Check;
use crate::rules::content::{self, Def, Sheet};
use serde::de::DeserializeOwned;
use serde_json::Value;
use std::fs;

fn rows_are_refused<T: Def + Check>(table: &str) {
    let rows: Vec<Value> = serde_json::from_str(T::table().source().built_in).unwrap();
    are_refused::<T>(table, &|line| {
        let (id, rest) = line.split_once(" | ").unwrap();
        (rows.iter().find(|row| row["id"] == id).expect(id).clone(), rest)
    });
}

/// A sheet has no rows, so its lines start with the edit.
fn sheet_is_refused<T: DeserializeOwned + Check>(sheet: &Sheet<T>, table: &str) {
    are_refused::<T>(table, &|line| (serde_json::from_str(sheet.source.built_in).unwrap(), line));
}

fn are_refused<T: DeserializeOwned + Check>(table: &str, original: &dyn Fn(&str) -> (Value, &str)) {
    let mut misses = Vec::new();
    for line in table.trim().lines().map(str::trim) {
        let (mut value, rest) = original(line);
        let (edits, cause) = rest.split_once(" | ").unwrap();
        edits.split("; ").for_each(|edit| apply(&mut value, edit));
        let verdict = serde_json::from_value::<T>(value).expect(line).check();
        if !verdict.as_ref().is_err_and(|given| given.contains(cause)) {
            misses.push(format!("{line}\n    gave {verdict:?}"));
        }
    }
    assert!(misses.is_empty(), "{}", misses.join("\n"));
}

fn apply(value: &mut Value, edit: &str) {
    let (pointer, new) = edit.split_once(" = ").unwrap();
    let (parent, field) = pointer.rsplit_once('/').unwrap();
    let new = serde_json::from_str(new).expect(edit);
    match value.pointer_mut(parent).expect(edit) {
        Value::Array(entries) => entries[field.parse::<usize>().unwrap()] = new,
        object => object[field] = new,
    }
}

#[test]
fn the_built_in_content_passes_and_every_file_of_it_is_checked() {
    let sources = content::load(&|_, built_in| Ok(built_in.to_owned())).unwrap();
    let areas = fs::read_dir("data").unwrap().map(|area| area.unwrap().path()).filter(|area| !area.ends_with("text"));
    for file in areas.flat_map(|area| fs::read_dir(area).unwrap()).map(|file| file.unwrap().path()) {
        assert!(sources.iter().any(|source| file.ends_with(source.path)), "{} is not in load.rs", file.display());
    }
}
