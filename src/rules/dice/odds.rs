//! The exact chances of each hand on the next roll.

use super::hand::Faces;
use super::{Die, View};
use crate::rules::content::dice::{FACES, Hand};
use strum::VariantArray;

/// How many of the ways that the dice can fall make each hand.
pub struct Odds([u32; Hand::VARIANTS.len()]);

impl Odds {
    pub fn all(&self) -> u32 {
        self.0.iter().sum()
    }

    pub fn of(&self, hand: Hand) -> u32 {
        self.0[hand as usize]
    }

    pub fn above(&self, hand: Option<Hand>) -> u32 {
        Hand::VARIANTS.iter().filter(|&&other| Some(other) > hand).map(|&other| self.of(other)).sum()
    }
}

impl View {
    /// For one roll of the free dice, blind ones among them. `None` when no die can roll.
    pub fn odds(&self) -> Option<Odds> {
        let falls = |die: &Die| die.would_roll() || die.is_hidden();
        let rolling: Vec<usize> = (0..self.dice.len()).filter(|&index| falls(&self.dice[index])).collect();
        if rolling.is_empty() || !self.can_roll() {
            return None;
        }
        let mut odds = Odds([0; Hand::VARIANTS.len()]);
        self.enumerate(self.faces_of(self.hand_dice().filter(|die| !falls(die))), &rolling, &mut odds);
        Some(odds)
    }

    fn enumerate(&self, faces: Faces, rolling: &[usize], odds: &mut Odds) {
        let Some((&die, rest)) = rolling.split_first() else {
            odds.0[faces.best().unwrap_or(Hand::HighDie) as usize] += 1;
            return;
        };
        for side in FACES {
            let (mut faces, face) = (faces, self.kit.dice[die].face(side));
            faces.add(face, self.weight(face));
            self.enumerate(faces, rest, odds);
        }
    }
}
