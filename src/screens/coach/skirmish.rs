//! The first skirmish: move, attack, the danger zone, end the turn, and keep Edric alive.

use super::finding::first;
use super::skirmish_pointing as pointing;
use super::{Cue, Idea, Lesson};
use crate::rules::skirmish::{Board, Command, Fighter, Team, TurnLeft};
use crate::text::describe::skirmish::fighter_name;
use crate::text::tr;
use crate::ui::{Frame, Ui};

pub const IDEAS: usize = 5;

pub fn lesson(ui: &Ui, board: &Board, gave: &dyn Fn(&str) -> bool) -> Lesson {
    let tutor = Tutor { frame: ui.frame(), board, selected: pointing::selected_unit(ui.frame(), board) };
    let leader = board.team(Team::Player).find(|fighter| fighter.unit.is_leader());
    let leader = leader.map(|leader| pointing::fighter(board, leader.id));
    let idea = |done, cue: Option<Cue>| Idea { done, cue: cue.filter(|_| !board.is_deploying()) };
    let end_turn = tutor.free_hands().unwrap_or_else(|| {
        let confirming = ui.frame().dialog == Some("end-turn");
        Cue::at("lesson.skirmish.end_turn", if confirming { "confirm" } else { "end-turn" })
    });
    let onward = tutor.march().unwrap_or_else(|| end_turn.clone());
    // In the first turn he is tapped to be moved, which says nothing of his life.
    let leader = leader.filter(|_| board.turn > 1);
    let guard_him =
        leader.as_ref().map(|leader| tutor.free_hands().unwrap_or(Cue::at("lesson.skirmish.leader", leader)));
    let ideas = vec![
        idea(gave("move"), tutor.march()),
        idea(leader.is_some_and(|leader| ui.tapped(&leader)), guard_him),
        idea(gave("attack"), tutor.attack()),
        idea(ui.tapped("danger"), tutor.free_hands().or(Some(Cue::at("lesson.skirmish.danger", "danger")))),
        idea(gave("end_turn"), Some(end_turn)),
    ];
    Lesson {
        ideas,
        meanwhile: Some(if board.is_deploying() { Cue::at("lesson.skirmish.begin", "begin") } else { onward }),
    }
}

struct Tutor<'a> {
    frame: &'a Frame,
    board: &'a Board,
    selected: Option<&'a Fighter>,
}

impl Tutor<'_> {
    fn pick(&self, key: &str, unit: &Fighter) -> Cue {
        Cue::new(tr!(key, who = fighter_name(unit)), Some(pointing::fighter(self.board, unit.id)))
    }

    /// Lets go of the selected unit, if there is one.
    fn free_hands(&self) -> Option<Cue> {
        let button = first(self.frame, &["back", "wait"])?;
        Some(Cue::at(&format!("lesson.skirmish.{button}"), &button))
    }

    /// Toward the enemy, but out of their reach if it can be.
    fn march(&self) -> Option<Cue> {
        let board = self.board;
        let Some(unit) = self.selected else {
            let fresh = board
                .team(Team::Player)
                .find(|unit| unit.turn_left == TurnLeft::Fresh && board.reach(unit).stops.len() > 1);
            return fresh.map(|unit| self.pick("lesson.skirmish.pick", unit));
        };
        let (threats, stops) = (board.threats_to(unit), board.reach(unit).stops);
        let open = stops.into_iter().filter(|&tile| self.frame.control(&pointing::tile(tile)).is_some());
        let best = open
            .filter(|_| unit.turn_left == TurnLeft::Fresh)
            .min_by_key(|&tile| (threats[tile] > 0, board.foes_of(unit).map(|foe| foe.at.distance(tile)).min()))?;
        Some(Cue::at("lesson.skirmish.move", &pointing::tile(best)))
    }

    fn attack(&self) -> Option<Cue> {
        let board = self.board;
        if self.frame.control("attack").is_some() {
            return Some(Cue::at("lesson.skirmish.attack", "attack").about("details".to_owned()));
        }
        let victim = |unit: &Fighter| {
            let stops = board.reach(unit).stops;
            let plans = board.foes_of(unit).flat_map(|foe| board.plans(unit, &stops, foe));
            plans
                .filter(|plan| matches!(plan.action, Command::Attack(_)))
                .max_by_key(|plan| plan.worth)?
                .action
                .target()
        };
        if let Some(foe) = self.selected.and_then(victim) {
            return Some(Cue::at("lesson.skirmish.aim", &pointing::fighter(board, foe)));
        }
        let able = board.team(Team::Player).find(|unit| victim(unit).is_some())?;
        self.free_hands().or_else(|| Some(self.pick("lesson.skirmish.pick_attacker", able)))
    }
}
