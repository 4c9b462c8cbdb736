//! Scores the dice as a list of lines, which the preview, the strike and its animation all add up.

use super::hand::Faces;
use super::{Champion, Die, Placement, View};
use crate::rules::content::Id;
use crate::rules::content::company::{PersonId, SkillId};
use crate::rules::content::duel::{
    Ailment, ComboDef, ConsumableDef, Effect, ElementDef, Gain, Hand, Law, MaterialDef, RelicDef, Rule, Trigger,
};
use crate::rules::content::run::RunEffect;
use crate::rules::modifier;
use serde::Serialize;
use std::cell::LazyCell;

const MOST_DAMAGE: i64 = 999_999;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    Hand(Hand),
    Die(usize),
    Material(Id<MaterialDef>),
    Relic(Id<RelicDef>),
    Combo(Id<ComboDef>),
    Status(Id<ElementDef>),
    Consumable(Id<ConsumableDef>),
    Law(Law),
    /// The tree and every other modifier, summed.
    Walker,
    /// Its stats and its weapon.
    Champion(PersonId),
    Skill(SkillId),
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
    pub fn total(&self, gain: Gain) -> i32 {
        self.lines.iter().filter(|line| line.gain == gain).map(|line| line.amount).sum()
    }

    pub fn tally(&self) -> Tally {
        self.lines.iter().fold(Tally::EMPTY, Tally::with)
    }
}

impl View {
    /// Of the hands that the dice make, the one that hits hardest, and the highest of those.
    pub fn score(&self) -> Score {
        let faces = self.faces();
        let mut hands = faces.hands();
        let mut best = self.score_of(faces.scored_as(hands.next()));
        let (chips, mult) = best.hand.map_or((0, 0), |hand| self.hand_value(hand));
        // Scoring is the bots' hot loop, so a hand that cannot win is passed over.
        let is_minded = LazyCell::new(|| self.minds_the_hand());
        for hand in hands {
            let (own_chips, own_mult) = self.hand_value(hand);
            if own_chips > chips || own_mult > mult || *is_minded {
                let rival = self.score_of(faces.scored_as(Some(hand)));
                best = if rival.tally().damage() > best.tally().damage() { rival } else { best };
            }
        }
        best
    }

    /// Whether anything beside its own chips and mult sets one hand apart from another in the same dice.
    fn minds_the_hand(&self) -> bool {
        let boosts = self.readied.iter().filter_map(|item| match &item.def().effect {
            Effect::Boost(rules) => Some(rules),
            _ => None,
        });
        let materials = self.kit.dice.iter().filter_map(|make| Some(&make.material?.def().rules));
        let combos = Id::<ComboDef>::all().map(|combo| &combo.def().rules);
        let lists = self.working_relics().map(|relic| &relic.def().rules).chain(boosts).chain(materials).chain(combos);
        matches!(self.law(), Some(Law::Fickle(_)))
            || lists.flatten().chain(self.walker_rules()).any(Rule::minds_the_hand)
            || self.champion.iter().flat_map(Champion::rules).any(|(_, rule)| rule.minds_the_hand())
    }

    pub(super) fn score_of(&self, faces: Faces) -> Score {
        let hand = faces.hand;
        let mut lines = Vec::with_capacity(24);
        if let Some(hand) = hand {
            let (source, (chips, mult)) = (Source::Hand(hand), self.hand_value(hand));
            lines.push(Line { source, gain: Gain::Chips, amount: chips });
            lines.push(Line { source, gain: Gain::Mult, amount: mult });
        }
        self.add_dice(faces, &mut lines);
        self.add_relics(Trigger::Strike, faces, &mut lines);
        lines.extend(self.combo_lines(faces));
        let exposed = self.foes[self.target].statuses_that(Ailment::Exposes).filter(|_| hand.is_some());
        lines.extend(exposed.map(|(id, amount)| Line { source: Source::Status(id), gain: Gain::Damage, amount }));
        for &item in &self.readied {
            if let Effect::Boost(rules) = &item.effect {
                lines.extend(rules.iter().filter_map(|rule| self.fire(rule, Source::Consumable(item), faces)));
            }
        }
        lines.extend(hand.and_then(|hand| self.law_line(hand)));
        if self.kept_block > 0 {
            let keeper =
                self.kit.relics.iter().find(|relic| relic.rules.iter().any(|rule| rule.gain == Gain::KeptBlock));
            let source = keeper.map_or(Source::Walker, |&relic| Source::Relic(relic));
            lines.push(Line { source, gain: Gain::Block, amount: self.kept_block });
        }
        // With no hand there is no blow for these to add to.
        lines.retain(|line| hand.is_some() || matches!(line.gain, Gain::Block | Gain::Gold | Gain::Heal | Gain::MaxHp));
        Score { hand, lines }
    }

    /// Which dice make up the hand. The others in it add only their pips.
    pub fn scoring_dice(&self) -> Vec<bool> {
        let wanted = self.score().hand.map(|hand| self.faces().part(hand)).unwrap_or_default();
        let mut taken = Faces::default();
        let scores = |die: &Die| {
            let scores = die.is_in_hand() && taken.showing(die.face) < wanted.showing(die.face);
            taken.add(die.face, i32::from(scores) * self.weight(die.face));
            scores
        };
        self.dice.iter().map(scores).collect()
    }

    pub(super) fn hand_dice(&self) -> impl Iterator<Item = Die> {
        self.dice.iter().copied().filter(|die| die.is_in_hand())
    }

    pub fn element_of(&self, die: Die) -> Option<Id<ElementDef>> {
        let by_face = self.rolled && !die.is_hidden() && self.passive(Gain::FaceElements) > 0;
        die.element_or_by_face(by_face)
    }

    pub(super) fn hand_elements(&self) -> Vec<Id<ElementDef>> {
        let by_face = self.passive(Gain::FaceElements) > 0;
        self.hand_dice().filter_map(|die| die.element_or_by_face(by_face)).collect()
    }

    /// How many dice one of this face counts as.
    pub(super) fn weight(&self, face: u8) -> i32 {
        let doubles = |item: &Id<ConsumableDef>| matches!(item.effect, Effect::CountTwice(twice) if twice == face);
        1 + i32::from(self.readied.iter().any(doubles))
    }

    pub(super) fn faces(&self) -> Faces {
        let mut faces = Faces::with_leeway(self.passive(Gain::ShortRuns));
        self.hand_dice().for_each(|die| faces.add(die.face, self.weight(die.face)));
        faces
    }

    fn add_dice(&self, faces: Faces, lines: &mut Vec<Line>) {
        for (index, &die) in self.dice.iter().enumerate().filter(|(_, die)| !die.is_hidden()) {
            let guarding = die.placement == Placement::Guard;
            let (gain, amount) = if guarding {
                (Gain::Block, self.block_of(die))
            } else {
                (Gain::Chips, i32::from(die.face) * self.weight(die.face))
            };
            lines.push(Line { source: Source::Die(index), gain, amount });
            let material = self.kit.dice.get(index).and_then(|make| make.material);
            if let Some(material) = material.filter(|material| material.guarding == guarding) {
                lines.extend(
                    material.rules.iter().filter_map(|rule| self.fire(rule, Source::Material(material), faces)),
                );
            }
        }
    }

    fn working_relics(&self) -> impl Iterator<Item = Id<RelicDef>> {
        let erased = self.erased();
        self.kit.relics.iter().copied().filter(move |&relic| Some(relic) != erased)
    }

    fn add_relics(&self, trigger: Trigger, faces: Faces, lines: &mut Vec<Line>) {
        let champion = self.champion.iter().flat_map(Champion::rules).filter(|(_, rule)| rule.on == trigger);
        lines.extend(champion.filter_map(|(source, rule)| self.fire(&rule, source, faces)));
        for relic in self.working_relics() {
            let rules = relic.rules.iter().filter(|rule| rule.on == trigger);
            lines.extend(rules.filter_map(|rule| self.fire(rule, Source::Relic(relic), faces)));
        }
        let first = lines.len();
        for line in self
            .walker_rules()
            .filter(|rule| rule.on == trigger)
            .filter_map(|rule| self.fire(rule, Source::Walker, faces))
        {
            match lines[first..].iter_mut().find(|sum| sum.gain == line.gain) {
                // Percentages add up, so that a tree full of them does not compound.
                Some(sum) if line.gain == Gain::DamagePercent => sum.amount = (sum.amount + line.amount - 100).max(1),
                Some(sum) => sum.amount += line.amount,
                None => lines.push(line),
            }
        }
    }

    fn walker_rules(&self) -> impl Iterator<Item = &'static Rule> {
        modifier::effects(&self.modifiers)
            .filter_map(|effect| if let RunEffect::Duel(rule) = effect { Some(rule) } else { None })
    }

    pub fn relic_lines(&self, trigger: Trigger) -> Vec<Line> {
        let mut lines = Vec::new();
        self.add_relics(trigger, self.faces().scored_as(self.last_hand), &mut lines);
        lines
    }

    /// The sum of a gain that always holds.
    pub fn passive(&self, gain: Gain) -> i32 {
        let rules = self.working_relics().flat_map(|relic| &relic.def().rules).chain(self.walker_rules());
        rules.filter(|rule| rule.gain == gain).map(|rule| rule.amount).sum()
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
