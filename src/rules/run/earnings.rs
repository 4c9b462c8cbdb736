//! What a run takes home.

use super::{Command, Run, Stop};
use crate::rules::battle::BattleResult;
use crate::rules::content::run::{RUN, RunStat, Site};
use crate::rules::content::walker::{Deed, FactionId, WALKER};
use crate::rules::terms::{BattleKind, Mode, Outcome};
use crate::rules::{MOST_COUNT, are_counts, modifier, require};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

const MOST_REPUTATION: i32 = 9999;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Earnings {
    pub walker_xp: u32,
    /// By battles and their loot, in the mode's own coin.
    gold_won: u32,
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
            self.deeds.insert(deed, self.deeds(deed).saturating_add(times).min(MOST_COUNT));
        }
    }

    pub(super) fn count_command(&mut self, command: &Command, stop: &Stop) {
        let deed = match command {
            Command::Travel(_) => Deed::Steps,
            Command::Choose(_) => Deed::Events,
            Command::Buy(_) => Deed::Purchases,
            Command::Sell(_) | Command::Discard(_) if matches!(stop, Stop::Shop(_)) => Deed::Sales,
            Command::Forge(..) => Deed::Forgings,
            Command::Recruit(_) => Deed::Recruits,
            _ => return,
        };
        self.count(deed, 1);
    }
}

impl Run {
    /// The difficulty of a run on the standard loadout was chosen by a link, and not earned.
    pub(super) fn pays_extra(&self) -> bool {
        !self.loadout.standard
    }

    /// What a borrowed tree adds is spent in the run, and does not go home.
    pub(super) fn win_gold(&mut self, amount: i32) {
        let borrowed =
            if self.loadout.standard { modifier::adjustment(&self.loadout.modifiers, RunStat::GoldPercent) } else { 0 };
        self.gold += amount;
        self.earnings.gold_won += (i64::from(amount.max(0)) * 100 / i64::from(100 + borrowed.max(0))) as u32;
    }

    /// What is left in the purse of the gold that battles won, in the coin of a Journey.
    pub fn gold_for_home(&self) -> u32 {
        let left = self.gold.unsigned_abs().min(self.earnings.gold_won);
        match self.setup.mode {
            Mode::Journey | Mode::WarRoad => left,
            Mode::DiceRoad => left * RUN.dice_road_divisor.unsigned_abs(),
            // It has nothing to spend gold on, and pays in sparks.
            Mode::LanternRoad => 0,
        }
    }

    /// Until then its steps and purchases could be had for nothing, by starting over.
    pub fn has_been_played(&self) -> bool {
        !self.log.battles.is_empty()
    }

    pub(super) fn cap_earnings(&mut self) {
        let Earnings { walker_xp, gold_won, reputation, .. } = &mut self.earnings;
        [&mut self.sparks, walker_xp, gold_won].into_iter().for_each(|count| *count = MOST_COUNT.min(*count));
        reputation.values_mut().for_each(|change| *change = (*change).clamp(-MOST_REPUTATION, MOST_REPUTATION));
    }

    pub(super) fn validate_earnings(&self) -> Result<(), String> {
        let Earnings { walker_xp, gold_won, reputation, deeds } = &self.earnings;
        let counted = [&self.sparks, walker_xp, gold_won]
            .into_iter()
            .chain(deeds.values())
            .all(|&count| are_counts(&[count.into()]));
        let known = reputation.values().all(|change| (-MOST_REPUTATION..=MOST_REPUTATION).contains(change));
        require(counted && known, "the run's earnings are impossible")
    }

    /// Walker XP follows a battle's length and depth, so that short duels are no farm.
    pub(super) fn record_battle(&mut self, site: Site, kind: BattleKind, result: &BattleResult) {
        let won = result.outcome == Outcome::Won;
        let hardship = if self.pays_extra() { WALKER.difficulty_percent * self.setup.difficulty as u32 } else { 0 };
        let depth = 100 + WALKER.act_percent * self.act as u32 + hardship;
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
