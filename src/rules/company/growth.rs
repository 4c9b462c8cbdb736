//! XP and levels.

use super::Unit;
use crate::rules::content::company::{COMPANY, SkillId, Stat, Stats};
use crate::rules::random::Rng;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LevelUp {
    pub level: i32,
    pub gains: Stats,
    pub learned: Vec<SkillId>,
}

impl Unit {
    /// Percent chances to gain each stat with a level.
    pub fn growths(&self) -> Stats {
        let ranges = &self.class.base_class().def().growths;
        Stats::from_fn(|stat| {
            let Some((&[low, high], &talent)) = ranges.get(&stat).zip(self.talent.get(stat as usize)) else { return 0 };
            (low + (high - low) * i32::from(talent) / 100 + self.training - self.sickle_penalty()).max(0)
        })
    }

    pub fn sickle_penalty(&self) -> i32 {
        self.sickle_uses * COMPANY.sickle_penalty
    }

    pub fn roll_talent(&mut self, rng: &mut Rng) {
        self.talent = self.talent.map(|_| rng.between(0, 100) as u8);
    }

    /// Adds XP and returns the levels that are now due, for `level_up`. It rolls nothing itself.
    pub fn add_xp(&mut self, amount: i32) -> i32 {
        let total = self.xp + amount.max(0);
        self.xp = total % COMPANY.xp_per_level;
        total / COMPANY.xp_per_level
    }

    pub fn level_up(&mut self, rng: &mut Rng) -> LevelUp {
        let known: Vec<SkillId> = self.skills().collect();
        self.level += 1;
        let gains = self.roll_gains(rng);
        self.improve(gains);
        LevelUp { level: self.level, gains, learned: self.skills().filter(|skill| !known.contains(skill)).collect() }
    }

    fn roll_gains(&self, rng: &mut Rng) -> Stats {
        let only = |lucky: Option<&Stat>| Stats::from_fn(|stat| (Some(&stat) == lucky).into());
        if self.level > COMPANY.last_growth_level {
            return only(rng.pick(Stat::GROWING));
        }
        let growths = self.growths();
        let gains = Stats::from_fn(|stat| rng.percent(growths[stat]).into());
        // An empty level still gives the likeliest stat, except after the Sickle, whose penalty that would dodge.
        if gains == Stats::default() && self.sickle_uses == 0 {
            return only(Stat::GROWING.iter().max_by_key(|&&stat| growths[stat]));
        }
        gains
    }

    /// Brings a fresh unit to a total level with average gains, as enemies and recruits come.
    pub fn season(&mut self, total_level: i32) {
        let lowest = self.total_level();
        let (growths, levels) = (self.growths(), total_level.max(lowest) - 1);
        self.level = 1 + (total_level - lowest).max(0);
        self.improve(Stats::from_fn(|stat| (growths[stat] * levels + 50) / 100));
    }
}
