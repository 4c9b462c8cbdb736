//! The marks that the player uses by a tap.

use super::executor::Executor;
use super::{Die, Event, Tap, Traces, Update, View, consumable, roll};
use crate::rules::content::duel::{FACES, MarkEffect};
use crate::rules::random::Rng;

impl View {
    /// Every way to use the mark that a die shows.
    pub fn taps(&self, die: usize) -> Vec<Tap> {
        let Some(mark) = self.mark_on(die) else { return Vec::new() };
        if !self.rolled || self.dice[die].traces.tapped.is_some() {
            return Vec::new();
        }
        let face_of = |die: usize| self.dice[die].face;
        let beside = self.neighbours(die).filter(|&other| !self.dice[other].is_hidden());
        let turn = |onto: usize, face: u8| Tap { die, onto: Some(onto), face: Some(face) };
        let mut taps: Vec<Tap> = match mark.id.effect {
            MarkEffect::Dance => beside.map(|other| Tap { die, onto: Some(other), face: None }).collect(),
            MarkEffect::Swoop => vec![turn(die, 7 - face_of(die))],
            MarkEffect::Tactic => {
                beside.flat_map(|other| [turn(other, face_of(other) - 1), turn(other, face_of(other) + 1)]).collect()
            }
            MarkEffect::Lead => beside.map(|other| turn(other, face_of(die))).collect(),
            MarkEffect::Soar => beside.map(|other| turn(die, face_of(other))).collect(),
            MarkEffect::Foresee => vec![Tap { die, onto: None, face: None }],
            _ => Vec::new(),
        };
        taps.dedup();
        taps.retain(|tap| tap.onto.is_none_or(|onto| !self.dice[onto].locked && tap.face != Some(face_of(onto))));
        taps.retain(|tap| tap.face.is_none_or(|face| FACES.contains(&face)));
        taps
    }
}

/// A tap that rolls a die is finished by `reroll`.
pub(super) fn use_mark(duel: &mut Executor, tap: Tap) {
    let Some(mark) = duel.mark_on(tap.die) else { return };
    duel.emit(Event::Marked { die: tap.die, mark: mark.id });
    duel.update(Update::Traces { die: tap.die, traces: Traces { tapped: Some(mark), ..duel.dice[tap.die].traces } });
    match (tap.onto, tap.face) {
        (Some(onto), Some(face)) => duel.update_die(onto, Die { face, ..duel.dice[onto] }),
        (Some(_), None) => {}
        (None, _) => consumable::add_rerolls(duel, 1),
    }
}

pub(super) fn reroll(duel: &mut Executor, tap: Tap, rng: &mut Rng) {
    use_mark(duel, tap);
    let falls = roll::throw(duel, &|die| Some(die) == tap.onto, rng);
    roll::land(duel, falls);
}
