//! The imports and exports of `web/page/sound.js`, which runs a second copy of the game in a worker to synthesise.

use crate::sound::{Clip, Effect, FADE_SECONDS, Mix, SAMPLE_RATE, Tune};
use std::cell::RefCell;

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    safe fn sound_open(sample_rate: usize, clips: usize, fade_seconds: f32);
    safe fn sound_mix(tune: i32, music_gain: f32, effects_gain: f32);
    safe fn sound_play(clip: usize, speed: f32);
    safe fn sound_vibrate(milliseconds: u32);
}

pub struct Output;

impl Output {
    pub fn new() -> Output {
        sound_open(SAMPLE_RATE, Clip::count(), FADE_SECONDS);
        Output
    }

    pub fn set_mix(&mut self, mix: Mix) {
        sound_mix(mix.tune.map_or(-1, |tune| u32::from(tune) as i32), mix.music_gain, mix.effects_gain);
    }

    pub fn play(&mut self, effect: Effect) {
        sound_play(effect.clip.0, effect.speed());
    }

    pub fn vibrate(&mut self, milliseconds: u32) {
        sound_vibrate(milliseconds);
    }
}

thread_local! {
    static RENDERED: RefCell<Vec<f32>> = const { RefCell::new(Vec::new()) };
}

/// Returns how many samples now lie at `rendered_samples`.
fn keep(samples: Vec<f32>) -> usize {
    RENDERED.set(samples);
    RENDERED.with_borrow(Vec::len)
}

#[unsafe(no_mangle)]
extern "C" fn render_clip(clip: usize) -> usize {
    keep(Clip(clip).samples())
}

#[unsafe(no_mangle)]
extern "C" fn render_tune(tune: u32) -> usize {
    keep(Tune::from(tune).samples())
}

#[unsafe(no_mangle)]
extern "C" fn rendered_samples() -> *const f32 {
    RENDERED.with_borrow(|samples| samples.as_ptr())
}
