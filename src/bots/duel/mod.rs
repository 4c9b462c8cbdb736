//! The casual duellist: holds what promises most, and guards when HP is worth more than the damage.

mod appetite;
mod order;
mod pencil;
pub(super) mod reckoning;

pub use appetite::{appetite, power, unseen_percent, with_and_without};
pub use order::next_move;
pub(super) use pencil::best_stroke;

use crate::rules::content::duel::{ConsumableEffect, Gain, Hand, Law};
use crate::rules::content::siege::CHARMS;
use crate::rules::duel::{Command, Line, Placement, Source, Use, View};
use crate::rules::random::Rng;
use crate::rules::terms::Outcome;
use reckoning::{best_tap, holds_for, hp_worth, is_in, opened, punch, scaled, sits_out};

/// Rolls imagined for each choice of dice to hold.
const SAMPLES: usize = 20;
/// In damage, as are the other worths.
const KILL_WORTH: i32 = 60;
const CONSUMABLE_WORTH: i32 = 120;
const LOCK_WORTH: i32 = 90;
/// A foe with more is worth poisoning.
const STURDY_HP: i32 = 390;
/// In the Walker's HP.
const LIFE_WORTH: i32 = 40;
/// A bearer's wounds heal on the road, so it takes this many to match one of the Walker's.
const WOUNDS_PER_HP: i32 = 3;
const ENDING_WORTH: i32 = 1_000_000;

/// Every plan depends on the faces alone, so it stays the same while its taps are being made.
pub fn choose(view: &View) -> Command {
    if !view.rolled {
        let is_backwards = view.law() == Some(Law::Backwards);
        if let Some(command) = next_move(&view.kit, is_backwards).map(Command::MoveRelic)
            && view.check(&command).is_ok()
        {
            return command;
        }
        return timely_charm(view).unwrap_or(Command::Roll);
    }
    if view.has_hidden_dice() {
        return reroll(view).unwrap_or(Command::Reveal);
    }
    let open = View { target: weakest(view), ..opened(view) };
    if open.forecast().outcome == Some(Outcome::Won) {
        let guards = (0..view.dice.len()).filter(|&die| open.guards(die)).map(|die| 1 << die).sum();
        return Finish { guards, target: open.target, worth: ENDING_WORTH }.next_step(view);
    }
    best_tap(view)
        .or_else(|| best_use(view, None))
        .or_else(|| reroll(view))
        .or_else(|| best_stroke(view))
        .unwrap_or_else(|| {
            let finish = best_finish(view);
            best_use(view, Some(finish.worth)).unwrap_or_else(|| finish.next_step(view))
        })
}

/// It saves its charms for a boss or for trouble, unless it has no room for the next.
fn timely_charm(view: &View) -> Option<Command> {
    let pressed = view.law().is_some() || view.kit.hp * 2 < view.kit.max_hp || view.pouch.charms.len() == CHARMS.slots;
    view.pouch.charms.first().filter(|_| pressed).map(|&charm| Command::Cast(charm))
}

fn weakest(view: &View) -> usize {
    let living = view.foes.iter().enumerate().filter(|&(foe, _)| view.can_target(foe));
    living.min_by_key(|(_, foe)| foe.hp + foe.shield).map_or(view.target, |(index, _)| index)
}

pub(super) struct Finish {
    pub guards: u32,
    pub target: usize,
    pub worth: i32,
}

impl Finish {
    fn next_step(&self, view: &View) -> Command {
        let misplaced = |&die: &usize| is_in(self.guards, die) != (view.dice[die].placement == Placement::Guard);
        match (0..view.dice.len()).find(misplaced) {
            Some(die) => Command::Guard(die),
            None if view.target != self.target => Command::Target(self.target),
            None => Command::Strike,
        }
    }
}

fn best_finish(view: &View) -> Finish {
    best_guards(view, weakest(view), &worth_of_striking)
}

pub(super) fn best_guards(view: &View, target: usize, worth: &dyn Fn(&View) -> i32) -> Finish {
    let mut trial = View { target, ..view.clone() };
    let finish = |guards: u32| {
        for (index, die) in trial.dice.iter_mut().enumerate() {
            die.placement = if is_in(guards, index) { Placement::Guard } else { Placement::Free };
        }
        Finish { guards, target, worth: worth(&trial) }
    };
    let sets = (0..1u32 << view.dice.len()).rev().filter(|set| set.count_ones() <= 3);
    sets.map(finish).max_by_key(|finish| finish.worth).expect("guarding with no die is always a choice")
}

fn worth_of_striking(view: &View) -> i32 {
    if view.check(&Command::Strike).is_err() {
        return i32::MIN;
    }
    let forecast = view.forecast();
    let suffered = forecast.wounds.iter().sum::<i32>() / WOUNDS_PER_HP + LIFE_WORTH * forecast.fallen.len() as i32;
    let ending = forecast.outcome.map_or(0, |outcome| if outcome == Outcome::Won { 1 } else { -1 });
    forecast.damage() + scaled(view, KILL_WORTH) * forecast.kills as i32 + ENDING_WORTH * ending
        - hp_worth(view) * (view.hp_lost + forecast.hp_loss + suffered)
}

/// The consumable that adds most to the `worth` of the best finish, or without one, to the next roll.
fn best_use(view: &View, worth: Option<i32>) -> Option<Command> {
    let gain = |using: Use| {
        let effect = &using.item.effect;
        view.check(&Command::Use(using)).ok()?;
        let after = view.clone().after(&Command::Use(using)).ok()?;
        let price = if using.item.reusable { 0 } else { scaled(view, CONSUMABLE_WORTH) };
        Some(match effect {
            ConsumableEffect::Heal(amount) => view.kit.max_hp - view.kit.hp - amount,
            ConsumableEffect::Rerolls(_) | ConsumableEffect::Cleanse(_) => {
                i32::from(view.rerolls_left() == 0 && hand_of(view) <= Some(Hand::TwoPair))
            }
            ConsumableEffect::Lock => open_damage(&after) - open_damage(view) - scaled(view, LOCK_WORTH),
            ConsumableEffect::Inflict(..) => view.foes[view.target].max_hp() - scaled(view, STURDY_HP),
            _ if after.score().lines.iter().any(|line| lasts(line, using)) => 1,
            _ if effect.needs_face() && open_damage(&after) < open_damage(view) + price => 0,
            _ => best_finish(&after).worth - worth? - price,
        })
    };
    let timely =
        view.kit.consumables.iter().filter(|item| matches!(item.effect, ConsumableEffect::Lock) == worth.is_none());
    let gains = timely.flat_map(|&item| view.uses(item)).filter_map(|using| Some((gain(using)?, using)));
    gains.filter(|(gain, _)| *gain > 0).max_by_key(|(gain, _)| *gain).map(|(_, using)| Command::Use(using))
}

/// Whether a line is a gain from this consumable that outlasts the duel, and so is never worth saving up.
fn lasts(line: &Line, using: Use) -> bool {
    line.source == Source::Consumable(using.item) && matches!(line.gain, Gain::Level | Gain::MaxHp | Gain::Gold)
}

fn hand_of(view: &View) -> Option<Hand> {
    opened(view).score().hand
}

fn open_damage(view: &View) -> i32 {
    punch(&opened(view))
}

/// The next tap towards a reroll, if one promises more than the dice as they lie.
fn reroll(view: &View) -> Option<Command> {
    if view.rerolls_left() == 0 {
        return None;
    }
    let mut trial = opened(view);
    let promises = rerolls(view).into_iter().filter_map(|set| Some((promise(view, &mut trial, set)?, set)));
    let (promise, rolling) = promises.max()?;
    if promise <= open_damage(view) {
        return None;
    }
    Some(holds_for(view, rolling).next().unwrap_or(Command::Roll))
}

/// The sets of dice worth a thought: all but one face, the pairs, a run, the high dice or the low, and each of
/// those without the dice that show a mark.
fn rerolls(view: &View) -> Vec<u32> {
    let face = |die: usize| view.dice[die].face;
    let all_but = |keeps: &dyn Fn(usize) -> bool| -> u32 {
        let rolls =
            |die: usize| view.dice[die].is_tossed() || view.dice[die].can_roll() && !sits_out(view, die) && !keeps(die);
        (0..view.dice.len()).filter(|&die| rolls(die)).map(|die| 1 << die).sum()
    };
    let twins = |die: usize| {
        (0..view.dice.len())
            .filter(move |&other| other != die && !view.dice[other].is_hidden() && face(other) == face(die))
    };
    let is_spare = |die: usize| twins(die).any(|twin| twin < die || view.dice[twin].locked);
    let mut sets = vec![all_but(&|die| twins(die).count() > 0)];
    sets.extend(
        [1..=1, 2..=2, 3..=3, 4..=4, 5..=5, 6..=6, 1..=2, 5..=6].map(|kept| all_but(&|die| kept.contains(&face(die)))),
    );
    sets.extend([1..=5, 2..=5, 2..=6, 1..=6].map(|run| all_but(&|die| run.contains(&face(die)) && !is_spare(die))));
    let unmarked = all_but(&|die| view.mark_on(die).is_some());
    sets.extend(sets.clone().into_iter().map(|set| set & unmarked));
    sets.sort_unstable();
    sets.dedup();
    sets.retain(|&set| set != 0);
    sets
}

/// The mean damage after rerolling a set, less its cost. `None` if the cost is too much to bear.
fn promise(view: &View, trial: &mut View, rolling: u32) -> Option<i32> {
    trial.dice.clone_from(&view.dice);
    (trial.rerolls, trial.rerolls_used) = (view.rerolls, view.rerolls_used + 1);
    for (index, die) in trial.dice.iter_mut().enumerate() {
        let resting = if sits_out(view, index) { Placement::Guard } else { Placement::Held };
        die.placement = if is_in(rolling, index) && !sits_out(view, index) { Placement::Free } else { resting };
    }
    trial.check(&Command::Roll).ok()?;
    let shield = if let Some(Law::Wary(shield)) = view.law() { shield } else { 0 };
    let cost = trial.roll_cost() * hp_worth(view) + shield;
    trial.rerolls = (view.rerolls - 1).max(0);
    let mut rng = Rng::seeded(view.turn as u32);
    let sample = |_| {
        for (index, die) in trial.dice.iter_mut().enumerate() {
            let face = view.fall(index, rng.between(1, 6) as u8);
            if is_in(rolling, index) || view.dice[index].is_hidden() {
                (die.face, die.hex) = (face, None);
            }
        }
        punch(trial)
    };
    Some((0..SAMPLES).map(sample).sum::<i32>() / SAMPLES as i32 - cost)
}
