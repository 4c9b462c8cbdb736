//! What content must satisfy beyond its types.

mod company;
mod duel;
mod maps;
mod road_event;
mod run;
mod siege;
mod skirmish;
mod validate;
mod walker;

pub use validate::Validate;
