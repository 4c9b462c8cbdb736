//! Scores the dice.

use super::hand::Faces;
use super::reading::{DiceSet, Reading};
use super::{Line, Score, Source, View};
use crate::rules::content::Id;
use crate::rules::content::duel::{Ailment, ComboDef, ConsumableEffect, DUEL, FACES, Gain, Hand, Law, Rule, Trigger};
use std::borrow::Cow;
use std::cell::LazyCell;

impl View {
    /// What striking now would score.
    pub fn score(&self) -> Score {
        self.as_struck().score_as_shown()
    }

    /// The duel as a strike would find it: a die that makes a last stand shows the face that hits hardest.
    pub fn as_struck(&self) -> Cow<'_, View> {
        let mut struck = Cow::Borrowed(self);
        for die in (0..self.bearers.len()).filter(|&die| self.makes_last_stand(die)) {
            let trial = struck.to_mut();
            let best = FACES.max_by_key(|&face| {
                trial.dice[die].face = face;
                trial.score_as_shown().tally().damage()
            });
            trial.dice[die].face = best.unwrap_or(self.dice[die].face);
        }
        struck
    }

    /// Of the hands that the dice make, the one that hits hardest, and the highest of those.
    pub(super) fn score_as_shown(&self) -> Score {
        let reading = self.reading();
        let mut hands = reading.hands();
        let mut best = self.score_of(&reading, hands.next());
        let (chips, mult) = best.hand.map_or((0, 0), |hand| self.hand_value(hand));
        // Scoring is the bots' hot loop, so a hand that cannot win is passed over.
        let is_minded = LazyCell::new(|| self.minds_the_hand());
        let is_idle = |die: &usize| self.shows_strike_mark(*die) && best.fired.iter().all(|fired| fired.die != *die);
        let idle: Vec<usize> = (0..self.bearers.len()).filter(is_idle).collect();
        let wakes_a_mark = |hand| idle.iter().any(|&die| self.named_dice(&reading, hand).has(die));
        for hand in hands {
            let (own_chips, own_mult) = self.hand_value(hand);
            if own_chips > chips || own_mult > mult || *is_minded || wakes_a_mark(hand) {
                let rival = self.score_of(&reading, Some(hand));
                best = if rival.tally().damage() > best.tally().damage() { rival } else { best };
            }
        }
        best
    }

    /// Whether anything beside its own chips and mult sets one hand apart from another in the same dice.
    fn minds_the_hand(&self) -> bool {
        let boosts = self.readied.iter().filter_map(|item| match &item.def().effect {
            ConsumableEffect::Boost(rules) => Some(rules),
            _ => None,
        });
        let materials = self.kit.dice.iter().filter_map(|make| Some(&make.material?.def().rules));
        let combos = Id::<ComboDef>::all().map(|combo| &combo.def().rules);
        let lists = self.working_relics().map(|relic| &relic.def().rules).chain(boosts).chain(materials).chain(combos);
        matches!(self.law(), Some(Law::Fickle(_)))
            || lists.flatten().chain(self.walker_rules()).any(Rule::minds_the_hand)
            || self.power_line(Hand::HighDie).is_some()
    }

    pub(super) fn score_of(&self, reading: &Reading, hand: Option<Hand>) -> Score {
        let faces = reading.rolled.scored_as(hand);
        let mut lines = Vec::with_capacity(24);
        if let Some(hand) = hand {
            let (source, (chips, mult)) = (Source::Hand(hand), self.hand_value(hand));
            lines.push(Line { source, gain: Gain::Chips, amount: chips });
            lines.push(Line { source, gain: Gain::Mult, amount: mult });
        }
        self.add_dice(faces, &mut lines);
        let named = match hand {
            Some(hand) if !self.bearers.is_empty() => self.named_dice(reading, hand),
            _ => DiceSet::default(),
        };
        let fired = self.fired_marks(named);
        lines.extend(fired.iter().filter_map(|&fired| self.mark_line(fired, named)));
        if self.dodged.chips > 0 {
            lines.push(Line { source: Source::Pencil, gain: Gain::Chips, amount: self.dodged.chips });
        }
        self.add_relics(&|trigger| trigger == Trigger::Strike, faces, &mut lines);
        lines.extend(self.combo_lines(faces));
        let exposed = self.foes[self.target].statuses_that(Ailment::Exposes).filter(|_| hand.is_some());
        lines.extend(exposed.map(|(id, amount)| Line { source: Source::Status(id), gain: Gain::Damage, amount }));
        for &item in &self.readied {
            if let ConsumableEffect::Boost(rules) = &item.effect {
                lines.extend(rules.iter().filter_map(|rule| self.fire(rule, Source::Consumable(item), faces)));
            }
        }
        lines.extend(hand.and_then(|hand| self.law_line(hand)));
        lines.extend(hand.and_then(|hand| self.power_line(hand)));
        if self.kept_block > 0 {
            let keeper =
                self.kit.relics.iter().find(|relic| relic.rules.iter().any(|rule| rule.gain == Gain::KeptBlock));
            let source = keeper.map_or(Source::Walker, |&relic| Source::Relic(relic));
            lines.push(Line { source, gain: Gain::Block, amount: self.kept_block });
        }
        if hand.is_none() {
            lines.retain(|line| !needs_a_hand(line.gain));
        }
        Score { hand, lines, fired }
    }

    /// Which dice make up the hand. The others in it add only their pips.
    pub fn scoring_dice(&self) -> Vec<bool> {
        let struck = self.as_struck();
        let named = struck.score_as_shown().hand.map(|hand| struck.named_dice(&struck.reading(), hand));
        (0..self.dice.len()).map(|die| named.is_some_and(|named| named.has(die))).collect()
    }

    fn add_dice(&self, faces: Faces, lines: &mut Vec<Line>) {
        for (index, &die) in self.dice.iter().enumerate().filter(|(_, die)| !die.is_hidden()) {
            let (guards, is_in_hand) = (self.guards(index), self.is_in_hand(index));
            if guards {
                lines.push(Line { source: Source::Die(index), gain: Gain::Block, amount: self.block_of(die) });
            }
            if is_in_hand {
                let amount = i32::from(die.face) * self.weight(die.face);
                lines.push(Line { source: Source::Die(index), gain: Gain::Chips, amount });
            }
            if is_in_hand && die.traces.seal > 0 {
                lines.push(Line {
                    source: Source::Pencil,
                    gain: Gain::Mult,
                    amount: die.traces.seal * DUEL.pencil.seal_mult,
                });
            }
            if let Some(mark) = die.traces.tapped {
                let source = Source::Mark { die: index, mark: mark.id };
                lines.push(Line { source, gain: Gain::Chips, amount: mark.strength });
            }
            if let Some(material) = self.kit.dice.get(index).and_then(|make| make.material)
                && if material.guarding { guards } else { is_in_hand }
            {
                lines.extend(
                    material.rules.iter().filter_map(|rule| self.fire(rule, Source::Material(material), faces)),
                );
            }
        }
    }

    fn add_relics(&self, fires: &dyn Fn(Trigger) -> bool, faces: Faces, lines: &mut Vec<Line>) {
        for relic in self.working_relics() {
            let rules = relic.rules.iter().filter(|rule| fires(rule.on));
            lines.extend(rules.filter_map(|rule| self.fire(rule, Source::Relic(relic), faces)));
        }
        let first = lines.len();
        for line in
            self.walker_rules().filter(|rule| fires(rule.on)).filter_map(|rule| self.fire(rule, Source::Walker, faces))
        {
            match lines[first..].iter_mut().find(|sum| sum.gain == line.gain) {
                // Percentages add up, so that a tree full of them does not compound.
                Some(sum) if line.gain == Gain::DamagePercent => sum.amount = (sum.amount + line.amount - 100).max(1),
                Some(sum) => sum.amount += line.amount,
                None => lines.push(line),
            }
        }
    }

    /// What the relics and the Walker's modifiers would give on a trigger other than the strike.
    pub fn relic_lines(&self, fires: &dyn Fn(Trigger) -> bool) -> Vec<Line> {
        let mut lines = Vec::new();
        self.add_relics(fires, self.faces().scored_as(self.last_hand), &mut lines);
        lines
    }

    /// The hand's elemental dice pair off from the left.
    fn combo_lines(&self, faces: Faces) -> Vec<Line> {
        let elements = self.hand_elements();
        let mut lines = Vec::new();
        for combo in elements.chunks_exact(2).filter_map(|pair| ComboDef::of(pair[0], pair[1])) {
            lines.extend(combo.rules.iter().filter_map(|rule| self.fire(rule, Source::Combo(combo), faces)));
        }
        for line in lines.iter_mut().filter(|line| line.gain == Gain::Damage) {
            line.amount += line.amount * self.passive(Gain::ComboPercent) / 100;
        }
        lines
    }
}

/// When every die guards there is no blow, and nothing that adds to one or comes of one is gained.
fn needs_a_hand(gain: Gain) -> bool {
    match gain {
        Gain::Block | Gain::Gold | Gain::Heal | Gain::MaxHp => false,
        Gain::Chips | Gain::Mult | Gain::Damage | Gain::DamagePercent | Gain::Sweep | Gain::Growth | Gain::Level => {
            true
        }
        // No strike gives these.
        Gain::Rerolls | Gain::SpareRerolls | Gain::KeptBlock | Gain::ShortRuns | Gain::FaceElements => true,
        Gain::ElementPercent | Gain::ComboPercent | Gain::StatusPercent => true,
    }
}
