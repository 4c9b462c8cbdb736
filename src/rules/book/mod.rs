//! The book: all that the player has met, and how their runs went with each thing.

mod sighting;

pub use sighting::Sighting;

use super::content::{Def, Id};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// A table's name, and an id.
pub type Row = (&'static str, &'static str);

pub fn row<T: Def>(id: Id<T>) -> Row {
    (T::table().source().name, id.as_str())
}

/// Ids by their tables.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rows(BTreeMap<String, BTreeSet<String>>);

impl Rows {
    pub fn has(&self, (table, id): Row) -> bool {
        self.0.get(table).is_some_and(|ids| ids.contains(id))
    }

    pub fn add(&mut self, rows: &[Row]) {
        for &(table, id) in rows {
            if !self.has((table, id)) {
                self.0.entry(table.to_owned()).or_default().insert(id.to_owned());
            }
        }
    }
}

/// Of the finished runs that took something. It is saved as a list, since a book holds a thousand of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "(u32, u32, u64)", into = "(u32, u32, u64)")]
pub struct Figures {
    pub taken: u32,
    pub won: u32,
    pub best_score: u64,
}

impl From<(u32, u32, u64)> for Figures {
    fn from((taken, won, best_score): (u32, u32, u64)) -> Figures {
        Figures { taken, won, best_score }
    }
}

impl From<Figures> for (u32, u32, u64) {
    fn from(figures: Figures) -> (u32, u32, u64) {
        (figures.taken, figures.won, figures.best_score)
    }
}

/// By table and id.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Book(BTreeMap<String, BTreeMap<String, Figures>>);

impl Book {
    /// `None` if it has not been met.
    pub fn figures(&self, (table, id): Row) -> Option<Figures> {
        self.0.get(table)?.get(id).copied()
    }

    fn entry(&mut self, table: &str, id: &str) -> &mut Figures {
        self.0.entry(table.to_owned()).or_default().entry(id.to_owned()).or_default()
    }

    /// Returns whether any of it was new.
    pub fn meet(&mut self, sighting: &Sighting) -> bool {
        let all = sighting.met.iter().chain(&sighting.taken).copied();
        let new: Vec<Row> = all.filter(|&row| self.figures(row).is_none()).collect();
        for &(table, id) in &new {
            self.entry(table, id);
        }
        !new.is_empty()
    }

    pub(super) fn count(&mut self, taken: &Rows, is_won: bool, score: u64) {
        for (table, id) in taken.0.iter().flat_map(|(table, ids)| ids.iter().map(move |id| (table, id))) {
            let figures = self.entry(table, id);
            figures.taken = figures.taken.saturating_add(1);
            figures.won = figures.won.saturating_add(is_won.into());
            figures.best_score = figures.best_score.max(score);
        }
    }
}
