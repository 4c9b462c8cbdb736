//! The imports and exports of `web/page/sound.js`, which runs a second copy of the game in a worker to synthesise.

use crate::sound::{Cue, Effect, FADE_SECONDS, Mix, SAMPLE_RATE, Tune};
use std::cell::RefCell;
use strum::VariantArray;

/// Clips are numbered with the cues first, and then the tunes.
const CUES: usize = Cue::VARIANTS.len();

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    safe fn sound_open(sample_rate: usize, cues: usize, fade_seconds: f32);
    safe fn sound_mix(tune_clip: i32, music_gain: f32, effects_gain: f32);
    safe fn sound_play(clip: usize, speed: f32);
    safe fn sound_vibrate(milliseconds: u32);
}

pub struct Output;

impl Output {
    pub fn new() -> Output {
        sound_open(SAMPLE_RATE, CUES, FADE_SECONDS);
        Output
    }

    pub fn set_mix(&mut self, mix: Mix) {
        sound_mix(mix.tune.map_or(-1, |tune| (CUES + tune as usize) as i32), mix.music_gain, mix.effects_gain);
    }

    pub fn play(&mut self, effect: Effect) {
        sound_play(effect.cue as usize, effect.speed());
    }

    pub fn vibrate(&mut self, milliseconds: u32) {
        sound_vibrate(milliseconds);
    }
}

thread_local! {
    static RENDERED: RefCell<Vec<f32>> = const { RefCell::new(Vec::new()) };
}

/// Returns how many samples now lie at `rendered_clip`.
#[unsafe(no_mangle)]
extern "C" fn render_clip(clip: usize) -> usize {
    RENDERED.set(Cue::VARIANTS.get(clip).map_or_else(|| Tune::VARIANTS[clip - CUES].samples(), |cue| cue.samples()));
    RENDERED.with_borrow(Vec::len)
}

#[unsafe(no_mangle)]
extern "C" fn rendered_clip() -> *const f32 {
    RENDERED.with_borrow(|samples| samples.as_ptr())
}
