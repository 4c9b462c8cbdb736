//! Holds each language against what the content needs, against the code, and against English.

use super::folder::Folder;
use super::needs::{self, Need};
use super::translation::{Translation, arguments};
use crate::rules::content::Source;
use serde_json::Value;
use std::collections::BTreeSet;

/// A language that is only begun would otherwise list thousands.
const MOST_FAULTS_TOLD: usize = 20;

/// Returns how many texts English has.
pub fn check(folder: Folder, sources: &[&Source]) -> Result<usize, String> {
    let (english, others) = read(folder)?;
    let needs = needs::all(sources);
    let needed: BTreeSet<&str> = needs.iter().map(|need| need.key.as_str()).collect();
    let mut faults = Vec::new();
    for language in [&english].into_iter().chain(&others) {
        faults.extend(unmet_needs(language, &needs));
        faults.extend(language.faults());
        faults.extend(stray_keys(language, &english, &needed));
    }
    if folder.0.is_some() {
        let (built_in, _) = read(Folder(None))?;
        faults.extend(unlike_the_code(&english, &built_in, &needed, &edited_ids(folder, sources)?));
    }
    for language in &others {
        faults.extend(unlike_english(language, &english));
        faults.extend(missing_causes(language, &others));
    }
    if faults.is_empty() {
        return Ok(english.catalog.iter().count());
    }
    if faults.len() > MOST_FAULTS_TOLD {
        let untold = faults.split_off(MOST_FAULTS_TOLD).len();
        faults.push(format!("and {untold} more"));
    }
    Err(faults.join("\n"))
}

/// English, and the other languages.
fn read(folder: Folder) -> Result<(Translation, Vec<Translation>), String> {
    let mut languages = folder.languages()?;
    let english = Translation::parse("en", &languages.remove("en").ok_or("text/en is missing")?)?;
    let others: Result<_, _> = languages.iter().map(|(code, files)| Translation::parse(code, files)).collect();
    Ok((english, others?))
}

/// Each key is told once, with the first row that needs it.
fn unmet_needs(language: &Translation, needs: &[Need]) -> Vec<String> {
    let path = &language.path;
    let mut told = BTreeSet::new();
    let mut faults = Vec::new();
    for Need { row, key, given } in needs {
        let fault = match language.catalog.get(key) {
            None => format!("{path} has no {key}"),
            Some(text) => match arguments(text).into_iter().find(|&name| !given.iter().any(|given| given == name)) {
                Some(unfilled) => format!("{path}: nothing fills {{{unfilled}}} in {key}"),
                None => continue,
            },
        };
        if told.insert(key) {
            faults.push(format!("{row}: {fault}"));
        }
    }
    faults
}

/// Beside a `*`, a language has whichever texts it likes, so long as the game can ask for them.
fn is_optional(key: &str, english: &Translation) -> bool {
    !key.ends_with('*') && english.catalog.general(key).is_some()
}

fn stray_keys(language: &Translation, english: &Translation, needed: &BTreeSet<&str>) -> Vec<String> {
    let path = &language.path;
    let mut faults = Vec::new();
    for (key, _) in language.catalog.iter() {
        if english.catalog.get(key).is_none() {
            faults.push(format!("{path} has {key}, which text/en lacks"));
        } else if is_optional(key, english) && !needed.contains(key) {
            faults.push(format!("{path} has {key}, which the game never asks for"));
        }
    }
    faults
}

fn unlike_english(language: &Translation, english: &Translation) -> Vec<String> {
    let path = &language.path;
    let mut faults = Vec::new();
    for (key, original) in english.catalog.iter().filter(|(key, _)| !is_optional(key, english)) {
        let Some(text) = language.catalog.get(key) else {
            faults.push(format!("{path} has no {key}, which text/en has"));
            continue;
        };
        let own = arguments(text);
        let wanted = arguments(original);
        if own != wanted && !key.ends_with('*') {
            faults.push(format!("{path}: {key} has the placeholders {own:?}, and text/en has {wanted:?}"));
        }
    }
    faults
}

fn missing_causes(language: &Translation, all: &[Translation]) -> Vec<String> {
    let mut missing: BTreeSet<&String> = all.iter().flat_map(|other| &other.causes).map(|[cause, _]| cause).collect();
    for [cause, _] in &language.causes {
        missing.remove(cause);
    }
    missing.into_iter().map(|cause| format!("{}/causes.json has no {cause:?}", language.path)).collect()
}

/// The built-in English is the record of what the code asks for beyond the rows: refusals, events and every screen.
fn unlike_the_code(
    english: &Translation,
    built_in: &Translation,
    needed: &BTreeSet<&str>,
    edited: &BTreeSet<String>,
) -> Vec<String> {
    let is_edited = |key: &str| key.split('.').any(|part| edited.contains(part));
    let mut faults = Vec::new();
    for (key, original) in built_in.catalog.iter().filter(|(key, _)| !needed.contains(key) && !key.ends_with('*')) {
        match english.catalog.get(key) {
            None if is_edited(key) => {}
            None => faults.push(format!("text/en has no {key}, which the game shows")),
            Some(text) => {
                for unfilled in arguments(text).difference(&arguments(original)) {
                    faults.push(format!("text/en: nothing fills {{{unfilled}}} in {key}"));
                }
            }
        }
    }
    faults
}

/// The ids within the built-in rows that the folder has changed or dropped, whose texts may have gone with them.
fn edited_ids(folder: Folder, sources: &[&Source]) -> Result<BTreeSet<String>, String> {
    let rows = |json: &str| serde_json::from_str::<Vec<Value>>(json).unwrap_or_default();
    let mut ids = BTreeSet::new();
    for source in sources {
        let kept = rows(&folder.read(source.path, source.built_in)?);
        for row in rows(source.built_in).iter().filter(|row| !kept.contains(row)) {
            gather_ids(row, &mut ids);
        }
    }
    Ok(ids)
}

fn gather_ids(value: &Value, ids: &mut BTreeSet<String>) {
    if let Some(id) = value["id"].as_str() {
        ids.extend(id.rsplit('.').next().map(str::to_owned));
    }
    match value {
        Value::Object(fields) => fields.values().for_each(|field| gather_ids(field, ids)),
        Value::Array(items) => items.iter().for_each(|item| gather_ids(item, ids)),
        _ => {}
    }
}
