//! Puts the cause of an error into the player's language. The rules, serde and the system word theirs in English.

/// A cause may quote a file, which could otherwise nest causes without end.
const DEEPEST: usize = 4;

/// By the first of `pairs` that fits. Each is an English cause and its translation, in which `{}` stands for any text,
/// which may be a cause itself.
pub(super) fn translate(pairs: &[[String; 2]], english: &str) -> String {
    translate_within(pairs, english, 0)
}

fn translate_within(pairs: &[[String; 2]], english: &str, depth: usize) -> String {
    match pairs.iter().find_map(|[pattern, words]| Some((blanks(pattern, english)?, words))) {
        Some((blanks, words)) if depth < DEEPEST => {
            let mut blanks = blanks.into_iter().map(|blank| translate_within(pairs, blank, depth + 1));
            words.split("{}").map(|part| part.to_owned() + &blanks.next().unwrap_or_default()).collect()
        }
        _ => english.to_owned(),
    }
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
    use crate::text::Language;
    use std::{fs, path::Path};
    use strum::VariantArray;

    #[test]
    fn a_cause_within_a_cause_is_translated_and_a_name_is_not() {
        let causes = ["expected a whole number, not null, in `rewinds`", "a/run.json: Permission denied (os error 13)"];
        assert_eq!(
            causes.map(|cause| translate(Language::Pl.causes(), cause)),
            [
                "powinno być: liczba całkowita, a jest: null, w polu `rewinds`",
                "a/run.json: brak uprawnień (błąd systemu 13)"
            ]
        );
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
    fn every_reason_to_refuse_a_save_is_translated() {
        let sources = ["src/rules", "src/save"].map(|folder| sources(Path::new(folder))).concat();
        let calls = sources.iter().flat_map(|source| source.split(" require(").skip(1));
        let required = calls.filter_map(|call| call.split(";\n").next()?.split('"').nth(1));
        let returns = ["Err(\"", "Err(format!(\"", ".ok_or(\"", ".ok_or_else(|| format!(\""];
        let returned = sources.iter().flat_map(|source| returns.iter().flat_map(|start| source.split(start).skip(1)));
        let reasons: Vec<&str> = required.chain(returned.filter_map(|rest| rest.split('"').next())).collect();
        assert!(reasons.len() > 80, "{}", reasons.len());
        for language in Language::VARIANTS.iter().filter(|&&language| language != Language::En) {
            let is_missing = |reason: &&&str| translate(language.causes(), reason) == **reason;
            let missing: Vec<_> = reasons.iter().filter(is_missing).collect();
            assert!(missing.is_empty(), "{language:?} lacks {missing:?}");
        }
    }
}
