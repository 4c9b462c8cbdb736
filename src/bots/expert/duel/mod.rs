//! The expert duellist: it solves its rerolls exactly, and prices every blow by the HP that it saves later.

pub mod build;
mod lattice;
mod outlook;
mod rerolls;

use crate::bots::duel::{self as casual, Finish, is_in};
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
    let blows = Blows::of(view);
    let pace = blows.pace(view);
    let finish = best_finish(view, pace);
    let reroll = blows.best_reroll(view, pace).filter(|&(gain, _)| gain > 0);
    if let Some(using) = best_use(view, pace, finish.worth + reroll.map_or(0, |(gain, _)| gain), reroll.is_some()) {
        return vec![Command::Use(using)];
    }
    let dice = 0..view.dice.len();
    if let Some((_, rolling)) = reroll {
        let misplaced = dice.filter(|&die| is_in(rolling, die) != view.dice[die].would_roll());
        return misplaced.map(Command::Hold).chain([Command::Roll]).collect();
    }
    let misplaced = dice.filter(|&die| is_in(finish.guards, die) != (view.dice[die].placement == Placement::Guard));
    let aim = (finish.target != view.target).then_some(Command::Target(finish.target));
    misplaced.map(Command::Guard).chain(aim).chain([Command::Strike]).collect()
}

fn best_finish(view: &View, pace: i32) -> Finish {
    let targets = (0..view.foes.len()).filter(|&target| view.foes[target].is_alive());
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
        trials.sort_by_cached_key(|(_, after)| -after.score().tally().damage());
        trials.into_iter().take(AIMS)
    });
    trials.map(gain).filter(|&(gain, _)| gain > 0).max_by_key(|&(gain, _)| gain).map(|(_, using)| using)
}
