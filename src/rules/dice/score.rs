//! Scores the dice as a list of lines, which the preview, the strike and its animation all add up.

use super::hand::Faces;
use super::{Die, Stance, View, gold_in};
use crate::rules::content::Id;
use crate::rules::content::dice::{
    Ailment, ComboDef, Condition, ConsumableDef, Count, Effect, ElementDef, Gain, Hand, RelicDef, Rule, Trigger,
};
use serde::Serialize;

const MOST_DAMAGE: i64 = 999_999;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    Hand(Hand),
    Die(usize),
    Relic(Id<RelicDef>),
    Combo(Id<ComboDef>),
    Status(Id<ElementDef>),
    Consumable(Id<ConsumableDef>),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Line {
    pub source: Source,
    pub gain: Gain,
    pub amount: i32,
}

#[derive(Clone, Copy)]
pub struct Tally {
    pub chips: i32,
    pub mult: i32,
    pub block: i32,
    percent: i64,
    added: i64,
}

impl Tally {
    pub const EMPTY: Tally = Tally { chips: 0, mult: 0, block: 0, percent: 100, added: 0 };

    pub fn with(mut self, line: &Line) -> Tally {
        let scaled = |value: i64| (value * i64::from(line.amount) / 100).min(MOST_DAMAGE);
        match line.gain {
            Gain::Chips => self.chips += line.amount,
            Gain::Mult => self.mult += line.amount,
            Gain::Block => self.block += line.amount,
            Gain::Damage => self.added += i64::from(line.amount),
            Gain::DamagePercent => (self.percent, self.added) = (scaled(self.percent), scaled(self.added)),
            _ => {}
        }
        self
    }

    pub fn damage(self) -> i32 {
        let product = (i64::from(self.chips.max(0)) * i64::from(self.mult)).min(MOST_DAMAGE);
        (product * self.percent / 100 + self.added).min(MOST_DAMAGE) as i32
    }
}

pub struct Score {
    /// `None` when every die guards.
    pub hand: Option<Hand>,
    /// In the order that they fire.
    pub lines: Vec<Line>,
}

impl Score {
    pub fn tally(&self) -> Tally {
        self.lines.iter().fold(Tally::EMPTY, Tally::with)
    }
}

impl View {
    pub fn score(&self) -> Score {
        let faces = self.faces();
        let hand = faces.best();
        let mut lines = Vec::with_capacity(16);
        if let Some(hand) = hand {
            let (source, (chips, mult)) = (Source::Hand(hand), self.kit.hand_value(hand));
            lines.push(Line { source, gain: Gain::Chips, amount: chips });
            lines.push(Line { source, gain: Gain::Mult, amount: mult });
        }
        lines.extend(self.dice.iter().enumerate().map(|(index, &die)| {
            let (gain, times) =
                if die.stance == Stance::Guard { (Gain::Block, 1) } else { (Gain::Chips, self.weight(die)) };
            Line { source: Source::Die(index), gain, amount: i32::from(die.face) * times }
        }));
        lines.extend(self.relic_lines(Trigger::Strike));
        lines.extend(self.combo_lines(faces));
        let exposed = self.foes[self.target].statuses_that(Ailment::Exposes).filter(|_| hand.is_some());
        lines.extend(exposed.map(|(id, amount)| Line { source: Source::Status(id), gain: Gain::Damage, amount }));
        for &item in &self.readied {
            if let Effect::Boost(rules) = &item.effect {
                lines.extend(rules.iter().filter_map(|rule| self.fire(rule, Source::Consumable(item), faces)));
            }
        }
        // With no hand there is no blow for these to add to.
        lines.retain(|line| hand.is_some() || matches!(line.gain, Gain::Block | Gain::Gold | Gain::Heal));
        Score { hand, lines }
    }

    /// Which dice make up the hand. The others in it add only their pips.
    pub fn scoring_dice(&self) -> Vec<bool> {
        let (faces, mut taken) = (self.faces(), Faces::default());
        let scores = |die: &Die| {
            let wanted = faces.best().map_or(0, |hand| faces.used_by(hand, die.face));
            let scores = die.stance != Stance::Guard && taken.showing(die.face) < wanted;
            taken.add(die.face, i32::from(scores) * self.weight(*die));
            scores
        };
        self.dice.iter().map(scores).collect()
    }

    pub(super) fn hand_dice(&self) -> impl Iterator<Item = Die> {
        self.dice.iter().copied().filter(|die| die.stance != Stance::Guard)
    }

    /// How many dice one counts as.
    fn weight(&self, die: Die) -> i32 {
        let doubles = |item: &Id<ConsumableDef>| matches!(item.effect, Effect::CountTwice(face) if face == die.face);
        1 + i32::from(self.readied.iter().any(doubles))
    }

    fn faces(&self) -> Faces {
        let mut faces = Faces::default();
        self.hand_dice().for_each(|die| faces.add(die.face, self.weight(die)));
        faces
    }

    pub(super) fn relic_lines(&self, trigger: Trigger) -> Vec<Line> {
        let (faces, mut lines) = (self.faces(), Vec::new());
        for &relic in &self.kit.relics {
            let rules = relic.rules.iter().filter(|rule| rule.on == trigger);
            lines.extend(rules.filter_map(|rule| self.fire(rule, Source::Relic(relic), faces)));
        }
        lines
    }

    pub(super) fn passive(&self, gain: Gain) -> i32 {
        self.relic_lines(Trigger::Always).iter().filter(|line| line.gain == gain).map(|line| line.amount).sum()
    }

    /// The hand's elemental dice pair off from the left.
    fn combo_lines(&self, faces: Faces) -> Vec<Line> {
        let elements: Vec<_> = self.hand_dice().filter_map(|die| die.element).collect();
        let mut lines = Vec::new();
        for combo in elements.chunks_exact(2).filter_map(|pair| ComboDef::of(pair[0], pair[1])) {
            lines.extend(combo.rules.iter().filter_map(|rule| self.fire(rule, Source::Combo(combo), faces)));
        }
        for line in lines.iter_mut().filter(|line| line.gain == Gain::Damage) {
            line.amount += line.amount * self.passive(Gain::ComboPercent) / 100;
        }
        lines
    }

    fn fire(&self, rule: &Rule, source: Source, faces: Faces) -> Option<Line> {
        let holds = rule.when.as_ref().is_none_or(|condition| match condition {
            Condition::Contains(hand) => faces.contains(*hand),
            Condition::AtLeast(least, count) => self.count(count, faces) >= *least,
        });
        let times = rule.per.as_ref().map_or(1, |count| self.count(count, faces));
        let amount = rule.amount.saturating_mul(times).min(rule.most.unwrap_or(1_000_000));
        let amount = if rule.gain == Gain::Gold { gold_in(self.mode, amount) } else { amount };
        (holds && amount != 0).then_some(Line { source, gain: rule.gain, amount })
    }

    fn count(&self, count: &Count, faces: Faces) -> i32 {
        match count {
            Count::Showing(wanted) => wanted.iter().map(|&face| faces.showing(face)).sum(),
            Count::Pairs => faces.pairs(),
            Count::Unmatched => faces.groups(1) - faces.groups(2),
            Count::Run => faces.run(),
            Count::DistinctFaces => faces.groups(1),
            Count::Guards => (self.dice.len() - self.hand_dice().count()) as i32,
            Count::RerollsLeft => self.rerolls,
            Count::Relics => self.kit.relics.len() as i32,
        }
    }
}
