//! What a run takes home to the Walker.

use super::content::walker::{Deed, FactionId};
use super::{MOST_COUNT, are_counts};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

const MOST_REPUTATION: i32 = 9999;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Earnings {
    pub walker_xp: u32,
    /// By battles and their loot, in the mode's own coin.
    pub(super) gold_won: u32,
    /// From events.
    pub reputation: BTreeMap<FactionId, i32>,
    deeds: BTreeMap<Deed, u32>,
}

/// The sum stops at the most that a save may hold.
pub(super) fn capped_sum(count: u32, more: u32) -> u32 {
    count.saturating_add(more).min(MOST_COUNT)
}

impl Earnings {
    pub fn deeds(&self, deed: Deed) -> u32 {
        self.deeds.get(&deed).copied().unwrap_or(0)
    }

    pub fn count(&mut self, deed: Deed, times: u32) {
        if times > 0 {
            self.deeds.insert(deed, capped_sum(self.deeds(deed), times));
        }
    }

    pub(super) fn change_reputation(&mut self, faction: FactionId, change: i32) {
        let earned = self.reputation.get(&faction).copied().unwrap_or(0);
        self.reputation.insert(faction, earned.saturating_add(change).clamp(-MOST_REPUTATION, MOST_REPUTATION));
    }

    pub(super) fn are_possible(&self) -> bool {
        let mut counts = [&self.walker_xp, &self.gold_won].into_iter().chain(self.deeds.values());
        counts.all(|&count| are_counts(&[count.into()]))
            && self.reputation.values().all(|change| (-MOST_REPUTATION..=MOST_REPUTATION).contains(change))
    }
}
