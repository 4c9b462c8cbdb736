//! Hands, their chances, and what a strike scores.

use super::foe::law_name;
use super::phrase::spaced;
use super::rule::{figure, gain};
use crate::rules::content::duel::{Gain, Hand};
use crate::rules::duel::{Line, Score, Source, View};
use crate::text::{name, tr, word};

/// No tally holds more.
const MOST_SHOWN: i64 = 999_999_999;

pub fn hand(hand: Hand, level: i32) -> String {
    if level > 1 { tr!("duel.level", hand = word("hand", hand), level = level) } else { word("hand", hand) }
}

pub fn hand_in(view: &View, made: Option<Hand>) -> String {
    made.map_or_else(|| tr!("duel.no_hand"), |made| hand(made, view.level(made)))
}

/// A chance that is never rounded to nothing or to a certainty.
pub fn chance(ways: u32, all: u32) -> String {
    match (ways * 100 + all / 2) / all {
        0 if ways > 0 => "<1%".to_owned(),
        100 if ways < all => ">99%".to_owned(),
        percent => format!("{percent}%"),
    }
}

/// What a line adds, as briefly as can be.
pub fn line(line: &Line) -> String {
    let figure = figure(line.gain, line.amount);
    match line.gain {
        Gain::Chips | Gain::DamagePercent => figure,
        Gain::Damage => format!("{figure}\u{a0}⚔"),
        Gain::Block => format!("{figure}\u{a0}⛨"),
        Gain::Gold => format!("{figure}\u{a0}¤"),
        Gain::Heal => format!("{figure}\u{a0}♥"),
        _ => gain(line.gain, line.amount),
    }
}

/// Lines of one gain as a single line. Multipliers compound, and the rest add up.
fn together(lines: &[Line]) -> Line {
    let compound = |sum: i64, line: &Line| {
        let sum = match line.gain {
            Gain::DamagePercent => sum * i64::from(line.amount) / 100,
            Gain::ChipsPercent | Gain::MultPercent => (100 + sum) * i64::from(100 + line.amount) / 100 - 100,
            _ => sum + i64::from(line.amount),
        };
        sum.min(MOST_SHOWN)
    };
    Line { amount: lines[1..].iter().fold(lines[0].amount.into(), compound) as i32, ..lines[0] }
}

/// Where a score comes from, source by source.
pub fn breakdown(score: &Score) -> Vec<String> {
    let chips = |wanted: fn(Source) -> bool| -> i32 {
        let lines = score.lines.iter().filter(|line| line.gain == Gain::Chips && wanted(line.source));
        lines.map(|line| line.amount).sum()
    };
    let mut parts = Vec::new();
    if score.hand.is_some() {
        parts.push(tr!("duel.hand_part", chips = chips(|source| matches!(source, Source::Hand(_)))));
        parts.push(tr!("duel.pips_part", chips = chips(|source| matches!(source, Source::Die(_)))));
    }
    for lines in score.lines.chunk_by(|a, b| a.source == b.source) {
        let source = match lines[0].source {
            Source::Hand(_) | Source::Die(_) => continue,
            Source::Relic(relic) => name(relic),
            Source::Walker => tr!("walker.title"),
            Source::Mark { mark, .. } => name(mark),
            Source::Pencil => tr!("pencil.name"),
            Source::Power(power) => name(power),
            Source::Foe(_) => tr!("duel.quirk_name.takes"),
            Source::Material(material) => name(material),
            Source::Law(law) => law_name(law),
            Source::Combo(combo) => name(combo),
            Source::Status(element) => name(element),
            Source::Consumable(item) => name(item),
        };
        let sums = lines.chunk_by(|a, b| a.gain == b.gain).map(|same| line(&together(same)));
        parts.push(format!("{source} {}", spaced(sums.map(Some))));
    }
    parts
}
