//! The forms that the bosses' powers take in a duel.

use super::Hand;
use super::foes::{FoeDef, Rhythm};
use crate::rules::content::power::PowerId;
use crate::rules::content::table::Id;
use serde::Deserialize;
use std::collections::BTreeMap;
use strum::IntoStaticStr;

#[derive(Clone, Copy, PartialEq, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
#[strum(serialize_all = "snake_case")]
pub enum Form {
    /// A fallen helper's place is filled. `foe` is the one who waits in reserve.
    Summon { foe: Id<FoeDef>, turns: Rhythm },
    /// The last relic is taken, until one strike is worth this percentage of the chief's HP.
    Seize { percent: i32, turns: Rhythm },
    /// Each turn from this one on has fewer rerolls.
    Hurry { from: i32, rerolls: i32 },
    /// One die is bitten each turn, unless it guards.
    Hunt { bite: i32 },
    /// A die that falls on the turn's trapped face is locked there.
    Trap,
    /// One more die is locked each turn, until a strike leaves a reroll unspent.
    Entangle { most: i32 },
    /// The best die can do nothing but guard.
    Silence { turns: Rhythm },
    /// A reroll costs gold, or HP once the purse is empty.
    Charge { gold: i32, hp: i32 },
    /// Strikes deal this percentage until one is of this hand or better. Each new phase raises the wall again.
    Fortify { percent: i32, hand: Hand },
    /// Some dice are blind.
    Shroud { dice: i32, turns: Rhythm },
    /// A slain foe rises once, with this percentage of its HP less the overkill.
    Raise { percent: i32 },
    /// A rock hangs over a die, and hits the Walker by the pips that the die ends on.
    Drop { per_pip: i32, turns: Rhythm },
    /// One die rolls with every reroll.
    Toss,
    /// One more die burns each turn, until a burning die guards.
    Kindle { most: i32 },
    /// Every foe's hits grow after a turn in which none fell or staggered.
    Drum { might: i32 },
}

#[derive(Deserialize)]
pub struct Forms(pub BTreeMap<PowerId, Form>);

sheet!(FORMS: Forms = "duel/powers.json");

impl Form {
    pub fn of(power: PowerId) -> Form {
        FORMS.0[&power]
    }
}
