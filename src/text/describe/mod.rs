//! Puts the rules into words, with every number taken from the data.

pub mod duel;
pub mod siege;

use super::tr;
use crate::rules::{BattleView, Command, Refusal, View};

pub fn command(view: &View, command: &Command) -> String {
    match (command, &view.battle) {
        (Command::Duel(command), Some(BattleView::Duel(view))) => duel::command(view, command),
        (Command::Siege(command), Some(BattleView::Siege(view))) => siege::command(view, command),
        _ => tr!("continue"),
    }
}

pub fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::Duel(refusal) => duel::refusal(refusal),
        Refusal::Siege(refusal) => siege::refusal(refusal),
        Refusal::NotNow => tr!("not_now"),
    }
}
