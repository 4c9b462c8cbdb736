//! Which of the duel's dialogs is open.

use crate::rules::content::Id;
use crate::rules::content::duel::RelicDef;
use crate::rules::duel::{Odds, Use};

pub enum Popup {
    Hands(Option<Odds>),
    Kit,
    Powers,
    Bearer(usize),
    Sacrifice,
    /// With the slot that is chosen so far.
    Charms(usize),
    Relic(Id<RelicDef>),
    Foe(usize),
    /// With the die and the face chosen so far.
    Use(Use),
}
