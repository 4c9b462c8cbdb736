//! The powers of a boss or a lieutenant, as they bend the rules. `wielding.rs` has their acts.

use super::view::Power;
use super::{Line, Source, View, gold_in};
use crate::rules::content::Id;
use crate::rules::content::duel::{Form, Gain, Hand, RelicDef};
use crate::rules::content::run::PowerId;

/// What a reroll pays to a toll.
#[derive(Clone, Copy, Default)]
pub struct Toll {
    pub gold: i32,
    pub hp: i32,
}

impl View {
    /// Powers end with the chief who wields them.
    pub fn acting_powers(&self) -> impl Iterator<Item = (Power, Form)> {
        let chief_stands = self.foes.get(self.chief).is_some_and(|chief| chief.is_alive());
        let acting = if chief_stands { &self.powers[..] } else { &[] };
        acting.iter().map(|&power| (power, Form::of(power.id)))
    }

    /// The relic that a power has taken.
    pub fn seized(&self) -> Option<Id<RelicDef>> {
        let has_taken = self.acting_powers().any(|(power, form)| matches!(form, Form::Seize { .. }) && power.count > 0);
        if has_taken { self.kit.relics.last().copied() } else { None }
    }

    /// The face that is a trap this turn, and the power that laid it.
    pub fn trap(&self) -> Option<(PowerId, u8)> {
        let (power, _) = self.acting_powers().find(|(_, form)| *form == Form::Trap)?;
        Some((power.id, 1 + (self.turn - 1).rem_euclid(6) as u8))
    }

    /// What rolling now would pay.
    pub fn toll(&self) -> Toll {
        let charges = self.acting_powers().filter_map(|(_, form)| match form {
            Form::Charge { gold, hp } if self.rolled => Some((gold_in(self.mode, gold), hp)),
            _ => None,
        });
        match charges.last() {
            Some((gold, _)) if gold <= self.purse => Toll { gold, hp: 0 },
            Some((_, hp)) => Toll { gold: 0, hp },
            None => Toll::default(),
        }
    }

    pub(super) fn rerolls_lost_to_powers(&self) -> i32 {
        let lost = |(_, form)| match form {
            Form::Hurry { from, rerolls } if self.turn >= from => rerolls,
            _ => 0,
        };
        self.acting_powers().map(lost).sum()
    }

    pub(super) fn power_line(&self, struck: Hand) -> Option<Line> {
        self.acting_powers().find_map(|(power, form)| match form {
            Form::Fortify { percent, hand } if power.count == 0 && struck < hand => {
                Some(Line { source: Source::Power(power.id), gain: Gain::DamagePercent, amount: percent })
            }
            _ => None,
        })
    }

    /// The power that would raise a foe who has just been slain, and the HP that it would give.
    pub(super) fn raising(&self, foe: usize) -> Option<(PowerId, i32)> {
        if self.foes[foe].risen || foe != self.chief && !self.foes[self.chief].is_alive() {
            return None;
        }
        self.powers.iter().find_map(|power| match Form::of(power.id) {
            Form::Raise { percent } => Some((power.id, self.foes[foe].share(percent))),
            _ => None,
        })
    }
}
