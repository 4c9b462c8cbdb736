//! How a mode's foes grow over a run.

use super::Scale;
use crate::rules::require;
use crate::rules::terms::{Act, Difficulty};
use serde::Deserialize;
use std::collections::BTreeMap;
use strum::VariantArray;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Curve {
    pub acts: BTreeMap<Act, Scale>,
    /// The scale at the end of an act, against its start.
    climb: Scale,
    /// For each difficulty: its scale in Act 1, and what that is multiplied by, act by act, until the Final Boss.
    difficulties: [[Scale; 2]; 3],
}

impl Curve {
    pub fn scale(&self, act: Act, difficulty: Difficulty, progress: i32) -> Scale {
        let [opening, growth] = self.difficulties[difficulty as usize];
        let hardship = opening.times(growth.part(100 * act as i32 / Act::FinalBoss as i32));
        self.acts[&act].times(hardship).times(self.climb.part(progress))
    }

    pub(super) fn validate(&self) -> Result<(), String> {
        require(self.acts.len() == Act::VARIANTS.len(), "an act is missing")?;
        let mut listed = self.acts.values().chain(self.difficulties.as_flattened()).chain([&self.climb]);
        let hardest = |&act| Difficulty::VARIANTS.iter().all(|&level| self.scale(act, level, 100).is_sane());
        require(listed.all(|scale| scale.is_sane()) && Act::VARIANTS.iter().all(hardest), "a scale is out of range")
    }
}
