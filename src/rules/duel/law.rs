//! How a boss's law and the foes' hexes bend the rules.

use super::{Die, Foe, Line, Source, View};
use crate::rules::content::Id;
use crate::rules::content::duel::{DUEL, Gain, Hand, Hex, Law, RelicDef};

impl View {
    pub fn law(&self) -> Option<Law> {
        self.foes.iter().filter(|foe| foe.is_alive()).find_map(Foe::law)
    }

    /// The relic that does nothing this turn. The first turn takes the last relic.
    pub fn erased(&self) -> Option<Id<RelicDef>> {
        let Some(Law::Erasure) = self.law() else { return None };
        self.kit.relics.iter().rev().nth((self.turn.max(1) as usize - 1) % self.kit.relics.len().max(1)).copied()
    }

    pub fn level(&self, hand: Hand) -> i32 {
        let lost = if let Some(Law::Ashes(levels)) = self.law() { levels } else { 0 };
        (self.kit.level(hand) - lost).max(1)
    }

    /// A hand's chips and mult in this duel.
    pub fn hand_value(&self, hand: Hand) -> (i32, i32) {
        hand.value(self.level(hand))
    }

    pub fn block_of(&self, die: Die) -> i32 {
        let percent = if let Some(Law::Gale(percent)) = self.law() { percent } else { 100 };
        if die.is_blank() || die.is_hidden() { 0 } else { (i32::from(die.face) * percent + 99) / 100 }
    }

    /// The HP that rolling now would cost.
    pub fn roll_cost(&self) -> i32 {
        let toll = if let Some(Law::Toll(hp)) = self.law() { hp } else { 0 };
        let burning = self.dice.iter().filter(|die| die.would_roll() && die.hex == Some(Hex::Burn)).count();
        if self.rolled { toll + burning as i32 * DUEL.burn_cost + self.toll().hp } else { 0 }
    }

    pub(super) fn law_line(&self, hand: Hand) -> Option<Line> {
        let law = self.law()?;
        let (gain, amount) = match law {
            Law::Tithe => (Gain::Chips, -i32::from(self.hand_dice().map(|die| die.face).max()?)),
            Law::Fickle(percent) if self.last_hand == Some(hand) => (Gain::DamagePercent, percent),
            _ => return None,
        };
        Some(Line { source: Source::Law(law), gain, amount })
    }
}
