//! Makes samples from the scores in `assets/sound/`. It knows no device: `platform` plays them.

mod cue;
mod gate;
mod instrument;
mod mixer;
mod render;
mod score;
#[cfg(test)]
mod tests;

pub use cue::{Cue, Effect, Tune};
pub use gate::Gate;
pub use mixer::Mixer;

use score::Score;

/// Samples a second, in one channel.
pub const SAMPLE_RATE: usize = 32_000;
/// How long one tune takes to give way to the next.
pub const FADE_SECONDS: f32 = 1.2;

const THEME: &str = include_str!("../../assets/sound/theme.txt");
const EFFECTS: &str = include_str!("../../assets/sound/effects.txt");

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

impl Tune {
    fn score(self) -> Result<Score, String> {
        let text = match self {
            Tune::Home => include_str!("../../assets/sound/home.txt"),
            Tune::Map => include_str!("../../assets/sound/map.txt"),
            Tune::Skirmish => include_str!("../../assets/sound/skirmish.txt"),
            Tune::Duel => include_str!("../../assets/sound/duel.txt"),
            Tune::Siege => include_str!("../../assets/sound/siege.txt"),
            Tune::Boss => include_str!("../../assets/sound/boss.txt"),
        };
        Score::parse(&[THEME, text].concat())
    }

    /// One turn of the loop. Too slow to call between two frames.
    pub fn samples(self) -> Vec<f32> {
        render::looped(&self.score().expect("the tests parse every tune"))
    }
}

impl Cue {
    fn score(self) -> Result<Score, String> {
        let name: &str = self.into();
        let text = EFFECTS.split('[').find_map(|entry| entry.strip_prefix(name)?.strip_prefix(']'));
        Score::parse(text.ok_or("it has no score")?)
    }

    pub fn samples(self) -> Vec<f32> {
        render::once(&self.score().expect("the tests parse every effect"))
    }
}
