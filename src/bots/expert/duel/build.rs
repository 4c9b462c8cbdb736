//! Plans a kit: it judges a ware by playing the duels that are left with it, at its own skill.

use super::lattice::{self, EMPTY};
use super::rerolls::Blows;
use crate::bots::duel::reckoning::{damage_of, is_in};
use crate::bots::duel::{power, unseen_percent, with_and_without};
use crate::rules::content::duel::{ConsumableEffect, DUEL, Gain};
use crate::rules::content::run::ROADS;
use crate::rules::duel::{Kit, View, Ware, gold_in};
use crate::rules::random::Rng;
use crate::rules::run::{Run, Stop};
use std::cell::RefCell;

const TURNS: i32 = 4;
const DUELS_IN_AN_ACT: i32 = 3;
/// A short future is played again until this many duels are imagined.
const FEWEST_DUELS: i32 = 16;
/// In a shop, a ware that costs this in Dice Road is wanted as much as when it is free.
const USUAL_PRICE: i32 = 24;
/// A ware that adds this percent is wanted half as much as anything can be.
const HALF_APPETITE: i32 = 24;

/// The kits that it has tried since the last battle, each with its strength.
#[derive(Default)]
pub struct Trials(RefCell<Vec<(Kit, i64)>>);

impl Trials {
    /// On the scale of the casual bot's appetite.
    pub fn appetite(&self, run: &Run, ware: Ware) -> i32 {
        let kit = &run.kit;
        let percent = match ware {
            Ware::Consumable(item) if matches!(item.effect, ConsumableEffect::Heal(_)) && kit.hp * 2 < kit.max_hp => 12,
            Ware::Consumable(item)
                if matches!(
                    item.effect,
                    ConsumableEffect::Stun | ConsumableEffect::Boost(_) | ConsumableEffect::Heal(_)
                ) =>
            {
                4
            }
            Ware::Consumable(_) => 2,
            _ => self.gain(run, ware).unwrap_or(0) + unseen_percent(ware),
        };
        let for_sale = matches!(run.stop, Stop::Shop(_)) && !matches!(ware, Ware::Relic(_));
        let price = if for_sale { ware.price(run.setup.mode) / gold_in(run.setup.mode, 1) } else { USUAL_PRICE };
        let percent = percent * USUAL_PRICE / price.max(1);
        100 * percent / (percent.abs() + HALF_APPETITE)
    }

    /// The percent that a ware adds.
    fn gain(&self, run: &Run, ware: Ware) -> Option<i32> {
        let [mut with, without] = with_and_without(&run.kit, ware)?;
        // Mult comes only every few levels, so a level is judged as its share of that many.
        let steps = if matches!(ware, Ware::Level(_)) { DUEL.levels_per_mult } else { 1 };
        (1..steps).for_each(|_| with.take(ware));
        let acts =
            ROADS.of(run.setup.mode, run.setup.difficulty()).filter(|stretch| stretch.act > run.route.act).count();
        let duels = acts as i32 * DUELS_IN_AN_ACT / if run.has_company() { 2 } else { 1 } + 1;
        let [with, without] = [with, without].map(|kit| self.strength(kit, duels));
        Some(((with * 100 / without.max(1) - 100).min(1000) as i32) / steps)
    }

    fn strength(&self, kit: Kit, duels: i32) -> i64 {
        if let Some(&(_, strength)) = self.0.borrow().iter().find(|(tried, _)| *tried == kit) {
            return strength;
        }
        let holds = Holds::of(&kit);
        let play = |first: i32| {
            power(kit.clone(), first..first + duels, TURNS, &mut |view, rerolls, rng| holds.roll(view, rerolls, rng))
        };
        let strength = (0..FEWEST_DUELS).step_by(duels as usize).map(play).sum();
        self.0.borrow_mut().push((kit, strength));
        strength
    }
}

/// A kit's best holds, as if its dice were plain: the mean damage of each handful, by the rerolls that are left, less one.
struct Holds(Vec<Vec<i32>>);

/// More rerolls than this hardly change what is held.
const DEEPEST: i32 = 3;
/// A point of growth lasts, and is worth this percent of a blow.
const GROWTH_PERCENT: i32 = 10;

impl Holds {
    fn of(kit: &Kit) -> Holds {
        let view = View { rolled: true, ..View::sparring(kit.clone()) };
        let worth = |view: &View| {
            let score = view.score();
            let lasting = score.total(Gain::Growth) + 5 * score.total(Gain::Level);
            (damage_of(&score) + score.total(Gain::Sweep)) * (100 + GROWTH_PERCENT * lasting) / 100
        };
        let ends = Blows::each_handful(&view, 0, worth);
        Holds((1..=DEEPEST).map(|rolls| lattice::holding(&ends, view.dice.len(), rolls, 0)).collect())
    }

    fn roll(&self, view: &mut View, rerolls: i32, rng: &mut Rng) {
        let all = (1 << view.dice.len()) - 1;
        let mut rolling = all;
        for used in 0..=rerolls {
            for (index, (die, make)) in view.dice.iter_mut().zip(&view.kit.dice).enumerate() {
                let face = make.face(rng.between(1, 6) as u8);
                die.face = if is_in(rolling, index) { face } else { die.face };
            }
            (view.rerolls, view.rerolls_used) = (rerolls - used, used);
            let Some(worths) = self.0.get((view.rerolls.min(DEEPEST) - 1) as usize) else { return };
            let held = |rolling: u32| {
                let kept = view.dice.iter().enumerate().filter(|&(index, _)| !is_in(rolling, index));
                kept.fold(EMPTY, |handful, (_, die)| lattice::with(handful, die.face))
            };
            let best = (1..=all).map(|rolling| (worths[held(rolling)], rolling)).max();
            let Some((_, set)) = best.filter(|&(worth, _)| worth > self.0[0][held(0)]) else { return };
            rolling = set;
        }
    }
}
