//! What a skirmish asks before an order that cannot be taken back.

use super::{looks, selection};
use crate::rules::run::Run;
use crate::rules::skirmish::{Board, Command, Fighter, Team, TurnLeft};
use crate::text::describe::{company, skirmish};
use crate::text::tr;
use crate::ui::{Button, Dialog, Ui, theme};

/// The names of the units that have not stirred this turn, or could still attack, heal, dance, visit, seize or escape.
fn idle_units(board: &Board) -> Vec<String> {
    let is_idle = |fighter: &&Fighter| {
        let stops = board.reach(fighter).stops;
        let wins = [Command::Seize(fighter.id), Command::Escape(fighter.id), Command::Visit(fighter.id)];
        // The prologue is won without marching everyone up.
        (fighter.turn_left == TurnLeft::Fresh && !board.prologue)
            || wins.iter().any(|win| board.check_from(fighter, fighter.at, win).is_ok())
            || board.fighters.iter().any(|target| !selection::options(board, fighter, &stops, target).is_empty())
    };
    board.team(Team::Player).filter(is_idle).map(skirmish::fighter_name).collect()
}

/// Why the player might regret beginning the battle or ending the turn now.
pub fn warning(board: &Board, command: Command) -> Option<String> {
    match command {
        Command::Begin => company::unarmed(board.team(Team::Player).map(|fighter| &fighter.unit)),
        Command::EndTurn => {
            let idle = idle_units(board);
            (!idle.is_empty()).then(|| tr!("skirmish.end_question", names = idle.join(", ")))
        }
        _ => None,
    }
}

pub fn retreat_caption(run: &Run) -> String {
    tr!(if run.route.is_at_boss() { "loss.final_retreat" } else { "skirmish.retreat" })
}

/// Returns whether it was answered.
pub fn ask(ui: &mut Ui, run: &Run, board: &Board, command: Command, commands: &mut Vec<Command>) -> bool {
    let confirm = |caption| Button::new("confirm", caption);
    let (dialog, yes) = match command {
        Command::Begin => (
            Dialog::new("unarmed", tr!("skirmish.unarmed")),
            confirm(tr!("skirmish.begin")).color(theme::GREEN).shortcut('E'),
        ),
        Command::Retreat => {
            (Dialog::new("retreat", tr!("skirmish.retreat")), confirm(tr!("skirmish.retreat")).color(theme::RED))
        }
        _ => (
            Dialog::new("end-turn", tr!("skirmish.end_turn")),
            confirm(tr!("skirmish.end_turn")).color(theme::BLUE).shortcut('E'),
        ),
    };
    let question = warning(board, command).unwrap_or_else(|| {
        tr!(if run.route.is_at_boss() { "skirmish.final_retreat_question" } else { "skirmish.retreat_question" })
    });
    let unarmed = board.team(Team::Player).find(|fighter| fighter.unit.is_unarmed()).map(looks::portrait);
    let picture = match command {
        Command::Begin => (unarmed.as_deref().unwrap_or("icon.fist"), theme::ORANGE),
        Command::Retreat => ("icon.flag", theme::SLATE),
        _ => ("icon.hourglass", theme::BLUE),
    };
    let answer = dialog.ask(ui, [Button::cancel(), yes], |ui, column| ui.notice(column, picture, &question));
    commands.extend((answer == Some(true)).then_some(command));
    answer.is_some()
}
