//! The drawings at the head of the skirmish's dialogs.

use super::looks;
use crate::rules::content::company::WeaponKind;
use crate::rules::skirmish::Fighter;
use crate::screens::cards::weapon_icon;
use crate::text::tr;
use crate::ui::scale::space::{GAP, TIGHT};
use crate::ui::scale::stroke;
use crate::ui::{Column, Look, Pose, Rect, Style, Ui, theme, vec2};

const FACE_OFF_HEIGHT: f32 = 104.0;
/// No more of a side fit the picture.
const MOST_OF_A_SIDE: usize = 4;
/// The drawing of the stage is this many times as wide as it is tall.
const STAGE_SHAPE: f32 = 3.0;
const TRIANGLE_SIDE: f32 = 84.0;
const WEAPON_RADIUS: f32 = 15.0;

/// Two sides squaring up, each with its first fighter nearest the middle.
pub fn face_off(ui: &mut Ui, column: &mut Column, sides: [Vec<&Fighter>; 2]) {
    let rect = column.take(FACE_OFF_HEIGHT);
    draw_stage(ui, rect);
    let height = rect.h * 0.8;
    let step = (rect.w / 2.0 - height * 1.1) / (MOST_OF_A_SIDE - 1) as f32;
    for (side, fighters) in [-1.0, 1.0].into_iter().zip(sides) {
        for (rank, fighter) in fighters.into_iter().take(MOST_OF_A_SIDE).enumerate().rev() {
            let feet =
                rect.at(0.5, 0.92) + vec2(side * (height * 0.65 + step * rank as f32), -TIGHT * (rank % 2) as f32);
            let pose = if rank == 0 { Pose::WindUp(1.0) } else { Pose::Stand };
            ui.figure(&looks::sprite(fighter), feet, height, looks::look(fighter).posed(pose));
        }
    }
}

/// Each weapon points at the one that it beats.
pub fn triangle(ui: &mut Ui, column: &mut Column) {
    let words = tr!("skirmish.triangle");
    let width = column.width() - TRIANGLE_SIDE - GAP;
    let mut row = column.take(ui.text_height(&words, Style::SMALL, width).max(TRIANGLE_SIDE));
    ui.text(row.cut_right(width), &words, Style::SMALL);
    let picture = Rect::square(row.center(), TRIANGLE_SIDE - 2.0 * WEAPON_RADIUS);
    let corners = [picture.at(0.5, 0.0), picture.at(1.0, 0.95), picture.at(0.0, 0.95)];
    for (index, kind) in [WeaponKind::Sword, WeaponKind::Axe, WeaponKind::Lance].into_iter().enumerate() {
        let (from, to) = (corners[index], corners[(index + 1) % corners.len()]);
        let rim = (to - from).normalize() * WEAPON_RADIUS;
        ui.arrow(from + rim, to - rim, 0.0, stroke::BOLD, theme::RED_INK);
        ui.disc(from, WEAPON_RADIUS, theme::BLUE);
        ui.sprite(&weapon_icon(kind), Rect::square(from, WEAPON_RADIUS * 1.7));
    }
}

/// A patch of field for figures to stand on.
fn draw_stage(ui: &mut Ui, rect: Rect) {
    let scale = vec2(rect.w / (rect.h * STAGE_SHAPE), 1.0);
    ui.sprite_with("terrain.stage", rect, Look { scale, ..Look::PLAIN });
}
