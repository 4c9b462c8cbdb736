//! Draws a solid die, which can lean and tumble.

use crate::rules::content::Id;
use crate::rules::content::duel::ElementDef;
use crate::rules::duel::Die;
use crate::ui::{Color, DieFace, Rect, Slab, Style, Ui, Vec2, theme, vec2};

pub fn element_color(element: Id<ElementDef>) -> Color {
    Color::opaque(element.color)
}

pub const FACE_DOWN: u8 = 0;

pub fn shown_face(die: Die) -> u8 {
    if die.is_hidden() { FACE_DOWN } else { die.face }
}

pub struct DieLook {
    pub face: u8,
    pub color: Color,
    pub angle: f32,
    pub rim: Option<Color>,
}

impl DieLook {
    pub fn plain(face: u8) -> DieLook {
        DieLook { face, color: theme::CREAM, angle: 0.0, rim: None }
    }

    pub fn draw(&self, ui: &mut Ui, center: Vec2, side: f32) {
        let (depth, edge) = (side * 0.1, (side * 0.045).max(1.0));
        let top = center - vec2(0.0, depth / 2.0);
        let mut layer = |center: Vec2, grown: f32, taller: f32, top: Color, bottom: Color| {
            let rect = Rect::around(center, side, side + taller).inset(-grown);
            ui.slab(Slab { bottom, angle: self.angle, ..Slab::new(rect, side * 0.2 + grown, top) });
        };
        if let Some(rim) = self.rim {
            layer(center, edge + 3.0, depth, rim, rim);
        }
        layer(center, edge, depth, theme::INK, theme::INK);
        layer(center, 0.0, depth, self.color.darker(0.3), self.color.darker(0.3));
        layer(top, 0.0, 0.0, self.color.lighter(0.4), self.color);
        if self.face == FACE_DOWN {
            ui.text_at(top, "?", Style::BADGE.size(side * 0.7), 1.0);
        }
        for pip in DieFace::pip_places(self.face) {
            ui.disc(top + Vec2::from_angle(self.angle).rotate(pip * side * 0.26), side * 0.095, theme::INK);
        }
    }
}
