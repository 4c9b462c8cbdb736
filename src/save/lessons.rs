//! How far a profile has got with the lesson of each battle.

use crate::rules::terms::BattleKind;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lessons {
    /// A run has been started from the title. Someone who only follows a link gets that run and no lesson.
    pub begun: bool,
    /// By kind of battle, a bit for each idea.
    learned: [u8; 3],
}

impl Lessons {
    pub const ANEW: Lessons = Lessons { begun: true, learned: [0; 3] };
    pub const FINISHED: Lessons = Lessons { begun: true, learned: [u8::MAX; 3] };

    pub fn is_due(self, kind: BattleKind, idea: usize) -> bool {
        self.begun && self.learned[kind as usize] >> idea & 1 == 0
    }

    pub fn learn(&mut self, kind: BattleKind, idea: usize) {
        self.learned[kind as usize] |= 1 << idea;
    }

    pub fn skip(&mut self, kind: BattleKind) {
        self.learned[kind as usize] = u8::MAX;
    }
}
