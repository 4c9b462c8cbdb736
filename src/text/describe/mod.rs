//! Puts the rules into words, with every number taken from the data.

pub mod bearing;
pub mod charm;
pub mod company;
pub mod duel;
pub mod effect;
pub mod lobby;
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
use crate::rules::{BattleView, Command, Refusal, View};

pub fn command(view: &View, command: &Command) -> String {
    match (command, &view.battle) {
        (Command::Road(command), _) => road::command(view.run, *command),
        (Command::Skirmish(command), Some(BattleView::Skirmish(view))) => skirmish::command(view, *command),
        (Command::Duel(command), Some(BattleView::Duel(view))) => duel::command(view, command),
        (Command::Siege(command), Some(BattleView::Siege(view))) => siege::command(view, command),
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
