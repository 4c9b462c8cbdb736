//! The Walker's pencil in a battle. Each battle has its own meaning for a stroke in each stance.

use super::content::run::{Knack, RunEffect, RunStat};
use super::content::walker::Stance;
use super::modifier::{self, Modifier};
use super::require;
use serde::{Deserialize, Serialize};

const CHARGES: i32 = 1;
const CHARGES_AGAINST_A_BOSS: i32 = 2;
const MOST_CHARGES: i32 = 99;

/// The default is no pencil at all.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pencil {
    /// The Walker's own, and then any that are borrowed.
    pub stances: Vec<Stance>,
    pub charges: i32,
    pub knacks: Vec<Knack>,
}

impl Pencil {
    pub fn new(stance: Stance, against_a_boss: bool, modifiers: &[Modifier]) -> Pencil {
        let charges = if against_a_boss { CHARGES_AGAINST_A_BOSS } else { CHARGES };
        let mut pencil = Pencil { stances: vec![stance], charges, knacks: Vec::new() };
        for effect in modifier::effects(modifiers) {
            if let RunEffect::Pencil(knack) = *effect {
                pencil.learn(knack);
            }
        }
        let more =
            modifier::adjustment(modifiers, if against_a_boss { RunStat::BossStrokes } else { RunStat::Strokes });
        Pencil { charges: (pencil.charges + more).clamp(0, MOST_CHARGES), ..pencil }
    }

    fn learn(&mut self, knack: Knack) {
        match knack {
            Knack::Spare => self.charges += 1,
            // A stance that the Walker has already is worth a charge, so that no relic is a blank.
            Knack::Borrowed(stance) if self.stances.contains(&stance) => self.charges += 1,
            Knack::Borrowed(stance) => self.stances.push(stance),
            _ => self.knacks.push(knack),
        }
    }

    pub fn is_in_hand(&self) -> bool {
        !self.stances.is_empty()
    }

    pub fn can_draw(&self, stance: Stance) -> bool {
        self.charges > 0 && self.stances.contains(&stance)
    }

    pub fn has(&self, knack: Knack) -> bool {
        self.knacks.contains(&knack)
    }

    pub fn spend(&mut self) {
        self.charges = (self.charges - 1).max(0);
    }

    pub fn recharge(&mut self) {
        self.charges = (self.charges + 1).min(MOST_CHARGES);
    }

    /// Whether the battle's feat would bring a charge back now.
    pub fn can_sharpen(&self) -> bool {
        self.charges == 0 && self.has(Knack::Sharpened)
    }

    /// Each sharpener serves once a battle.
    pub fn sharpen(&mut self) {
        if let Some(place) = self.knacks.iter().position(|&knack| knack == Knack::Sharpened) {
            self.knacks.remove(place);
            self.recharge();
        }
    }

    pub fn validate(&self) -> Result<(), String> {
        require((0..=MOST_CHARGES).contains(&self.charges) && self.stances.len() <= 5, "the pencil is impossible")
    }
}
