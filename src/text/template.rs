//! Fills in `{name}`, and makes `{name|coin|coins}` agree with it.

use super::grammar::Grammar;
use std::fmt::Display;

pub type Arguments<'a> = [(&'a str, &'a dyn Display)];

/// What comes before the first placeholder, what is between its braces, and what comes after it.
pub fn split(template: &str) -> Option<(&str, &str, &str)> {
    let (before, rest) = template.split_once('{')?;
    let (placeholder, after) = rest.split_once('}')?;
    Some((before, placeholder, after))
}

/// One pass over the template, so that braces in an argument stay text.
pub(super) fn fill(template: &str, arguments: &Arguments, grammar: &Grammar) -> String {
    let mut filled = String::with_capacity(template.len());
    let mut rest = template;
    while let Some((before, placeholder, after)) = split(rest) {
        filled.push_str(before);
        let mut parts = placeholder.split('|');
        let name = parts.next().unwrap_or_default();
        let value = arguments.iter().find(|(known, _)| *known == name).map(|(_, value)| value.to_string());
        debug_assert!(value.is_some(), "no {name} for {template:?}");
        let value = value.unwrap_or_default();
        if placeholder == name {
            filled.push_str(&value);
        } else {
            let number = value.trim_start_matches(['+', '−', '-']).parse().unwrap_or(0);
            filled.push_str(parts.take(grammar.plural_form(number)).last().unwrap_or_default());
        }
        rest = after;
    }
    filled + rest
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Language;

    #[test]
    fn plurals_follow_the_language() {
        let coins = |template, n: u32, language: Language| fill(template, &[("n", &n)], language.grammar());
        assert_eq!([1, 2, 21].map(|n| coins("{n} {n|coin|coins}", n, Language::En)), ["1 coin", "2 coins", "21 coins"]);
        assert_eq!(
            [0, 1, 2, 5, 12, 21, 22, 112].map(|n| coins("{n|moneta|monety|monet}", n, Language::Pl)),
            ["monet", "moneta", "monety", "monet", "monet", "monet", "monety", "monet"]
        );
    }

    #[test]
    fn braces_in_an_argument_stay_text() {
        assert_eq!(fill("{a} {b}", &[("a", &"{b}"), ("b", &1)], Language::En.grammar()), "{b} 1");
    }
}
