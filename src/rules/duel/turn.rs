//! How a turn begins.

use super::executor::Executor;
use super::foe::MOST_COUNTED;
use super::{Die, Update};
use crate::rules::content::duel::{Gain, Hex, Law, Scheme};

/// Hexes leave this many dice alone, so that there is always something to roll.
const UNHEXED: usize = 2;

/// `schemes` are those that the foes have just carried out.
pub(super) fn begin(duel: &mut Executor, schemes: &[Scheme]) {
    duel.update(Update::Turn { turn: MOST_COUNTED.min(duel.turn + 1), rolled: false });
    for die in 0..duel.dice.len().min(duel.kit.dice.len()) {
        duel.update_die(die, Die { element: duel.kit.dice[die].element, ..Die::plain(duel.dice[die].face) });
    }
    if let Some(Law::Mist(dice)) = duel.law() {
        hex_dice(duel, Hex::Blind, dice);
    }
    let mut rerolls = duel.kit.archetype.rerolls + duel.passive(Gain::Rerolls);
    for &scheme in schemes {
        match scheme {
            Scheme::Snare(taken) => rerolls -= taken,
            Scheme::Hex(hex, dice) => hex_dice(duel, hex, dice),
            Scheme::Shield(_) | Scheme::Rally(_) | Scheme::Mend(_) => {}
        }
    }
    duel.update(Update::Rerolls { left: rerolls.max(0), used: 0, spare: duel.spare_rerolls });
}

/// A freeze takes the lowest dice, and any other hex the highest.
fn hex_dice(duel: &mut Executor, hex: Hex, count: i32) {
    let freezes = hex == Hex::Freeze;
    for _ in 0..count {
        let clean: Vec<usize> = (0..duel.dice.len()).filter(|&die| duel.dice[die].hex.is_none()).collect();
        if clean.len() <= UNHEXED {
            return;
        }
        let order = |&die: &usize| if freezes { duel.dice[die].face } else { 7 - duel.dice[die].face };
        if let Some(die) = clean.into_iter().min_by_key(order) {
            duel.update_die(die, Die { hex: Some(hex), locked: freezes, ..duel.dice[die] });
        }
    }
}
