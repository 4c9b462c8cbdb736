//! The bosses' powers, in their forms for a duel.

use super::phrase::key;
use crate::rules::content::duel::{DUEL, Form, Rhythm};
use crate::rules::content::run::PowerId;
use crate::rules::duel::gold_in;
use crate::rules::terms::Mode;
use crate::text::{tr, word};

/// With a Journey's prices.
pub fn power(power: PowerId) -> String {
    power_in(power, Mode::Journey)
}

pub fn power_in(power: PowerId, mode: Mode) -> String {
    let form = Form::of(power);
    let key = key("power", form);
    match form {
        Form::Summon { turns, .. } | Form::Silence { turns } => tr!(key, when = rhythm(turns)),
        Form::Seize { percent: n, turns } | Form::Shroud { dice: n, turns } | Form::Drop { per_pip: n, turns } => {
            tr!(key, when = rhythm(turns), n = n)
        }
        Form::Hurry { from, rerolls } => tr!(key, turn = from, n = rerolls),
        Form::Charge { gold, hp } => tr!(key, gold = gold_in(mode, gold), hp = hp),
        Form::Fortify { percent, hand } => tr!(key, n = percent, hand = word("hand", hand)),
        Form::Entangle { most: n } | Form::Raise { percent: n } | Form::Drum { might: n } => tr!(key, n = n),
        Form::Kindle { most } => tr!(key, n = most, hp = DUEL.burn_cost),
        Form::Hunt { .. } | Form::Trap | Form::Toss => tr!(key),
    }
}

pub(super) fn rhythm(turns: Rhythm) -> String {
    tr!("duel.rhythm", every = turns.every, from = turns.from)
}

/// What the Eraser does beside its law.
pub fn erasing() -> String {
    tr!("duel.erasing", n = DUEL.eraser.faces, when = rhythm(DUEL.eraser.strokes))
}
