//! How a mode's foes grow over a run.

use super::Scale;
use crate::rules::terms::{Act, Difficulty};
use serde::Deserialize;
use std::collections::BTreeMap;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Curve {
    pub acts: BTreeMap<Act, Scale>,
    /// The scale at the end of an act, against its start.
    pub climb: Scale,
    /// For each difficulty: its scale in Act 1, and what that is multiplied by, act by act, until the Final Boss.
    pub difficulties: [[Scale; 2]; 3],
}

impl Curve {
    pub fn scale(&self, act: Act, difficulty: Difficulty, progress: i32) -> Scale {
        let [opening, growth] = self.difficulties[difficulty as usize];
        let hardship = opening.times(growth.part(100 * act as i32 / Act::FinalBoss as i32));
        self.acts[&act].times(hardship).times(self.climb.part(progress))
    }
}
