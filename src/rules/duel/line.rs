//! A score is a list of lines, which the preview, the strike and its animation all add up.

use crate::rules::content::Id;
use crate::rules::content::duel::{
    ComboDef, ConsumableDef, ElementDef, Gain, Hand, Law, MarkId, MaterialDef, RelicDef,
};
use crate::rules::content::run::PowerId;
use crate::rules::die::Mark;
use serde::Serialize;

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
    Mark {
        die: usize,
        mark: MarkId,
    },
    /// A seal, or what was dodged.
    Pencil,
    Power(PowerId),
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
            Gain::DamagePercent => {
                self.percent = scaled(self.percent);
                self.added = scaled(self.added);
            }
            _ => {}
        }
        self
    }

    pub fn damage(self) -> i32 {
        let product = (i64::from(self.chips.max(0)) * i64::from(self.mult)).min(MOST_DAMAGE);
        (product * self.percent / 100 + self.added).min(MOST_DAMAGE) as i32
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
