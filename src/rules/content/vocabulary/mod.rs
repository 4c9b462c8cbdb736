//! Relics carry run effects and run effects carry duel rules, so both sets of words lie below the tables.

pub mod affix;
pub mod bend;
pub mod decree;
pub mod duel;
pub mod law;
pub mod quirk;
pub mod run;
pub mod site;
pub mod stance;
