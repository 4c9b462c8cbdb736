//! The casual duellist: holds what promises most, and guards when HP is worth more than the damage.

use crate::rules::content::dice::{Effect, Hand, Rarity};
use crate::rules::dice::{Command, Kit, Stance, View, Ware};
use crate::rules::random::Rng;
use crate::rules::seam::Outcome;

/// Rolls imagined for each choice of dice to hold.
const SAMPLES: usize = 20;
/// In damage, as are the other worths.
const HP_WORTH: i32 = 18;
const KILL_WORTH: i32 = 60;
const CONSUMABLE_WORTH: i32 = 150;
const LOCK_WORTH: i32 = 90;
const ENDING_WORTH: i32 = 1_000_000;

/// Every plan depends on the faces alone, so it stays the same while its taps are being made.
pub fn choose(view: &View) -> Command {
    if !view.rolled {
        return Command::Roll;
    }
    let finish = best_finish(view);
    let won = finish.worth > ENDING_WORTH / 2;
    let improvement = || best_use(view, finish.worth, true).or_else(|| reroll(view));
    let last_resort = || best_use(view, finish.worth, false);
    let better = if won { None } else { improvement().or_else(last_resort) };
    better.unwrap_or_else(|| finish.next_step(view))
}

fn is_in(set: u32, die: usize) -> bool {
    set >> die & 1 == 1
}

struct Finish {
    guards: u32,
    target: usize,
    worth: i32,
}

impl Finish {
    fn next_step(&self, view: &View) -> Command {
        let misplaced = |&die: &usize| is_in(self.guards, die) != (view.dice[die].stance == Stance::Guard);
        match (0..view.dice.len()).find(misplaced) {
            Some(die) => Command::Guard(die),
            None if view.target != self.target => Command::Target(self.target),
            None => Command::Strike,
        }
    }
}

fn best_finish(view: &View) -> Finish {
    let living = view.foes.iter().enumerate().filter(|(_, foe)| foe.is_alive());
    let target = living.min_by_key(|(_, foe)| foe.hp + foe.shield).map_or(view.target, |(index, _)| index);
    let mut trial = View { target, ..view.clone() };
    let finish = |guards: u32| {
        for (index, die) in trial.dice.iter_mut().enumerate() {
            die.stance = if is_in(guards, index) { Stance::Guard } else { Stance::Free };
        }
        Finish { guards, target, worth: worth_of_striking(&trial) }
    };
    let sets = (0..1u32 << view.dice.len()).rev().filter(|set| set.count_ones() <= 3);
    sets.map(finish).max_by_key(|finish| finish.worth).expect("guarding with no die is always a choice")
}

fn worth_of_striking(view: &View) -> i32 {
    let forecast = view.forecast();
    let ending = forecast.outcome.map_or(0, |outcome| if outcome == Outcome::Won { 1 } else { -1 });
    forecast.foe_losses.iter().sum::<i32>() + KILL_WORTH * forecast.kills as i32 + ENDING_WORTH * ending
        - HP_WORTH * (view.hp_lost + forecast.hp_loss)
}

/// The consumable that adds most to `worth`, among those that must come before a roll or among the rest.
fn best_use(view: &View, worth: i32, before_roll: bool) -> Option<Command> {
    let gain = |command: &Command| {
        let Command::Use(using) = command else { return None };
        let effect = &using.item.effect;
        if matches!(effect, Effect::Lock) != before_roll {
            return None;
        }
        let after = view.clone().after(command).ok()?;
        Some(match effect {
            Effect::Heal(amount) => view.kit.max_hp - view.kit.hp - amount,
            Effect::Rerolls(_) => i32::from(view.rerolls_left() == 0 && hand_of(view) <= Some(Hand::Pair)),
            Effect::Lock => open_damage(&after) - open_damage(view) - LOCK_WORTH,
            _ => best_finish(&after).worth - worth - if using.item.reusable { 0 } else { CONSUMABLE_WORTH },
        })
    };
    let gains = view.legal().into_iter().filter_map(|command| Some((gain(&command)?, command)));
    gains.filter(|(gain, _)| *gain > 0).max_by_key(|(gain, _)| *gain).map(|(_, command)| command)
}

fn unguarded(view: &View) -> View {
    let mut open = view.clone();
    open.dice.iter_mut().for_each(|die| die.stance = Stance::Free);
    open
}

fn hand_of(view: &View) -> Option<Hand> {
    unguarded(view).score().hand
}

fn open_damage(view: &View) -> i32 {
    unguarded(view).score().tally().damage()
}

/// The next tap towards a reroll, if one promises more than the dice as they lie.
fn reroll(view: &View) -> Option<Command> {
    if view.rerolls_left() == 0 {
        return None;
    }
    let loose = (0..view.dice.len()).filter(|&die| !view.dice[die].locked);
    let sets = (1..1u32 << view.dice.len())
        .filter(|&set| loose.clone().filter(|&die| is_in(set, die)).count() == set.count_ones() as usize);
    let (promise, rolling) = sets.map(|set| (mean_damage(view, set), set)).max()?;
    if promise <= open_damage(view) {
        return None;
    }
    let misplaced = loose.clone().find(|&die| is_in(rolling, die) != view.dice[die].would_roll());
    Some(misplaced.map_or(Command::Roll, Command::Hold))
}

fn mean_damage(view: &View, rolling: u32) -> i32 {
    let (mut trial, mut rng) = (unguarded(view), Rng::seeded(view.turn as u32));
    trial.rerolls = (trial.rerolls - 1).max(0);
    let sample = |_| {
        for (index, die) in trial.dice.iter_mut().enumerate() {
            let face = rng.between(1, 6) as u8;
            die.face = if is_in(rolling, index) { face } else { die.face };
        }
        trial.score().tally().damage()
    };
    (0..SAMPLES).map(sample).sum::<i32>() / SAMPLES as i32
}

/// How much the bot wants a ware, from 0 to 100.
pub fn appetite(kit: &Kit, ware: Ware) -> i32 {
    match ware {
        _ if kit.check_take(ware).is_err() => 0,
        Ware::Relic(relic) if relic.rarity == Some(Rarity::Rare) => 90,
        Ware::Relic(_) => 70,
        Ware::Level(Hand::ThreeAlike | Hand::SmallStraight | Hand::FullHouse | Hand::FourAlike) => 50,
        Ware::Level(_) => 30,
        Ware::Consumable(item) if matches!(item.effect, Effect::Heal(_)) && kit.hp * 2 < kit.max_hp => 75,
        Ware::Consumable(_) => 35,
    }
}
