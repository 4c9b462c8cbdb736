//! Scores the dice.

use super::bend::repeats;
use super::count::Seen;
use super::passive::Acting;
use super::reading::{DiceSet, Reading};
use super::{Line, Score, Source, View};
use crate::rules::content::Id;
use crate::rules::content::duel::{Ailment, Bend, ComboDef, ConsumableEffect, DUEL, Gain, Hand, Law, Rule, Trigger};
use std::cell::LazyCell;

impl View {
    /// What striking now would score.
    pub fn score(&self) -> Score {
        self.as_struck().score_as_shown()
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
            || self.target_minds_the_hand()
    }

    pub(super) fn score_of(&self, reading: &Reading, hand: Option<Hand>) -> Score {
        let faces = reading.rolled.scored_as(hand);
        let mut lines = Vec::with_capacity(32);
        if let Some(hand) = hand {
            self.add_hands(reading, hand, &mut lines);
        }
        let named = match hand {
            Some(hand) if !self.bearers.is_empty() => self.named_dice(reading, hand),
            _ => DiceSet::default(),
        };
        let encores = self.encores(faces);
        let repeats = repeats(&encores);
        let fired = self.fired_marks(named, &repeats);
        let seen = Seen { faces, repeats, marks: fired.len() as i32 };
        for die in 0..self.dice.len() {
            self.add_die(die, Source::Die(die), &seen, &mut lines);
            self.add_traces(die, &mut lines);
        }
        if let Some((face, source)) = self.ghost_die() {
            lines.push(Line { source, gain: Gain::Chips, amount: face.into() });
        }
        for &(die, source) in &encores {
            self.add_die(die, source, &seen, &mut lines);
        }
        lines.extend(fired.iter().filter_map(|&fired| self.mark_line(fired, named)));
        if self.dodged.chips > 0 {
            lines.push(Line { source: Source::Pencil, gain: Gain::Chips, amount: self.dodged.chips });
        }
        self.add_relics(&|trigger| trigger == Trigger::Strike, &seen, &mut lines);
        self.add_combos(&seen, &mut lines);
        let exposed = self.foes[self.target].statuses_that(Ailment::Exposes).filter(|_| hand.is_some());
        lines.extend(exposed.map(|(id, amount)| Line { source: Source::Status(id), gain: Gain::Damage, amount }));
        for &item in &self.readied {
            if let ConsumableEffect::Boost(rules) = &item.effect {
                rules.iter().for_each(|rule| self.fire(rule, Source::Consumable(item), &seen, &mut lines));
            }
        }
        self.add_quirks(&seen, &mut lines);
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

    fn add_hands(&self, reading: &Reading, struck: Hand, lines: &mut Vec<Line>) {
        let mut add = |hand, source| {
            let (chips, mult) = self.hand_value(hand);
            lines.push(Line { source, gain: Gain::Chips, amount: chips });
            lines.push(Line { source, gain: Gain::Mult, amount: mult });
        };
        add(struck, Source::Hand(struck));
        if self.has_bend(Bend::EveryHand) {
            let lesser = reading.hands().filter(|&hand| hand < struck && hand != Hand::HighDie);
            lesser.for_each(|hand| add(hand, self.source_of(Bend::EveryHand)));
        }
    }

    pub(super) fn source_of(&self, bend: Bend) -> Source {
        self.working_relics().find(|relic| relic.bend == Some(bend)).map_or(Source::Walker, Source::Relic)
    }

    /// Its block, its pips and its material. `source` is the die itself, or whatever makes it score again.
    fn add_die(&self, index: usize, source: Source, seen: &Seen, lines: &mut Vec<Line>) {
        let die = self.dice[index];
        let (guards, is_in_hand) = (self.guards(index) && !die.is_hidden(), self.is_in_hand(index));
        if guards {
            lines.push(Line { source, gain: Gain::Block, amount: self.block_of(die) });
        }
        if is_in_hand && !self.is_blighted(die.face) {
            lines.push(Line { source, gain: Gain::Chips, amount: i32::from(die.face) * self.weight(die.face) });
        }
        if let Some(material) = self.kit.dice.get(index).and_then(|make| make.material)
            && if material.guarding { guards } else { is_in_hand }
        {
            material.rules.iter().for_each(|rule| self.fire(rule, Source::Material(material), seen, lines));
        }
    }

    /// What a seal or a tapped mark has left on a die.
    fn add_traces(&self, index: usize, lines: &mut Vec<Line>) {
        let traces = self.dice[index].traces;
        if traces.seal > 0 && self.is_in_hand(index) {
            lines.push(Line { source: Source::Pencil, gain: Gain::Mult, amount: traces.seal * DUEL.pencil.seal_mult });
        }
        if let Some(mark) = traces.tapped {
            let source = Source::Mark { die: index, mark: mark.id };
            lines.push(Line { source, gain: Gain::Chips, amount: mark.strength });
        }
    }

    /// The Walker's modifiers come first, so that the relics multiply what they add.
    fn add_relics(&self, fires: &dyn Fn(Trigger) -> bool, seen: &Seen, lines: &mut Vec<Line>) {
        let first = lines.len();
        for rule in self.walker_rules().filter(|rule| fires(rule.on)) {
            self.fire(rule, Source::Walker, seen, lines);
        }
        for line in lines.split_off(first) {
            match lines[first..].iter_mut().find(|sum| sum.gain == line.gain) {
                // Percentages add up, so that a tree full of them does not compound.
                Some(sum) if line.gain == Gain::DamagePercent => sum.amount = (sum.amount + line.amount - 100).max(1),
                Some(sum) => sum.amount += line.amount,
                None => lines.push(line),
            }
        }
        for Acting { relic, like } in self.acting_relics() {
            let is_copied = |rule: &Rule| rule.on == Trigger::Strike && !rule.gathers() && rule.gain != Gain::Wither;
            let first = lines.len();
            for rule in like.rules.iter().filter(|rule| fires(rule.on) && (relic == like || is_copied(rule))) {
                self.fire(rule, Source::Relic(like), seen, lines);
            }
            lines[first..].iter_mut().for_each(|line| line.source = Source::Relic(relic));
        }
    }

    /// What the relics and the Walker's modifiers would give on a trigger other than the strike.
    pub fn relic_lines(&self, fires: &dyn Fn(Trigger) -> bool) -> Vec<Line> {
        let mut lines = Vec::new();
        self.add_relics(fires, &Seen::of(self.faces().scored_as(self.last_hand)), &mut lines);
        lines
    }

    fn add_combos(&self, seen: &Seen, lines: &mut Vec<Line>) {
        let first = lines.len();
        for combo in self.pairings() {
            combo.rules.iter().for_each(|rule| self.fire(rule, Source::Combo(combo), seen, lines));
        }
        for line in lines[first..].iter_mut().filter(|line| matches!(line.gain, Gain::Damage | Gain::Sweep)) {
            line.amount += line.amount * self.passive(Gain::ComboPercent) / 100;
        }
    }

    /// The hand's elemental dice pair off from the left.
    pub(super) fn pairings(&self) -> Vec<Id<ComboDef>> {
        let elements = self.hand_elements();
        if elements.len() > 2 && self.has_bend(Bend::EveryCombo) {
            let pairs = (0..elements.len()).flat_map(|second| (0..second).map(move |first| (first, second)));
            return pairs.filter_map(|(first, second)| ComboDef::of(elements[first], elements[second])).collect();
        }
        elements.chunks_exact(2).filter_map(|pair| ComboDef::of(pair[0], pair[1])).collect()
    }
}

/// When every die guards there is no blow, and nothing that adds to one or comes of one is gained.
fn needs_a_hand(gain: Gain) -> bool {
    match gain {
        Gain::Block | Gain::Gold | Gain::Heal | Gain::MaxHp | Gain::Wither => false,
        Gain::ChipsPercent | Gain::MultPercent | Gain::Bleed | Gain::Strokes | Gain::Stun | Gain::SpareRerolls => true,
        Gain::Chips | Gain::Mult | Gain::Damage | Gain::DamagePercent | Gain::Sweep | Gain::Growth | Gain::Level => {
            true
        }
        // No strike gives these.
        Gain::Rerolls | Gain::KeptBlock | Gain::ShortRuns | Gain::FaceElements => true,
        Gain::ElementPercent | Gain::ComboPercent | Gain::StatusPercent => true,
    }
}
