//! What a field is worth: the damage that it deals now, and the Mythics that it promises.

use crate::rules::content::Id;
use crate::rules::content::siege::{Area, DamageKind, ECONOMY, GuardianDef, Strike, StrikeEffect, Tier, Upgrade};
use crate::rules::siege::Field;
use std::collections::BTreeMap;

pub type Guardian = Id<GuardianDef>;

/// The percent chance of coming by a missing guardian in time, by tier.
const FINDS: [i64; 4] = [70, 50, 30, 12];
/// How much a second victim counts, since a boss stands alone.
const CROWD_PERCENT: i64 = 30;
/// The percent of a physical hit that armour leaves, on the whole.
const PHYSICAL_PERCENT: i64 = 85;
/// A coin a second is worth this much damage a second.
const INCOME_WORTH: i64 = 1000;
const USUAL_RANGE: i64 = 3000;
/// The percent of Mythics that become their Immortal in time.
const IMMORTAL_PERCENT: i64 = 40;
/// The percent that a talent adds, on the whole, to what its Mythic deals.
const TALENT_PERCENT: i64 = 60;

/// Damage a second with no upgrade, counting range, crowds and control.
fn power(guardian: &GuardianDef) -> i64 {
    let attacks = 1000 / i64::from(guardian.period);
    let casts = (100 + attacks) / i64::from(guardian.mana);
    let dealt = attacks * strike_worth(guardian, &guardian.attack) + casts * strike_worth(guardian, &guardian.skill);
    let in_range = i64::from(guardian.range.min(6000));
    let aura = guardian.aura.map_or(0, |aura| i64::from(aura.percent)) / 2;
    let talent = if guardian.talent.is_some() { TALENT_PERCENT } else { 0 };
    dealt / 100 * in_range / USUAL_RANGE * (100 + aura + talent) / 100
}

fn strike_worth(guardian: &GuardianDef, strike: &Strike) -> i64 {
    let others = match strike.area {
        Area::Target => 0,
        Area::Chain(links) => 100 * (links as i64 - 1),
        Area::Splash(radius) => i64::from(radius) / 3,
        Area::Around => i64::from(guardian.range) / 3,
    };
    let (mut percent, mut income) = (if guardian.kind == DamageKind::Physical { PHYSICAL_PERCENT } else { 100 }, 0);
    for effect in &strike.effects {
        match *effect {
            StrikeEffect::Critical { chance, power } => percent += i64::from(chance) * (power - 100) / 100,
            StrikeEffect::Slayer { power } => percent += (power - 100) / 2,
            StrikeEffect::Burn { percent: burn, .. } | StrikeEffect::Execute { percent: burn } => percent += burn,
            StrikeEffect::Slow { percent: hold, .. } | StrikeEffect::Sunder { armour: hold, .. } => {
                percent += i64::from(hold) / 2
            }
            StrikeEffect::Stun { chance, .. } => percent += i64::from(chance) / 2,
            StrikeEffect::Coins { amount } => income = amount * INCOME_WORTH,
        }
    }
    guardian.damage * strike.power * percent / 100 * (100 + others * CROWD_PERCENT / 100) / 10_000 + income
}

/// A field's guardians, and what each kind is worth with the field's upgrades.
pub struct FieldWorth<'a> {
    field: &'a Field,
    counts: BTreeMap<Guardian, i32>,
    powers: BTreeMap<Guardian, i64>,
}

impl FieldWorth<'_> {
    pub fn of(field: &Field) -> FieldWorth<'_> {
        let mut counts = BTreeMap::new();
        field.stacks().for_each(|(_, stack)| *counts.entry(stack.guardian).or_insert(0) += stack.count);
        let upgraded = |guardian: Guardian| {
            power(&guardian) * (100 + ECONOMY.damage_per_level * i64::from(field.level(Upgrade::of(guardian.tier))))
                / 100
        };
        FieldWorth { field, counts, powers: Id::all().map(|guardian| (guardian, upgraded(guardian))).collect() }
    }

    /// What making a Mythic adds, with a share of what its Immortal would.
    pub fn gain_from_crafting(&self, mythic: Guardian) -> i64 {
        let next = mythic.evolution.filter(|evolution| !self.counts.contains_key(&evolution.into));
        let growth =
            next.map_or(0, |evolution| (self.powers[&evolution.into] - self.powers[&mythic]) * IMMORTAL_PERCENT / 100);
        self.powers[&mythic] + growth - mythic.recipe.iter().map(|part| self.powers[part]).sum::<i64>()
    }

    /// What so many more of a guardian would add, or so many fewer take away.
    pub fn change(&self, guardian: Guardian, by: i32) -> i64 {
        let needing = self.field.recipes.iter().filter(|mythic| mythic.recipe.contains(&guardian));
        let promise = |&mythic: &Guardian| {
            self.gain_from_crafting(mythic).max(0)
                * (self.chance(mythic, guardian, by) - self.chance(mythic, guardian, 0))
        };
        self.powers[&guardian] * i64::from(by) + needing.map(promise).sum::<i64>() / 1000
    }

    /// Thousandths, that a recipe gets made once the count of one guardian has changed.
    fn chance(&self, mythic: Guardian, changed: Guardian, by: i32) -> i64 {
        mythic.recipe.iter().enumerate().fold(1000, |chance, (index, &part)| {
            let held = self.counts.get(&part).copied().unwrap_or(0) + if part == changed { by } else { 0 };
            let earlier = mythic.recipe[..index].iter().filter(|&&other| other == part).count() as i32;
            if held > earlier { chance } else { chance * FINDS[part.tier as usize] / 100 }
        })
    }

    /// Of one more guardian of a tier, whichever comes.
    pub fn mean_gain(&self, tier: Tier) -> i64 {
        let guardians = tier.guardians();
        guardians.iter().map(|&guardian| self.change(guardian, 1)).sum::<i64>() / guardians.len() as i64
    }

    /// What one more level would add to those on the field.
    pub fn gain_from_upgrading(&self, upgrade: Upgrade) -> i64 {
        let gaining = self.counts.iter().filter(|(guardian, _)| Upgrade::of(guardian.tier) == upgrade);
        gaining.map(|(guardian, &count)| power(guardian) * i64::from(count)).sum::<i64>() * ECONOMY.damage_per_level
            / 100
    }
}
