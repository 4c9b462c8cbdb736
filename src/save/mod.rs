//! What is kept between visits: the profile, a run for each mode, and the files that carry them.

mod export;
mod format;
mod lessons;
mod migrations;
mod profile;
pub mod recording;
mod replay;
mod run;
mod saves;
mod slots;
#[cfg(test)]
pub mod tests;
mod ticket;

pub use export::{Export, FileOrigin};
pub use format::SaveError;
pub use lessons::Lessons;
pub use profile::{MOST_REPLAY_BYTES, Profile, Rival, Settings};
pub use replay::{Chapter, Replay};
pub use run::SavedRun;
pub use saves::{Saves, Trouble};
pub use slots::SLOTS;
pub use ticket::Ticket;
