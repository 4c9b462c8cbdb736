//! A unit: its class, stats, skills and health.

use super::item::{Item, Pocket};
use crate::rules::content::company::{
    COMPANY, ClassId, ItemKind, Lordship, Passive, PassiveCondition, PassiveEffect, PersonId, Proficiency, SkillId,
    Stat, Stats, WeaponKind,
};
use crate::rules::require;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The middle of every growth range.
const AVERAGE_TALENT: [u8; 8] = [50; 8];
/// Far above anything that play reaches, and far below where sums overflow.
const LARGEST_NUMBER: i32 = 9999;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Unit {
    /// Enemies have none.
    pub person: Option<PersonId>,
    pub class: ClassId,
    pub level: i32,
    pub xp: i32,
    /// The level at which it was last promoted. It counts only while the class is a promoted one.
    pub promoted_at: i32,
    pub promotions: i32,
    pub sickle_uses: i32,
    /// Without gear.
    pub stats: Stats,
    pub hp: i32,
    /// Where each growth rate lies within the class's range, from 0 to 100.
    pub talent: [u8; 8],
    /// Points on every growth rate.
    pub training: i32,
    pub proficiencies: BTreeMap<WeaponKind, Proficiency>,
    pub scroll_skills: Vec<SkillId>,
    /// The first weapon that it can wield is the one in hand.
    pub items: Vec<Item>,
}

impl Unit {
    /// At level 1, with the class's bases and any promotion bonuses.
    pub fn of_class(class: ClassId) -> Unit {
        let stats = class.promotes_from.map_or(Stats::default(), |base| base.stats) + class.stats;
        Unit {
            person: class.lord(),
            class,
            level: 1,
            xp: 0,
            promoted_at: COMPANY.promotion_level,
            promotions: class.is_promoted().into(),
            sickle_uses: 0,
            stats,
            hp: stats[Stat::Hp],
            talent: AVERAGE_TALENT,
            training: 0,
            proficiencies: class.proficiencies.clone(),
            scroll_skills: Vec::new(),
            items: Vec::new(),
        }
    }

    pub fn of_person(person: PersonId) -> Unit {
        let items = person.items.iter().copied().map(Item::new).collect();
        Unit { person: Some(person), items, ..Unit::of_class(person.class) }
    }

    pub fn is_lord(&self) -> bool {
        self.person.is_some_and(|person| person.lord.is_some())
    }

    pub fn is_leader(&self) -> bool {
        self.person.is_some_and(|person| person.lord == Some(Lordship::Leader))
    }

    /// The level that skill thresholds and XP go by.
    pub fn total_level(&self) -> i32 {
        if self.class.is_promoted() { self.promoted_at + self.level - 1 } else { self.level }
    }

    /// Class skills follow from class and level, so a class change has nothing to strip.
    fn class_skills(&self) -> impl Iterator<Item = SkillId> + use<> {
        let (level, class) = (self.total_level(), self.class.def());
        let inherited = class.promotes_from.iter().flat_map(|base| &base.def().skills);
        class.skills.iter().chain(inherited).filter(move |(_, from)| *from <= level).map(|&(skill, _)| skill)
    }

    pub fn skills(&self) -> impl Iterator<Item = SkillId> {
        let taught = self.class_skills().filter(|skill| !self.scroll_skills.contains(skill));
        taught.chain(self.scroll_skills.iter().copied())
    }

    pub fn accessories(&self) -> impl Iterator<Item = &'static Passive> {
        self.items.iter().filter_map(|item| match &item.def.def().kind {
            ItemKind::Accessory(passive) => Some(passive),
            _ => None,
        })
    }

    /// With what accessories always add.
    pub fn geared_stats(&self) -> Stats {
        self.accessories().fold(self.stats, |stats, passive| match passive {
            Passive { when: PassiveCondition::Always, effect: PassiveEffect::Stats(more) } => stats + *more,
            _ => stats,
        })
    }

    pub fn max_hp(&self) -> i32 {
        self.geared_stats()[Stat::Hp]
    }

    pub fn is_hurt(&self) -> bool {
        self.hp < self.max_hp()
    }

    /// Returns the HP gained.
    pub fn heal(&mut self, amount: i32) -> i32 {
        let gained = amount.min(self.max_hp() - self.hp);
        self.hp += gained;
        gained
    }

    /// Changes stats for good. New HP comes healed.
    pub fn improve(&mut self, gains: Stats) {
        self.stats = Stats::from_fn(|stat| (self.stats[stat] + gains[stat]).max((stat == Stat::Hp).into()));
        self.hp = (self.hp + gains[Stat::Hp]).clamp(self.hp.min(1), self.max_hp());
    }

    pub(super) fn carried(&self, pocket: &Pocket) -> usize {
        self.items.iter().filter(|item| Pocket::of(item.def) == *pocket).count()
    }

    pub fn validate(&self) -> Result<(), String> {
        let within = |low: i32, value: i32| (low..=LARGEST_NUMBER).contains(&value);
        let stats_fit = self.stats.nonzero().all(|(_, value)| within(0, value)) && self.stats[Stat::Hp] > 0;
        require(stats_fit, "a unit's stats must be from 0 to 9999, and HP at least 1")?;
        require(within(1, self.level) && within(1, self.promoted_at), "a unit's level must be from 1 to 9999")?;
        require(within(0, self.promotions) && within(0, self.sickle_uses), "a unit's counts must be from 0 to 9999")?;
        require(within(-LARGEST_NUMBER, self.training), "a unit's training is impossible")?;
        require((0..COMPANY.xp_per_level).contains(&self.xp), "a unit has impossible XP")?;
        require((0..=self.max_hp()).contains(&self.hp), "a unit's hp must be from 0 to its HP")?;
        require(self.talent.iter().all(|&talent| talent <= 100), "a unit's talent is over 100")?;
        let fits = |item: &Item| self.carried(&Pocket::of(item.def)) <= Pocket::of(item.def).size();
        require(self.items.iter().all(fits), "a unit carries too much")?;
        self.items.iter().try_for_each(Item::validate)
    }
}
