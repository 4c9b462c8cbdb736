//! Marks, and the bearers who put them on dice.

use super::kit::status;
use super::phrase::key;
use crate::rules::content::duel::{MarkEffect, Timing};
use crate::rules::die::Legacy;
use crate::rules::duel::{Mark, Score, Tap, View};
use crate::text::{name, tr};

/// When it fires, and what it then does.
pub fn mark(mark: &Mark) -> String {
    match mark.id.effect.timing() {
        Timing::Tap => tr!("duel.timing.tap", does = does(mark), n = mark.strength),
        timing => tr!(key("timing", timing), does = does(mark)),
    }
}

fn does(mark: &Mark) -> String {
    let (effect, n) = (mark.id.effect, mark.strength);
    match effect {
        MarkEffect::Inflict(element) => tr!(key("mark", effect), element = name(element), status = status(element, n)),
        _ => tr!(key("mark", effect), n = n),
    }
}

/// What one bearer is about to do, or could do, at two lengths.
pub struct Call {
    pub full: String,
    /// Empty for a mark that only waits.
    pub brief: String,
}

/// Last stands come first, then the marks that will fire, and then those that show and wait for the player.
pub fn calls(view: &View, score: &Score, struck_faces: &[u8]) -> Vec<Call> {
    let dice = || 0..view.dice.len();
    let stands = dice().filter(|&die| view.makes_last_stand(die)).map(|die| Call {
        full: tr!("duel.call.stand", who = owner(view, die), face = struck_faces[die]),
        brief: tr!("duel.call.counts", who = owner(view, die), face = struck_faces[die]),
    });
    let is_turned = |&die: &usize| struck_faces[die] != view.dice[die].face && !view.makes_last_stand(die);
    let turned = dice().filter(is_turned).map(|die| {
        let said = tr!("duel.call.turned", from = view.dice[die].face, face = struck_faces[die]);
        Call { full: said.clone(), brief: said }
    });
    let firing = score.fired.iter().filter(|fired| !view.makes_last_stand(fired.die)).map(|fired| {
        let brief = tr!("duel.call.mark", who = owner(view, fired.die), mark = name(fired.mark.id));
        Call { full: format!("{brief}: {}", does(&fired.mark)), brief }
    });
    let waiting = dice().filter(|&die| score.fired.iter().all(|fired| fired.die != die)).filter_map(|die| {
        let mark = view.mark_on(die)?;
        let timing = Some(mark.id.effect.timing()).filter(|&it| it != Timing::Tap || !view.taps(die).is_empty())?;
        let when = tr!(key("call", timing), who = owner(view, die), mark = name(mark.id));
        Some(Call { full: format!("{when}: {}", does(&mark)), brief: String::new() })
    });
    stands.chain(turned).chain(firing).chain(waiting).collect()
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
