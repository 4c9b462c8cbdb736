//! Finds the control whose tap is the next step toward a command of a skirmish.

use super::finding::{first, is_selected};
use crate::rules::skirmish::{self, Board, FighterId, Stroke, Team, Tile};
use crate::text::describe::skirmish_ground::figure_name;
use crate::ui::Frame;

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

pub fn control(frame: &Frame, board: &Board, command: skirmish::Command) -> Option<String> {
    use skirmish::Command::*;
    let selected = selected_unit(frame, board).map(|unit| fighter(board, unit.id));
    let [unit, target] = [command.unit(), command.target()].map(|id| id.map(|id| fighter(board, id)));
    let (kind, target) = (<&str>::from(command), target.unwrap_or_default());
    match command {
        Pencil(stroke) => drawing(frame, stroke),
        _ if frame.control("draw").is_some() => first(frame, &["pencil"]),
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

/// The pencil, then the figure, then each tile in turn, and then the button that draws.
fn drawing(frame: &Frame, stroke: Stroke) -> Option<String> {
    if frame.control("draw").is_none() {
        return first(frame, &["pencil", "back"]);
    }
    let figure = format!("figure-{}", <&str>::from(stroke.figure));
    let is_named = frame.control("figures").is_none_or(|list| list.label.starts_with(&figure_name(stroke.figure)));
    if frame.control(&figure).is_some() && !is_selected(frame, &figure) || !is_named {
        return first(frame, &[&figure, "figures"]);
    }
    let wanted: Vec<String> = stroke.tiles.iter().copied().map(tile).collect();
    let mut picked =
        frame.controls.iter().filter(|control| control.id.starts_with("tile-") && control.selected == Some(true));
    let stray = picked.find(|control| !wanted.contains(&control.id)).map(|control| &control.id);
    let next = stray.or(wanted.iter().find(|id| !is_selected(frame, id)));
    first(frame, &[next.map_or("draw", String::as_str)])
}
