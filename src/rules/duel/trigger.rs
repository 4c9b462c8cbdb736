//! When each kind of trigger is set off.

use super::executor::Executor;
use super::gain;
use crate::rules::content::duel::{Gain, Trigger};

/// Asked as the duel opens and at the end of each command, whose events are in `duel.events()`.
fn is_set_off(trigger: Trigger, duel: &Executor) -> bool {
    match trigger {
        Trigger::DuelStart => duel.turn == 0,
        Trigger::Victory => duel.next_target().is_none(),
        // A strike's rules are part of its score, and what always holds is read with `View::passive`.
        Trigger::Strike | Trigger::Always => false,
    }
}

/// Fires, once each, the rules whose triggers have been set off.
pub(super) fn fire(duel: &mut Executor) {
    let mut lines = duel.relic_lines(&|trigger| is_set_off(trigger, duel));
    if duel.kit.hp == duel.kit.max_hp {
        lines.retain(|line| line.gain != Gain::Heal);
    }
    gain::score(duel, &lines, None);
}
