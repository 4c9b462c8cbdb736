//! A skirmish's temptation, its cargo, and what its foes intend.

use super::skirmish::{name_of, tile};
use super::skirmish_ground;
use crate::rules::content::skirmish::STAKES;
use crate::rules::skirmish::{Board, Cargo, Fate, Gift, Intent, Lure, Prize, Temptation};
use crate::rules::terms::Goal;
use crate::text::{name, tr, word};

pub fn title(temptation: Temptation) -> String {
    word("skirmish.lure", temptation.lure)
}

/// What there is to win and by when, or what became of it.
pub fn temptation(board: &Board, temptation: Temptation) -> String {
    let prize = match temptation.prize() {
        Some(Prize::Gold(gold)) => skirmish_ground::gift(Gift::Gold(gold)),
        Some(Prize::Item(item)) => name(item),
        None => String::new(),
    };
    let [who, friend] = match temptation.lure {
        Lure::Stranger { person, friend, .. } => [person, friend].map(name),
        _ => Default::default(),
    };
    // Fog may hide a thief that still lives.
    let is_chest_safe = matches!(temptation.lure, Lure::Chest { .. }) && !board.fog && board.thief().is_none();
    let state = match temptation.fate {
        Fate::Open if is_chest_safe && board.goal == Goal::Escape => "left",
        Fate::Open if is_chest_safe => "safe",
        fate => fate.into(),
    };
    let key = format!("skirmish.temptation.{}_{state}", <&str>::from(temptation.lure));
    tr!(key, prize = prize, who = who, friend = friend, turn = temptation.last_turn.max(board.turn))
}

pub fn cargo_name(goal: Goal) -> String {
    tr!(if goal == Goal::Escort { "skirmish.cargo.wagon" } else { "skirmish.cargo.stores" })
}

pub fn cargo(goal: Goal, cargo: Cargo) -> String {
    let key = if goal == Goal::Escort { "skirmish.cargo.rolls" } else { "skirmish.cargo.stands" };
    tr!(key, n = cargo.hp, pace = STAKES.wagon_pace, range = STAKES.escort_range)
}

pub fn intent(board: &Board, intent: Intent) -> String {
    let whom = intent.aim.target().map(|target| name_of(board, target)).unwrap_or_default();
    tr!(format!("skirmish.intent.{}", <&str>::from(intent.aim)), whom = whom, tile = tile(intent.to))
}
