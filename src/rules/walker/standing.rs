//! Reputation, allegiance and quests.

use super::Walker;
use crate::rules::content::walker::{FactionId, QuestId, WALKER};
use crate::rules::earnings::Earnings;

impl Walker {
    /// The class's faction, until the Walker swears to another.
    pub fn allegiance(&self) -> Option<FactionId> {
        self.allegiance.or(self.class.map(|class| class.faction))
    }

    pub fn reputation(&self, faction: FactionId) -> u32 {
        self.reputation.get(&faction).copied().unwrap_or(0)
    }

    /// From 0.
    pub fn tier(&self, faction: FactionId) -> usize {
        WALKER.tiers.iter().rposition(|&from| from <= self.reputation(faction)).unwrap_or(0)
    }

    pub fn progress(&self, quest: QuestId) -> u32 {
        self.quests.get(&quest).copied().unwrap_or(0).min(quest.count)
    }

    pub fn has_done(&self, quest: QuestId) -> bool {
        self.progress(quest) == quest.count
    }

    /// Whether runs count toward it.
    pub fn is_on(&self, quest: QuestId) -> bool {
        let trusted = !quest.sworn || self.allegiance() == Some(quest.faction);
        trusted && self.tier(quest.faction) >= quest.tier && !self.has_done(quest)
    }

    /// Reputation is never lost below the tier that has been reached.
    fn change_reputation(&mut self, faction: FactionId, change: i32) {
        let floor = WALKER.tiers[self.tier(faction)];
        self.reputation.insert(faction, self.reputation(faction).saturating_add_signed(change).max(floor));
    }

    /// A quest that this run opens counts only from the next.
    pub(super) fn hear_of(&mut self, earnings: &Earnings) {
        let given: Vec<QuestId> = QuestId::all().filter(|&quest| self.is_on(quest)).collect();
        for quest in given {
            let (before, done) = (self.progress(quest), earnings.deeds(quest.deed));
            self.quests.insert(
                quest,
                if quest.one_run { before.max(done) } else { before.saturating_add(done) }.min(quest.count),
            );
            if self.has_done(quest) {
                self.change_reputation(quest.faction, quest.reputation as i32);
            }
        }
        earnings.reputation.iter().for_each(|(&faction, &change)| self.change_reputation(faction, change));
    }
}
