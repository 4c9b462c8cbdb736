//! A score is a list of lines, which the preview, the strike and its animation all add up.

use crate::rules::content::Id;
use crate::rules::content::duel::{
    ComboDef, ConsumableDef, ElementDef, Gain, Hand, Law, MarkId, MaterialDef, RelicDef,
};
use crate::rules::content::run::PowerId;
use crate::rules::die::Mark;
use serde::Serialize;

/// Chips, mult and damage all stop here, so that no build overflows.
const LARGEST: i64 = 999_999_999;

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
    Mark {
        die: usize,
        mark: MarkId,
    },
    /// A seal, or what was dodged.
    Pencil,
    Power(PowerId),
    /// A quirk of this foe.
    Foe(usize),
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
        let amount = i64::from(line.amount);
        let scaled = |value: i64| (value * amount / 100).min(LARGEST);
        let plus = |value: i32, more: i64| (i64::from(value) + more).clamp(-LARGEST, LARGEST) as i32;
        // A half rounds up, so that a small mult is not left as it was.
        let raised = |value: i32| plus(value, (i64::from(value.max(0)) * amount + 50) / 100);
        match line.gain {
            Gain::Chips => self.chips = plus(self.chips, amount),
            Gain::Mult => self.mult = plus(self.mult, amount),
            Gain::ChipsPercent => self.chips = raised(self.chips),
            Gain::MultPercent => self.mult = raised(self.mult),
            Gain::Block => self.block = plus(self.block, amount),
            Gain::Damage => self.added = (self.added + amount).min(LARGEST),
            Gain::DamagePercent => {
                self.percent = scaled(self.percent);
                self.added = scaled(self.added);
            }
            _ => {}
        }
        self
    }

    pub fn damage(self) -> i32 {
        let product = (i64::from(self.chips.max(0)) * i64::from(self.mult.max(0))).min(LARGEST);
        (product * self.percent / 100 + self.added).min(LARGEST) as i32
    }
}

#[derive(Clone, Copy)]
pub struct Fired {
    pub die: usize,
    pub mark: Mark,
}

pub struct Score {
    /// `None` when every die guards.
    pub hand: Option<Hand>,
    /// In the order that they fire.
    pub lines: Vec<Line>,
    /// The marks that fire, with or without a line.
    pub fired: Vec<Fired>,
}

impl Score {
    pub fn total(&self, gain: Gain) -> i32 {
        self.lines.iter().filter(|line| line.gain == gain).map(|line| line.amount).sum()
    }

    pub fn tally(&self) -> Tally {
        self.lines.iter().fold(Tally::EMPTY, Tally::with)
    }
}
