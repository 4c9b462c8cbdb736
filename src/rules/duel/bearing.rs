//! Who bears each die, which marks show, and who is in danger.

use super::{Bearer, Foe, Placement, View};
use crate::rules::content::duel::{Bend, MarkEffect};
use crate::rules::die::Mark;

impl View {
    /// The living bearer of a die.
    pub fn bearer(&self, die: usize) -> Option<&Bearer> {
        self.bearers.get(die)?.as_ref().filter(|bearer| bearer.hp > 0)
    }

    /// Each living bearer, with their die.
    pub fn living_bearers(&self) -> impl Iterator<Item = (usize, &Bearer)> {
        (0..self.bearers.len()).filter_map(|die| Some((die, self.bearer(die)?)))
    }

    pub fn neighbours(&self, die: usize) -> impl Iterator<Item = usize> + use<> {
        let count = self.dice.len();
        [die.wrapping_sub(1), die + 1].into_iter().filter(move |&other| other < count)
    }

    /// Whether the bearers of two neighbouring dice have a bond, and both stand.
    pub fn are_bonded(&self, one: usize, other: usize) -> bool {
        self.bonds.contains(&one.min(other)) && self.bearer(one).is_some() && self.bearer(other).is_some()
    }

    /// The bearer's own mark on a face, or on a face without one, a bonded neighbour's.
    pub fn mark_at(&self, die: usize, face: u8) -> Option<Mark> {
        let own = self.bearer(die)?.mark(face);
        if own.is_some() || self.bonds.is_empty() {
            return own;
        }
        self.neighbours(die)
            .filter(|&other| self.are_bonded(die, other))
            .find_map(|friend| self.bearer(friend)?.mark(face))
    }

    /// The mark that a die shows now.
    pub fn mark_on(&self, die: usize) -> Option<Mark> {
        if self.dice[die].counts() { self.mark_at(die, self.dice[die].face) } else { None }
    }

    pub(super) fn shows(&self, die: usize, effect: MarkEffect) -> bool {
        self.mark_on(die).is_some_and(|mark| mark.id.effect == effect)
    }

    pub fn guards(&self, die: usize) -> bool {
        self.dice[die].placement == Placement::Guard
    }

    pub fn is_in_hand(&self, die: usize) -> bool {
        self.dice[die].counts() && (!self.guards(die) || self.strikes_from_guard(die))
    }

    fn strikes_from_guard(&self, die: usize) -> bool {
        let is_first = (0..die).all(|earlier| !self.guards(earlier));
        self.shows(die, MarkEffect::Vanguard) || is_first && self.has_bend(Bend::GuardStrikes)
    }

    /// The die that guards for this one: itself, or a neighbour who shelters it.
    pub fn protector(&self, die: usize) -> Option<usize> {
        if self.guards(die) {
            return Some(die);
        }
        self.neighbours(die).find(|&other| self.guards(other) && self.shows(other, MarkEffect::Shelter))
    }

    /// The foe whose blow is aimed at this die's bearer.
    pub fn attacker_of(&self, die: usize) -> Option<&Foe> {
        self.foes.iter().find(|foe| foe.aimed_at() == Some(die))
    }

    /// Whether the blow that is aimed at the die's bearer would kill them, were they not on guard.
    pub fn is_in_mortal_danger(&self, die: usize) -> bool {
        self.bearer(die).is_some_and(|bearer| self.attacker_of(die).is_some_and(|foe| foe.intent().damage >= bearer.hp))
    }

    pub fn makes_last_stand(&self, die: usize) -> bool {
        self.is_in_mortal_danger(die) && self.rolled && !self.dice[die].is_hidden() && self.protector(die).is_none()
    }

    pub fn has_last_stand(&self) -> bool {
        (0..self.dice.len()).any(|die| self.makes_last_stand(die))
    }

    /// The same duel with plain dice, for measuring what marks change.
    pub fn without_marks(&self) -> View {
        let mut plain = self.clone();
        for bearer in plain.bearers.iter_mut().flatten() {
            bearer.marks = Default::default();
        }
        for die in &mut plain.dice {
            die.traces.tapped = None;
        }
        plain
    }
}
