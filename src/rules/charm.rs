//! A charm calls a guardian in person, once, to a skirmish or a duel. It arrives with its skill, which rolls nothing.

use super::content::Id;
use super::content::duel::DUEL;
use super::content::run::RunStat;
use super::content::siege::{Area, CHARMS, GuardianDef, StrikeEffect, Tier};
use super::modifier::{self, Modifier};
use super::random::Rng;
use super::require;
use super::terms::{Act, BattleKind};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

pub type CharmId = Id<GuardianDef>;

/// The charms that a battle has to hand, and how strong they are there.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pouch {
    pub charms: Vec<CharmId>,
    pub cast: Vec<CharmId>,
    act: Act,
    percent: i32,
}

/// What a charm does to each foe that it reaches, in the numbers of one kind of battle.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Spell {
    pub damage: i32,
    pub boss_damage: i32,
    /// How far from its target it reaches.
    pub radius: i32,
    /// A limit on the foes that it reaches, nearest first.
    pub most: Option<usize>,
    pub stuns: bool,
    /// Points off each hit in a duel. In a skirmish it roots.
    pub slow: i32,
    /// Damage on the next strike in a duel, or points off DEF in a skirmish.
    pub sunder: i32,
    /// A duel's status. In a skirmish it is part of the damage.
    pub burn: i32,
    /// It kills any but a boss that is left under this percentage of its HP.
    pub execute: i32,
    pub gold: i32,
}

/// One of the act's own tier or the next, short of the Immortals.
pub fn draw(act: Act, rng: &mut Rng) -> Option<CharmId> {
    let tier = Tier::VARIANTS[(act as usize + rng.below(2)).min(Tier::Mythic as usize)];
    rng.pick(&tier.guardians()).copied()
}

impl Pouch {
    pub fn new(charms: &[CharmId], act: Act, modifiers: &[Modifier]) -> Pouch {
        let percent = (100 + modifier::adjustment(modifiers, RunStat::CharmPercent)).clamp(1, 1000);
        Pouch { charms: charms.to_vec(), cast: Vec::new(), act, percent }
    }

    pub fn act(&self) -> Act {
        self.act
    }

    pub fn spend(&mut self, charm: CharmId) {
        let slot = self.charms.iter().position(|&carried| carried == charm);
        self.cast.extend(slot.map(|slot| self.charms.remove(slot)));
    }

    pub fn spell(&self, charm: CharmId, kind: BattleKind) -> Spell {
        let (in_duel, skill) = (kind == BattleKind::Duel, &charm.skill);
        let (listed, mut boss_percent) = if in_duel {
            (CHARMS.duel_damage * DUEL.journey.acts[&self.act].hp / 100, 100)
        } else {
            (CHARMS.skirmish_damage[self.act as usize], CHARMS.skirmish_boss_percent)
        };
        let power = (CHARMS.base_power + skill.power as i32) * 100 / (CHARMS.base_power + CHARMS.usual_power);
        let percent = power * CHARMS.tiers[charm.tier as usize] / 100 * self.percent / 100;
        let damage = ((listed * percent + 50) / 100).max(1);
        let (radius, most) = match skill.area {
            Area::Target => (0, None),
            Area::Splash(distance) => (1 + distance / CHARMS.wide_splash, None),
            Area::Chain(links) => (CHARMS.chain_radius, Some(2 + links / CHARMS.links_per_target)),
            Area::Around => (CHARMS.around_radius, None),
        };
        let mut spell = Spell { damage, radius, most, ..Spell::default() };
        let points = |percent: i32| (percent / CHARMS.percent_per_point).max(1);
        for effect in &skill.effects {
            match *effect {
                StrikeEffect::Stun { chance: 100, .. } => spell.stuns = true,
                // What is only a chance in a siege is a lesser certainty here.
                StrikeEffect::Stun { chance: percent, .. } | StrikeEffect::Slow { percent, .. } => {
                    spell.slow = points(percent)
                }
                StrikeEffect::Critical { chance, power } => {
                    spell.damage += damage * chance * (power as i32 - 100) / 10_000
                }
                StrikeEffect::Sunder { armour, .. } if in_duel => spell.sunder = damage * armour / 50,
                StrikeEffect::Sunder { armour, .. } => spell.sunder = 1 + points(armour),
                StrikeEffect::Burn { percent, .. } if in_duel => spell.burn = damage * percent as i32 / 100,
                StrikeEffect::Burn { percent, .. } => spell.damage += (damage * percent as i32 + 99) / 100,
                StrikeEffect::Slayer { power } => boss_percent = boss_percent * power as i32 / 100,
                StrikeEffect::Execute { percent } => spell.execute = percent as i32,
                StrikeEffect::Coins { amount } => spell.gold = amount as i32 * CHARMS.gold_per_coin,
            }
        }
        Spell { boss_damage: spell.damage * boss_percent / 100, ..spell }
    }

    pub fn validate(&self) -> Result<(), String> {
        let fits = self.charms.len() + self.cast.len() <= CHARMS.slots && (1..=1000).contains(&self.percent);
        require(fits, "the charms are impossible")
    }
}

impl Spell {
    /// Of the foes at these distances from the target, those that it reaches.
    pub fn reached(&self, mut foes: Vec<(i32, usize)>) -> Vec<usize> {
        foes.retain(|&(distance, _)| distance <= self.radius);
        foes.sort_unstable();
        foes.into_iter().map(|(_, foe)| foe).take(self.most.unwrap_or(usize::MAX)).collect()
    }

    /// The damage to a foe that has `left` to lose, which is all of that if it is executed.
    pub fn harm(&self, is_boss: bool, left: i32, max_hp: i32) -> i32 {
        if is_boss {
            self.boss_damage
        } else if (left - self.damage) * 100 < max_hp * self.execute {
            left.max(self.damage)
        } else {
            self.damage
        }
    }
}
