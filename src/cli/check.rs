//! Loads and validates content.

use crate::rules::content;
use crate::text;
use std::collections::BTreeMap;
use std::{fs, path::Path};

/// A table's key in `counts`, which `docs/interface.md` fixes.
fn published_name(table: &'static str) -> &'static str {
    if table == "event" { "tale" } else { table }
}

/// Puts `folder`, or the built-in content, into use. Returns the size of each table.
pub fn load(folder: Option<&Path>) -> Result<BTreeMap<&'static str, usize>, String> {
    let read = |path: &str, built_in: &'static str| match folder.map(|folder| folder.join(path)) {
        None => Ok(built_in.to_owned()),
        Some(file) => fs::read_to_string(&file)
            .map(|text| text.trim_start_matches('\u{feff}').to_owned())
            .map_err(|error| format!("{}: {error}", file.display())),
    };
    let sources = content::load(&read)?;
    let names: Vec<String> = (sources.iter().filter(|source| source.named))
        .flat_map(|source| source.ids().iter().map(|id| source.key(id)))
        .collect();
    let tables =
        sources.iter().map(|source| (published_name(source.name), source.ids().len())).filter(|(_, rows)| *rows > 0);
    Ok(tables.chain([("text", text::check(&read, &names)?)]).collect())
}
