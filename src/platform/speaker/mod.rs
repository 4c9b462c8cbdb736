//! Sound and vibration. Neither ever waits for the synthesiser, which has a thread of its own.

#[cfg(target_os = "linux")]
mod alsa;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(not(target_arch = "wasm32"))]
use desktop::Output;
#[cfg(target_arch = "wasm32")]
use web::Output;

use crate::sound::{Effect, Gate, Mix};

/// How many samples a desktop's device asks for at a time.
#[cfg(any(target_os = "linux", all(not(target_arch = "wasm32"), feature = "tinyaudio")))]
const BLOCK: usize = 512;

pub struct Speaker {
    output: Output,
    gate: Gate,
    mix: Mix,
}

impl Speaker {
    pub fn open() -> Speaker {
        Speaker { output: Output::new(), gate: Gate::new(), mix: Mix::default() }
    }

    /// Call once a frame. The music goes on by itself while the loop sleeps.
    pub fn play(&mut self, mix: Mix, effects: &[Effect], vibrates: bool) {
        if std::mem::replace(&mut self.mix, mix) != mix {
            self.output.set_mix(mix);
        }
        let admitted = self.gate.admit(macroquad::time::get_time(), effects);
        admitted.iter().for_each(|&effect| self.output.play(effect));
        let milliseconds = admitted.iter().map(|effect| effect.cue.vibration_milliseconds()).fold(0, u32::max);
        if vibrates && milliseconds > 0 {
            self.output.vibrate(milliseconds);
        }
    }
}
