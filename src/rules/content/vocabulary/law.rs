//! The laws that a boss or a decree lays on a duel.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

/// A rule of the duel that a boss changes for as long as it stands, or a decree for the whole run.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Law {
    /// The highest die of the hand adds no pips.
    Tithe,
    /// Each reroll gives it this much shield.
    Wary(i32),
    /// The hand that was struck last turn deals this percentage of its damage.
    Fickle(i32),
    /// Each reroll costs this much HP.
    Toll(i32),
    /// This many dice are blind in every turn.
    Mist(i32),
    /// Dice on guard block this percentage of their pips.
    Gale(i32),
    /// Hands lose this many levels.
    Ashes(i32),
    /// One relic does nothing, and a different one each turn.
    Erasure,
    /// Dice of this face add no pips, and relics do not see them.
    Blight(u8),
    /// The relics fire from the last to the first.
    Backwards,
    /// Each strike costs this much gold, or as much HP.
    Usury(i32),
    /// The first so many dice keep their faces from the last turn.
    Rime(i32),
    /// A hand of more dice than this deals half.
    Narrows(i32),
    /// A die that is held through a reroll is locked for the rest of the turn.
    Vow,
}

impl Law {
    pub fn amount(self) -> Option<i32> {
        match self {
            Law::Wary(amount) | Law::Fickle(amount) | Law::Toll(amount) => Some(amount),
            Law::Mist(amount) | Law::Gale(amount) | Law::Ashes(amount) => Some(amount),
            Law::Usury(amount) | Law::Rime(amount) | Law::Narrows(amount) => Some(amount),
            Law::Blight(face) => Some(face.into()),
            Law::Tithe | Law::Erasure | Law::Backwards | Law::Vow => None,
        }
    }
}
