//! Marks, and the bearers who put them on dice.

use super::kit::status;
use super::phrase::key;
use crate::rules::content::duel::{MarkEffect, Timing};
use crate::rules::die::Legacy;
use crate::rules::duel::{Mark, Tap, View};
use crate::text::{name, tr};

/// When it fires, and what it then does.
pub fn mark(mark: &Mark) -> String {
    let (effect, n) = (mark.id.effect, mark.strength);
    let does = match effect {
        MarkEffect::Inflict(element) => tr!(key("mark", effect), element = name(element), status = status(element, n)),
        _ => tr!(key("mark", effect), n = n),
    };
    match effect.timing() {
        Timing::Tap => tr!("duel.timing.tap", does = does, n = n),
        timing => tr!(key("timing", timing), does = does),
    }
}

/// Such as "Volley, left by Wren".
pub fn legacy(legacy: Legacy) -> String {
    tr!("duel.legacy", mark = name(legacy.mark.id), who = name(legacy.person))
}

/// The name of a die's bearer, or else its number.
pub fn owner(view: &View, die: usize) -> String {
    view.bearer(die).map_or_else(|| tr!("duel.die_number", number = die + 1), |bearer| name(bearer.person))
}

pub fn tap(view: &View, tap: Tap) -> String {
    let mark = view.mark_on(tap.die).map_or(String::new(), |mark| name(mark.id));
    let Some(onto) = tap.onto else { return tr!("duel.command.mark", who = owner(view, tap.die), mark = mark) };
    let (die, from) = (owner(view, onto), view.dice[onto].face);
    match tap.face {
        Some(face) => tr!("duel.command.mark_turns", mark = mark, die = die, from = from, face = face),
        None => tr!("duel.command.mark_rerolls", mark = mark, die = die, from = from),
    }
}
