//! What the achievements and the runs so far have opened.

use super::{Career, News};
use crate::rules::content::achievement::{AchievementId, PageId, Unlock};
use crate::rules::content::company::{Lordship, PersonId};
use crate::rules::content::run::{ChallengeId, CompanyId};
use crate::rules::content::walker::WALKER;
use crate::rules::terms::{Difficulty, Mode};
use strum::VariantArray;

impl Career {
    pub fn has_earned(&self, achievement: AchievementId) -> bool {
        self.achievements.contains(&achievement)
    }

    /// The achievement that has yet to unlock it.
    pub fn lock(&self, unlock: Unlock) -> Option<AchievementId> {
        let was_there_before = self.is_veteran && matches!(unlock, Unlock::Relic(_) | Unlock::Person(_));
        let key = AchievementId::all().find(|achievement| achievement.unlocks == Some(unlock));
        key.filter(|&achievement| !was_there_before && !self.has_earned(achievement))
    }

    pub(super) fn locked(&self) -> impl Iterator<Item = Unlock> {
        AchievementId::all().filter_map(|achievement| achievement.unlocks).filter(|&unlock| self.lock(unlock).is_some())
    }

    /// The difficulty still to be cleared, on a road to the Eraser with a company, before this lord can be chosen.
    pub fn lord_lock(&self, lord: PersonId) -> Option<Difficulty> {
        let Some(Lordship::UnlockedBy(needed)) = lord.lord else { return None };
        let mut modes = Mode::VARIANTS.iter().filter(|mode| mode.has_company() && mode.leads_to_the_eraser());
        (!modes.any(|&mode| self.record(mode).highest_win >= Some(needed.rung()))).then_some(needed)
    }

    /// With the usual one.
    pub fn companies(&self) -> Vec<CompanyId> {
        CompanyId::all().filter(|&company| self.lock(Unlock::Company(company)).is_none()).collect()
    }

    /// The page that an earned achievement turned.
    pub fn page_of(&self, achievement: AchievementId) -> Option<PageId> {
        match achievement.unlocks.filter(|_| self.has_earned(achievement))? {
            Unlock::Ending(page) => Some(page),
            Unlock::NextPage => {
                let turners = self.achievements.iter().filter(|earned| earned.unlocks == Some(Unlock::NextPage));
                turners.zip(PageId::story()).find(|&(&turner, _)| turner == achievement).map(|(_, page)| page)
            }
            _ => None,
        }
    }

    pub fn pages(&self) -> Vec<PageId> {
        self.achievements.iter().filter_map(|&achievement| self.page_of(achievement)).collect()
    }

    pub fn challenges(&self) -> impl Iterator<Item = ChallengeId> + use<> {
        ChallengeId::all().take(self.challenges_open)
    }

    pub fn has_won(&self, challenge: ChallengeId) -> bool {
        self.challenges_won.contains(&challenge)
    }

    /// The first comes with the first win. The rest are kept for whenever the player has gone too long with nothing new.
    pub(super) fn open_a_challenge(&mut self, has_news: bool) -> Option<News> {
        self.dry_runs = if has_news { 0 } else { self.dry_runs.saturating_add(1) };
        let is_winner = self.records.values().any(|record| record.wins > 0);
        let is_due = is_winner && self.challenges_open == 0 || self.dry_runs >= WALKER.dry_runs;
        let next = ChallengeId::all().nth(self.challenges_open).filter(|_| is_due)?;
        (self.challenges_open, self.dry_runs) = (self.challenges_open + 1, 0);
        Some(News::Challenge(next))
    }
}
