//! One face of a die, laid flat on the page.

use super::{Color, Rect, Ui, Vec2, theme, vec2};

#[derive(Clone)]
pub struct DieFace {
    pub pips: u8,
    pub color: Color,
    /// A sprite that is pinned to its corner.
    pub mark: Option<String>,
}

impl DieFace {
    /// Where the pips of a face lie, from -1 to 1 each way.
    pub fn pip_places(pips: u8) -> impl Iterator<Item = Vec2> {
        let opposed = [vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(1.0, 0.0)].into_iter().take(usize::from(pips / 2));
        opposed.flat_map(|pip| [pip, -pip]).chain((pips % 2 == 1).then_some(Vec2::ZERO))
    }

    pub fn draw(&self, ui: &mut Ui, center: Vec2, side: f32) {
        let rect = Rect::square(center, side);
        ui.fill(Rect { h: side + 1.0, ..rect }, side * 0.2, theme::SEPIA);
        ui.gradient(rect.inset(1.2), side * 0.17, self.color.lighter(0.5), self.color);
        for pip in DieFace::pip_places(self.pips) {
            ui.disc(center + pip * side * 0.24, side * 0.08, theme::SEPIA);
        }
        if let Some(mark) = &self.mark {
            ui.sprite(mark, Rect::square(center + Vec2::splat(side * 0.3), side * 0.66));
        }
    }
}
