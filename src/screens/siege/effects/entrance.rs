//! A boss's entrance. It is proclaimed over the other seat's field, and the siege goes on under it.

use crate::screens::siege::board::Board;
use crate::ui::scale::{space, stroke};
use crate::ui::{Color, Look, Pose, Rect, Style, Ui, ease, theme, vec2};

pub const SECONDS: f32 = 1.8;
/// The share of it that the picture takes to come, and to go.
const SLIDE: f32 = 0.14;
const BLOOD: Color = Color::hex(0x7a1426);
/// In cells.
const PICTURE: f32 = 3.3;
const BAND: f32 = 1.4;
const NAME: Style = Style::TITLE.size(42.0);

pub struct Entrance {
    pub sprite: String,
    pub name: String,
    /// How far along the lap its gate stands.
    pub gate: i32,
    /// From 0 to 1.
    pub age: f32,
}

impl Entrance {
    pub fn draw(&self, ui: &mut Ui, board: Board, arena: Rect) {
        let shown = (self.age.min(1.0 - self.age) / SLIDE).clamp(0.0, 1.0);
        let (cell, lawn) = (board.cell, board.lawn(board.seat.other()));
        let (band, picture, words) = if board.upright {
            let band = Rect::around(lawn.center(), arena.w, cell * BAND);
            let picture = Rect::square(lawn.at(0.17, 0.36), cell * PICTURE);
            (band, picture, Rect { x: picture.right(), w: board.rect.right() - picture.right(), ..band })
        } else {
            let middle = lawn.at(0.42, 0.68);
            let words = Rect::around(middle, lawn.w + cell, cell * BAND);
            let picture = Rect::square(middle - vec2(0.0, cell * (PICTURE + BAND) * 0.44), cell * PICTURE);
            (Rect { x: arena.x, w: arena.w, ..words }, picture, words)
        };
        ui.keep_in_sight(band);
        ui.fill(arena, 0.0, theme::INK.alpha(0.4 * shown));
        let rays = Look { color: theme::RED.lighter(0.2), angle: ui.lively(self.age), ..Look::PLAIN };
        ui.stretched("siege.rays", picture.inset(-cell), rays.faded(shown));
        ui.fill(band.pad(0.0, -stroke::BOLD), 0.0, theme::GOLD.alpha(shown));
        ui.gradient(band, 0.0, BLOOD.alpha(shown), theme::INK.alpha(shown));
        let slid = vec2(ui.lively(ease::pop(shown) - 1.0) * picture.w, 0.0);
        let look = Look::PLAIN.posed(Pose::Cheer((self.age * 3.0).min(1.0))).faded(2.0 * shown);
        ui.sprite_with(&self.sprite, picture.shift(slid), look);
        ui.text(words.inset(space::SNUG), &self.name, NAME.color(theme::GOLD.alpha(shown)));
    }
}
