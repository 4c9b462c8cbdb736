//! Encodes a path for the pack.

use crate::pack::{Outline, STEPS_PER_UNIT};

#[derive(Default)]
pub struct Encoder {
    verbs: Vec<u8>,
    deltas: Vec<u8>,
    pen: [i32; 2],
}

impl Encoder {
    pub fn push(&mut self, verb: u8, points: &[[f32; 2]]) {
        self.verbs.push(verb);
        for point in points {
            for (axis, coordinate) in point.iter().enumerate() {
                let steps = (coordinate * STEPS_PER_UNIT).round() as i32;
                self.push_varint(steps - self.pen[axis]);
                self.pen[axis] = steps;
            }
        }
    }

    fn push_varint(&mut self, delta: i32) {
        let mut zigzag = ((delta << 1) ^ (delta >> 31)) as u32;
        while zigzag >= 0x80 {
            self.deltas.push(zigzag as u8 | 0x80);
            zigzag >>= 7;
        }
        self.deltas.push(zigzag as u8);
    }

    pub fn finish(self) -> Outline {
        Outline { verbs: self.verbs, deltas: self.deltas }
    }
}
