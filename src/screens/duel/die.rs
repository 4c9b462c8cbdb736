//! Draws a solid die, which can lean and tumble.

use crate::rules::content::Id;
use crate::rules::content::duel::ElementDef;
use crate::rules::duel::{Die, View};
use crate::ui::{Color, DieFace, Rect, Slab, Style, Ui, Vec2, theme, vec2};

pub fn element_color(element: Id<ElementDef>) -> Color {
    Color::opaque(element.color)
}

/// The colour of its material, or else of its element.
pub fn make_color(view: &View, index: usize) -> Color {
    let material = view.kit.dice[index].material.map(|material| Color::opaque(material.color));
    material.or(view.element_of(view.dice[index]).map(element_color)).unwrap_or(theme::CREAM)
}

/// A die at rest shows a little of its top.
pub const AT_REST: f32 = 0.2;
/// A smaller die has no gloss.
const GLOSSY: f32 = 30.0;

pub const FACE_DOWN: u8 = 0;

pub fn shown_face(die: Die) -> u8 {
    if die.is_hidden() { FACE_DOWN } else { die.face }
}

pub struct DieLook {
    pub face: u8,
    pub color: Color,
    pub angle: f32,
    /// How far it has rolled towards the player, in radians, up to a quarter of a turn.
    pub pitch: f32,
    pub rim: Option<Color>,
}

impl DieLook {
    pub fn plain(face: u8) -> DieLook {
        DieLook { face, color: theme::CREAM, angle: 0.0, pitch: AT_REST, rim: None }
    }

    pub fn draw(&self, ui: &mut Ui, center: Vec2, side: f32) {
        let (turn, edge) = (Vec2::from_angle(self.angle), (side * 0.045).max(1.0));
        let (top, front) = (side * self.pitch.sin(), side * self.pitch.cos());
        let at = |offset: Vec2| center + turn.rotate(offset);
        let mut layer = |down: f32, size: Vec2, grown: f32, top: Color, bottom: Color| {
            let rect = Rect::around(at(vec2(0.0, down)), size.x, size.y).inset(-grown);
            let radius = (side * 0.19 + grown).min(rect.h / 2.0);
            ui.slab(Slab { bottom, angle: self.angle, ..Slab::new(rect, radius, top) });
        };
        let whole = vec2(side, top + front);
        if let Some(rim) = self.rim {
            layer(0.0, whole, edge + 3.0, rim, rim);
        }
        layer(0.0, whole, edge, theme::INK, theme::INK);
        let shade = self.color.mix(theme::AMBER.darker(0.15), 0.1 + 0.25 * self.pitch.cos());
        layer(0.0, whole, 0.0, shade, shade.darker(0.08));
        layer(top / 2.0 - edge / 2.0, vec2(side, front - edge), -edge / 2.0, self.color.lighter(0.6), self.color);
        if side >= GLOSSY {
            let gloss = Color::WHITE.alpha(0.55);
            layer(-front / 2.0 + edge / 2.0, vec2(side * 0.74, top * 0.5), 0.0, gloss, gloss.alpha(0.3));
        }
        if self.face == FACE_DOWN {
            ui.text_at(at(vec2(0.0, top / 2.0)), "?", Style::BADGE.size(side * 0.7), 1.0);
        }
        self.pips(ui, self.face, at(vec2(0.0, top / 2.0 - edge / 2.0)), vec2(side, front));
        if self.pitch > 2.0 * AT_REST {
            self.pips(ui, self.face % 6 + 1, at(vec2(0.0, -front / 2.0)), vec2(side, top));
        }
    }

    /// On a face of this size, which is foreshortened as the die rolls.
    fn pips(&self, ui: &mut Ui, face: u8, middle: Vec2, size: Vec2) {
        for pip in DieFace::pip_places(face) {
            let center = middle + Vec2::from_angle(self.angle).rotate(pip * size * 0.255);
            let rect = Rect::around(center, size.x * 0.19, size.y * 0.19);
            ui.slab(Slab {
                bottom: theme::INK.lighter(0.2),
                angle: self.angle,
                ..Slab::new(rect, rect.h / 2.0, theme::INK)
            });
        }
    }
}
