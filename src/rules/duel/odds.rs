//! The exact chances of each hand on the next roll.

use super::hand::Faces;
use super::reading::MOST_DICE;
use super::{Event, View, roll};
use crate::rules::content::duel::{Bend, FACES, Hand};
use std::collections::BTreeMap;
use strum::VariantArray;

/// Counts the ways that the dice can fall.
#[derive(Default)]
pub struct Odds {
    /// By the hand that would be scored.
    hands: [u32; Hand::VARIANTS.len()],
    /// Those that score another hand than the dice do now, and hit harder with it.
    pub better: u32,
}

impl Odds {
    pub fn all(&self) -> u32 {
        self.hands.iter().sum()
    }

    pub fn of(&self, hand: Hand) -> u32 {
        self.hands[hand as usize]
    }
}

impl View {
    /// For one roll of the free dice, blind ones among them. `None` when no die can roll.
    pub fn odds(&self) -> Option<Odds> {
        // A die that makes a last stand shows what it likes, however it falls.
        let falls =
            |die: usize| self.dice[die].would_roll() && !self.makes_last_stand(die) || self.dice[die].is_hidden();
        let rolling: Vec<usize> = (0..self.dice.len()).filter(|&index| falls(index)).collect();
        if rolling.is_empty() || !self.can_roll() {
            return None;
        }
        let mut after = self.clone();
        if self.rolled {
            after.apply(&Event::Updated(roll::reroll_spent(self)));
        }
        rolling.iter().for_each(|&die| after.dice[die].hex = None);
        // Thousands of falls show far fewer sets of faces and marks, and each set is scored once.
        let mut scored = BTreeMap::<(Faces, [u8; MOST_DICE]), (Option<Hand>, i32)>::new();
        let (now, mut odds) = (self.score(), Odds::default());
        let minds_places = self.bends().any(|bend| bend == Bend::Mimic);
        let damage_now = now.tally().damage();
        for mut fall in 0..FACES.count().pow(rolling.len() as u32) {
            let mut faces = Faces::default();
            for &die in &rolling {
                after.dice[die].face = self.fall(die, (fall % FACES.count()) as u8 + 1);
                faces.add(after.dice[die].face, 1);
                fall /= FACES.count();
            }
            let mut special = [0; MOST_DICE];
            let is_special = |die: usize| minds_places || after.mark_on(die).is_some() || !after.dice[die].counts();
            for &die in rolling.iter().filter(|&&die| is_special(die)) {
                special[die] = after.dice[die].face;
            }
            let (hand, damage) = *scored.entry((faces, special)).or_insert_with(|| {
                let score = after.score();
                (score.hand, score.tally().damage())
            });
            odds.hands[hand.unwrap_or(Hand::HighDie) as usize] += 1;
            odds.better += u32::from(hand != now.hand && damage > damage_now);
        }
        Some(odds)
    }
}
