//! What the powers do as a turn begins and as it ends.

use super::executor::Executor;
use super::view::Power;
use super::{Event, Hazard, Score, Traces, Update, View, blow, hexing};
use crate::rules::content::duel::{Form, Hex};
use crate::rules::content::run::PowerId;

pub(super) fn begin_turn(duel: &mut Executor) {
    let turn = duel.turn;
    for (power, form) in duel.acting_powers().collect::<Vec<_>>() {
        match form {
            Form::Summon { turns, .. } if turns.has(turn) => summon(duel, power.id),
            Form::Seize { turns, .. } if turns.has(turn) && power.count == 0 => {
                duel.emit(Event::Wielded(power.id));
                set_count(duel, power, 1);
            }
            Form::Hurry { from, .. } if turn == from => duel.emit(Event::Wielded(power.id)),
            Form::Hunt { .. } => endanger(duel, Hazard::Hunted, &weakest_first),
            Form::Silence { turns } if turns.has(turn) => {
                duel.emit(Event::Wielded(power.id));
                endanger(duel, Hazard::Silenced, &best_first);
            }
            Form::Drop { turns, .. } if turns.has(turn) => endanger(duel, Hazard::Rock, &in_turn),
            Form::Toss => endanger(duel, Hazard::Tossed, &in_turn),
            Form::Shroud { dice, turns } if turns.has(turn) => {
                duel.emit(Event::Wielded(power.id));
                hexing::hex_by_face(duel, Hex::Blind, dice);
            }
            Form::Entangle { .. } if power.count > 0 => {
                duel.emit(Event::Wielded(power.id));
                hexing::hex_dice(duel, Hex::Lock, power.count, &|view, die| die.min(view.dice.len() - 1 - die));
            }
            Form::Kindle { .. } => {
                duel.emit(Event::Wielded(power.id));
                hexing::hex_dice(duel, Hex::Burn, power.count + 1, &|view, die| die.abs_diff(view.dice.len() / 2));
            }
            _ => {}
        }
    }
}

/// The foes have answered, and the dice still lie as they were struck. `block` is what is left of the turn's.
pub(super) fn end_turn(duel: &mut Executor, score: &Score, block: &mut i32) {
    let chief = duel.chief;
    for (power, form) in duel.acting_powers().collect::<Vec<_>>() {
        match form {
            Form::Hunt { bite } => hunt(duel, power.id, duel.foes[chief].scale.of_damage(bite), block),
            Form::Drop { per_pip, .. } => {
                if let Some(die) = duel.dice.iter().find(|die| die.traces.hazard == Some(Hazard::Rock)) {
                    let damage = per_pip * i32::from(die.face);
                    duel.emit(Event::Wielded(power.id));
                    blow::hit_walker(duel, chief, damage, block);
                }
            }
            Form::Seize { percent, .. } if score.tally().damage() >= duel.foes[chief].share(percent) => {
                set_count(duel, power, 0);
            }
            Form::Fortify { .. } if duel.broke_phase_of(chief) => set_count(duel, power, 0),
            Form::Fortify { hand, .. } if score.hand >= Some(hand) => set_count(duel, power, 1),
            Form::Entangle { .. } if duel.rerolls > 0 => set_count(duel, power, 0),
            Form::Entangle { most } => set_count(duel, power, most.min(power.count + 1)),
            Form::Kindle { most } => {
                let is_smothered =
                    (0..duel.dice.len()).any(|die| duel.guards(die) && duel.dice[die].hex == Some(Hex::Burn));
                set_count(duel, power, if is_smothered { 0 } else { (most - 1).min(power.count + 1) });
            }
            Form::Drum { might } if !duel.has_felled_or_staggered() => {
                duel.emit(Event::Wielded(power.id));
                blow::embolden(duel, might);
            }
            _ => {}
        }
    }
}

fn set_count(duel: &mut Executor, power: Power, count: i32) {
    if count != power.count {
        duel.update(Update::Power(Power { count, ..power }));
    }
}

fn summon(duel: &mut Executor, power: PowerId) {
    if let Some(foe) = duel.foes.iter().position(|foe| !foe.is_alive()) {
        duel.emit(Event::Wielded(power));
        duel.emit(Event::Rose { foe, hp: duel.foes[foe].max_hp() });
    }
}

/// A bite leaves a bearer their last HP, and the Walker takes the rest.
fn hunt(duel: &mut Executor, power: PowerId, bite: i32, block: &mut i32) {
    let Some(die) = duel.dice.iter().position(|die| die.traces.hazard == Some(Hazard::Hunted)) else { return };
    if duel.protector(die).is_some() {
        return;
    }
    duel.emit(Event::Wielded(power));
    let foe = duel.chief;
    let damage = duel.bearer(die).map_or(0, |bearer| bite.min(bearer.hp - 1));
    if damage > 0 {
        duel.emit(Event::Wounded { foe, die, damage });
    }
    blow::hit_walker(duel, foe, bite - damage, block);
}

/// Puts a hazard on the die that comes first in `order`, of those with no other and no seal.
fn endanger(duel: &mut Executor, hazard: Hazard, order: &dyn Fn(&View, usize) -> i32) {
    let is_clear = |die: &usize| duel.dice[*die].traces.hazard.is_none() && duel.dice[*die].traces.seal == 0;
    if let Some(die) = (0..duel.dice.len()).filter(is_clear).min_by_key(|&die| order(duel, die)) {
        duel.update(Update::Traces { die, traces: Traces { hazard: Some(hazard), ..duel.dice[die].traces } });
    }
}

/// Where nobody bears the dice, the weakest is the one that last fell lowest.
fn weakest_first(view: &View, die: usize) -> i32 {
    view.bearer(die).map_or(i32::MAX / 2 + i32::from(view.dice[die].face), |bearer| bearer.hp)
}

/// The best die has the most marks and changes.
fn best_first(view: &View, die: usize) -> i32 {
    let marks = view.bearer(die).map_or(0, |bearer| bearer.all_marks().count());
    -((marks + view.kit.dice[die].changes().count()) as i32)
}

fn in_turn(view: &View, die: usize) -> i32 {
    (die as i32 - view.turn).rem_euclid(view.dice.len() as i32)
}
