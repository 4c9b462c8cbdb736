//! The making of a Mythic or an Immortal, for which the siege's clock stands still.

use crate::rules::content::Id;
use crate::rules::content::siege::GuardianDef;
use crate::screens::siege::board::Board;
use crate::screens::siege::looks::GREAT_HEIGHT;
use crate::screens::siege::widgets::{base, tier_button_color, tier_color};
use crate::text::{name, word};
use crate::ui::{Color, Look, Pose, Rect, Style, Ui, Vec2, ease, theme, vec2};
use std::f32::consts::TAU;

pub const SECONDS: f32 = 1.85;
/// The shares of it at which the ingredients meet, and at which the guardian leaves for its cell.
const MEETING: f32 = 0.27;
const LEAVING: f32 = 0.86;
/// In cells.
const HEIGHT: f32 = 4.2;
const RAYS: f32 = 13.0;
const RIBBON: Vec2 = vec2(6.6, 1.0);

pub struct Rite {
    pub guardian: Id<GuardianDef>,
    pub cell: usize,
    /// Each with the cell that it has left.
    pub ingredients: Vec<(Id<GuardianDef>, usize)>,
}

impl Rite {
    /// `age` runs from 0 to 1.
    pub fn draw(&self, ui: &mut Ui, board: Board, arena: Rect, age: f32) {
        let center = board.rect.at(0.5, 0.44);
        let leaving = ((age - LEAVING) / (1.0 - LEAVING)).max(0.0);
        ui.fill(arena, 0.0, theme::INK.alpha(0.8 * (age * 10.0).min(1.0 - leaving)));
        ui.keep_in_sight(Rect::square(center, board.cell * RIBBON.x));
        if age < MEETING {
            self.draw_gathering(ui, board, center, age / MEETING);
        } else {
            self.draw_guardian(ui, board, center, (age - MEETING) / (LEAVING - MEETING), leaving);
        }
    }

    /// They swing out into a ring, which turns and closes. With reduced motion they only stand in it.
    fn draw_gathering(&self, ui: &mut Ui, board: Board, center: Vec2, age: f32) {
        let (color, closing) = (tier_color(self.guardian.tier), ui.lively(age.powi(4)));
        let heart = Rect::square(center, board.cell * (0.5 + 2.0 * closing));
        ui.glow(heart, heart.w, board.cell * 0.6, color.lighter(0.6).alpha(age));
        for (index, &(part, cell)) in self.ingredients.iter().enumerate() {
            let turn = Vec2::from_angle(TAU * index as f32 / self.ingredients.len() as f32 + ui.lively(2.0 * age));
            let seat = center + turn * board.cell * 2.2 * (1.0 - closing);
            let at = board.cell_rect(board.seat, cell).center().lerp(seat, ease::out(ui.progress(1.6 * age)));
            ui.glow(Rect::square(at, board.cell * 1.4), board.cell, board.cell * 0.4, tier_color(part.tier).alpha(0.7));
            let look = Look { flash: closing, ..Look::PLAIN }.posed(Pose::Cheer(age));
            ui.sprite_with(&part.key(), Rect::square(at, board.cell * 1.7), look);
        }
    }

    fn draw_guardian(&self, ui: &mut Ui, board: Board, center: Vec2, age: f32, leaving: f32) {
        let (tier, cell, staying) = (self.guardian.tier, board.cell, 1.0 - leaving);
        let (color, grown, flown) = (tier_color(tier), ui.progress(age), ui.lively(leaving * leaving));
        for (color, spin, reach) in [(color, 0.6, RAYS), (theme::GOLD.lighter(0.4), -0.4, RAYS * 0.7)] {
            let look = Look { color, angle: spin * grown, ..Look::PLAIN }.faded(staying);
            ui.stretched("siege.rays", Rect::square(center, cell * reach * ease::out(grown * 4.0 + 0.4)), look);
        }
        ui.glow(Rect::square(center, cell * 3.4), cell * 2.0, cell, color.lighter(0.6).alpha(0.8 * staying));

        let stage = center + vec2(0.0, cell * HEIGHT * 0.4);
        let feet = stage.lerp(board.cell_rect(board.seat, self.cell).at(0.5, 0.8), flown);
        let size = (0.6 + 0.4 * ease::pop(grown * 4.0)) * (1.0 - flown * (1.0 - GREAT_HEIGHT / HEIGHT));
        let look = Look::PLAIN.scaled(size).faded(if ui.calm { staying } else { 1.0 });
        ui.sprite_with(&base(tier), Rect::square(feet, cell * HEIGHT * 0.8), look);
        let look = Look { flash: (1.0 - grown * 5.0).max(0.0), ..look }.posed(Pose::Cheer((grown * 3.0).min(1.0)));
        ui.figure(&self.guardian.key(), feet, cell * HEIGHT, look);

        if leaving == 0.0 {
            let title = Style::TITLE.color(color.lighter(0.5));
            let above = center - vec2(0.0, cell * HEIGHT * 0.62);
            ui.text_at(above, &word("siege.tier", tier), title, 0.6 + 0.4 * ease::pop(grown * 4.0));
            let ribbon = Rect::around(stage + vec2(0.0, cell * 1.3), cell * RIBBON.x, cell * RIBBON.y);
            ui.ribbon(ribbon, &name(self.guardian), tier_button_color(tier));
        }
        let flash = Rect::square(center, cell * (4.0 + 30.0 * grown));
        ui.glow(flash, flash.w, cell * 1.5, Color::WHITE.alpha(1.0 - grown * 6.0));
    }
}
