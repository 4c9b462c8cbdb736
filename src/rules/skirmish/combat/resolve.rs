//! Plays a fight out, strike by strike. Whoever calls it supplies the dice.

use super::fight::{ATTACKER, Fight, Swing};
use crate::rules::content::company::{Blow, Chance, Parry, PassiveEffect, Status, Trigger};
use crate::rules::content::skirmish::SKIRMISH;
use crate::rules::random::Rng;
use crate::rules::skirmish::Ability;
use serde::Serialize;

/// Answers whether something with this chance, out of `Chance::CERTAIN`, happens.
pub(super) type Dice<'a> = &'a mut dyn FnMut(i32) -> bool;

/// Everything that one strike can change for the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct State {
    pub hp: [i32; 2],
    pub cheated_death: [bool; 2],
    follow_up_stopped: [bool; 2],
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Strike {
    #[serde(skip)]
    pub side: usize,
    pub hit: bool,
    pub crit: bool,
    /// Before it is capped at the target's HP.
    pub damage: i32,
    pub drained: i32,
    /// The striker's and then the target's, afterwards.
    pub hp: [i32; 2],
    pub skills: Vec<Ability>,
    pub parries: Vec<Ability>,
    #[serde(skip)]
    pub inflicts: Vec<(Status, u8)>,
    #[serde(skip)]
    pub rallies: bool,
}

pub struct FightResult {
    pub state: State,
    pub strikes: Vec<Strike>,
}

impl Fight {
    pub fn resolve(&self, rng: &mut Rng) -> FightResult {
        self.play(&mut |chance| rng.chance(chance, Chance::CERTAIN as usize))
    }

    /// Both sides' HP if every strike that can hit does, with no crit or skill that is not certain.
    pub fn plain_result(&self) -> [i32; 2] {
        let result = self.plain_blows();
        [0, 1].map(|side| result.state.hp[side] - self.poisoning(side, &result))
    }

    /// Whether each side would land a hit in such a fight.
    pub fn plain_hits(&self) -> [bool; 2] {
        self.plain_blows().hits()
    }

    pub fn plain_blows(&self) -> FightResult {
        let (mut state, mut strikes) = (self.opening(), Vec::new());
        for &swing in &self.order {
            let mut rolling_to_hit = true;
            let dice: Dice =
                &mut |chance| if std::mem::take(&mut rolling_to_hit) { chance > 0 } else { chance >= Chance::CERTAIN };
            self.swing(swing, &mut state, dice, &mut strikes);
        }
        FightResult { state, strikes }
    }

    /// The HP that a side loses to poison and recoil once the blows are over. They never kill.
    pub fn poisoning(&self, side: usize, result: &FightResult) -> i32 {
        let hits = result.hits();
        let poison = if hits[1 - side] { self.sides[1 - side].poison } else { 0 };
        let recoil = if hits[side] { self.sides[side].recoil } else { 0 };
        (poison + recoil).min(result.state.hp[side] - 1).max(0)
    }

    fn play(&self, dice: Dice) -> FightResult {
        let mut result = FightResult { state: self.opening(), strikes: Vec::new() };
        self.order.iter().for_each(|&swing| self.swing(swing, &mut result.state, dice, &mut result.strikes));
        result
    }

    pub(super) fn opening(&self) -> State {
        let [first, second] = &self.sides;
        State {
            hp: [first.hp, second.hp],
            cheated_death: [first.cheated_death, second.cheated_death],
            follow_up_stopped: [false; 2],
        }
    }

    pub(super) fn swing(&self, swing: Swing, state: &mut State, dice: Dice, log: &mut Vec<Strike>) {
        let both_stand = |state: &State| state.hp.iter().all(|&hp| hp > 0);
        if !both_stand(state) || swing.follow_up && state.follow_up_stopped[swing.side] {
            return;
        }
        let mut strike = self.strike(swing.side, state, dice);
        let extra =
            |effect: &PassiveEffect| if let PassiveEffect::ExtraStrike(chance) = effect { Some(*chance) } else { None };
        let again = strike.hit && self.fire(swing.side, dice, &mut strike.skills, extra).is_some();
        log.push(strike);
        if again && both_stand(state) {
            log.push(self.strike(swing.side, state, dice));
        }
    }

    /// Rolls each of a side's effects that `chance` accepts, until one fires.
    fn fire(
        &self,
        side: usize,
        dice: Dice,
        fired: &mut Vec<Ability>,
        chance: impl Fn(&PassiveEffect) -> Option<Chance>,
    ) -> Option<&'static PassiveEffect> {
        let own = &self.sides[side];
        let &(skill, effect) = (own.passives.iter())
            .find(|(_, effect)| chance(effect).is_some_and(|chance| dice(chance.for_stats(&own.stats))))?;
        fired.extend(skill);
        Some(effect)
    }

    fn parries(&self, parry: Parry, dice: Dice, strike: &mut Strike) -> bool {
        let target = 1 - strike.side;
        let chance = |effect: &PassiveEffect| match effect {
            PassiveEffect::WhenHit(chance, known) if *known == parry => Some(*chance),
            _ => None,
        };
        self.sides[target].can_parry(parry, &self.sides[strike.side])
            && self.fire(target, dice, &mut strike.parries, chance).is_some()
    }

    fn strike(&self, side: usize, state: &mut State, dice: Dice) -> Strike {
        let mut strike = Strike { side, hit: dice(self.sides[side].hit * 100), ..Strike::default() };
        if strike.hit {
            self.land(&mut strike, state, dice);
        }
        Strike { hp: [state.hp[side], state.hp[1 - side]], ..strike }
    }

    fn land(&self, strike: &mut Strike, state: &mut State, dice: Dice) {
        let (side, target) = (strike.side, 1 - strike.side);
        let own = &self.sides[side];
        strike.crit = dice(own.crit * 100);
        let on_hit =
            |effect: &PassiveEffect| if let PassiveEffect::OnHit(chance, _) = effect { Some(*chance) } else { None };
        let of_skill = match self.fire(side, dice, &mut strike.skills, on_hit) {
            Some(PassiveEffect::OnHit(_, blows)) => blows.as_slice(),
            _ => &[Blow::PLAIN],
        };
        let halved = self.parries(Parry::HalvePhysical, dice, strike) || self.parries(Parry::HalveMagic, dice, strike);
        // A skill changes the first of an art's blows.
        let blows = of_skill.iter().map(|blow| combine(*blow, own.blows[0])).chain(own.blows[1..].iter().copied());
        for blow in blows {
            let rolled =
                own.damage(&blow) * if strike.crit { SKIRMISH.crit_multiplier } else { 1 } / if halved { 2 } else { 1 };
            let rolled = rolled.min(own.heaviest);
            let finishes = rolled > 0 && state.hp[target] - rolled <= own.finishes_at;
            let is_lethal = finishes || blow.lethal && !self.sides[target].is_boss;
            let mut damage = if is_lethal { rolled.max(state.hp[target]) } else { rolled };
            let spared = damage >= state.hp[target]
                && !state.cheated_death[target]
                && self.parries(Parry::Survive, dice, strike);
            if spared {
                (damage, state.cheated_death[target]) = (state.hp[target] - 1, true);
            }
            let dealt = damage.min(state.hp[target]);
            let drained = (dealt * (blow.drain + own.drain).min(100) / 100).min(own.max_hp - state.hp[side]);
            state.hp[target] -= dealt;
            state.hp[side] += drained;
            strike.damage += damage;
            strike.drained += drained;
            strike.inflicts.extend(blow.inflict);
            if spared || state.hp[target] == 0 {
                break;
            }
        }
        let has_follow_up = self.order.iter().any(|swing| swing.side == side && swing.follow_up);
        if has_follow_up && state.hp[target] > 0 && !state.follow_up_stopped[side] {
            state.follow_up_stopped[side] = self.parries(Parry::StopFollowUp, dice, strike);
        }
        let rally =
            |effect: &PassiveEffect| if let PassiveEffect::Rally(chance) = effect { Some(*chance) } else { None };
        strike.rallies = side == ATTACKER && self.fire(side, dice, &mut strike.skills, rally).is_some();
    }
}

fn combine(skill: Blow, art: Blow) -> Blow {
    Blow {
        percent: skill.percent * art.percent / 100,
        pierce: skill.pierce.max(art.pierce),
        drain: skill.drain.max(art.drain),
        lethal: skill.lethal || art.lethal,
        inflict: art.inflict.or(skill.inflict),
    }
}

impl FightResult {
    /// Whether this happened for a side.
    pub fn sets_off(&self, side: usize, trigger: Trigger) -> bool {
        match trigger {
            Trigger::Hit => self.hits()[side],
            Trigger::Kill => self.state.hp[1 - side] == 0,
            Trigger::Dodge => self.strikes.iter().any(|strike| strike.side != side && !strike.hit),
            Trigger::Turn => false,
        }
    }

    /// Whether each side landed a hit.
    pub fn hits(&self) -> [bool; 2] {
        [0, 1].map(|side| self.strikes.iter().any(|strike| strike.side == side && strike.hit))
    }
}
