//! The unit that fights beside the Walker. All that it adds is written as a relic's rules are.

use super::Source;
use crate::rules::company::Unit;
use crate::rules::content::company::{self, Bonus, Chance, Passive, PassiveEffect, PersonId, Stat, WeaponKind};
use crate::rules::content::duel::{CHAMPIONS, Condition, Count, Gain, Rule, Trigger};
use crate::rules::content::run::RunStat;
use crate::rules::modifier::{self, Modifier};
use crate::rules::require;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Champion {
    pub person: PersonId,
    pub unit: Unit,
    percent: i32,
}

fn rule(when: Option<Condition>, gain: Gain, amount: i32) -> Rule {
    Rule { on: Trigger::Strike, when, per: None, every: None, most: None, most_a_duel: None, gain, amount }
}

impl Champion {
    pub fn new(unit: &Unit, modifiers: &[Modifier]) -> Option<Champion> {
        let percent = (100 + modifier::adjustment(modifiers, RunStat::MarkPercent)).clamp(0, 1000);
        Some(Champion { person: unit.person?, unit: unit.clone(), percent })
    }

    /// The kind in hand, or failing that a staff.
    pub fn weapon(&self) -> Option<WeaponKind> {
        let usable = self.unit.items.iter().filter(|item| self.unit.can_wield(item.def));
        self.unit.weapon().into_iter().chain(usable).find_map(|item| item.def.weapon_kind())
    }

    /// STR or MAG and then DEF or RES, whichever is higher, each with what it adds.
    pub fn stat_rules(&self) -> [(Stat, Rule); 2] {
        let stats = self.unit.geared_stats();
        let higher = |one, other, gain, share: i32| {
            let stat = if stats[other] > stats[one] { other } else { one };
            (stat, rule(None, gain, (stats[stat] * share / 10 * self.percent + 500) / 1000))
        };
        [
            higher(Stat::Str, Stat::Mag, Gain::Chips, CHAMPIONS.chips_percent),
            higher(Stat::Def, Stat::Res, Gain::Block, CHAMPIONS.block_percent),
        ]
    }

    pub fn weapon_rule(&self) -> Option<Rule> {
        self.scaled(CHAMPIONS.weapons.get(&self.weapon()?)?.clone())
    }

    /// Empty for a skill that has no use in a duel.
    pub fn skill_rules(&self, passive: &Passive) -> Vec<Rule> {
        translate(passive).into_iter().filter_map(|rule| self.scaled(rule)).collect()
    }

    /// In the order that they fire.
    pub(super) fn rules(&self) -> Vec<(Source, Rule)> {
        let own = self.stat_rules().into_iter().map(|(_, rule)| rule).chain(self.weapon_rule());
        let mut rules: Vec<_> = own.map(|rule| (Source::Champion(self.person), rule)).collect();
        for skill in self.unit.skills() {
            rules.extend(self.skill_rules(&skill.passive).into_iter().map(|rule| (Source::Skill(skill), rule)));
        }
        rules
    }

    /// `None` if nothing is left of it.
    fn scaled(&self, rule: Rule) -> Option<Rule> {
        let neutral = if rule.gain == Gain::DamagePercent { 100 } else { 0 };
        let added = ((rule.amount - neutral) * self.percent + 50) / 100;
        (added > 0).then_some(Rule { amount: neutral + added, ..rule })
    }

    pub(super) fn validate(&self) -> Result<(), String> {
        require((0..=1000).contains(&self.percent), "the champion's share is impossible").and(self.unit.validate())
    }
}

/// A hand takes the place of a skill's chance, and the Walker's plight that of its condition.
fn condition(passive: &Passive) -> Condition {
    use company::PassiveCondition as When;
    match (&passive.effect, passive.when) {
        (
            PassiveEffect::OnHit(by, _)
            | PassiveEffect::ExtraStrike(by)
            | PassiveEffect::Rally(by)
            | PassiveEffect::WhenHit(by, _),
            _,
        ) => Condition::Contains(match *by {
            Chance(Stat::Spd, _) => CHAMPIONS.swift_hand,
            Chance(_, divisor) => CHAMPIONS.chance_hands[divisor.clamp(1, 3) as usize - 1],
        }),
        (_, When::HpAtMost(_)) => Condition::AtLeast(CHAMPIONS.wounds, Count::Wounds),
        (_, When::HpAbove(_)) => Condition::AtMost(CHAMPIONS.wounds, Count::Wounds),
        (_, When::Attacking) => Condition::Without(Count::Guards),
        (_, When::Defending | When::BesideAlly) => Condition::AtLeast(1, Count::Guards),
        (_, When::Always | When::On(_)) => Condition::Contains(CHAMPIONS.steady_hand),
    }
}

fn translate(passive: &Passive) -> Vec<Rule> {
    let when = |gain, amount| rule(Some(condition(passive)), gain, amount);
    let blows = |percent: i32| when(Gain::DamagePercent, 100 + percent * CHAMPIONS.blow_percent / 100);
    let [per_chip, per_block] = CHAMPIONS.points_per;
    let of_bonus = |Bonus { attack, guard, hit, avoid, crit }| {
        vec![when(Gain::Chips, attack + (hit + crit) / per_chip), when(Gain::Block, guard / 2 + avoid / per_block)]
    };
    match &passive.effect {
        PassiveEffect::OnHit(_, all) => {
            let lethal = CHAMPIONS.lethal_blows * 100;
            let force: i32 = all.iter().map(|blow| blow.percent + blow.pierce + lethal * i32::from(blow.lethal)).sum();
            let drained: i32 = all.iter().map(|blow| blow.drain).sum();
            vec![blows(force - 100), when(Gain::Heal, drained * CHAMPIONS.drain_heal / 100)]
        }
        PassiveEffect::ExtraStrike(_) | PassiveEffect::Rally(_) => vec![blows(100)],
        PassiveEffect::WhenHit(..) | PassiveEffect::DenyFollowUp | PassiveEffect::NoWeakness => {
            vec![when(Gain::Block, CHAMPIONS.parry_block)]
        }
        PassiveEffect::Combat(bonus)
        | PassiveEffect::PerAdjacentAlly(bonus)
        | PassiveEffect::Aura { on_foes: false, bonus, .. } => of_bonus(*bonus),
        PassiveEffect::Aura { bonus, .. } => {
            of_bonus(Bonus { guard: -bonus.attack, avoid: -bonus.hit, ..Bonus::default() })
        }
        PassiveEffect::Stats(stats) => of_bonus(Bonus {
            attack: stats[Stat::Str] + stats[Stat::Mag] + stats[Stat::Spd],
            guard: stats[Stat::Def] + stats[Stat::Res],
            ..Bonus::default()
        }),
        PassiveEffect::Regenerate(amount) | PassiveEffect::HealAdjacent(amount) => {
            vec![Rule { on: Trigger::Victory, ..rule(None, Gain::Heal, amount / 2) }]
        }
        PassiveEffect::StrikeFirst
        | PassiveEffect::FollowUpFirst
        | PassiveEffect::Riposte
        | PassiveEffect::FollowUpMargin(_) => {
            vec![when(Gain::Chips, CHAMPIONS.edge_chips)]
        }
        PassiveEffect::IgnoreCover | PassiveEffect::Range(..) => vec![when(Gain::Chips, CHAMPIONS.edge_chips)],
        PassiveEffect::MoveAfterActing | PassiveEffect::Assist(_) => Vec::new(),
    }
}
