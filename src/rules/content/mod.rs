//! Typed tables from `data/`, their ids and their validation.

#[macro_use]
mod table;

pub mod achievement;
mod check;
pub mod company;
pub mod duel;
mod files;
mod load;
mod power;
mod region;
pub mod road_event;
pub mod roadside;
pub mod run;
pub mod siege;
pub mod skirmish;
mod skirmish_boon;
mod terrain;
mod vocabulary;
pub mod walker;

pub use files::unread;
pub use load::load;
pub use table::{Def, Id, Sheet, Source, Table};

/// The id of a built-in row that a test names.
#[cfg(test)]
pub fn id<T: Def>(name: &str) -> Id<T> {
    name.parse().unwrap()
}
