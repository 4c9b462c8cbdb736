//! Puts the cause of an error into the player's language. The rules, serde and the system word theirs in English.

use super::{Language, language};
use crate::rules::from_text;
use std::sync::LazyLock;

/// Pairs of an English cause and its Polish. `{}` stands for any text, which may be a cause itself.
static POLISH: LazyLock<Vec<[String; 2]>> =
    LazyLock::new(|| from_text(include_str!("../../data/text/pl/causes.json")).expect("the built-in text is valid"));

/// A cause that has no translation is left as it is.
pub fn cause(english: &str) -> String {
    match language() {
        Language::En => english.to_owned(),
        Language::Pl => translate(english, DEEPEST),
    }
}

/// A cause may quote a file, which could otherwise nest causes without end.
const DEEPEST: usize = 4;

/// By the first pair that fits.
fn translate(english: &str, depth: usize) -> String {
    let fitting = POLISH.iter().find_map(|[pattern, words]| Some((blanks(pattern, english)?, words)));
    let Some((blanks, words)) = fitting.filter(|_| depth > 0) else { return english.to_owned() };
    let mut blanks = blanks.into_iter().map(|blank| translate(blank, depth - 1));
    words.split("{}").map(|part| part.to_owned() + &blanks.next().unwrap_or_default()).collect()
}

/// What `text` has in the place of each `{}`, if it fits the pattern.
fn blanks<'a>(pattern: &str, text: &'a str) -> Option<Vec<&'a str>> {
    let Some((start, pattern)) = pattern.split_once("{}") else { return (pattern == text).then(Vec::new) };
    let (between, end) = pattern.rsplit_once("{}").map_or((None, pattern), |(between, end)| (Some(between), end));
    let (mut rest, mut found) = (text.strip_prefix(start)?.strip_suffix(end)?, Vec::new());
    for part in between.into_iter().flat_map(|between| between.split("{}")) {
        let (blank, after) = rest.split_once(part)?;
        found.push(blank);
        rest = after;
    }
    Some([found, vec![rest]].concat())
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::{fs, path::Path};

    #[test]
    fn a_cause_within_a_cause_is_translated_and_a_name_is_not() {
        let causes = ["expected a whole number, not null, in `rewinds`", "a/run.json: Permission denied (os error 13)"];
        assert_eq!(
            causes.map(|cause| translate(cause, DEEPEST)),
            [
                "powinno być: liczba całkowita, a jest: null, w polu `rewinds`",
                "a/run.json: brak uprawnień (błąd systemu 13)"
            ]
        );
    }

    #[test]
    fn the_font_can_draw_every_cause_and_each_keeps_its_blanks() {
        for [english, polish] in POLISH.iter() {
            assert!(polish.chars().all(crate::art::font::can_draw), "{polish}");
            assert_eq!(english.matches("{}").count(), polish.matches("{}").count(), "{english}");
        }
    }

    /// Content is checked, and hands are appraised, only from the command line.
    fn sources(path: &Path) -> Vec<String> {
        match path.file_stem().unwrap().to_str().unwrap() {
            "tests" | "content" | "template" | "appraisal" => Vec::new(),
            _ if path.is_file() => vec![fs::read_to_string(path).unwrap()],
            _ => fs::read_dir(path).unwrap().flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        }
    }

    #[test]
    fn every_reason_to_refuse_a_save_has_its_polish() {
        let sources = ["src/rules", "src/save"].map(|folder| sources(Path::new(folder))).concat();
        let calls = sources.iter().flat_map(|source| source.split(" require(").skip(1));
        let reasons: Vec<&str> = calls.filter_map(|call| call.split(";\n").next()?.split('"').nth(1)).collect();
        let missing: Vec<_> = reasons.iter().filter(|&&reason| translate(reason, DEEPEST) == reason).collect();
        assert!(missing.is_empty() && reasons.len() > 80, "{missing:?} of {}", reasons.len());
    }
}
