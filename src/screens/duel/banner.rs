//! The head of a dialog about somebody: a large picture against rays, beside a few words and their HP.

use super::gauge::Gauge;
use crate::ui::scale::space::{GAP, ROOMY, TIGHT};
use crate::ui::scale::{radius, stroke};
use crate::ui::{Color, Column, Look, Rect, Style, Ui, theme};

/// Its height on an upright screen, and on one that lies on its side.
const HEIGHT: [f32; 2] = [168.0, 132.0];
const BAR: f32 = 24.0;
const WORDS: f32 = 60.0;

pub struct Banner {
    pub picture: (String, Look),
    pub color: Color,
    pub words: String,
    pub health: Gauge,
}

/// The room that a dialog gives to the picture that it leads with.
pub fn take(ui: &Ui, column: &mut Column) -> Rect {
    column.take(HEIGHT[usize::from(!ui.viewport.portrait)])
}

impl Banner {
    pub fn show(&self, ui: &mut Ui, column: &mut Column) {
        let whole = take(ui, column);
        let mut rest = whole;
        ui.gradient(whole, radius::SMALL, self.color.darker(0.55), self.color.darker(0.75));
        let window = rest.cut_left((whole.h * 1.2).min(whole.w * 0.52));
        ui.sunburst(window, self.color);
        let side = window.size().min_element();
        let (sprite, look) = &self.picture;
        ui.sprite_with(sprite, Rect { y: window.bottom() - side, h: side, ..window }, *look);
        ui.outline(whole, radius::SMALL, stroke::PLAIN, theme::SEPIA);
        let mut rest = rest.pad(ROOMY, 0.0);
        rest = rest.centered(rest.w, WORDS + BAR + GAP);
        let bar = rest.cut_bottom(BAR);
        let Gauge { hp, most, losing, .. } = self.health;
        let caption = if losing > 0 { format!("♥ {hp} → {}", hp - losing) } else { format!("{hp} / {most}") };
        self.health.draw(ui, &format!("banner-{sprite}"), bar, &caption);
        ui.text(rest.pad(0.0, TIGHT), &self.words, Style::HEADING.size(22.0).outlined().centered());
    }
}
