//! Everything that the game says, from `data/text/`.

mod catalog;
mod causes;
pub mod describe;

pub use catalog::{Language, check};
pub use causes::cause;

use crate::rules::content::{Def, Id};
use std::cell::Cell;
use std::fmt::Display;

thread_local! {
    static LANGUAGE: Cell<Language> = const { Cell::new(Language::En) };
}

pub fn language() -> Language {
    LANGUAGE.get()
}

pub fn set_language(language: Language) {
    LANGUAGE.set(language);
}

/// The text for a key, with `{name}` filled in and `{name|coin|coins}` made to agree with it.
macro_rules! tr {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::translate(&$key, &[$((stringify!($name), &$value)),*])
    };
}
pub(crate) use tr;

pub fn translate(key: &str, arguments: &[(&str, &dyn Display)]) -> String {
    let template = catalog::lookup(language(), key);
    debug_assert!(template.is_some(), "no text for {key}");
    fill(template.unwrap_or(key), arguments, language())
}

/// A content entry's name: the text at `table.id`.
pub fn name<T: Def>(id: Id<T>) -> String {
    tr!(id.key())
}

/// The text for a variant of an enum: `group.variant`.
pub fn word(group: &str, variant: impl Into<&'static str>) -> String {
    tr!(format!("{group}.{}", variant.into()))
}

pub fn signed(amount: i32) -> String {
    if amount < 0 { format!("−{}", amount.unsigned_abs()) } else { format!("+{amount}") }
}

/// The entries that have every word of a search: first those whose name does, and then those whose text helps.
pub fn search<T>(entries: impl Iterator<Item = T>, query: &str, words: impl Fn(&T) -> [String; 2]) -> Vec<T> {
    let (mut named, mut described) = (Vec::new(), Vec::new());
    for entry in entries {
        match words(&entry) {
            [name, _] if has_words(&name, query) => named.push(entry),
            both if has_words(&both.join(" "), query) => described.push(entry),
            _ => {}
        }
    }
    named.into_iter().chain(described).collect()
}

/// In any case, and with or without Polish marks.
fn has_words(text: &str, query: &str) -> bool {
    let unmarked = |letter: char| {
        "ąćęłńóśźż".chars().zip("acelnoszz".chars()).find(|pair| pair.0 == letter).map_or(letter, |pair| pair.1)
    };
    let plain = |text: &str| text.to_lowercase().chars().map(unmarked).collect::<String>();
    let text = plain(text);
    plain(query).split_whitespace().all(|word| text.contains(word))
}

/// One pass over the template, so that braces in an argument stay text.
fn fill(template: &str, arguments: &[(&str, &dyn Display)], language: Language) -> String {
    let mut filled = String::with_capacity(template.len());
    let mut rest = template;
    while let Some((before, (slot, after))) =
        rest.split_once('{').and_then(|(before, open)| Some((before, open.split_once('}')?)))
    {
        filled.push_str(before);
        let mut parts = slot.split('|');
        let name = parts.next().unwrap_or_default();
        let value = arguments.iter().find(|(known, _)| *known == name).map(|(_, value)| value.to_string());
        debug_assert!(value.is_some(), "no {name} for {template:?}");
        let value = value.unwrap_or_default();
        let count = value.trim_start_matches(['+', '−', '-']).parse().unwrap_or(0);
        filled.push_str(parts.take(language.plural_form(count) + 1).last().unwrap_or(&value));
        rest = after;
    }
    filled + rest
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn plurals_follow_the_language() {
        let coins = |template, n: u32, language| fill(template, &[("n", &n)], language);
        assert_eq!([1, 2].map(|n| coins("{n} {n|coin|coins}", n, Language::En)), ["1 coin", "2 coins"]);
        assert_eq!(
            [1, 2, 5, 12, 22, 112].map(|n| coins("{n|moneta|monety|monet}", n, Language::Pl)),
            ["moneta", "monety", "monet", "monet", "monety", "monet"]
        );
    }

    #[test]
    fn braces_in_an_argument_stay_text() {
        assert_eq!(fill("{a} {b}", &[("a", &"{b}"), ("b", &1)], Language::En), "{b} 1");
    }
}
