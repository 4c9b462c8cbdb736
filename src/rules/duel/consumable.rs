//! What each kind of consumable does.

use super::execution::Execution;
use super::{Die, Event, Update, Use, blow, gain};
use crate::rules::content::duel::Effect;

pub(super) fn consume(duel: &mut Execution, using: Use) {
    duel.emit(Event::Used(using));
    let foe = duel.target;
    let chosen = |die: Die| using.face.unwrap_or(die.face);
    match using.item.effect {
        Effect::Flip => change_die(duel, using, &|die| Die { face: 7 - die.face, ..die }),
        Effect::Lock => change_die(duel, using, &|die| Die { face: chosen(die), locked: true, ..die }),
        Effect::Paint => change_die(duel, using, &|die| Die { face: chosen(die), ..die }),
        Effect::Nudge(step) => {
            change_die(duel, using, &|die| Die { face: (die.face + 5).wrapping_add_signed(step) % 6 + 1, ..die });
        }
        Effect::Imbue(element) => {
            for die in 0..duel.dice.len() {
                duel.update(Update::Element { die, element: Some(element) });
            }
        }
        Effect::Inflict(element, amount) => blow::inflict(duel, foe, element, amount),
        Effect::Stun => duel.update(Update::Stunned { foe, stunned: true }),
        Effect::Cleanse(rerolls) => {
            lift_hexes(duel);
            add_rerolls(duel, rerolls);
        }
        Effect::Rerolls(rerolls) => add_rerolls(duel, rerolls),
        Effect::Heal(amount) => gain::heal(duel, amount),
        // These lie readied, and the score reads them.
        Effect::Boost(_) | Effect::CountTwice(_) => {}
    }
}

fn change_die(duel: &mut Execution, using: Use, change: &dyn Fn(Die) -> Die) {
    if let Some(die) = using.die {
        duel.update_die(die, change(duel.dice[die]));
    }
}

fn lift_hexes(duel: &mut Execution) {
    for die in 0..duel.dice.len() {
        if duel.dice[die].hex.is_some() {
            duel.update_die(die, Die { hex: None, locked: false, ..duel.dice[die] });
        }
    }
}

fn add_rerolls(duel: &mut Execution, more: i32) {
    duel.update(Update::Rerolls { left: duel.rerolls + more, used: duel.rerolls_used, spare: duel.spare_rerolls });
}
