//! Online play. Both devices run the rules in lockstep, and exchange commands and hashes through a relay.
//!
//! Nothing here touches a network or a clock. The app hands a `Room` what it hears and the time that passes, and
//! carries out what the room dials.

pub mod code;
mod line;
mod lockstep;
mod meeting;
mod message;
mod news;
mod playing;
mod room;
mod tempo;

pub use message::{Emote, Signal};
pub use news::{News, Pace, Presence, Status, Trouble};
pub use room::Room;
pub use tempo::{START_SECONDS, Wish};
