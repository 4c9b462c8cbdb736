//! What a strike, a charm or a consumable can do to a foe, and a foe to the Walker.

use super::executor::Executor;
use super::foe::MOST_COUNTED;
use super::{Event, Update, breaking};
use crate::rules::content::Id;
use crate::rules::content::duel::{Ailment, Bend, ElementDef, Quirk};

/// Returns the overkill. A phase that breaks leaves none. The status of an `element` goes through a shield.
pub(super) fn hit(duel: &mut Executor, foe: usize, amount: i32, element: Option<Id<ElementDef>>) -> i32 {
    let amount = duel.softened(foe, amount, element.is_some());
    let absorbed = if element.is_none() { amount.min(duel.foes[foe].shield) } else { 0 };
    let damage = (amount - absorbed).min(duel.foes[foe].hp);
    duel.emit(Event::Hit { foe, damage, absorbed, element });
    if duel.foes[foe].is_alive() {
        0
    } else if duel.foes[foe].has_another_phase() {
        duel.emit(Event::PhaseBroken { foe });
        0
    } else {
        duel.emit(Event::Slain { foe });
        raise(duel, foe, amount - absorbed - damage)
    }
}

/// A power may raise a slain foe, unless the overkill keeps it down. Returns what is left of the overkill.
fn raise(duel: &mut Executor, foe: usize, overkill: i32) -> i32 {
    if let Some((quirk, hp)) = duel.revival(foe) {
        duel.emit(Event::Quirked { foe, quirk });
        rise(duel, foe, hp);
        return 0;
    }
    let Some((power, hp)) = duel.raising(foe) else { return overkill };
    if overkill >= hp {
        return overkill - hp;
    }
    duel.emit(Event::Wielded(power));
    rise(duel, foe, hp - overkill);
    0
}

fn rise(duel: &mut Executor, foe: usize, hp: i32) {
    duel.emit(Event::Rose { foe, hp });
    duel.update(Update::Risen { foe, risen: true });
    duel.update(Update::Stunned { foe, stunned: true });
}

/// Uses up as much of `block` as it can.
pub(super) fn hit_walker(duel: &mut Executor, foe: usize, damage: i32, block: &mut i32) {
    if damage > 0 && duel.kit.hp > 0 {
        let blocked = damage.min(*block);
        *block -= blocked;
        duel.emit(Event::Attacked { foe, damage: (damage - blocked).min(duel.kit.hp), blocked });
        if duel.kit.hp == 0 {
            breaking::save_the_walker(duel);
        }
    }
}

pub(super) fn embolden(duel: &mut Executor, amount: i32) {
    for foe in duel.living() {
        strengthen(duel, foe, amount);
    }
}

pub(super) fn strengthen(duel: &mut Executor, foe: usize, amount: i32) {
    duel.update(Update::Might { foe, might: MOST_COUNTED.min(duel.foes[foe].might.saturating_add(amount)) });
}

pub(super) fn inflict(duel: &mut Executor, foe: usize, element: Id<ElementDef>, more: i32) {
    if duel.foes[foe].quirks().any(|quirk| matches!(quirk, Quirk::Warded)) {
        return;
    }
    let amount = MOST_COUNTED.min(duel.foes[foe].statuses.get(&element).unwrap_or(&0) + more);
    duel.update(Update::Status { foe, element, amount: Some(amount) });
}

/// Statuses of this ailment have had their effect, and only what lingers of them stays.
pub(super) fn fade(duel: &mut Executor, foe: usize, ailment: Ailment) {
    // A chill that never wore off would let a duel go on for ever.
    if ailment != Ailment::Weakens && duel.has_bend(Bend::StatusesLast) {
        return;
    }
    let statuses: Vec<_> = duel.foes[foe].statuses_that(ailment).collect();
    for (element, amount) in statuses {
        let left = amount * element.lingers / 100;
        duel.update(Update::Status { foe, element, amount: if left > 0 { Some(left) } else { None } });
    }
}

pub(super) fn aim_at_the_living(duel: &mut Executor) {
    if let Some(foe) = duel.next_target()
        && foe != duel.target
    {
        duel.update(Update::Target(foe));
    }
}
