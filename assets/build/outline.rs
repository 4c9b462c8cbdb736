//! A path in the pack's verbs and steps.

use crate::pack::{self, Pack, STEPS_PER_UNIT};

#[derive(Default, PartialEq)]
pub struct Outline {
    verbs: Vec<u8>,
    deltas: Vec<i32>,
    pen: [i32; 2],
}

impl Outline {
    pub fn push(&mut self, verb: u8, points: &[[f32; 2]]) {
        self.verbs.push(verb);
        for point in points {
            for (axis, coordinate) in point.iter().enumerate() {
                let steps = (coordinate * STEPS_PER_UNIT).round() as i32;
                self.deltas.push(steps - std::mem::replace(&mut self.pen[axis], steps));
            }
        }
    }

    pub fn write(&self, pack: &mut Pack) {
        let whole = self.deltas.iter().all(|delta| delta % STEPS_PER_UNIT as i32 == 0);
        let (column, unit) = if whole { (pack::WHOLE, STEPS_PER_UNIT as i32) } else { (pack::FINE, 1) };
        pack.verbs.push(column);
        pack.verbs.extend(&self.verbs);
        for delta in self.deltas.iter().map(|delta| delta / unit) {
            crate::push_varint(&mut pack.deltas[usize::from(column)], ((delta << 1) ^ (delta >> 31)) as u32);
        }
    }
}
