//! Who bears a die, and what they wear of it.

use super::company::unit_name;
use super::{duel, join, siege, skirmish};
use crate::rules::company::Unit;
use crate::rules::die::DieChange;
use crate::rules::terms::Mode;
use crate::text::tr;

/// Whose a die is.
pub fn borne_by(bearer: Option<&Unit>) -> String {
    bearer.map_or_else(|| tr!("bearing.nobody"), |unit| tr!("bearing.borne_by", who = unit_name(unit)))
}

/// What a change to a die does in each of the three battles, a line for each.
pub fn worn(change: DieChange, mode: Mode) -> String {
    let lines = [
        tr!("bearing.in_duels", what = duel::change(change, mode)),
        tr!("bearing.in_skirmishes", what = skirmish::worn(change)),
        siege::worn(change),
    ];
    join(lines, "\n")
}
