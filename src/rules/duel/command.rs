//! What the player can ask for in a duel, and why it may be refused.

use super::{Figure, Stroke};
use crate::rules::charm::CharmId;
use crate::rules::content::Id;
use crate::rules::content::duel::ConsumableDef;
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr, strum::VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Command {
    /// The turn's first roll, or a reroll of the free dice.
    Roll,
    /// Holds a free die, and frees any other.
    Hold(usize),
    /// Sets a die aside to guard, or frees one that guards.
    Guard(usize),
    Target(usize),
    /// The relic in this slot changes places with the one before it.
    MoveRelic(usize),
    Use(Use),
    Cast(CharmId),
    /// Uses the tap mark that a die shows.
    Mark(Tap),
    Pencil(Stroke),
    /// Gives up the turn's rerolls to turn the blind dice face up.
    Reveal,
    Strike,
    Undo,
}

/// A consumable, with the die and the face if its effect needs them.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Use {
    pub item: Id<ConsumableDef>,
    pub die: Option<usize>,
    pub face: Option<u8>,
}

/// One way to use the mark on `die`: it turns the die `onto` to `face`, or with no face rerolls it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tap {
    pub die: usize,
    pub onto: Option<usize>,
    pub face: Option<u8>,
}

impl Command {
    /// Whether it rolls or reveals, and so can be neither foreseen nor taken back.
    pub fn is_random(&self) -> bool {
        match self {
            Command::Roll | Command::Reveal => true,
            Command::Mark(tap) => tap.onto.is_some() && tap.face.is_none(),
            Command::Pencil(stroke) => stroke.figure == Figure::Redraw,
            _ => false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Refusal {
    Over,
    RollFirst,
    NoRerolls,
    AllHeld,
    NoSuchDie,
    Locked,
    FaceDown,
    NothingHidden,
    NoHex,
    NoMove,
    NoSuchFoe,
    AlreadyTarget,
    NothingToUndo,
    NotCarried,
    Spent,
    AlreadyReady,
    WouldKill,
    Unhurt,
    NoRollLeft,
    RelicsFull,
    ConsumablesFull,
    Owned,
    TopLevel,
    AlreadyMade,
    NoMark,
    Tossed,
    MustGuard,
    NoStroke,
    BadStroke,
    Sealed,
    TooManySeals,
    TooDear,
    NoSuchRelic,
    RelicTaken,
    Shielded,
    NoRoomForDie,
}
