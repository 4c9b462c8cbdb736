//! What is kept between visits: the profile, a run for each mode, and the files that carry them.

mod export;
mod format;
mod lessons;
mod library;
mod migrations;
mod profile;
mod recording;
mod slots;
#[cfg(test)]
pub mod tests;

pub use export::{Export, Origin};
pub use format::SaveError;
pub use lessons::Lessons;
pub use library::{Library, Trouble};
pub use profile::{Chronicle, Profile, Settings};
pub use recording::Recording;
pub use slots::SLOTS;
