//! The order that a bot keeps its relics in: those that add, and then those that multiply.

use crate::rules::content::Id;
use crate::rules::content::duel::{Bend, Count, Gain, Neighbour, RelicDef};
use crate::rules::duel::Kit;

fn rank(relic: Id<RelicDef>) -> i32 {
    let counts = |count: Count| relic.rules.iter().any(|rule| rule.per.as_ref() == Some(&count));
    let multiplies = relic.rules.iter().any(|rule| matches!(rule.gain, Gain::MultPercent | Gain::ChipsPercent));
    match relic.bend {
        // At the end it has nothing to eat.
        Some(Bend::Devours(_)) => 5,
        Some(Bend::Copies(Neighbour::Next)) => 2,
        _ if counts(Count::EarlierRelics) => 4,
        _ if multiplies => 3,
        _ if counts(Count::Block) => 1,
        _ => 0,
    }
}

pub fn arrange(kit: &mut Kit) {
    kit.relics.sort_by_key(|&relic| rank(relic));
}

/// The slot of the next relic to move up, if any is out of order.
pub fn next_move(kit: &Kit, is_backwards: bool) -> Option<usize> {
    let rank_at = |slot: usize| if is_backwards { -rank(kit.relics[slot]) } else { rank(kit.relics[slot]) };
    (1..kit.relics.len()).find(|&slot| rank_at(slot) < rank_at(slot - 1))
}
