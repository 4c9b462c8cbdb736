//! Finds entries by the words that a player types.

use super::languages::Language;
use strum::VariantArray;

/// The entries that have every word of a search: first those whose name does, and then those whose text helps.
pub fn search<T>(entries: impl Iterator<Item = T>, query: &str, words: impl Fn(&T) -> [String; 2]) -> Vec<T> {
    let mut named = Vec::new();
    let mut described = Vec::new();
    for entry in entries {
        match words(&entry) {
            [name, _] if has_words(&name, query) => named.push(entry),
            both if has_words(&both.join(" "), query) => described.push(entry),
            _ => {}
        }
    }
    named.into_iter().chain(described).collect()
}

fn has_words(text: &str, query: &str) -> bool {
    let text = plain(text);
    plain(query).split_whitespace().all(|word| text.contains(word))
}

/// In small letters, and without the marks of any language, because names keep theirs in translation.
fn plain(text: &str) -> String {
    let mut plain = text.to_lowercase();
    for [marked, unmarked] in Language::VARIANTS.iter().flat_map(|language| &language.grammar().plain_letters) {
        if plain.contains(marked.as_str()) {
            plain = plain.replace(marked.as_str(), unmarked);
        }
    }
    plain
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_search_minds_neither_case_nor_marks() {
        assert!(has_words("Żółty Pieczętarz", "pieczetarz ZOŁ"));
        assert!(!has_words("Żółty Pieczętarz", "pieczetarz zielony"));
    }
}
