//! The expert duellist: it solves its rerolls exactly, and prices every blow by the HP that it saves later.

pub mod build;
mod lattice;
mod outlook;
mod rerolls;

use crate::bots::duel::reckoning::{best_tap, damage_of, holds_for, is_in};
use crate::bots::duel::{self as casual, Finish, best_stroke};
use crate::rules::content::duel::{ConsumableEffect, DUEL};
use crate::rules::duel::{Command, Placement, Use, View};
use outlook::worth_of_striking;
use rerolls::Blows;

/// In hundredths of HP, like every worth here: what it keeps a consumable for.
const CONSUMABLE_WORTH: i32 = 600;
const REUSABLE_WORTH: i32 = 200;
/// Of the ways to aim a consumable, only the most damaging few are thought through.
const AIMS: usize = 3;

/// The taps of its next decision.
pub fn decide(view: &View) -> Vec<Command> {
    if !view.rolled || view.has_hidden_dice() {
        return vec![casual::choose(view)];
    }
    if let Some(tap) = best_tap(view) {
        return vec![tap];
    }
    let blows = Blows::of(view);
    let pace = blows.pace(view);
    let finish = best_finish(view, pace);
    let reroll = match blows.best_reroll(view, pace) {
        Some((gain, rolling)) if gain > 0 && !is_a_stand_that_holds(view, &finish) => Some((gain, rolling)),
        _ => None,
    };
    if reroll.is_none()
        && let Some(stroke) = best_stroke(view)
    {
        return vec![stroke];
    }
    if let Some(using) = best_use(view, pace, finish.worth + reroll.map_or(0, |(gain, _)| gain), reroll.is_some()) {
        return vec![Command::Use(using)];
    }
    if let Some((_, rolling)) = reroll {
        return holds_for(view, rolling).chain([Command::Roll]).collect();
    }
    let misplaced = (0..view.dice.len()).filter(|&die| is_in(finish.guards, die) != view.guards(die));
    let aim = (finish.target != view.target).then_some(Command::Target(finish.target));
    misplaced.map(Command::Guard).chain(aim).chain([Command::Strike]).collect()
}

/// Rerolls are planned with an endangered bearer on guard, so they would throw away a last stand that is already won.
fn is_a_stand_that_holds(view: &View, finish: &Finish) -> bool {
    let mut trial = View { target: finish.target, ..view.clone() };
    for (index, die) in trial.dice.iter_mut().enumerate() {
        die.placement = if is_in(finish.guards, index) { Placement::Guard } else { Placement::Free };
    }
    trial.has_last_stand() && trial.forecast().fallen.is_empty()
}

fn best_finish(view: &View, pace: i32) -> Finish {
    let targets = (0..view.foes.len()).filter(|&target| view.can_target(target));
    let finishes = targets.map(|target| casual::best_guards(view, target, &|trial| worth_of_striking(trial, pace)));
    finishes.max_by_key(|finish| finish.worth).expect("a duel that goes on has a foe")
}

/// The consumable that adds most to `worth`. One that acts on the strike waits until the rolling is done.
fn best_use(view: &View, pace: i32, worth: i32, rolls_on: bool) -> Option<Use> {
    let keeping = CONSUMABLE_WORTH / if view.kit.consumables.len() == DUEL.consumable_slots { 2 } else { 1 };
    let gain = |(using, after): (Use, View)| {
        let price = if using.item.reusable { REUSABLE_WORTH } else { keeping };
        let rolled_on = match using.item.effect {
            ConsumableEffect::Heal(amount) => return (view.kit.max_hp - view.kit.hp - amount, using),
            ConsumableEffect::Rerolls(_) | ConsumableEffect::Cleanse(_) => {
                Blows::of(&after).best_reroll(&after, pace).map(|(gain, _)| gain)
            }
            _ => None,
        };
        let paid = 100 * (after.hp_lost - view.hp_lost);
        (best_finish(&after, pace).worth + rolled_on.unwrap_or(0).max(0) - paid - price - worth, using)
    };
    let timely = view.kit.consumables.iter().filter(|item| !rolls_on || matches!(item.effect, ConsumableEffect::Lock));
    let trials = timely.flat_map(|&item| {
        let tried = |using| Some((using, view.clone().after(&Command::Use(using)).ok()?));
        let mut trials: Vec<(Use, View)> = view.uses(item).into_iter().filter_map(tried).collect();
        trials.sort_by_cached_key(|(_, after)| -damage_of(&after.score()));
        trials.into_iter().take(AIMS)
    });
    trials.map(gain).filter(|&(gain, _)| gain > 0).max_by_key(|&(gain, _)| gain).map(|(_, using)| using)
}
