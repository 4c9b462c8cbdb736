//! What a run takes home, beside its gold.

use super::{Command, Run};
use crate::rules::content::run::{RUN, Site};
use crate::rules::content::walker::{Deed, FactionId, WALKER};
use crate::rules::seam::{BattleKind, BattleResult, Outcome};
use crate::rules::{are_counts, require};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Earnings {
    pub walker_xp: u32,
    /// From events.
    pub reputation: BTreeMap<FactionId, i32>,
    deeds: BTreeMap<Deed, u32>,
}

impl Earnings {
    pub fn deeds(&self, deed: Deed) -> u32 {
        self.deeds.get(&deed).copied().unwrap_or(0)
    }

    pub fn count(&mut self, deed: Deed, times: u32) {
        if times > 0 {
            self.deeds.insert(deed, self.deeds(deed).saturating_add(times));
        }
    }

    pub(super) fn count_command(&mut self, command: &Command) {
        let deed = match command {
            Command::Travel(_) => Deed::Steps,
            Command::Choose(_) => Deed::Events,
            Command::Buy(_) => Deed::Purchases,
            Command::Sell(_) => Deed::Sales,
            Command::Forge(..) => Deed::Forgings,
            Command::Recruit(_) => Deed::Recruits,
            _ => return,
        };
        self.count(deed, 1);
    }
}

impl Run {
    pub(super) fn validate_earnings(&self) -> Result<(), String> {
        let Earnings { walker_xp, reputation, deeds } = &self.earnings;
        let counted =
            [&self.sparks, walker_xp].into_iter().chain(deeds.values()).all(|&count| are_counts(&[count.into()]));
        let known = reputation.values().all(|change| change.unsigned_abs() < 10_000);
        require(counted && known, "the run's earnings are impossible")
    }

    /// Walker XP follows a battle's length and depth, so that short duels are no farm.
    pub(super) fn record_battle(&mut self, site: Site, kind: BattleKind, result: &BattleResult) {
        let won = result.outcome == Outcome::Won;
        let depth =
            100 + WALKER.act_percent * self.act as u32 + WALKER.difficulty_percent * self.setup.difficulty as u32;
        let xp = RUN.rewards[&kind].walker_xp * result.length_percent / 100 * depth / 100;
        let earnings = &mut self.earnings;
        earnings.walker_xp = earnings.walker_xp.saturating_add(if won { xp } else { xp * WALKER.loss_percent / 100 });
        result.deeds.iter().for_each(|&(deed, times)| earnings.count(deed, times));
        if won {
            earnings.count([Deed::Skirmishes, Deed::Duels, Deed::Sieges][kind as usize], 1);
            earnings.count(Deed::Elites, matches!(site, Site::Elite(_)).into());
            earnings.count(Deed::Bosses, matches!(site, Site::Boss(_)).into());
            earnings.count(Deed::CleanWins, result.clean.into());
        }
    }
}
