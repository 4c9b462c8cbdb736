//! Fires a rule: tests its condition, and counts what it pays for.

use super::hand::Faces;
use super::{Line, Placement, Source, View, gold_in};
use crate::rules::content::duel::{Condition, Count, Gain, Rule};

impl View {
    pub(super) fn fire(&self, rule: &Rule, source: Source, faces: Faces) -> Option<Line> {
        let count = |count| self.count(count, source, faces);
        let holds = rule.when.as_ref().is_none_or(|condition| match condition {
            Condition::Contains(hand) => faces.contains(*hand),
            Condition::OneOf(hands) => faces.hand.is_some_and(|hand| hands.contains(&hand)),
            Condition::AtLeast(least, what) => count(what) >= *least,
            Condition::AtMost(most, what) => count(what) <= *most,
            Condition::Without(what) => count(what) == 0,
        });
        let times = rule.per.as_ref().map_or(1, count) / rule.every.unwrap_or(1);
        let amount = rule.amount.saturating_mul(times).min(rule.most.unwrap_or(1_000_000));
        let amount = match (rule.most_a_duel, source) {
            (Some(most), Source::Relic(relic)) => amount.min(most - self.gathered.get(&relic).unwrap_or(&0)).max(0),
            _ => amount,
        };
        let amount = if rule.gain == Gain::Gold { gold_in(self.mode, amount) } else { amount };
        (holds && amount != 0).then_some(Line { source, gain: rule.gain, amount })
    }

    fn count(&self, count: &Count, source: Source, faces: Faces) -> i32 {
        let guards = || self.dice.iter().filter(|die| die.placement == Placement::Guard);
        match count {
            Count::Showing(wanted) => wanted.iter().map(|&face| faces.showing(face)).sum(),
            Count::Pairs => faces.pairs(),
            Count::Unmatched => faces.groups(1) - faces.groups(2),
            Count::Run => faces.run(),
            Count::DistinctFaces => faces.groups(1),
            Count::Alike => faces.alike(),
            Count::Pips => faces.pips(),
            Count::Guards => guards().count() as i32,
            Count::GuardPips => guards().map(|die| i32::from(die.face)).sum(),
            Count::RerollsLeft => self.rerolls,
            Count::RerollsUsed => self.rerolls_used,
            Count::Elemental => self.hand_elements().len() as i32,
            Count::Element(wanted) => self.hand_elements().iter().filter(|&element| element == wanted).count() as i32,
            Count::Combos => self.hand_elements().len() as i32 / 2,
            Count::Statuses => self.foes[self.target].statuses.len() as i32,
            Count::Earned => self.gold / gold_in(self.mode, 1),
            Count::Turn => self.turn,
            Count::Wounds => self.kit.max_hp - self.kit.hp,
            Count::Foes => self.foes.iter().filter(|foe| foe.is_alive()).count() as i32,
            Count::Levels => faces.hand.map_or(0, |hand| self.level(hand) - 1),
            Count::Streak => self.streak_of(faces.hand),
            Count::Relics => self.kit.relics.len() as i32,
            Count::Consumables => self.kit.consumables.len() as i32,
            Count::ChangedDice => self.kit.dice.iter().filter(|make| make.changes().next().is_some()).count() as i32,
            Count::Growth => match source {
                Source::Relic(relic) => self.kit.growth_of(relic),
                _ => 0,
            },
        }
    }
}
