//! Puts hexes on dice.

use super::executor::Executor;
use super::{Die, View};
use crate::rules::content::duel::{Bend, Hex};

/// Hexes leave this many dice alone, so that there is always something to roll.
const UNHEXED: usize = 2;

/// A freeze takes the lowest dice, and any other hex the highest.
pub(super) fn hex_by_face(duel: &mut Executor, hex: Hex, count: i32) {
    let by_face = |view: &View, die: usize| {
        let face = usize::from(view.dice[die].face);
        if hex == Hex::Freeze { face } else { 7 - face }
    };
    hex_dice(duel, hex, count, &by_face);
}

/// Takes the dice that come first in `order`. A seal keeps hexes off.
pub(super) fn hex_dice(duel: &mut Executor, hex: Hex, count: i32, order: &dyn Fn(&View, usize) -> usize) {
    if duel.has_bend(Bend::HexProof) {
        return;
    }
    for _ in 0..count {
        let is_clean = |die: &usize| duel.dice[*die].hex.is_none() && duel.dice[*die].traces.seal == 0;
        let clean: Vec<usize> = (0..duel.dice.len()).filter(is_clean).collect();
        if clean.len() <= UNHEXED {
            return;
        }
        if let Some(die) = clean.into_iter().min_by_key(|&die| order(duel, die)) {
            duel.update_die(die, Die { hex: Some(hex), locked: hex == Hex::Freeze, ..duel.dice[die] });
        }
    }
}
