//! One language's files, and what can be wrong within them.

use super::folder::Files;
use crate::text::{Catalog, Grammar, template};
use std::collections::BTreeSet;

pub struct Translation {
    /// Such as `text/en`.
    pub path: String,
    pub catalog: Catalog,
    pub causes: Vec<[String; 2]>,
    grammar: Grammar,
}

impl Translation {
    pub fn parse(code: &str, files: &Files) -> Result<Translation, String> {
        let path = format!("text/{code}");
        let mut catalog = Catalog::default();
        let mut causes = Vec::new();
        let mut grammar = None;
        for (name, json) in files {
            let parsed = match name.as_str() {
                "language.json" => parse_grammar(json).map(|parsed| grammar = Some(parsed)),
                "causes.json" => crate::rules::from_text(json).map(|parsed| causes = parsed),
                _ => catalog.add(json),
            };
            parsed.map_err(|error| format!("{path}/{name}: {error}"))?;
        }
        let grammar = grammar.ok_or_else(|| format!("{path} has no language.json"))?;
        Ok(Translation { path, catalog, causes, grammar })
    }

    pub fn faults(&self) -> Vec<String> {
        let path = &self.path;
        let wanted = self.grammar.plurals.iter().map(|plural| plural.form).max().unwrap_or(1);
        let mut faults = Vec::new();
        for (key, text) in self.catalog.iter() {
            let placeholders = placeholders(text);
            if ['{', '}'].iter().any(|&brace| text.matches(brace).count() != placeholders.len()) {
                faults.push(format!("{path}: {key} has a brace without its pair"));
            }
            for placeholder in placeholders {
                let forms = placeholder.matches('|').count();
                if forms != 0 && forms != wanted {
                    faults.push(format!("{path}: {key} needs {wanted} plural forms in {{{placeholder}}}"));
                }
            }
        }
        for [english, translated] in &self.causes {
            if english.matches("{}").count() != translated.matches("{}").count() {
                faults.push(format!("{path}/causes.json: the translation of {english:?} must keep each {{}}"));
            }
        }
        faults
    }
}

fn parse_grammar(json: &str) -> Result<Grammar, String> {
    let grammar: Grammar = crate::rules::from_text(json)?;
    let patterns: Vec<&String> = grammar.plurals.iter().flat_map(|plural| &plural.numbers).collect();
    let is_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    let is_pattern = |text: &str| !text.is_empty() && is_digits(text.strip_prefix('*').unwrap_or(text));
    let forms: BTreeSet<usize> = grammar.plurals.iter().map(|plural| plural.form).collect();
    let is_small_letter = |text: &str| text.chars().count() == 1 && text.to_lowercase() == text;
    let demands = [
        (!grammar.name.is_empty(), "it needs a name"),
        (patterns.iter().all(|text| is_pattern(text)), "a plural's numbers are written like 1, *12 or *"),
        (patterns.last().is_some_and(|last| *last == "*"), "the last plural must be for *"),
        (forms.iter().copied().eq(1..=forms.len()), "plural forms are counted from 1, with none left out"),
        (
            grammar.plain_letters.iter().all(|[marked, _]| is_small_letter(marked)),
            "a marked letter is one small letter",
        ),
    ];
    match demands.into_iter().find(|(is_met, _)| !is_met) {
        Some((_, demand)) => Err(demand.to_owned()),
        None => Ok(grammar),
    }
}

/// What is between each pair of braces.
fn placeholders(mut text: &str) -> Vec<&str> {
    let mut found = Vec::new();
    while let Some((_, placeholder, after)) = template::split(text) {
        found.push(placeholder);
        text = after;
    }
    found
}

/// The arguments that a text uses.
pub fn arguments(text: &str) -> BTreeSet<&str> {
    placeholders(text).into_iter().filter_map(|placeholder| placeholder.split('|').next()).collect()
}
