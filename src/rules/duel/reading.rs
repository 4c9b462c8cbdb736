//! What the dice count as: their faces and their elements.

use super::hand::Faces;
use super::{Die, Source, View};
use crate::rules::content::Id;
use crate::rules::content::duel::{
    Bend, ConsumableDef, ConsumableEffect, ElementDef, FACES, Gain, Hand, MarkEffect, Timing,
};

pub(super) const MOST_DICE: usize = 6;

/// Some of the dice, a bit for each.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct DiceSet(u8);

impl DiceSet {
    pub fn has(self, die: usize) -> bool {
        self.0 >> die & 1 == 1
    }

    fn add(&mut self, die: usize) {
        self.0 |= 1 << die;
    }
}

/// The hand's faces, in the ways that they are read.
#[derive(Clone, Copy)]
pub(super) struct Reading {
    /// As they were rolled, which is how relics read them.
    pub rolled: Faces,
    /// For hands of dice alike, in which a mark may count a die twice.
    alike: Faces,
    /// For straights, in which a mark may move a die by one.
    runs: Faces,
    /// The face that each die has in `runs`.
    steps: [u8; MOST_DICE],
}

impl Reading {
    /// Every hand that the dice make, highest first.
    pub fn hands(&self) -> impl Iterator<Item = Hand> + use<> {
        self.alike.hands(self.runs)
    }
}

impl View {
    pub fn element_of(&self, die: Die) -> Option<Id<ElementDef>> {
        let by_face = self.rolled && !die.is_hidden() && self.passive(Gain::FaceElements) > 0;
        die.element_or_by_face(by_face)
    }

    pub(super) fn hand_elements(&self) -> Vec<Id<ElementDef>> {
        let by_face = self.passive(Gain::FaceElements) > 0;
        self.hand_dice().filter_map(|die| die.element_or_by_face(by_face)).collect()
    }

    /// How many dice one of this face counts as.
    pub(super) fn weight(&self, face: u8) -> i32 {
        let doubles =
            |item: &Id<ConsumableDef>| matches!(item.effect, ConsumableEffect::CountTwice(twice) if twice == face);
        1 + i32::from(self.readied.iter().any(doubles))
    }

    pub(super) fn faces(&self) -> Faces {
        let mut faces = self.faces_shown();
        if let Some((face, _)) = self.ghost_die() {
            faces.add(face, 1);
        }
        faces
    }

    fn faces_shown(&self) -> Faces {
        let mut faces = Faces::for_straights(self.passive(Gain::ShortRuns), self.has_bend(Bend::Wraps));
        self.hand_dice().for_each(|die| faces.add(die.face, self.weight(die.face)));
        faces
    }

    /// The face of the die that is not there, and what brings it.
    pub(super) fn ghost_die(&self) -> Option<(u8, Source)> {
        if !self.has_bend(Bend::GhostDie) {
            return None;
        }
        let faces = self.faces_shown();
        let commonest = FACES.filter(|&face| faces.showing(face) > 1).max_by_key(|&face| faces.showing(face))?;
        Some((commonest, self.source_of(Bend::GhostDie)))
    }

    pub(super) fn reading(&self) -> Reading {
        let rolled = self.faces();
        let steps = std::array::from_fn(|die| self.dice.get(die).map_or(0, |die| die.face));
        let mut reading = Reading { rolled, alike: rolled, runs: rolled, steps };
        let mut riders = Vec::new();
        for die in (0..self.bearers.len()).filter(|&die| !self.guards(die)) {
            match self.mark_on(die).map(|mark| mark.id.effect) {
                Some(MarkEffect::Twice) => reading.alike.add(steps[die], 1),
                Some(MarkEffect::Stride) => riders.push(die),
                _ => {}
            }
        }
        longest_run(reading, &riders)
    }

    /// The dice that make up a hand. Of dice that show the same, those with a mark are taken first.
    pub(super) fn named_dice(&self, reading: &Reading, hand: Hand) -> DiceSet {
        let wanted = if hand.is_straight() { reading.runs.part(hand) } else { reading.alike.part(hand) };
        let (mut named, mut taken) = (DiceSet::default(), Faces::default());
        for marked in [true, false] {
            for die in (0..self.dice.len()).filter(|&die| self.shows_strike_mark(die) == marked && self.is_in_hand(die))
            {
                let face = if hand.is_straight() { reading.steps[die] } else { self.dice[die].face };
                if taken.showing(face) < wanted.showing(face) {
                    named.add(die);
                    taken.add(face, self.weight(face) + i32::from(self.shows(die, MarkEffect::Twice)));
                }
            }
        }
        named
    }

    pub(super) fn shows_strike_mark(&self, die: usize) -> bool {
        self.mark_on(die).is_some_and(|mark| mark.id.effect.timing() == Timing::Strike)
    }
}

/// Tries each rider where it is, one higher and one lower.
fn longest_run(reading: Reading, riders: &[usize]) -> Reading {
    let Some((&rider, others)) = riders.split_first() else { return reading };
    let face = reading.steps[rider];
    let mut best = longest_run(reading, others);
    for step in [face + 1, face - 1].into_iter().filter(|step| FACES.contains(step)) {
        let mut moved = reading;
        moved.runs.add(face, -1);
        moved.runs.add(step, 1);
        moved.steps[rider] = step;
        let rival = longest_run(moved, others);
        if rival.runs.run() > best.runs.run() {
            best = rival;
        }
    }
    best
}
