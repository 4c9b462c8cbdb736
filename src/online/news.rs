//! What a room tells the screens.

use super::line::RelayRefusal;
use super::message::Signal;
use super::tempo::Wish;
use crate::rules::{Event, Refusal};

/// Why the two cannot play together.
#[derive(Clone, Debug, PartialEq)]
pub enum Trouble {
    Relay(RelayRefusal),
    MustUpdate,
    FriendMustUpdate,
    /// What the friend's game sent was refused, for this cause.
    Unsound(String),
}

#[derive(Debug, PartialEq)]
pub enum News {
    /// A run has been started with the friend.
    Began,
    Happened(Vec<Event>),
    /// A command that was shown at once could no longer be carried out in its turn.
    Refused(Refusal),
    Signal(Signal),
    AsksPause,
    AsksSpeed(u32),
    /// The computer has the friend's seat.
    Parted,
    Rejoined,
    /// The two are together again, on the siege as the friend's device had it.
    Adopted,
    /// Their hashes differed, and they now go on from one siege.
    Mended,
    WantsAnother,
    Trouble(Trouble),
}

#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Status {
    Waiting,
    Playing,
    Lost,
}

/// The clock, while the two are in step.
#[derive(Clone, Copy, Debug)]
pub struct Pace {
    pub agreed: Wish,
    pub own: Wish,
    pub theirs: Wish,
    pub pause_seconds_left: u32,
    /// How far the next tick has come, from 0 to 1.
    pub phase: f32,
}

#[derive(Clone, Debug)]
pub struct Presence {
    pub status: Status,
    pub pace: Option<Pace>,
    /// The siege stands still for a moment, while the two look for each other.
    pub is_holding: bool,
    pub has_line: bool,
    /// The relay has not answered several tries.
    pub is_failing: bool,
    pub trouble: Option<Trouble>,
}
