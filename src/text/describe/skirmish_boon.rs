//! What relics, worn dice and conditions do on the board of a skirmish.

use crate::rules::content::skirmish::{Boon, FELLOWSHIP};
use crate::rules::skirmish::Condition;
use crate::text::tr;

/// A clause.
pub fn boon(Boon { kind, amount }: Boon) -> String {
    tr!(
        format!("skirmish.boon.{}", <&str>::from(kind)),
        n = amount,
        turns = FELLOWSHIP.ailment_turns,
        herbs = FELLOWSHIP.herb_percent
    )
}

/// A sentence.
pub fn condition(Condition { kind, amount, .. }: Condition) -> String {
    tr!(format!("skirmish.condition_help.{}", <&str>::from(kind)), n = amount, hit = FELLOWSHIP.rally_hit)
}
