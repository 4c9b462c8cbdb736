//! The texts that descriptions ask for.

use crate::rules::content::{Def, Id};
use crate::text::{self, template::Arguments};
use std::cell::RefCell;

pub struct Need {
    /// Such as `relic acorn`.
    pub row: String,
    pub key: String,
    /// The names of the arguments that the text is given.
    pub given: Vec<String>,
}

#[derive(Default)]
pub struct Needs(pub Vec<Need>);

thread_local! {
    static HEARD: RefCell<Vec<(String, Vec<String>)>> = const { RefCell::new(Vec::new()) };
}

fn hear(key: &str, arguments: &Arguments) {
    let given = arguments.iter().map(|(name, _)| (*name).to_owned()).collect();
    HEARD.with_borrow_mut(|heard| heard.push((key.to_owned(), given)));
}

impl Needs {
    /// Whatever `describe` asks for.
    pub fn add(&mut self, row: &str, describe: impl FnOnce() -> Vec<String>) {
        text::listen(hear, || drop(describe()));
        self.0.extend(HEARD.take().into_iter().map(|(key, given)| Need { row: row.to_owned(), key, given }));
    }

    /// Whatever `describe` asks for, for each row of a table.
    pub fn add_table<T: Def>(&mut self, describe: impl Fn(Id<T>) -> Vec<String>) {
        for id in Id::<T>::all() {
            self.add(&id.key().replacen('.', " ", 1), || describe(id));
        }
    }
}
