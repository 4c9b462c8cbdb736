//! A language's `language.json`: its name, how it counts, and how its letters are typed without their marks.

use serde::Deserialize;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Grammar {
    pub name: String,
    /// The first that fits a number decides.
    pub plurals: Vec<Plural>,
    /// Pairs of a small letter with a mark, and what a search accepts for it.
    pub plain_letters: Vec<[String; 2]>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Plural {
    /// `1` is that number, `*12` is any that ends in 12, and `*` is any at all.
    pub numbers: Vec<String>,
    /// Which of the forms in `{n|coin|coins}` they take, counted from 1.
    pub form: usize,
}

impl Grammar {
    /// Counted from 1.
    pub fn plural_form(&self, number: u64) -> usize {
        let digits = number.to_string();
        let fits = |pattern: &String| match pattern.strip_prefix('*') {
            Some(ending) => digits.ends_with(ending),
            None => digits == *pattern,
        };
        self.plurals.iter().find(|plural| plural.numbers.iter().any(fits)).map_or(1, |plural| plural.form)
    }
}
