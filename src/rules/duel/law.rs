//! How a boss's law and the foes' hexes bend the rules.

use super::{Die, Foe, Line, Source, View};
use crate::rules::content::Id;
use crate::rules::content::duel::{Bend, DUEL, Gain, Hand, Hex, Law, RelicDef};
use crate::rules::content::run::Decree;
use crate::rules::modifier;

impl View {
    /// The one that the run lays on every duel.
    pub fn decreed_law(&self) -> Option<Law> {
        modifier::decrees(&self.modifiers)
            .find_map(|decree| if let Decree::Law(law) = decree { Some(*law) } else { None })
    }

    pub fn law(&self) -> Option<Law> {
        let law = self.foes.iter().filter(|foe| foe.is_alive()).find_map(Foe::law).or_else(|| self.decreed_law())?;
        // This asks the kit itself, since which relics work depends on the law.
        let mut bends = self.kit.relics.iter().filter_map(|relic| relic.bend).chain(self.walker_bends());
        if law != Law::Erasure && bends.any(|bend| bend == Bend::Lawless) { None } else { Some(law) }
    }

    pub(super) fn is_blighted(&self, face: u8) -> bool {
        self.law() == Some(Law::Blight(face))
    }

    /// The relic that does nothing this turn. The first turn takes the last relic.
    pub fn erased(&self) -> Option<Id<RelicDef>> {
        let Some(Law::Erasure) = self.law() else { return None };
        self.kit.relics.iter().rev().nth((self.turn.max(1) as usize - 1) % self.kit.relics.len().max(1)).copied()
    }

    pub fn level(&self, hand: Hand) -> i32 {
        let lost = if let Some(Law::Ashes(levels)) = self.law() { levels } else { 0 };
        let highest = || self.kit.levels.values().copied().max().unwrap_or(1);
        let own = if self.has_bend(Bend::SharedLevels) { highest() } else { self.kit.level(hand) };
        (own - lost).max(1)
    }

    /// A hand's chips and mult in this duel.
    pub fn hand_value(&self, hand: Hand) -> (i32, i32) {
        hand.value(self.level(hand))
    }

    pub fn block_of(&self, die: Die) -> i32 {
        let percent = if let Some(Law::Gale(percent)) = self.law() { percent } else { 100 };
        if die.is_blank() || die.is_hidden() { 0 } else { (i32::from(self.guard_pips(die)) * percent + 99) / 100 }
    }

    /// The HP that rolling now would cost.
    pub fn roll_cost(&self) -> i32 {
        let toll = if let Some(Law::Toll(hp)) = self.law() { hp } else { 0 };
        let burning = self.dice.iter().filter(|die| die.would_roll() && die.hex == Some(Hex::Burn)).count();
        if self.rolled {
            toll + burning as i32 * DUEL.burn_cost + self.toll().hp + self.blood_price().unwrap_or(0)
        } else {
            0
        }
    }

    pub(super) fn law_line(&self, hand: Hand) -> Option<Line> {
        let law = self.law()?;
        let (gain, amount) = match law {
            Law::Tithe => (Gain::Chips, -i32::from(self.hand_dice().map(|die| die.face).max()?)),
            Law::Fickle(percent) if self.last_hand == Some(hand) => (Gain::DamagePercent, percent),
            Law::Narrows(dice) if self.hand_dice().count() as i32 > dice => (Gain::DamagePercent, 50),
            _ => return None,
        };
        Some(Line { source: Source::Law(law), gain, amount })
    }
}
