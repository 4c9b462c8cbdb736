//! How a turn begins.

use super::executor::Executor;
use super::foe::MOST_COUNTED;
use super::{Die, Placement, Traces, Update, View, aiming, erasing, hexing, quirk, wielding};
use crate::rules::content::duel::{Bend, Gain, Hex, Law, Scheme};

/// `schemes` are those that the foes have just carried out.
pub(super) fn begin(duel: &mut Executor, schemes: &[Scheme]) {
    duel.update(Update::Turn { turn: MOST_COUNTED.min(duel.turn + 1), rolled: false });
    for die in 0..duel.dice.len().min(duel.kit.dice.len()) {
        duel.update_die(die, picked_up(duel, die));
    }
    erasing::begin_turn(duel);
    if let Some(Law::Mist(dice)) = duel.law() {
        hexing::hex_by_face(duel, Hex::Blind, dice);
    }
    if let Some(Law::Rime(dice)) = duel.law()
        && duel.turn > 1
    {
        hexing::hex_dice(duel, Hex::Freeze, dice, &|_, die| die);
    }
    quirk::begin_turn(duel);
    let mut snared = duel.rerolls_lost_to_quirks();
    for &scheme in schemes {
        match scheme {
            Scheme::Snare(taken) => snared += taken,
            Scheme::Hex(hex, dice) => hexing::hex_by_face(duel, hex, dice),
            Scheme::Shield(_) | Scheme::Rally(_) | Scheme::Mend(_) => {}
        }
    }
    wielding::begin_turn(duel);
    // Kept dice give way if nothing else is left to roll.
    if !duel.dice.iter().any(|die| die.would_roll()) {
        for die in 0..duel.dice.len() {
            duel.update_die(die, Die { placement: Placement::Free, ..duel.dice[die] });
        }
    }
    let rerolls = duel.kit.archetype.rerolls + duel.passive(Gain::Rerolls) - snared - duel.rerolls_lost_to_powers();
    let banked = if duel.has_bend(Bend::BanksRerolls) { duel.rerolls } else { 0 };
    let spare = MOST_COUNTED.min(duel.spare_rerolls + banked);
    duel.update(Update::Rerolls { left: rerolls.max(0), used: 0, spare });
    aiming::take_aim(duel);
}

/// A die for the new turn. Only the pencil's work and the Eraser's stay on it, or a relic's.
fn picked_up(view: &View, die: usize) -> Die {
    let old = view.dice[die];
    let seal = if (1..view.seal_turns()).contains(&old.traces.seal) { old.traces.seal + 1 } else { 0 };
    let stays = old.traces.kept || view.guards(die) && !old.is_hidden() && view.has_bend(Bend::KeepsGuards);
    Die {
        face: old.face,
        placement: if stays { Placement::Held } else { Placement::Free },
        element: if old.traces.kept { old.element } else { view.kit.dice[die].element },
        locked: seal > 0,
        hex: None,
        traces: Traces { seal, erased: old.traces.erased, ..Traces::default() },
    }
}
