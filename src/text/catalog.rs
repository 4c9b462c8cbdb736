//! The text files of each language, flattened to dotted keys.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::collections::BTreeMap;
use std::sync::OnceLock;
use strum::{EnumString, IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, EnumString, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Language {
    #[default]
    En,
    Pl,
}

macro_rules! text_files {
    ($language:literal) => {
        text_files!($language: "common", "run", "company", "skirmish", "duel", "siege", "lobby", "walker", "tree", "home", "events", "story", "teach")
    };
    ($language:literal: $($file:literal),*) => {
        &[$((
            concat!("text/", $language, "/", $file, ".json"),
            include_str!(concat!("../../data/text/", $language, "/", $file, ".json")),
        )),*]
    };
}

type Catalog = BTreeMap<String, String>;

impl Language {
    /// Each file's path within `data/`, and its built-in contents.
    fn files(self) -> &'static [(&'static str, &'static str)] {
        match self {
            Language::En => text_files!("en"),
            Language::Pl => text_files!("pl"),
        }
    }

    /// The first of a device's languages, such as `pl-PL`, that the game has.
    pub fn first_of(tags: &[String]) -> Option<Language> {
        tags.iter().find_map(|tag| tag.split(['-', '_']).next()?.to_ascii_lowercase().parse().ok())
    }

    pub(super) fn plural_form(self, count: u64) -> usize {
        match self {
            _ if count == 1 => 0,
            Language::En => 1,
            Language::Pl if (2..=4).contains(&(count % 10)) && !(12..=14).contains(&(count % 100)) => 1,
            Language::Pl => 2,
        }
    }

    fn load(self, read: &dyn Fn(&str, &'static str) -> Result<String, String>) -> Result<Catalog, String> {
        let mut catalog = Catalog::new();
        for (path, built_in) in self.files() {
            let tree = serde_json::from_str(&read(path, built_in)?).map_err(|error| format!("{path}: {error}"))?;
            flatten("", tree, &mut catalog).map_err(|error| format!("{path}: {error}"))?;
        }
        Ok(catalog)
    }

    fn catalog(self) -> &'static Catalog {
        static CATALOGS: [OnceLock<Catalog>; Language::VARIANTS.len()] = [const { OnceLock::new() }; _];
        CATALOGS[self as usize]
            .get_or_init(|| self.load(&|_, built_in| Ok(built_in.to_owned())).expect("the built-in text is valid"))
    }
}

fn flatten(key: &str, tree: Value, catalog: &mut Catalog) -> Result<(), String> {
    match tree {
        Value::String(text) => {
            catalog.insert(key.to_owned(), text).map_or(Ok(()), |_| Err(format!("{key} is there twice")))
        }
        Value::Object(branches) => branches.into_iter().try_for_each(|(name, branch)| {
            flatten(&if key.is_empty() { name } else { [key, ".", &name].concat() }, branch, catalog)
        }),
        _ => Err(format!("{key} must be a text or a group of texts")),
    }
}

pub(super) fn lookup(language: Language, key: &str) -> Option<&'static str> {
    language.catalog().get(key).or_else(|| Language::En.catalog().get(key)).map(String::as_str)
}

/// Checks that the files parse and that English has every key in `required`. Returns how many texts it has.
pub fn check(
    read: &dyn Fn(&str, &'static str) -> Result<String, String>,
    required: &[String],
) -> Result<usize, String> {
    let english = Language::En.load(read)?;
    if let Some(key) = required.iter().find(|key| !english.contains_key(*key)) {
        return Err(format!("text/en has no name for {key}"));
    }
    match Language::Pl.load(read)?.keys().find(|key| !english.contains_key(*key)) {
        Some(key) => Err(format!("text/pl has {key}, which text/en lacks")),
        None => Ok(english.len()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_font_can_draw_every_text() {
        for (key, text) in Language::VARIANTS.iter().flat_map(|language| language.catalog()) {
            assert_eq!(text.chars().find(|&character| !crate::art::font::can_draw(character)), None, "{key}");
        }
    }
}
