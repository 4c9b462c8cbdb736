//! Loads and validates content, and refuses what cannot be worded in every language.

mod folder;
mod needs;
mod repeats;
mod translation;
mod wording;

use crate::rules::content;
use folder::Folder;
use std::collections::BTreeMap;
use std::path::Path;

/// A table's key in `counts`, which `docs/interface.md` fixes.
fn published_name(table: &'static str) -> &'static str {
    if table == "event" { "tale" } else { table }
}

/// Puts `folder`, or the built-in content, into use. Returns the size of each table.
pub fn load(folder: Option<&Path>) -> Result<BTreeMap<&'static str, usize>, String> {
    let folder = Folder(folder);
    let sources = content::load(&|path, built_in| folder.read(path, built_in))?;
    let texts = wording::check(folder, &sources)?;
    let tables =
        sources.iter().map(|source| (published_name(source.name), source.ids().len())).filter(|(_, rows)| *rows > 0);
    Ok(tables.chain([("text", texts)]).collect())
}
