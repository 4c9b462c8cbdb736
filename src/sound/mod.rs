//! Makes samples from the scores in `assets/sound/`. It knows no device: `platform` plays them.

mod book;
mod cue;
mod gate;
mod instrument;
mod mixer;
mod render;
mod score;
#[cfg(test)]
mod tests;
mod tune;

pub use cue::{Clip, Cue, Effect};
pub use gate::Gate;
pub use mixer::Mixer;
pub use tune::{Arrangement, Danger, Tune};

/// Samples a second, in one channel.
pub const SAMPLE_RATE: usize = 32_000;
/// How long one tune takes to give way to the next.
pub const FADE_SECONDS: f32 = 1.2;

/// What should be playing, and how loudly.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Mix {
    pub tune: Option<Tune>,
    pub music_gain: f32,
    pub effects_gain: f32,
}

impl Mix {
    pub fn new(tune: Option<Tune>, music_percent: u32, effects_percent: u32) -> Mix {
        // Squared, so that equal steps of the setting sound about equal.
        let gain = |percent: u32| (percent.min(100) as f32 / 100.0).powi(2);
        Mix {
            tune: tune.filter(|_| music_percent > 0),
            music_gain: gain(music_percent),
            effects_gain: gain(effects_percent),
        }
    }
}
