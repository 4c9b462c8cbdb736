//! Screens name what should be heard, and the window plays it.

use super::Ui;
use crate::sound::{Effect, Tune};

impl Ui {
    pub fn cue(&mut self, effect: impl Into<Effect>) {
        let effect = effect.into();
        if !self.cues.contains(&effect) {
            self.cues.push(effect);
        }
    }

    /// The effects asked for since the last call.
    pub fn take_cues(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.cues)
    }

    /// Names this pass's music, or with `None` asks for quiet.
    pub fn name_tune(&mut self, tune: Option<Tune>) {
        self.frame.tune = tune;
    }
}
