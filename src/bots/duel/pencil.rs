//! When to draw, and what. Both duellists ask once their rolling is done.

use super::reckoning::{hp_worth, opened, punch};
use crate::rules::content::duel::DUEL;
use crate::rules::duel::{Command, Figure, Stroke, View, gold_in};
use crate::rules::random::Rng;

/// What a stroke must add, as a percentage of the strike, in the first turns and in any later one.
const WANTED_PERCENT: [i32; 3] = [50, 30, 10];
/// A seal goes on paying, and so is worth this many of its first turn.
const SEAL_TURNS_WORTH: i32 = 3;
/// A face that is drawn back adds this percentage to the strikes to come.
const BLANK_PERCENT: i32 = 8;
const GOLD_PER_HP: i32 = 4;
const IMAGINED_REDRAWS: i32 = 3;

pub fn best_stroke(view: &View) -> Option<Command> {
    let strokes = view.strokes();
    if strokes.is_empty() {
        return None;
    }
    let open = opened(view);
    let now = punch(&open);
    let wanted = now * WANTED_PERCENT[(view.turn as usize - 1).min(WANTED_PERCENT.len() - 1)] / 100;
    // Against the Eraser a stroke is kept until there is enough to draw back.
    let wanted = if view.erased().is_some() { now * WANTED_PERCENT[0] / 100 } else { wanted };
    let pips = |stroke: &Stroke| stroke.changed().iter().map(|&die| view.dice[die].face).sum::<u8>();
    let gains = strokes.into_iter().filter_map(|stroke| Some((gain(&open, now, &stroke)?, stroke)));
    let (gain, stroke) = gains.max_by_key(|(gain, stroke)| (*gain, pips(stroke)))?;
    (gain > wanted).then_some(Command::Pencil(stroke))
}

fn gain(open: &View, now: i32, stroke: &Stroke) -> Option<i32> {
    let mut after = open.clone().after(&Command::Pencil(stroke.clone())).ok()?;
    if after.outcome.is_some() {
        return Some(i32::MAX);
    }
    after = opened(&after);
    let then = if stroke.figure == Figure::Redraw { redrawn(&mut after, stroke) } else { punch(&after) };
    let needed = needed(open);
    let mut gain = then.min(needed) - now.min(needed);
    if now < needed && then >= needed {
        gain += incoming(open) * hp_worth(open);
    } else if stroke.figure == Figure::Seal {
        gain *= SEAL_TURNS_WORTH;
    } else if stroke.figure == Figure::Dodge && now < needed {
        let awaits_worse = open.deadly && open.turn < DUEL.aimed.deadly.from;
        gain = if awaits_worse { 0 } else { gain + (incoming(open) - incoming(&after)) * hp_worth(open) };
    }
    let price = open.price_of(stroke) * hp_worth(open) / gold_in(open.mode, GOLD_PER_HP);
    Some(gain + now * open.blanks() * BLANK_PERCENT / 100 - price)
}

/// The damage beyond which a strike does no more.
fn needed(view: &View) -> i32 {
    let target = &view.foes[view.target];
    if target.hp_left() > target.hp {
        return target.hp + target.shield;
    }
    view.foes.iter().map(|foe| foe.hp + foe.shield).sum()
}

fn incoming(view: &View) -> i32 {
    view.foes.iter().filter(|foe| foe.is_alive()).map(|foe| foe.intent().damage * foe.intent().hits).sum()
}

/// The mean of some imagined redrawings.
fn redrawn(trial: &mut View, stroke: &Stroke) -> i32 {
    let mut rng = Rng::seeded(trial.turn as u32);
    let mut fall = || {
        for &die in &stroke.on {
            trial.dice[die].face = trial.kit.dice[die].face(rng.between(1, 6) as u8);
        }
        punch(trial)
    };
    let bests = (0..IMAGINED_REDRAWS).filter_map(|_| (0..DUEL.pencil.redraws).map(|_| fall()).max());
    bests.sum::<i32>() / IMAGINED_REDRAWS
}
