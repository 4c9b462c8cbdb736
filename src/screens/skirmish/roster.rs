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
/// What `aside::company` gives to each row of two.
const LIST_ROW: f32 = 44.0;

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

    /// Fills what a wide window has left under the panel. A company too long to list shows only its faces.
    pub(super) fn aside(&mut self, ui: &mut Ui, mut room: Rect, field: &Field, board: &Board) {
        let rows = self.animation.board().team(Team::Player).count().div_ceil(2);
        if rows as f32 * LIST_ROW > room.h {
            self.faces(ui, room.cut_top(FACES_HEIGHT), field, board);
            room.cut_top(SNUG);
        } else {
            self.list(ui, &mut room, field, board);
        }
        if room.h >= CAPTION + ROOMY {
            ui.panel(room);
            self.animation.log().draw(ui, room.pad(ROOMY, SNUG));
        }
    }

    fn list(&mut self, ui: &mut Ui, room: &mut Rect, field: &Field, board: &Board) {
        let company = || self.animation.board().team(Team::Player);
        let (members, most): (Vec<Member>, f32) = (company().map(member).collect(), room.h);
        let mut picked = None;
        for (place, fighter) in aside::company(ui, room, most, &members).into_iter().zip(company()) {
            let place = place.pad(0.0, -HAIR);
            if self.selection.unit() == Some(fighter.id) {
                ui.outline(place, radius::MEDIUM, stroke::PLAIN, theme::GOLD);
            }
            if is_tapped(ui, place, fighter, self.selection) {
                picked = board.fighter(fighter.id);
            }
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
pub fn draw_foes(ui: &mut Ui, strip: Rect, board: &Board) {
    let foes: Vec<&Fighter> = board.team(Team::Enemy).collect();
    ui.gradient(strip, radius::MEDIUM, theme::RED.alpha(0.05), theme::RED.alpha(0.3));
    if foes.is_empty() {
        return ui.text(strip, &tr!("skirmish.no_foes"), Style::QUOTE.centered());
    }
    let line = strip.pad(GAP, HAIR).centered(strip.h * foes.len() as f32, strip.h);
    for (mut place, foe) in line.columns(foes.len(), HAIR).zip(foes) {
        let bar = place.cut_bottom(BAR).centered(place.h * 0.7, BAR);
        ui.figure(&looks::sprite(foe), place.at(0.5, 1.0), place.h + TIGHT, looks::look(foe));
        ui.bar(bar, foe.unit.hp as f32 / foe.unit.max_hp() as f32, theme::RED);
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
