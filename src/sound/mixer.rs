//! Sums what is playing, for a desktop's sound device. A browser does this itself.

use super::{FADE_SECONDS, Mix, SAMPLE_RATE, Tune};
use std::sync::Arc;

#[derive(Default)]
pub struct Mixer {
    pub mix: Mix,
    loops: Vec<Loop>,
    shots: Vec<Shot>,
}

struct Loop {
    tune: Tune,
    samples: Arc<[f32]>,
    position: usize,
    fade: f32,
}

struct Shot {
    samples: Arc<[f32]>,
    position: f64,
    speed: f64,
}

impl Mixer {
    /// It fades in while it is the mix's tune, and is dropped once it has faded out.
    pub fn start_tune(&mut self, tune: Tune, samples: Arc<[f32]>) {
        if self.loops.iter().all(|playing| playing.tune != tune) {
            let in_step = self.loops.iter().find(|playing| playing.tune.is_in_step_with(tune));
            let position = in_step.map_or(0, |playing| playing.position);
            self.loops.push(Loop { tune, samples, position, fade: 0.0 });
        }
    }

    pub fn start_effect(&mut self, samples: Arc<[f32]>, speed: f32) {
        self.shots.push(Shot { samples, position: 0.0, speed: speed.into() });
    }

    pub fn fill(&mut self, output: &mut [f32]) {
        let Mix { tune, music_gain, effects_gain } = self.mix;
        output.fill(0.0);
        // More or less danger is heard only once it has been synthesised, so until then the music goes on as it was.
        let is_ready = self.loops.iter().any(|playing| Some(playing.tune) == tune);
        let stand_in =
            self.loops.last().map(|last| last.tune).filter(|last| tune.is_some_and(|tune| tune.is_in_step_with(*last)));
        let heard = if is_ready { tune } else { stand_in };
        self.loops.retain_mut(|playing| playing.add_to(output, music_gain, heard == Some(playing.tune)));
        self.shots.retain_mut(|shot| shot.add_to(output, effects_gain).is_some());
        // Rounds off the rare moment when everything peaks together.
        output.iter_mut().for_each(|sample| *sample = sample.tanh());
    }
}

impl Loop {
    /// Returns whether it can still be heard.
    fn add_to(&mut self, output: &mut [f32], gain: f32, wanted: bool) -> bool {
        let change = if wanted { 1.0 } else { -1.0 } / (FADE_SECONDS * SAMPLE_RATE as f32);
        for sample in output {
            self.fade = (self.fade + change).clamp(0.0, 1.0);
            *sample += self.samples[self.position] * self.fade * gain;
            self.position = (self.position + 1) % self.samples.len();
        }
        self.fade > 0.0
    }
}

impl Shot {
    /// Returns `None` once it has ended.
    fn add_to(&mut self, output: &mut [f32], gain: f32) -> Option<()> {
        for sample in output {
            let [before, after] = *self.samples.get(self.position as usize..)?.first_chunk()?;
            *sample += (before + (after - before) * self.position.fract() as f32) * gain;
            self.position += self.speed;
        }
        Some(())
    }
}
