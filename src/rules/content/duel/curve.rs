//! How a mode's foes grow over a run.

use super::Scale;
use crate::rules::terms::Act;
use serde::Deserialize;
use std::collections::BTreeMap;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Curve {
    pub acts: BTreeMap<Act, Scale>,
    /// The scale at the end of an act, against its start.
    pub climb: Scale,
    /// At a hardship of 100: the scale in Act 1, and what that is multiplied by, act by act, until the Final Boss.
    pub hardship: [Scale; 2],
}

impl Curve {
    pub fn scale(&self, act: Act, hardship: i32, progress: i32) -> Scale {
        let [opening, growth] = self.hardship.map(|scale| scale.part(hardship));
        let hardship = opening.times(growth.part(100 * act as i32 / Act::FinalBoss as i32));
        self.acts[&act].times(hardship).times(self.climb.part(progress))
    }
}
