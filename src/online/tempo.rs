//! How fast a siege runs for two. Both devices reckon it from the same turns, and so agree.

use crate::rules::siege::{TICKS_PER_SECOND, View};
use serde::{Deserialize, Serialize};

pub const TURNS_PER_SECOND: u32 = 5;
/// The siege waits so long for the second player's first guardian.
pub const START_SECONDS: u32 = 10;
pub const LONGEST_PAUSE_SECONDS: u32 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wish {
    pub speed: u32,
    pub pause: bool,
}

impl Default for Wish {
    fn default() -> Wish {
        Wish { speed: 1, pause: false }
    }
}

impl Wish {
    pub fn is_possible(self) -> bool {
        matches!(self.speed, 1 | 2 | 4)
    }

    /// As much of it as the other wishes too.
    pub fn shared_with(self, other: Wish) -> Wish {
        Wish { speed: self.speed.min(other.speed), pause: self.pause && other.pause }
    }
}

#[derive(Default)]
pub struct Tempo {
    pub agreed: Wish,
    /// For which both have wished a pause.
    paused_turns: u32,
    /// Since the first player began.
    opening_turns: u32,
}

impl Tempo {
    /// Returns the ticks of the turn.
    pub fn take_turn(&mut self, own: Wish, theirs: Wish, view: &View) -> u32 {
        self.agreed = own.shared_with(theirs);
        self.paused_turns = if self.agreed.pause { self.paused_turns.saturating_add(1) } else { 0 };
        self.agreed.pause &= self.pause_seconds_left() > 0;
        let begun = view.seats().filter(|&seat| view.has_begun(seat)).count();
        self.opening_turns += u32::from(begun == 1);
        let has_started = begun == 2 || self.opening_turns > START_SECONDS * TURNS_PER_SECOND;
        if has_started && !self.agreed.pause { self.agreed.speed * TICKS_PER_SECOND / TURNS_PER_SECOND } else { 0 }
    }

    pub fn pause_seconds_left(&self) -> u32 {
        LONGEST_PAUSE_SECONDS.saturating_sub(self.paused_turns / TURNS_PER_SECOND)
    }
}
