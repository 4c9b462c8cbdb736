//! Judges a ware by sparring with and without it.

use super::order::arrange;
use super::reckoning::{Aid, damage_of};
use crate::rules::content::duel::{Bend, Build, ConsumableEffect, Gain, Trigger};
use crate::rules::duel::{Die, Figure, Kit, Placement, Stroke, View, Ware};
use crate::rules::random::Rng;
use std::cell::RefCell;
use std::collections::VecDeque;
use std::ops::Range;

const DUELS: i32 = 6;
const TURNS: i32 = 3;
const KITS_REMEMBERED: usize = 32;
const USUAL_PURSE: i32 = 35;
/// Holding and rerolling is imagined as the best of this many whole rolls for each reroll.
const TRIES_PER_REROLL: i32 = 4;
/// What one point a turn is worth, in percent of the kit's damage.
const SIDE_WORTHS: [(Gain, i64); 7] = [
    (Gain::Block, 5),
    (Gain::Heal, 7),
    (Gain::MaxHp, 12),
    (Gain::Gold, 2),
    (Gain::Bleed, -7),
    (Gain::Stun, 35),
    (Gain::Strokes, 50),
];
/// In percent, as what sparring cannot show: a company, a pencil, or a foe's tricks.
const COMPANY_WORTH: i32 = 35;
const SAFEGUARD_WORTH: i32 = 20;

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
    let [with, without] = [with, without].map(sparred);
    let percent = with * 100 / without.max(1) - 100 + i64::from(unseen_percent(ware));
    // Flattens out towards 100, so that even the best wares keep their order.
    (base + (100 - base) * percent.max(-20) / (percent.max(0) + 40)).clamp(0, 100) as i32
}

/// A choice among wares tries the same few kits again and again, so the latest are remembered.
fn sparred(kit: Kit) -> i64 {
    thread_local!(static LATEST: RefCell<VecDeque<(Kit, i64)>> = const { RefCell::new(VecDeque::new()) });
    LATEST.with_borrow_mut(|latest| {
        if let Some(&(_, known)) = latest.iter().find(|(tried, _)| *tried == kit) {
            return known;
        }
        let found = power(kit.clone(), 0..DUELS, TURNS, &mut best_roll);
        latest.truncate(KITS_REMEMBERED - 1);
        latest.push_front((kit, found));
        found
    })
}

/// What a relic is guessed to add in real duels, beyond what sparring shows.
pub fn unseen_percent(ware: Ware) -> i32 {
    let Ware::Relic(relic) = ware else { return 0 };
    match relic.bend {
        _ if relic.build == Some(Build::Company) => COMPANY_WORTH,
        Some(Bend::SavesWalker(_)) => 2 * SAFEGUARD_WORTH,
        Some(Bend::HexProof | Bend::QuirkProof | Bend::Lawless | Bend::Climbs | Bend::BanksRerolls) => SAFEGUARD_WORTH,
        _ => 0,
    }
}

/// `None` if it cannot be had. A relic may be one that is owned already, and needs no free slot.
pub fn with_and_without(kit: &Kit, ware: Ware) -> Option<[Kit; 2]> {
    let (mut with, mut without) = (kit.clone(), kit.clone());
    if let Ware::Relic(relic) = ware {
        without.discard(ware);
        if !kit.relics.contains(&relic) {
            with.take(ware);
        }
    } else {
        kit.check_take(ware).ok()?;
        with.take(ware);
    }
    arrange(&mut with);
    arrange(&mut without);
    Some([with, without])
}

/// Leaves the dice as a turn with so many rerolls would.
pub type Roller<'a> = &'a mut dyn FnMut(&mut View, i32, &mut Rng);

/// The damage of some imagined duels, with the other gains priced in. Relics grow as these go by.
pub fn power(mut kit: Kit, duels: Range<i32>, turns: i32, roll: Roller) -> i64 {
    let (mut damage, mut side) = (0, 0);
    for duel in duels.clone() {
        let mut view = View { purse: USUAL_PURSE, ..View::sparring(kit) };
        view.kit.hp = view.kit.max_hp * 3 / 4;
        view.foes.extend((duel % 2 == 0).then(|| view.foes[0].clone()));
        let (rerolls, dice) = (view.rerolls + view.spare_rerolls / turns, view.dice.clone());
        for turn in 1..=turns {
            (view.turn, view.rolled) = (turn, true);
            view.dice.clone_from(&dice);
            // The pencil's one stroke is drawn in the second turn.
            view.pencil.charges = i32::from(turn == 1);
            view.drawn = if turn == 1 { Vec::new() } else { vec![Stroke { figure: Figure::Seal, on: vec![0] }] };
            let rng = &mut Rng::seeded((duel * turns + turn) as u32);
            view.imbue(&mut Rng::seeded(rng.below(1 << 20) as u32));
            roll(&mut view, rerolls, rng);
            guard(&mut view, turn == turns);
            let mut score = view.score();
            damage += i64::from(damage_of(&score) + score.total(Gain::Sweep) * view.foes.len() as i32);
            damage += i64::from(Aid::of(&view, &score).damage);
            score.lines.extend(view.relic_lines(&|trigger| is_imagined(trigger, &view, turn == turns)));
            damage += leave_statuses(&mut view);
            side += SIDE_WORTHS.iter().map(|&(gain, worth)| worth * i64::from(score.total(gain))).sum::<i64>();
            view.collect(&score);
            view.last_hand = score.hand;
            view.streak = 1;
        }
        kit = view.kit;
    }
    damage * (100 * duels.len() as i64 * i64::from(turns) + side).max(1)
}

/// Whether something other than the strike is taken to happen in this turn.
fn is_imagined(trigger: Trigger, view: &View, is_last: bool) -> bool {
    let guards = (0..view.dice.len()).filter(|&die| view.guards(die)).count();
    match trigger {
        Trigger::Victory => is_last,
        Trigger::Kill => is_last || view.turn == view.foes.len() as i32 && view.turn > 1,
        Trigger::Reroll => view.rerolls_used > 0,
        Trigger::Stroke => view.turn == 2,
        Trigger::Parry => !is_last && guards > 0,
        Trigger::Wound => !is_last && guards < 2,
        Trigger::Strike | Trigger::DuelStart | Trigger::Death | Trigger::Always => false,
    }
}

/// Puts on guard each die that costs the strike little there, and one at least if it `must`.
fn guard(view: &mut View, must: bool) {
    let is_rewarded = view.kit.relics.iter().any(|relic| relic.build == Some(Build::Guard));
    for guards in 0..if is_rewarded { 3 } else { usize::from(must) } {
        let now = damage_of(&view.score());
        let mut best = None;
        for die in 0..view.dice.len() {
            if !view.guards(die) {
                view.dice[die].placement = Placement::Guard;
                best = best.max(Some((damage_of(&view.score()), die)));
                view.dice[die].placement = Placement::Free;
            }
        }
        match best {
            Some((then, die)) if then >= now - now / 10 || must && guards == 0 => {
                view.dice[die].placement = Placement::Guard
            }
            _ => return,
        }
    }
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
