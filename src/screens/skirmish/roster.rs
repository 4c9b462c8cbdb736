//! The company beside the board: a row of faces under the goal, or a wide window's lists and log.

use super::SkirmishScreen;
use super::field::Field;
use super::looks;
use super::selection::Selection;
use crate::rules::skirmish::{Board, Fighter, Team, TurnLeft};
use crate::screens::aside::{self, Member};
use crate::text::describe::skirmish::fighter_name;
use crate::text::tr;
use crate::ui::scale::space::{GAP, HAIR, ROOMY, SNUG, TIGHT};
use crate::ui::scale::{icon, radius, stroke};
use crate::ui::{Control, Look, Rect, Style, Ui, theme};

pub const FACES_HEIGHT: f32 = 52.0;
/// A face with this much room has its name and its HP beside it.
const NAMED_FACE: f32 = 108.0;
const BAR: f32 = 7.0;
const CAPTION: f32 = 20.0;
const LEAST_LOG: f32 = 72.0;
/// With less room than this over the log, the foes are not listed.
const LEAST_FOES: f32 = 66.0;

fn member(fighter: &Fighter) -> Member {
    Member {
        portrait: looks::portrait(fighter),
        name: fighter_name(fighter),
        hp: fighter.unit.hp,
        max_hp: fighter.unit.max_hp(),
        is_spent: fighter.team == Team::Player && fighter.turn_left == TurnLeft::Spent,
    }
}

impl SkirmishScreen {
    pub(super) fn faces(&mut self, ui: &mut Ui, row: Rect, field: &Field, board: &Board) {
        let shown = self.animation.board();
        let mut picked = None;
        for (place, fighter) in row.columns(shown.team(Team::Player).count().max(1), HAIR).zip(shown.team(Team::Player))
        {
            draw_face(ui, place, &member(fighter));
            if place.w >= theme::MIN_CONTROL && is_tapped(ui, place, fighter, self.selection) {
                picked = board.fighter(fighter.id);
            }
        }
        self.pick_from_roster(ui, field, board, picked);
    }

    /// Fills what a wide window has left under the panel.
    pub(super) fn aside(&mut self, ui: &mut Ui, mut room: Rect, field: &Field, board: &Board) {
        let shown = self.animation.board();
        let members = |team| shown.team(team).map(member).collect::<Vec<_>>();
        let mut picked = None;
        let most = room.h;
        let places = aside::company(ui, &mut room, most, &members(Team::Player));
        for (place, fighter) in places.into_iter().zip(shown.team(Team::Player)) {
            let place = place.pad(0.0, -HAIR);
            if self.selection.unit() == Some(fighter.id) {
                ui.outline(place, radius::MEDIUM, stroke::PLAIN, theme::GOLD);
            }
            if is_tapped(ui, place, fighter, self.selection) {
                picked = board.fighter(fighter.id);
            }
        }
        if room.h >= LEAST_FOES + LEAST_LOG {
            draw_foes(ui, &mut room, shown);
        }
        if room.h >= CAPTION + ROOMY {
            ui.panel(room);
            self.animation.log().draw(ui, room.pad(ROOMY, SNUG));
        }
        self.pick_from_roster(ui, field, board, picked);
    }

    fn pick_from_roster(&mut self, ui: &mut Ui, field: &Field, board: &Board, picked: Option<&Fighter>) {
        if let Some(fighter) = picked {
            self.selection = Selection::pick(board, fighter.at);
            field.reveal(ui, fighter.at);
        }
    }
}

fn is_tapped(ui: &mut Ui, place: Rect, fighter: &Fighter, selection: Selection) -> bool {
    let label = tr!("skirmish.pick", who = fighter_name(fighter));
    let control = Control::new(format!("member-{}", fighter.id.0), label, place);
    ui.control(control.selected(selection.unit() == Some(fighter.id)))
}

/// The foes in sight stand in a line.
fn draw_foes(ui: &mut Ui, room: &mut Rect, board: &Board) {
    let foes: Vec<&Fighter> = board.team(Team::Enemy).collect();
    if foes.is_empty() {
        return;
    }
    let strip = room.cut_top(LEAST_FOES - TIGHT);
    room.cut_top(TIGHT);
    ui.gradient(strip, radius::MEDIUM, theme::PANEL, theme::RED.darker(0.45));
    let line = strip.pad(GAP, SNUG).centered(strip.h * foes.len() as f32, strip.h);
    for (mut place, foe) in line.columns(foes.len(), HAIR).zip(foes) {
        let bar = place.cut_bottom(BAR).centered(place.h * 0.8, BAR);
        ui.figure(&looks::sprite(foe), place.at(0.5, 1.0), place.h + GAP, looks::look(foe));
        ui.bar(bar, foe.unit.hp as f32 / foe.unit.max_hp() as f32, theme::BAD);
    }
}

fn draw_face(ui: &mut Ui, mut place: Rect, member: &Member) {
    let is_named = place.w >= NAMED_FACE;
    if is_named {
        ui.well(place);
    }
    let face =
        if is_named { place.cut_left(place.h).inset(HAIR) } else { place.centered(place.h, place.w).inset(HAIR) };
    let (look, rim) =
        if member.is_spent { (Look { grey: 1.0, ..Look::PLAIN }, theme::SLATE) } else { (Look::PLAIN, theme::BLUE) };
    ui.medallion(face, &member.portrait, look, rim);
    let bar = if is_named {
        let mut words = place.pad(TIGHT, TIGHT);
        ui.text(words.cut_top(CAPTION), &member.name, Style::NAME);
        let hp = format!("{}/{}", member.hp, member.max_hp);
        ui.text(words.cut_top(words.h - BAR), &hp, ui.smallest(Style::SMALL.bold()));
        words
    } else {
        Rect::around(face.at(0.5, 0.98), face.w * 0.85, BAR)
    };
    let share = member.hp as f32 / member.max_hp as f32;
    ui.bar(bar, share, if share > 0.5 { theme::GREEN } else { theme::ORANGE });
    if member.is_spent {
        ui.sprite("icon.check", Rect::square(face.at(0.85, 0.15), icon::SMALL));
    }
}
