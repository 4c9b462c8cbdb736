//! The whole game, with no drawing, clock, file or float in it. Screens, bots and tests all go
//! through `View::legal`, `View::check` and `Game::apply`.

pub mod battle;
pub mod book;
pub mod career;
pub mod charm;
mod checks;
pub mod code;
pub mod company;
pub mod content;
pub mod daily;
pub mod die;
pub mod duel;
pub mod earnings;
mod game;
pub mod grave;
mod hashing;
pub mod holding;
pub mod loadout;
pub mod lobby;
pub mod modifier;
pub mod pencil;
pub mod random;
pub mod run;
pub mod setup;
pub mod siege;
pub mod skirmish;
pub mod terms;
mod undo;
pub mod walker;

pub use crate::json::{Frozen, from_json, from_text};
use checks::{MOST_COUNT, MOST_UNDOS, RETUNING, are_counts};
pub use checks::{refuse_unless, require};
pub use game::{BattleView, Command, Event, Game, Refusal, View};
pub use hashing::{digest, to_json};

/// Rises whenever the same commands can give another game. A recording plays back only under its own version.
pub const VERSION: u32 = 10;
