//! The Eraser rubs out faces and strokes, and any stroke draws the faces back.

use super::executor::Executor;
use super::{Die, Event, Traces, Update, View};
use crate::rules::content::duel::{DUEL, FACES, Law};

impl View {
    /// How many faces have been rubbed out.
    pub fn blanks(&self) -> i32 {
        self.dice.iter().map(|die| die.traces.erased.count_ones() as i32).sum()
    }
}

pub(super) fn begin_turn(duel: &mut Executor) {
    if duel.law() != Some(Law::Erasure) {
        return;
    }
    rub_out_faces(duel, DUEL.eraser.faces);
    if DUEL.eraser.strokes.has(duel.turn) && !duel.drawn.is_empty() {
        rub_out_strokes(duel);
    }
}

/// Each is the highest face of the die that has lost the fewest.
pub(super) fn rub_out_faces(duel: &mut Executor, count: i32) {
    for _ in 0..count {
        let lost = |die: &usize| duel.dice[*die].traces.erased.count_ones();
        let open = (0..duel.dice.len()).filter(|die| lost(die) < DUEL.eraser.most_of_a_die);
        let Some(die) = open.min_by_key(lost) else { return };
        let Some(face) = FACES.rev().find(|&face| !duel.dice[die].has_lost(face)) else { return };
        duel.emit(Event::Erased { die, face });
    }
}

/// Seals go with their rings, and the graphite goes back into a spent pencil.
fn rub_out_strokes(duel: &mut Executor) {
    duel.emit(Event::StrokesErased);
    for die in 0..duel.dice.len() {
        let old = duel.dice[die];
        if old.traces.seal > 0 {
            duel.update_die(die, Die { locked: false, traces: Traces { seal: 0, ..old.traces }, ..old });
        }
    }
    if duel.pencil.charges == 0 {
        let mut pencil = duel.pencil.clone();
        pencil.recharge();
        duel.update(Update::Pencil(pencil));
    }
}

pub(super) fn draw_back(duel: &mut Executor) {
    for die in 0..duel.dice.len() {
        let old = duel.dice[die];
        duel.update_die(die, Die { traces: Traces { erased: 0, ..old.traces }, ..old });
    }
}
