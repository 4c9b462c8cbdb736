//! How hard, how far and how often a guardian strikes, with every upgrade, aura and perk counted.

use super::field::PERK_RANGE;
use super::numbers::percent_of;
use super::stack::MANA_POINT;
use super::{Captain, Field, Stack, road};
use crate::rules::content::Id;
use crate::rules::content::siege::{
    Boost, ECONOMY, Gain, GuardianDef, PerkStat, STROKES, Strike, TreasureDef, Upgrade,
};

impl Field {
    /// The percent that the auras around a cell add.
    pub fn boost(&self, cell: usize, boost: Boost) -> i32 {
        let given = |(from, stack): (usize, Stack)| {
            if !road::are_neighbours(from, cell) {
                return None;
            }
            let aura = stack.guardian.aura?;
            (aura.boost == boost).then_some(aura.percent * stack.count)
        };
        let beside = Captain::post_beside(cell).and_then(|post| self.captains.get(post)?.aura);
        self.stacks()
            .filter_map(given)
            .chain(beside.filter(|aura| aura.boost == boost).map(|aura| aura.percent))
            .max()
            .unwrap_or(0)
    }

    /// Percent of its tabled attack speed.
    pub fn haste(&self, cell: usize, guardian: &GuardianDef) -> i32 {
        self.haste_with(cell, guardian, self.layout().gains(Gain::Haste)[cell])
    }

    /// `gain` is what talents add in this cell, which a tick works out once for the whole field.
    pub(super) fn haste_with(&self, cell: usize, guardian: &GuardianDef, gain: i32) -> i32 {
        let mut haste = 100 + gain + self.boost(cell, Boost::Haste) + self.perk_of(PerkStat::Haste, guardian);
        if self.stack(cell).is_some_and(|stack| stack.roused > 0) {
            haste = haste * STROKES.roused_percent / 100;
        }
        if let Some(percent) = self.trouble(cell).and_then(|trouble| trouble.pace()) {
            haste = haste * percent / 100;
        }
        haste.max(1)
    }

    /// The mana that a guardian gains each second, and again with each attack.
    pub(super) fn mana_gain(&self, cell: usize, guardian: &GuardianDef) -> i32 {
        MANA_POINT * (100 + self.boost(cell, Boost::Mana) + self.perk_of(PerkStat::Mana, guardian)) / 100
    }

    pub fn range(&self, cell: usize, guardian: &GuardianDef) -> i32 {
        self.range_with(guardian, self.layout().gains(Gain::Range)[cell])
    }

    /// `gain` is what talents add in its cell.
    pub(super) fn range_with(&self, guardian: &GuardianDef, gain: i32) -> i32 {
        guardian.range * (100 + gain + self.perk_of(PerkStat::Range, guardian)) / 100
    }

    /// How long a slow or a stun of this guardian lasts, before the raider's resolve.
    pub fn control(&self, guardian: &GuardianDef, ticks: i32) -> i32 {
        ticks * (100 + self.perk_of(PerkStat::Control, guardian)) / 100
    }

    pub fn treasure(&self, guardian: Id<GuardianDef>) -> Option<Id<TreasureDef>> {
        self.treasures.iter().copied().find(|treasure| treasure.mythic == guardian)
    }

    /// Its skill, or else its attack.
    pub fn strike(&self, guardian: Id<GuardianDef>, skill: bool) -> &'static Strike {
        if !skill {
            return &guardian.def().attack;
        }
        self.treasure(guardian).map_or(&guardian.def().skill, |treasure| &treasure.def().skill)
    }

    /// What one hit from this cell deals, before armour.
    pub fn damage(&self, cell: usize, guardian: Id<GuardianDef>, skill: bool) -> i64 {
        let perk = |stat| i64::from(self.perk_of(stat, &guardian));
        let upgrades = ECONOMY.damage_per_level * i64::from(self.level(Upgrade::of(guardian.tier)));
        let held = perk(PerkStat::HeldDamage) * self.purse.coins.min(ECONOMY.lens_coins) / 100;
        let bonuses = [
            upgrades,
            self.boost(cell, Boost::Damage).into(),
            self.layout().gains(Gain::Damage)[cell].into(),
            (perk(PerkStat::Damage) + held).max(PERK_RANGE.0.into()),
            if skill { perk(PerkStat::SkillDamage) } else { 0 },
        ];
        let hundredths = guardian.damage.saturating_mul(self.strike(guardian, skill).power);
        bonuses.into_iter().fold(hundredths, |damage, bonus| percent_of(damage, 100 + bonus)) / 100
    }
}
