//! The whole game, with no drawing, clock, file or float in it. Screens, bots and tests all go
//! through `View::legal`, `View::check` and `Game::apply`.

pub mod battle;
pub mod charm;
pub mod code;
pub mod company;
pub mod content;
pub mod daily;
pub mod duel;
mod game;
pub mod lobby;
pub mod modifier;
pub mod random;
pub mod run;
pub mod setup;
pub mod siege;
pub mod skirmish;
pub mod walker;

pub use crate::json::{from_json, from_text};
pub use game::{BattleView, Command, Event, Game, Refusal, View};

/// FNV-1a, as 16 hex digits.
pub fn digest(text: &str) -> String {
    let step = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    format!("{:016x}", text.bytes().fold(0xcbf2_9ce4_8422_2325, step))
}

/// A save may be older than the data's tuning, so a number that the data limits is allowed this many times its limit.
const RETUNING: u8 = 4;

/// For validation: fails with `problem` unless `holds`.
pub fn require(holds: bool, problem: &str) -> Result<(), String> {
    if holds { Ok(()) } else { Err(problem.to_owned()) }
}

/// Counts stop here, so that play never leads to a save that validation refuses.
const MOST_COUNT: u32 = 999_999_999;

/// An undo replays the commands before it, so only this many can be taken back.
const MOST_UNDOS: usize = 40;

/// For validation: each is a count that play could have reached.
fn are_counts(numbers: &[i64]) -> bool {
    numbers.iter().all(|number| (0..=MOST_COUNT.into()).contains(number))
}

/// For rules: refuses unless `holds`.
pub fn refuse_unless<R>(holds: bool, refusal: R) -> Result<(), R> {
    if holds { Ok(()) } else { Err(refusal) }
}

pub fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("the game's types have no keys that JSON lacks")
}
