//! The first skirmish: move, attack, the danger zone, end the turn, and keep Edric alive. And the prologue's.

use super::finding::{first, is_selected};
use super::skirmish_pointing as pointing;
use super::{Cue, Idea, Lesson};
use crate::rules::random::Stream;
use crate::rules::skirmish::{Board, Command, Fighter, FighterId, Figure, Role, Stroke, Team, Tile, TurnLeft};
use crate::text::describe::{self, skirmish::fighter_name};
use crate::text::tr;
use crate::ui::{Frame, Ui};

pub const IDEAS: usize = 5;

pub fn lesson(ui: &Ui, board: &Board, gave: &dyn Fn(&str) -> bool) -> Lesson {
    let tutor = Tutor::new(ui.frame(), board);
    // In the first turn he is tapped to be moved, which says nothing of his life.
    let leader = board.team(Team::Player).find(|fighter| fighter.unit.is_leader() && board.turn > 1);
    let leader = leader.map(|leader| pointing::fighter(board, leader.id));
    // Whatever the player has in hand is finished first, so the coach never calls an attack off.
    let in_hand = tutor.in_hand();
    let idea = |done, cue: Option<Cue>| Idea {
        done,
        cue: if board.is_deploying() { None } else { in_hand.clone().or(cue).map(clear_of_panel) },
    };
    let ideas = vec![
        Idea {
            done: gave("move"),
            cue: if board.is_deploying() { None } else { tutor.first_steps().map(clear_of_panel) },
        },
        idea(
            leader.as_ref().is_some_and(|leader| ui.tapped(leader)),
            leader.map(|leader| Cue::at("lesson.skirmish.leader", &leader)),
        ),
        idea(gave("attack"), tutor.pick_attacker()),
        idea(ui.tapped("danger"), Some(Cue::at("lesson.skirmish.danger", "danger"))),
        idea(gave("end_turn"), Some(tutor.end_turn())),
    ];
    let meanwhile = if board.is_deploying() { Cue::at("lesson.skirmish.begin", "begin") } else { tutor.onward() };
    Lesson { ideas, meanwhile: Some(clear_of_panel(meanwhile)) }
}

pub fn prologue(ui: &Ui, board: &Board) -> Option<Cue> {
    let tutor = Tutor::new(ui.frame(), board);
    if !board.is_cut_off() {
        return Some(clear_of_panel(tutor.onward()));
    }
    if ui.frame().control("draw").is_none() {
        let village = describe::place(board.place?.holding.name);
        let pencil = first(ui.frame(), &["pencil", "back"]);
        return Some(Cue::new(tr!("skirmish.coach.pencil", place = village), pencil));
    }
    if tutor.would_cross() {
        return Some(Cue::at("skirmish.coach.draw", "draw"));
    }
    let bridge = board.nearest_bridge()?;
    let cue = Cue::new(tr!("skirmish.coach.bridge"), pointing::control(ui.frame(), board, Command::Pencil(bridge)));
    let far_end = pointing::tile(*bridge.tiles.last()?);
    let drags = cue.target.as_ref() == Some(&pointing::tile(bridge.tiles[0]));
    Some(if drags { Cue { drags, ..cue.about(far_end) } } else { cue })
}

/// The panel holds the forecast, or the unit that the words are about.
fn clear_of_panel(cue: Cue) -> Cue {
    cue.about("details".to_owned())
}

struct Tutor<'a> {
    frame: &'a Frame,
    board: &'a Board,
    selected: Option<&'a Fighter>,
}

impl<'a> Tutor<'a> {
    fn new(frame: &'a Frame, board: &'a Board) -> Tutor<'a> {
        Tutor { frame, board, selected: pointing::selected_unit(frame, board) }
    }

    fn onward(&self) -> Cue {
        let pick = || self.pick_attacker().or_else(|| self.pick_walker());
        self.in_hand().or_else(pick).unwrap_or_else(|| self.end_turn())
    }

    /// A plain move comes before anything else, unless the player has aimed at someone already.
    fn first_steps(&self) -> Option<Cue> {
        let is_aiming = first(self.frame, &["attack", "support"]).is_some();
        match self.selected.and_then(|unit| self.step(unit)) {
            Some(tile) if !is_aiming => Some(Cue::at("lesson.skirmish.move", &pointing::tile(tile))),
            _ => self.in_hand().or_else(|| self.pick_walker()),
        }
    }

    /// The next step with the unit, the aim or the pencil that the player has picked up.
    fn in_hand(&self) -> Option<Cue> {
        for (control, key) in [
            ("attack", "lesson.skirmish.attack"),
            ("support", "skirmish.coach.support"),
            ("visit", "skirmish.coach.visit"),
            ("draw", "skirmish.coach.draw"),
            ("cast", "skirmish.coach.support"),
        ] {
            if first(self.frame, &[control]).is_some() {
                return Some(Cue::at(key, control));
            }
        }
        if self.frame.control("draw").is_some() {
            return Some(Cue::at("skirmish.coach.put_down", "pencil"));
        }
        let unit = self.selected?;
        if let Some(foe) = self.victim(unit) {
            return Some(Cue::at("lesson.skirmish.aim", &pointing::fighter(self.board, foe)));
        }
        match self.step(unit) {
            Some(tile) => Some(Cue::at("lesson.skirmish.move", &pointing::tile(tile))),
            None => Some(Cue::at("lesson.skirmish.wait", "wait")),
        }
    }

    fn pick(&self, key: &str, unit: &Fighter) -> Cue {
        Cue::new(tr!(key, who = fighter_name(unit)), Some(pointing::fighter(self.board, unit.id)))
    }

    fn pick_attacker(&self) -> Option<Cue> {
        let able = self.board.team(Team::Player).find(|unit| self.victim(unit).is_some())?;
        Some(self.pick("lesson.skirmish.pick_attacker", able))
    }

    fn pick_walker(&self) -> Option<Cue> {
        let has_acted = |unit: &Fighter| unit.turn_left == TurnLeft::Spent;
        if self.board.prologue && self.board.team(Team::Player).any(has_acted) {
            return None;
        }
        let can_walk = |unit: &&Fighter| unit.turn_left == TurnLeft::Fresh && self.board.reach(unit).stops.len() > 1;
        Some(self.pick("lesson.skirmish.pick", self.board.team(Team::Player).find(can_walk)?))
    }

    fn end_turn(&self) -> Cue {
        Cue::at("lesson.skirmish.end_turn", if self.frame.dialog == Some("end-turn") { "confirm" } else { "end-turn" })
    }

    /// The brigand if it is in reach, and otherwise the foe that is best to attack.
    fn victim(&self, unit: &Fighter) -> Option<FighterId> {
        let stops = self.board.reach(unit).stops;
        let best_attack = |foe: &Fighter| {
            let plans = self.board.plans(unit, &stops, foe).into_iter();
            let worth = plans.filter(|plan| matches!(plan.action, Command::Attack(_))).map(|plan| plan.worth).max()?;
            Some((foe.role == Role::Raid, worth, foe.id))
        };
        self.board.foes_of(unit).filter_map(best_attack).max().map(|(_, _, foe)| foe)
    }

    /// Forward, to where as few foes as may be can strike back. One is no danger.
    fn step(&self, unit: &Fighter) -> Option<Tile> {
        let board = self.board;
        let threats = board.threats_to(unit);
        let distances = board.distances(unit, board.foes_of(unit).map(|foe| foe.at));
        let mut stops = board.reach(unit).stops;
        stops.retain(|&tile| self.frame.control(&pointing::tile(tile)).is_some() && tile != unit.at);
        stops
            .into_iter()
            .min_by_key(|&tile| (distances[tile] >= distances[unit.at], threats[tile].max(1), distances[tile]))
    }

    /// Whether the tiles that the pencil has picked would bridge the river.
    fn would_cross(&self) -> bool {
        let picked: Vec<Tile> =
            self.board.map.tiles().filter(|&tile| is_selected(self.frame, &pointing::tile(tile))).collect();
        let mut bridged = self.board.clone();
        // Each tile is drawn by itself, since the screen's order of them is not known here.
        for tile in picked {
            bridged.imagine(&Command::Pencil(Stroke::new(Figure::Bridge, &[tile])), &mut Stream::new(0, "imagined"));
        }
        first(self.frame, &["draw"]).is_some() && !bridged.is_cut_off()
    }
}
