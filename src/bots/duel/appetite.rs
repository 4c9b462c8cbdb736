//! Judges a ware by sparring with and without it.

use crate::rules::content::duel::{ConsumableEffect, Gain, Trigger};
use crate::rules::duel::{Die, Kit, Placement, View, Ware};
use crate::rules::random::Rng;
use std::ops::Range;

const DUELS: i32 = 6;
const TURNS: i32 = 3;
/// Holding and rerolling is imagined as the best of this many whole rolls for each reroll.
const TRIES_PER_REROLL: i32 = 4;
/// What one point a turn is worth, in percent of the kit's damage.
const SIDE_WORTHS: [(Gain, i64); 4] = [(Gain::Block, 5), (Gain::Heal, 7), (Gain::MaxHp, 12), (Gain::Gold, 2)];

/// How much the bot wants a ware, or wants to keep it, from 0 to 100.
pub fn appetite(kit: &Kit, ware: Ware) -> i32 {
    let base = match ware {
        Ware::Consumable(item) if matches!(item.effect, ConsumableEffect::Heal(_)) && kit.hp * 2 < kit.max_hp => {
            return 70;
        }
        Ware::Consumable(_) => return 30,
        Ware::Relic(_) => 40,
        Ware::Level(_) | Ware::Die(..) => 30,
    };
    let Some([with, without]) = with_and_without(kit, ware) else { return 0 };
    let [with, without] = [with, without].map(|kit| power(kit, 0..DUELS, TURNS, &mut best_roll));
    let percent = with * 100 / without.max(1) - 100;
    // Flattens out towards 100, so that even the best wares keep their order.
    (base + (100 - base) * percent.max(-20) / (percent.max(0) + 40)).clamp(0, 100) as i32
}

/// `None` if it cannot be had. A relic may be one that is owned already, and needs no free slot.
pub fn with_and_without(kit: &Kit, ware: Ware) -> Option<[Kit; 2]> {
    let (mut with, mut without) = (kit.clone(), kit.clone());
    if let Ware::Relic(relic) = ware {
        without.discard(ware);
        with.relics.extend((!kit.relics.contains(&relic)).then_some(relic));
    } else {
        kit.check_take(ware).ok()?;
        with.take(ware);
    }
    Some([with, without])
}

/// Leaves the dice as a turn with so many rerolls would.
pub type Roller<'a> = &'a mut dyn FnMut(&mut View, i32, &mut Rng);

/// The damage of some imagined duels, with the other gains priced in. Relics grow as these go by.
pub fn power(mut kit: Kit, duels: Range<i32>, turns: i32, roll: Roller) -> i64 {
    let (mut damage, mut side) = (0, 0);
    for duel in duels.clone() {
        let mut view = View::sparring(kit);
        view.foes.extend((duel % 2 == 0).then(|| view.foes[0].clone()));
        let (rerolls, dice) = (view.rerolls + view.spare_rerolls / turns, view.dice.clone());
        for turn in 1..=turns {
            (view.turn, view.rolled) = (turn, true);
            view.dice.clone_from(&dice);
            view.dice[0].placement = if turn == turns { Placement::Guard } else { Placement::Free };
            let rng = &mut Rng::seeded((duel * turns + turn) as u32);
            view.imbue(&mut Rng::seeded(rng.below(1 << 20) as u32));
            roll(&mut view, rerolls, rng);
            let mut score = view.score();
            if turn == turns {
                score.lines.extend(view.relic_lines(&|trigger| trigger == Trigger::Victory));
            }
            damage += i64::from(score.tally().damage() + score.total(Gain::Sweep) * view.foes.len() as i32);
            damage += leave_statuses(&mut view);
            side += SIDE_WORTHS.iter().map(|&(gain, worth)| worth * i64::from(score.total(gain))).sum::<i64>();
            view.collect(&score);
            view.last_hand = score.hand;
            view.streak = 1;
        }
        kit = view.kit;
    }
    damage * (100 * duels.len() as i64 * i64::from(turns) + side)
}

/// Leaves the dice on the best of their tries.
fn best_roll(view: &mut View, rerolls: i32, rng: &mut Rng) {
    let mut best: (i32, Vec<Die>, i32) = (-1, Vec::new(), 0);
    for attempt in 0..=rerolls * TRIES_PER_REROLL {
        let used = (attempt + TRIES_PER_REROLL - 1) / TRIES_PER_REROLL;
        (view.rerolls, view.rerolls_used) = (rerolls - used, used);
        for (die, make) in view.dice.iter_mut().zip(&view.kit.dice) {
            die.face = make.face(rng.between(1, 6) as u8);
        }
        let damage = view.score().tally().damage();
        if damage > best.0 {
            best = (damage, view.dice.clone(), used);
        }
    }
    (_, view.dice, view.rerolls_used) = best;
    view.rerolls = rerolls - view.rerolls_used;
}

/// Returns roughly the damage that they go on to do.
fn leave_statuses(view: &mut View) -> i64 {
    let elements: Vec<_> = view.dice.iter().filter_map(|&die| view.element_of(die)).collect();
    view.foes[0].statuses = elements.iter().map(|&element| (element, element.amount)).collect();
    let total: i32 = elements.iter().map(|element| element.amount).sum();
    i64::from(total * (100 + view.passive(Gain::StatusPercent)) / 100)
}
