//! The game's own words, which a player can tap in any description to have explained.

use super::{Language, language, tr};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ops::Range;
use strum::{IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Term {
    Chips,
    Mult,
    Pips,
    Block,
    Guard,
    Hand,
    Strike,
    Straight,
    Spare,
    Growth,
    Element,
    Combo,
    Status,
    Hex,
    Changed,
    Law,
    Quirk,
    Mark,
    Bearer,
    Pencil,
    Stroke,
    Stance,
    Consumable,
    Bond,
    Rewind,
    Lord,
    Captain,
    Charm,
    Reputation,
    Crit,
    Avoid,
    Weight,
    Fog,
    Mana,
    Armour,
    Stones,
    Merge,
    Lucky,
    Hunt,
    Raider,
}

thread_local! {
    /// Every form of every term in one language, in small letters.
    static FORMS: RefCell<Option<(Language, BTreeMap<String, Term>)>> = const { RefCell::new(None) };
}

impl Term {
    fn text(self, part: &str) -> String {
        tr!(format!("word.{}.{part}", <&str>::from(self)))
    }

    pub fn explanation(self) -> String {
        self.text("help")
    }

    /// Each term of a text, with where it stands. A word is a term if the language lists it among the term's forms.
    pub fn find(text: &str) -> Vec<(Range<usize>, Term)> {
        FORMS.with_borrow_mut(|cache| {
            cache.take_if(|(known, _)| *known != language());
            let (_, forms) = cache.get_or_insert_with(|| (language(), all_forms()));
            let term_of = |word: &str| forms.get(word).or_else(|| forms.get(&word.to_lowercase())).copied();
            let (mut found, mut start) = (Vec::new(), 0);
            for piece in text.split_inclusive(is_between_words) {
                let word = piece.trim_end_matches(is_between_words);
                found.extend(term_of(word).map(|term| (start..start + word.len(), term)));
                start += piece.len();
            }
            found
        })
    }

    /// Each once, in the order that the text has them.
    pub fn all_in(text: &str) -> Vec<Term> {
        let mut terms = Vec::new();
        for (_, term) in Term::find(text) {
            if !terms.contains(&term) {
                terms.push(term);
            }
        }
        terms
    }
}

fn is_between_words(letter: char) -> bool {
    !letter.is_alphabetic() && letter != '★'
}

fn all_forms() -> BTreeMap<String, Term> {
    let mut forms = BTreeMap::new();
    for &term in Term::VARIANTS {
        forms.extend(term.text("forms").split(' ').map(|form| (form.to_owned(), term)));
    }
    forms
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::set_language;

    #[test]
    fn only_whole_words_are_terms_in_either_language() {
        let text = "Multiply your mult by 2 for each ★, and gain Chips.";
        let words: Vec<&str> = Term::find(text).into_iter().map(|(place, _)| &text[place]).collect();
        assert_eq!(words, ["mult", "★", "Chips"]);
        set_language(Language::Pl);
        assert_eq!(Term::all_in("Żetony za kość w gardzie, i znów żetonów."), [Term::Chips, Term::Guard]);
    }
}
