//! What content must satisfy beyond its types: it must not break the rules, and none of it may be ignored by them.
//! Each kind of row lists its passes, and each pass looks for one kind of fault.

mod achievements;
mod blessings;
mod classes;
mod duel_rules;
mod duel_tuning;
mod events;
mod foes;
mod forces;
mod guardians;
mod items;
mod kit;
mod maps;
mod marks;
mod pass;
mod passives;
mod perks;
mod powers;
mod prizes;
mod raiders;
mod regions;
mod roads;
mod roadside;
mod run_effects;
mod siege_tuning;
mod skirmish;
mod stock;
mod terrain;
#[cfg(test)]
mod tests;
mod unused;
mod upshots;
mod variants;
mod walker;

pub use pass::{Check, Verdict};
