//! Hands, their chances, and what a strike scores.

use super::foe::law_name;
use super::phrase::spaced;
use super::rule::{figure, gain};
use crate::rules::content::duel::{Gain, Hand};
use crate::rules::duel::{Line, Score, Source, Tally, View};
use crate::text::{name, tr, word};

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

/// A line's figure, and the word that is on the plate which it goes to.
pub fn in_short(added: &Line) -> [String; 2] {
    match added.gain {
        Gain::Chips | Gain::ChipsPercent => [figure(added.gain, added.amount), tr!("duel.chips")],
        Gain::Mult | Gain::MultPercent => [figure(added.gain, added.amount), tr!("duel.mult")],
        _ => [line(added), String::new()],
    }
}

/// Lines of one gain as a single line. Multipliers compound as they do in a tally, and the rest add up.
fn together(lines: &[Line]) -> Line {
    let of_a_hundred =
        |gain| lines.iter().fold(Tally::EMPTY.with(&Line { gain, amount: 100, ..lines[0] }), Tally::with);
    let amount = match lines[0].gain {
        Gain::ChipsPercent => of_a_hundred(Gain::Chips).chips - 100,
        Gain::MultPercent => of_a_hundred(Gain::Mult).mult - 100,
        Gain::DamagePercent => of_a_hundred(Gain::Damage).damage(),
        _ => lines.iter().map(|line| line.amount).fold(0, i32::saturating_add),
    };
    Line { amount, ..lines[0] }
}

/// What a line comes from.
pub fn source_name(line: &Line) -> String {
    match line.source {
        Source::Hand(hand) => word("hand", hand),
        Source::Die(_) => tr!("duel.pips"),
        Source::Relic(relic) => name(relic),
        Source::Walker => tr!("walker.title"),
        Source::Mark { mark, .. } => name(mark),
        Source::Pencil => tr!("pencil.name"),
        Source::Power(power) => name(power),
        Source::Foe(_) if line.amount > 100 => tr!("duel.quirk_name.weakness"),
        Source::Foe(_) => tr!("duel.quirk_name.takes"),
        Source::Material(material) => name(material),
        Source::Law(law) => law_name(law),
        Source::Combo(combo) => name(combo),
        Source::Status(element) => name(element),
        Source::Consumable(item) => name(item),
    }
}

/// What one source adds to a score, with a line for each of its gains.
pub struct Part {
    pub name: String,
    pub lines: Vec<Line>,
}

/// The hand, all the dice as one, and then the other sources as they fire.
pub fn parts(score: &Score) -> Vec<Part> {
    let mut lines = score.lines.clone();
    lines.sort_by_key(|line| match line.source {
        Source::Hand(_) => 0,
        Source::Die(_) if line.gain == Gain::Chips => 1,
        Source::Die(_) => 2,
        _ => 3,
    });
    let is_one_source =
        |a: &Line, b: &Line| a.source == b.source || matches!((a.source, b.source), (Source::Die(_), Source::Die(_)));
    let part = |lines: &[Line]| Part {
        name: source_name(&lines[0]),
        lines: lines.chunk_by(|a, b| a.gain == b.gain).map(together).collect(),
    };
    lines.chunk_by(is_one_source).map(part).collect()
}

/// Where a score comes from, source by source.
pub fn breakdown(score: &Score) -> Vec<String> {
    let said = |part: Part| format!("{} {}", part.name, spaced(part.lines.iter().map(|gain| Some(line(gain)))));
    parts(score).into_iter().map(said).collect()
}

/// What a choice would do to the strike.
pub fn damage_change(now: i32, then: i32) -> String {
    if now == then { format!("⚔ {now}") } else { format!("⚔ {now} → {then}") }
}
