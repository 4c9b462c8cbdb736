//! Loads and validates content, and refuses what cannot be worded in every language.

mod folder;
mod needs;
mod repeats;
mod translation;
mod wording;

use crate::rules::content::siege::Tier;
use crate::rules::content::{self, Id, Source};
use folder::Folder;
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::path::Path;

/// The Mythics are rows of the guardians' table, and are also listed as a table of their own.
pub const MYTHIC: &str = "mythic";

/// A table's key in `counts`, which `docs/interface.md` fixes.
pub fn published_name(table: &'static str) -> &'static str {
    if table == "event" { "tale" } else { table }
}

/// Puts `folder`, or the built-in content, into use. Returns its files, and how many texts it has.
pub fn load(folder: Option<&Path>) -> Result<(Vec<&'static Source>, usize), String> {
    let folder = Folder(folder);
    let sources = content::load(&|path, built_in| folder.read(path, built_in))?;
    let texts = wording::check(folder, &sources)?;
    Ok((sources, texts))
}

pub fn run(folder: Option<&Path>) -> Result<Value, String> {
    let (sources, texts) = load(folder)?;
    let mut ids: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    for source in sources.iter().filter(|source| !source.ids().is_empty()) {
        ids.insert(published_name(source.name), source.ids().iter().map(String::as_str).collect());
    }
    ids.insert(MYTHIC, Tier::Mythic.guardians().into_iter().map(Id::as_str).collect());
    let counts: BTreeMap<_, _> = ids.iter().map(|(&table, ids)| (table, ids.len())).chain([("text", texts)]).collect();
    Ok(json!({ "counts": counts, "ids": ids }))
}
