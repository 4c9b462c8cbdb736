//! What each kind of consumable does.

use super::executor::Executor;
use super::{Die, Event, Update, Use, blow, gain};
use crate::rules::content::duel::ConsumableEffect;

pub(super) fn consume(duel: &mut Executor, using: Use) {
    duel.emit(Event::Used(using));
    let foe = duel.target;
    let chosen = |die: Die| using.face.unwrap_or(die.face);
    match using.item.effect {
        ConsumableEffect::Flip => change_die(duel, using, &|die| Die { face: 7 - die.face, ..die }),
        ConsumableEffect::Lock => change_die(duel, using, &|die| Die { face: chosen(die), locked: true, ..die }),
        ConsumableEffect::Paint => change_die(duel, using, &|die| Die { face: chosen(die), ..die }),
        ConsumableEffect::Nudge(step) => {
            change_die(duel, using, &|die| Die { face: (die.face + 5).wrapping_add_signed(step) % 6 + 1, ..die });
        }
        ConsumableEffect::Imbue(element) => {
            for die in 0..duel.dice.len() {
                duel.update(Update::Element { die, element: Some(element) });
            }
        }
        ConsumableEffect::Inflict(element, amount) => blow::inflict(duel, foe, element, amount),
        ConsumableEffect::Stun => duel.update(Update::Stunned { foe, stunned: true }),
        ConsumableEffect::Cleanse(rerolls) => {
            lift_hexes(duel);
            add_rerolls(duel, rerolls);
        }
        ConsumableEffect::Rerolls(rerolls) => add_rerolls(duel, rerolls),
        ConsumableEffect::Heal(amount) => gain::heal(duel, amount),
        // These lie readied, and the score reads them.
        ConsumableEffect::Boost(_) | ConsumableEffect::CountTwice(_) => {}
    }
}

fn change_die(duel: &mut Executor, using: Use, change: &dyn Fn(Die) -> Die) {
    if let Some(die) = using.die {
        duel.update_die(die, change(duel.dice[die]));
    }
}

fn lift_hexes(duel: &mut Executor) {
    for die in 0..duel.dice.len() {
        if duel.dice[die].hex.is_some() {
            duel.update_die(die, Die { hex: None, locked: false, ..duel.dice[die] });
        }
    }
}

pub(super) fn add_rerolls(duel: &mut Executor, more: i32) {
    duel.update(Update::Rerolls { left: duel.rerolls + more, used: duel.rerolls_used, spare: duel.spare_rerolls });
}
