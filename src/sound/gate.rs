//! Keeps a crowded siege or a skipped animation from becoming a din.

use super::{Cue, Effect};
use strum::VariantArray;

const MOST_AT_ONCE: usize = 3;

pub struct Gate {
    /// When each cue may next be heard.
    free_at: [f64; Cue::VARIANTS.len()],
}

impl Gate {
    pub fn new() -> Gate {
        Gate { free_at: [0.0; Cue::VARIANTS.len()] }
    }

    /// Those of one frame's effects that are played, `now` seconds after the start.
    pub fn admit(&mut self, now: f64, asked: &[Effect]) -> Vec<Effect> {
        let mut admitted = Vec::new();
        for &cue in Cue::VARIANTS.iter().rev() {
            // A button whose action has a sound needs no click as well.
            let room = if cue == Cue::Tap { 1 } else { MOST_AT_ONCE };
            if admitted.len() < room
                && now >= self.free_at[cue as usize]
                && let Some(&effect) = asked.iter().rfind(|effect| effect.cue == cue)
            {
                self.free_at[cue as usize] = now + cue.rest_seconds();
                admitted.push(effect);
            }
        }
        admitted
    }
}
