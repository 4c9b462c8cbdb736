//! Puts the rules into words, with every number taken from the data.

pub mod bearing;
pub mod career;
pub mod charm;
pub mod company;
pub mod duel;
pub mod effect;
pub mod lobby;
pub mod passive;
pub mod pencil;
pub mod people;
pub mod powers;
pub mod road;
pub mod road_event;
pub mod siege;
pub mod sight;
pub mod skirmish;
pub mod skirmish_boon;
pub mod skirmish_ground;
pub mod skirmish_stakes;
pub mod walker;

use super::tr;
use crate::rules::holding::Holding;
use crate::rules::terms::Seat;
use crate::rules::{BattleView, Command, Refusal, View};

pub fn command(view: &View, command: &Command) -> String {
    command_from(view, view.run.seat(), command)
}

pub fn command_from(view: &View, seat: Seat, command: &Command) -> String {
    match (command, &view.battle) {
        (Command::Road(command), _) => road::command(view.run, *command),
        (Command::Skirmish(command), Some(BattleView::Skirmish(view))) => skirmish::command(view, *command),
        (Command::Duel(command), Some(BattleView::Duel(view))) => duel::command(view, command),
        (Command::Siege(command), Some(BattleView::Siege(view))) => siege::command(view, seat, command),
        (Command::GoOn, _) => tr!("endless.go_on"),
        _ => tr!("continue"),
    }
}

pub fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::Road(refusal) => road::refusal(refusal),
        Refusal::Skirmish(refusal) => skirmish::refusal(refusal),
        Refusal::Duel(refusal) => duel::refusal(refusal),
        Refusal::Siege(refusal) => siege::refusal(refusal),
        Refusal::NotNow => tr!("not_now"),
    }
}

/// Such as "The ashes of Lipki".
pub fn holding(holding: Holding) -> String {
    tr!(format!("holding.{}", <&str>::from(holding.ground)), name = place(holding.name))
}

pub fn place(name: u8) -> String {
    tr!(format!("place.{name}"))
}

/// Joins the parts that are not empty.
pub fn join(parts: impl IntoIterator<Item = String>, separator: &str) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(separator)
}

/// Such as "a, b and c".
pub fn list(parts: impl IntoIterator<Item = String>) -> String {
    let mut parts: Vec<String> = parts.into_iter().filter(|part| !part.is_empty()).collect();
    let last = parts.pop().unwrap_or_default();
    join([parts.join(", "), last], &tr!("and"))
}

/// Clauses that may hold commas of their own, as one sentence.
pub fn sentence(clauses: impl IntoIterator<Item = String>) -> String {
    let mut clauses: Vec<String> = clauses.into_iter().filter(|clause| !clause.is_empty()).collect();
    let last = clauses.pop().unwrap_or_default();
    sentences([join([clauses.join("; "), last], &tr!("and_also"))])
}

/// A sentence, as a part of another.
pub fn clause(sentence: &str) -> String {
    let mut letters = sentence.trim_end_matches('.').chars();
    letters.next().map(|first| format!("{}{}", first.to_lowercase(), letters.as_str())).unwrap_or_default()
}

/// Each part as a sentence of its own.
pub fn sentences(parts: impl IntoIterator<Item = String>) -> String {
    let sentence = |part: String| {
        let mut letters = part.chars();
        letters
            .next()
            .map(|first| format!("{}{}.", first.to_uppercase(), letters.as_str().trim_end_matches('.')))
            .unwrap_or_default()
    };
    join(parts.into_iter().map(sentence), " ")
}
