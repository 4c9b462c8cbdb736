//! How a mode has gone, and which of its rungs that opens.

use crate::rules::terms::{Difficulty, TOP_RUNG};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    pub finished: u32,
    pub wins: u32,
    /// A rung.
    pub highest_win: Option<u8>,
    #[serde(default)]
    pub best_score: u64,
    /// The id of the last run that was counted, so that none is counted twice.
    pub(super) last_run: u32,
}

impl Record {
    /// A win opens the next rung, and the next named difficulty. The lowest comes first.
    pub fn open_rungs(self) -> Vec<u8> {
        let Some(won) = self.highest_win else { return vec![0] };
        let named = Difficulty::VARIANTS.iter().map(|difficulty| difficulty.rung()).find(|&rung| rung > won);
        (0..=TOP_RUNG).filter(|&rung| rung <= won + 1 || Some(rung) == named).collect()
    }

    /// The rung itself if it is open, or else the nearest open one below it.
    pub fn nearest_open(self, rung: u8) -> u8 {
        self.open_rungs().into_iter().rfind(|&open| open <= rung).unwrap_or(0)
    }

    pub(super) fn is_possible(self) -> bool {
        self.wins <= self.finished && self.finished < i32::MAX as u32 && self.highest_win <= Some(TOP_RUNG)
    }
}
