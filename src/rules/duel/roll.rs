//! Rolling the dice, which is all that is random in a duel.

use super::executor::Executor;
use super::foe::MOST_COUNTED;
use super::{Die, Event, Placement, Update, View};
use crate::rules::content::Id;
use crate::rules::content::duel::{ElementDef, Gain, Hex, Law};
use crate::rules::random::Rng;

/// A die, and the face that it fell on.
type Fall = (usize, u8);

pub(super) fn roll(duel: &mut Executor, rng: &mut Rng) {
    let cost = duel.roll_cost();
    let gold = duel.toll().gold;
    let mut falls = throw(duel, &|die| duel.dice[die].would_roll(), rng);
    if duel.rolled {
        duel.update(reroll_spent(duel));
        alert_the_wary(duel);
        bind_the_held(duel);
    } else {
        imbue(duel, rng);
        lock_the_hexed(duel);
    }
    if duel.rerolls == 0 {
        falls.extend(turn_up(duel, rng));
    }
    land(duel, falls);
    if cost > 0 {
        duel.emit(Event::Burned { hp: cost });
    }
    if gold > 0 {
        duel.emit(Event::Spent { gold });
    }
}

pub(super) fn reveal(duel: &mut Executor, rng: &mut Rng) {
    duel.update(Update::Rerolls { left: 0, used: duel.rerolls_used, spare: duel.spare_rerolls });
    let falls = turn_up(duel, rng);
    land(duel, falls);
}

/// The turn's own rerolls go before the spare ones. One that is paid for in HP takes neither.
pub(super) fn reroll_spent(view: &View) -> Update {
    let used = view.rerolls_used + 1;
    if view.rerolls > 0 {
        Update::Rerolls { left: view.rerolls - 1, used, spare: view.spare_rerolls }
    } else {
        Update::Rerolls { left: 0, used, spare: (view.spare_rerolls - 1).max(0) }
    }
}

pub(super) fn throw(view: &View, is_thrown: &dyn Fn(usize) -> bool, rng: &mut Rng) -> Vec<Fall> {
    let mut falls = Vec::new();
    for index in 0..view.dice.len().min(view.kit.dice.len()) {
        // A face is drawn for every die, so that holding one never changes what another rolls.
        let face = view.fall(index, rng.between(1, 6) as u8);
        if is_thrown(index) {
            falls.push((index, face));
        }
    }
    falls
}

fn turn_up(duel: &mut Executor, rng: &mut Rng) -> Vec<Fall> {
    let falls = throw(duel, &|die| duel.dice[die].is_hidden(), rng);
    for &(die, _) in &falls {
        duel.update(Update::Hex { die, hex: None });
    }
    falls
}

pub(super) fn land(duel: &mut Executor, falls: Vec<Fall>) {
    let (dice, faces) = falls.iter().copied().unzip();
    duel.emit(Event::Rolled { dice, faces });
    let Some((power, trapped)) = duel.trap() else { return };
    let caught: Vec<usize> = falls.into_iter().filter(|&(_, face)| face == trapped).map(|(die, _)| die).collect();
    if !caught.is_empty() {
        duel.emit(Event::Wielded(power));
    }
    for die in caught {
        duel.update_die(die, Die { hex: Some(Hex::Lock), locked: true, ..duel.dice[die] });
    }
}

/// Lets elements fall on the dice that have none of their own.
pub(super) fn imbue(duel: &mut Executor, rng: &mut Rng) {
    let percent = duel.element_percent + duel.passive(Gain::ElementPercent);
    let plain: Vec<usize> = (0..duel.dice.len()).filter(|&die| duel.dice[die].element.is_none()).collect();
    let mut count = plain.iter().filter(|_| rng.percent(percent)).count();
    if duel.kit.archetype.paired_elements {
        let own = duel.dice.len() - plain.len();
        count = (own + count).next_multiple_of(2).min(duel.dice.len() / 2 * 2).saturating_sub(own);
    }
    let elements: Vec<Id<ElementDef>> = Id::all().collect();
    for die in rng.sample(plain, count) {
        duel.update(Update::Element { die, element: rng.pick(&elements).copied() });
    }
}

fn lock_the_hexed(duel: &mut Executor) {
    for die in 0..duel.dice.len() {
        if duel.dice[die].hex == Some(Hex::Lock) {
            duel.update(Update::Locked { die, locked: true });
        }
    }
}

fn bind_the_held(duel: &mut Executor) {
    for die in 0..duel.dice.len() {
        if duel.law() == Some(Law::Vow) && duel.dice[die].placement == Placement::Held && !duel.dice[die].is_tossed() {
            duel.update_die(die, Die { locked: true, ..duel.dice[die] });
        }
    }
}

fn alert_the_wary(duel: &mut Executor) {
    if duel.law().is_none() {
        return;
    }
    for foe in duel.living() {
        if let Some(Law::Wary(more)) = duel.foes[foe].law() {
            duel.update(Update::Shield { foe, shield: MOST_COUNTED.min(duel.foes[foe].shield + more) });
        }
    }
}
