//! The bends that change what the dice count as, how they fall, and how often they score.

use super::hand::Faces;
use super::reading::MOST_DICE;
use super::{Die, Source, View};
use crate::rules::content::duel::{Bend, Dice, FACES, Hand};
use std::borrow::Cow;

impl View {
    /// The duel as a strike would find it: relics have turned their dice, and then any die that may show what it
    /// likes shows the face that hits hardest.
    pub fn as_struck(&self) -> Cow<'_, View> {
        let mut struck = Cow::Borrowed(self);
        let mut choosing: Vec<usize> = (0..self.bearers.len()).filter(|&die| self.makes_last_stand(die)).collect();
        let hand = || (0..self.dice.len()).filter(|&die| self.is_in_hand(die));
        for bend in self.bends() {
            match bend {
                Bend::Turns(from, to) => {
                    for die in hand().filter(|&die| self.dice[die].face == from) {
                        struck.to_mut().dice[die].face = to;
                    }
                }
                Bend::Mimic => {
                    if let (Some(first), Some(last)) = (hand().next(), hand().next_back()) {
                        struck.to_mut().dice[last].face = struck.dice[first].face;
                    }
                }
                Bend::Wild(face) => choosing.extend(hand().find(|&die| self.dice[die].face == face)),
                _ => {}
            }
        }
        for die in choosing {
            let trial = struck.to_mut();
            let best = FACES.max_by_key(|&face| {
                trial.dice[die].face = face;
                trial.score_as_shown().tally().damage()
            });
            trial.dice[die].face = best.unwrap_or(self.dice[die].face);
        }
        struck
    }

    /// What a die that is thrown now shows, where a plain one would show `side`.
    pub fn fall(&self, die: usize, side: u8) -> u8 {
        let (face, old) = (self.kit.dice[die].face(side), self.dice[die]);
        if face < old.face && self.rolled && !old.is_hidden() && self.has_bend(Bend::Climbs) { old.face } else { face }
    }

    /// The HP that a reroll costs when none is left, if one can be bought.
    pub fn blood_price(&self) -> Option<i32> {
        let prices = self.bends().filter_map(|bend| if let Bend::BloodRerolls(hp) = bend { Some(hp) } else { None });
        if self.rolled && self.rerolls_left() == 0 { prices.min() } else { None }
    }

    /// The pips that a die blocks by.
    pub(super) fn guard_pips(&self, die: Die) -> u8 {
        let least = self.bends().filter_map(|bend| if let Bend::GuardsAs(face) = bend { Some(face) } else { None });
        least.fold(die.face, u8::max)
    }

    /// Each time that a die scores again, with what makes it.
    pub(super) fn encores(&self, faces: Faces) -> Vec<(usize, Source)> {
        let of_relics = self.acting_relics().filter_map(|it| Some((it.like.bend?, Source::Relic(it.relic))));
        let mut encores = Vec::new();
        for (bend, source) in of_relics.chain(self.walker_bends().map(|bend| (bend, Source::Walker))) {
            if let Bend::Again(which) = bend {
                let dice = (0..self.dice.len()).filter(|&die| self.is_among(which, die, faces));
                encores.extend(dice.map(|die| (die, source)));
            }
        }
        for (die, make) in self.kit.dice.iter().enumerate().take(self.dice.len()) {
            if let Some(material) = make.material
                && material.again
                && self.is_in_hand(die)
            {
                encores.push((die, Source::Material(material)));
            }
        }
        encores
    }

    fn is_among(&self, which: Dice, index: usize, faces: Faces) -> bool {
        let die = self.dice[index];
        match which {
            Dice::Guarding => self.guards(index) && !die.is_hidden(),
            _ if !self.is_in_hand(index) => false,
            Dice::First => (0..index).all(|earlier| !self.is_in_hand(earlier)),
            Dice::Between(lowest, highest) => (lowest..=highest).contains(&die.face),
            Dice::Matched => faces.showing(die.face) > 1,
            Dice::Unmatched => faces.showing(die.face) == 1,
            Dice::Straight => faces.contains(Hand::SmallStraight),
            Dice::Fresh => self.rerolls_used == 0,
            Dice::Elemental => self.element_of(die).is_some(),
            Dice::Changed => self.kit.dice[index].changes().next().is_some(),
            Dice::Marked => self.mark_on(index).is_some(),
        }
    }
}

/// How many more times each die scores.
pub(super) fn repeats(encores: &[(usize, Source)]) -> [i32; MOST_DICE] {
    let mut repeats = [0; MOST_DICE];
    for &(die, _) in encores {
        repeats[die] += 1;
    }
    repeats
}
