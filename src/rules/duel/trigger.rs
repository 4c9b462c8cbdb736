//! When each kind of trigger is set off.

use super::executor::Executor;
use super::{Command, Event, gain};
use crate::rules::content::duel::{Gain, Trigger};

/// Asked as the duel opens and at the end of each command, whose events are in `duel.events()`.
fn is_set_off(trigger: Trigger, duel: &Executor, command: Option<&Command>) -> bool {
    let has = |is_it: fn(&Event) -> bool| duel.events().iter().any(is_it);
    let was_wounded = || has(|event| matches!(event, Event::Attacked { damage: 1.., .. }));
    match trigger {
        Trigger::DuelStart => duel.turn == 0,
        Trigger::Victory => duel.next_target().is_none(),
        Trigger::Reroll => command == Some(&Command::Roll) && duel.rerolls_used > 0,
        Trigger::Kill => duel.has_felled_or_staggered(),
        Trigger::Parry => has(|event| matches!(event, Event::Attacked { .. })) && !was_wounded(),
        Trigger::Wound => was_wounded(),
        Trigger::Stroke => has(|event| matches!(event, Event::Drew(_))),
        Trigger::Death => has(|event| matches!(event, Event::Fell { .. })),
        // A strike's rules are part of its score, and what always holds is read with `View::passive`.
        Trigger::Strike | Trigger::Always => false,
    }
}

/// Fires, once each, the rules whose triggers have been set off.
pub(super) fn fire(duel: &mut Executor, command: Option<&Command>) {
    let mut lines = duel.relic_lines(&|trigger| is_set_off(trigger, duel, command));
    if duel.kit.hp == duel.kit.max_hp {
        lines.retain(|line| line.gain != Gain::Heal);
    }
    gain::score(duel, &lines, None);
}
