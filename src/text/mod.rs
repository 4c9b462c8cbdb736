//! Everything that the game says, from `data/text/`.

mod catalog;
mod causes;
pub mod describe;
mod grammar;
mod languages;
mod search;
pub mod template;
mod terms;

pub use catalog::Catalog;
pub use grammar::Grammar;
pub use languages::{FILES, Language};
pub use search::search;
pub use terms::Term;

use crate::rules::content::{Def, Id};
use std::cell::Cell;
use template::Arguments;

/// Is told of each text that is asked for.
pub type Listener = fn(&str, &Arguments);

thread_local! {
    static LANGUAGE: Cell<Language> = const { Cell::new(Language::En) };
    static LISTENER: Cell<Option<Listener>> = const { Cell::new(None) };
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

/// A text that the language lacks is given in English.
pub fn translate(key: &str, arguments: &Arguments) -> String {
    if let Some(listener) = LISTENER.get() {
        listener(key, arguments);
        return key.to_owned();
    }
    for language in [language(), Language::En] {
        if let Some(template) = language.catalog().get(key) {
            return template::fill(template, arguments, language.grammar());
        }
    }
    debug_assert!(false, "no text for {key}");
    key.to_owned()
}

/// Runs `describe` without looking any text up, so that `check` can learn which texts it needs.
pub fn listen(listener: Listener, describe: impl FnOnce()) {
    LISTENER.set(Some(listener));
    describe();
    LISTENER.set(None);
}

/// The cause of an error in the player's language. One that has no translation is left as it is.
pub fn cause(english: &str) -> String {
    causes::translate(language().causes(), english)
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
