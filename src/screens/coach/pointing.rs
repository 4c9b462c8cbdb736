//! Finds the control whose tap is the next step toward a command.

use crate::rules::skirmish::{Board, FighterId, Team, Tile};
use crate::rules::{BattleView, Command, View, duel, siege, skirmish};
use crate::ui::Frame;

pub fn control(frame: &Frame, view: &View, command: &Command) -> Option<String> {
    match (command, &view.battle) {
        (Command::Skirmish(command), Some(BattleView::Skirmish(view))) => skirmish(frame, &view.board, *command),
        (Command::Duel(command), Some(BattleView::Duel(view))) => first(frame, &[&duel(view, command)]),
        (Command::Siege(command), _) => siege(frame, command),
        _ => None,
    }
}

/// The first of these that can be tapped.
pub fn first(frame: &Frame, ids: &[&str]) -> Option<String> {
    ids.iter().find(|id| frame.usable_controls().any(|control| control.id == **id)).map(|id| (*id).to_owned())
}

fn is_selected(frame: &Frame, id: &str) -> bool {
    frame.control(id).is_some_and(|control| control.selected == Some(true))
}

pub fn fighter(board: &Board, id: FighterId) -> String {
    let own = board.fighter(id).is_some_and(|fighter| fighter.team == Team::Player);
    format!("{}-{}", if own { "unit" } else { "foe" }, id.0)
}

pub fn tile(Tile(column, row): Tile) -> String {
    format!("tile-{column}-{row}")
}

pub fn selected_unit<'a>(frame: &Frame, board: &'a Board) -> Option<&'a skirmish::Fighter> {
    board.team(Team::Player).find(|unit| is_selected(frame, &fighter(board, unit.id)))
}

fn skirmish(frame: &Frame, board: &Board, command: skirmish::Command) -> Option<String> {
    use skirmish::Command::*;
    let selected = selected_unit(frame, board).map(|unit| fighter(board, unit.id));
    let [unit, target] = [command.unit(), command.target()].map(|id| id.map(|id| fighter(board, id)));
    let (kind, target) = (<&str>::from(command), target.unwrap_or_default());
    match command {
        Begin => first(frame, &[kind]),
        Charm(_) => first(frame, &["cast", "charms"]),
        Retreat => first(frame, &[kind, "goal"]),
        // A second tap on the selected unit lets go of it.
        _ if selected != unit => first(frame, &["back", &selected.or(unit).unwrap_or_default()]),
        EndTurn => first(frame, &["confirm", "end-turn"]),
        Move { to, .. } => first(frame, &[&tile(to), "back"]),
        Attack(_) => first(frame, &[kind, &target]),
        Staff { .. } => first(frame, &["support", &target]),
        _ => first(frame, &[kind, "actions", "back"]),
    }
}

fn duel(view: &duel::View, command: &duel::Command) -> String {
    match command {
        duel::Command::Hold(die) => format!("die-{die}"),
        duel::Command::Guard(die) => format!("guard-{die}"),
        duel::Command::Target(foe) => format!("foe-{foe}"),
        duel::Command::Cast(_) => "charms".to_owned(),
        duel::Command::Use(using) => {
            let mut shown = view.readied.iter().filter(|item| !item.reusable).chain(&view.kit.consumables);
            format!("item-{}", shown.position(|item| *item == using.item).unwrap_or(0))
        }
        _ => <&str>::from(command).to_owned(),
    }
}

pub fn siege(frame: &Frame, command: &siege::Command) -> Option<String> {
    use siege::Command::*;
    let in_tray_of = |cell: usize, ids: &[&str]| {
        let stack = format!("cell-{cell}");
        if is_selected(frame, &stack) { first(frame, ids) } else { first(frame, &[&stack]) }
    };
    match *command {
        LuckyRoll { tier } => first(frame, &[&format!("roll-{}", <&str>::from(tier)), "lucky"]),
        Upgrade { upgrade } => first(frame, &[&format!("buy-{}", <&str>::from(upgrade)), "upgrades"]),
        Merge { cell } => first(frame, &[&format!("merge-{cell}")]).or_else(|| in_tray_of(cell, &["merge"])),
        Sell { cell } => in_tray_of(cell, &["confirm-sale", "sell"]),
        Move { from, to } => in_tray_of(from, &["move", &format!("cell-{to}")]),
        Aim { cell, .. } | Evolve { cell } => in_tray_of(cell, &[command.into()]),
        Track { guardian } => first(frame, &["track", &format!("recipe-{}", guardian.as_str()), "book"]),
        Hunt => first(frame, &["begin-hunt", "hunt"]),
        Summon | Craft | Wait { .. } => first(frame, &[command.into()]),
    }
}
