//! Dailies and weeklies that were finished one after another.

use super::PastRun;
use crate::rules::daily::Period;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Streak {
    /// The first day of the last period that counted.
    last: u32,
    length: u32,
    pub best: u32,
}

/// The period whose run this was, and that period's first day. A run may end in the period after its own, but an old
/// link counts for none.
pub(super) fn turn_of(past: &PastRun) -> Option<(Period, u32)> {
    let period = Period::of(past.setup.seed)?;
    let days = [past.day, past.day.saturating_sub(period.days())];
    let day = days.into_iter().find(|&day| period.seed(day) == past.setup.seed)?;
    Some((period, period.first_day(day)))
}

impl Streak {
    pub(super) fn count(&mut self, period: Period, first_day: u32) {
        if first_day > self.last {
            self.length = self.length_on(period, first_day).saturating_add(1);
            self.last = first_day;
            self.best = self.best.max(self.length);
        }
    }

    /// It holds until a whole period has been missed.
    pub fn length_on(self, period: Period, today: u32) -> u32 {
        if period.first_day(today).saturating_sub(self.last) <= period.days() { self.length } else { 0 }
    }
}
