//! The passives of skills, traits, gear, modifiers and bosses. A new `PassiveEffect` needs a line in `scope_of` and in `has_an_effect`.

use super::pass::{Check, Pass, Verdict, is_percent};
use super::{unused, upshots};
use crate::rules::content::company::{
    Assist, Blow, Bonus, Count, Passive, PassiveCondition, PassiveEffect, SkillDef, Stat, Stats, Trigger, WeaponKind,
};
use crate::rules::content::skirmish::SKIRMISH;
use crate::rules::require;

/// What a passive is written on.
#[derive(Clone, Copy, PartialEq)]
pub enum Holder {
    Skill,
    Trait,
    Accessory,
    /// Or an art.
    Weapon,
    /// A blessing, a relic's crossover, or any other modifier.
    Company,
    Boss,
}

impl Check for SkillDef {
    const PASSES: &[Pass<Self>] = &[|skill| check(&skill.passive, Holder::Skill), unused::skill];
}

pub fn check(passive: &Passive, holder: Holder) -> Verdict {
    has_an_effect(&passive.effect)?;
    condition_can_hold_and_fail(passive.when)?;
    condition_suits_the_effect(passive)?;
    holder_reads_the_effect(&passive.effect, holder)?;
    stats_are_read(passive, holder)
}

/// When a skirmish reads an effect.
#[derive(PartialEq)]
enum Scope {
    AnyFight,
    Attacking,
    Defending,
    BetweenFights,
}

fn scope_of(effect: &PassiveEffect) -> Scope {
    match effect {
        PassiveEffect::Stats(_) | PassiveEffect::Combat(_) | PassiveEffect::PerAdjacentAlly(_) => Scope::AnyFight,
        PassiveEffect::OnHit(..) | PassiveEffect::ExtraStrike(_) | PassiveEffect::WhenHit(..) => Scope::AnyFight,
        PassiveEffect::FollowUpFirst | PassiveEffect::DenyFollowUp | PassiveEffect::FollowUpMargin(_) => {
            Scope::AnyFight
        }
        PassiveEffect::IgnoreCover | PassiveEffect::NoWeakness => Scope::AnyFight,
        PassiveEffect::Then(Trigger::Turn, _) | PassiveEffect::Immune => Scope::BetweenFights,
        PassiveEffect::Then(_, upshot) if upshot.needs_own_turn() => Scope::Attacking,
        PassiveEffect::Per(Count::Step, _) | PassiveEffect::NoCounter | PassiveEffect::StrikeLast => Scope::Attacking,
        PassiveEffect::CounterAtAnyRange => Scope::Defending,
        PassiveEffect::Then(..)
        | PassiveEffect::Per(..)
        | PassiveEffect::AlwaysFollowUp
        | PassiveEffect::SureHit
        | PassiveEffect::SureCrit
        | PassiveEffect::NoCrits
        | PassiveEffect::SeekWeakness
        | PassiveEffect::StrikeWith(_)
        | PassiveEffect::WinTriangle
        | PassiveEffect::IgnoreGuard
        | PassiveEffect::Cap(_)
        | PassiveEffect::Finish(_)
        | PassiveEffect::AddFoeHp(_)
        | PassiveEffect::Recoil(_) => Scope::AnyFight,
        PassiveEffect::Rally(_) => Scope::Attacking,
        PassiveEffect::StrikeFirst | PassiveEffect::Riposte => Scope::Defending,
        PassiveEffect::Aura { .. } | PassiveEffect::Regenerate(_) | PassiveEffect::HealAdjacent(_) => {
            Scope::BetweenFights
        }
        PassiveEffect::Range(..) | PassiveEffect::MoveAfterActing | PassiveEffect::Assist(_) => Scope::BetweenFights,
    }
}

fn has_an_effect(effect: &PassiveEffect) -> Verdict {
    match effect {
        PassiveEffect::Stats(stats) => changes_a_stat(*stats),
        PassiveEffect::Combat(bonus) | PassiveEffect::PerAdjacentAlly(bonus) => adds_something(*bonus),
        PassiveEffect::Per(_, bonus) => adds_something(*bonus),
        PassiveEffect::Then(trigger, upshot) => upshots::check(*trigger, *upshot),
        PassiveEffect::Cap(percent) | PassiveEffect::Finish(percent) | PassiveEffect::AddFoeHp(percent) => {
            require((1..100).contains(percent), "a share of HP takes 1 to 99 percent")
        }
        PassiveEffect::Recoil(hp) => require(*hp > 0, "recoil must take HP"),
        PassiveEffect::CounterAtAnyRange
        | PassiveEffect::NoCounter
        | PassiveEffect::StrikeLast
        | PassiveEffect::AlwaysFollowUp
        | PassiveEffect::SureHit
        | PassiveEffect::SureCrit
        | PassiveEffect::NoCrits
        | PassiveEffect::SeekWeakness
        | PassiveEffect::StrikeWith(_)
        | PassiveEffect::WinTriangle
        | PassiveEffect::IgnoreGuard
        | PassiveEffect::Immune => Ok(()),
        PassiveEffect::Aura { range, bonus, .. } => {
            require(*range > 0, "an aura needs a range")?;
            adds_something(*bonus)
        }
        PassiveEffect::Regenerate(amount) | PassiveEffect::HealAdjacent(amount) => {
            require(*amount > 0, "it heals nothing")
        }
        PassiveEffect::Range(kind, tiles) => {
            require(*kind != WeaponKind::Staff, "range does not lengthen a staff")?;
            require(*tiles != 0, "a range of 0 adds nothing")
        }
        PassiveEffect::OnHit(chance, blows) => {
            require(chance.1 > 0, "a chance's divisor must be positive")?;
            require(!blows.is_empty(), "on_hit needs a blow")?;
            blows_differ_from_a_hit(blows)
        }
        PassiveEffect::ExtraStrike(chance) | PassiveEffect::Rally(chance) | PassiveEffect::WhenHit(chance, _) => {
            require(chance.1 > 0, "a chance's divisor must be positive")
        }
        PassiveEffect::FollowUpMargin(margin) => {
            require(*margin < SKIRMISH.follow_up_margin, "a follow-up margin counts only if it is under the usual one")
        }
        PassiveEffect::StrikeFirst
        | PassiveEffect::FollowUpFirst
        | PassiveEffect::Riposte
        | PassiveEffect::DenyFollowUp => Ok(()),
        PassiveEffect::IgnoreCover
        | PassiveEffect::NoWeakness
        | PassiveEffect::MoveAfterActing
        | PassiveEffect::Assist(_) => Ok(()),
    }
}

pub fn changes_a_stat(stats: Stats) -> Verdict {
    require(stats != Stats::default(), "it changes no stat")
}

fn adds_something(bonus: Bonus) -> Verdict {
    require(bonus != Bonus::default(), "its bonus is empty")
}

pub fn blows_differ_from_a_hit(blows: &[Blow]) -> Verdict {
    require(blows != [Blow::PLAIN], "one plain blow is what any hit does")?;
    for blow in blows {
        require(is_percent(blow.pierce) && is_percent(blow.drain), "pierce and drain must be from 0 to 100")?;
        let only_afflicts = blow.percent == 0 && (blow.lethal || blow.inflict.is_some());
        require(blow.percent > 0 || only_afflicts, "a blow deals nothing")?;
        if let Some((_, phases)) = blow.inflict {
            upshots::status_lasts(phases)?;
        }
    }
    Ok(())
}

fn condition_can_hold_and_fail(condition: PassiveCondition) -> Verdict {
    match condition {
        PassiveCondition::HpAtMost(percent)
        | PassiveCondition::HpAbove(percent)
        | PassiveCondition::FoeHpAtMost(percent) => {
            require((1..100).contains(&percent), "a condition on HP takes 1 to 99 percent")
        }
        PassiveCondition::On(terrain) => {
            require(terrain.costs.iter().any(Option::is_some), "nobody can stand on its terrain")
        }
        PassiveCondition::Alone(tiles) => require(tiles > 0, "being alone takes a distance"),
        PassiveCondition::Always
        | PassiveCondition::Unmoved
        | PassiveCondition::FoeUnhurt
        | PassiveCondition::FoeAiling
        | PassiveCondition::FoeFlanked
        | PassiveCondition::FoeCasts
        | PassiveCondition::FoeLeads
        | PassiveCondition::Attacking
        | PassiveCondition::Defending
        | PassiveCondition::BesideAlly => Ok(()),
    }
}

fn condition_suits_the_effect(passive: &Passive) -> Verdict {
    let effect: &str = (&passive.effect).into();
    match scope_of(&passive.effect) {
        Scope::AnyFight => Ok(()),
        Scope::Attacking => {
            require(passive.when != PassiveCondition::Defending, &format!("{effect} works only when attacking"))
        }
        Scope::Defending => require(
            !matches!(passive.when, PassiveCondition::Attacking | PassiveCondition::Unmoved),
            &format!("{effect} works only when defending"),
        ),
        Scope::BetweenFights => {
            require(passive.when == PassiveCondition::Always, "only effects within a fight can have a condition")
        }
    }
}

fn holder_reads_the_effect(effect: &PassiveEffect, holder: Holder) -> Verdict {
    require(holder == Holder::Skill || !matches!(effect, PassiveEffect::Aura { .. }), "only a skill has an aura")?;
    let moves_an_ally = matches!(effect, PassiveEffect::Assist(Assist::Shove | Assist::Pull));
    require(holder != Holder::Boss || !moves_an_ally, "enemies never shove or pull")?;
    let is_read = holder != Holder::Weapon || scope_of(effect) != Scope::BetweenFights;
    require(is_read, "a weapon's passive is read only within a fight")
}

fn stats_are_read(passive: &Passive, holder: Holder) -> Verdict {
    let PassiveEffect::Stats(stats) = passive.effect else { return Ok(()) };
    let always = passive.when == PassiveCondition::Always;
    let raises_hp = always && holder == Holder::Accessory;
    require(stats[Stat::Hp] == 0 || raises_hp, "a passive changes HP only on an accessory, with no condition")?;
    let lengthens_moves = always && holder != Holder::Weapon;
    require(
        stats[Stat::Mov] == 0 || lengthens_moves,
        "MOV is not read within a fight, so not on a weapon or a condition",
    )
}
