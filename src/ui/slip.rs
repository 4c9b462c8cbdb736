//! What somebody says, on a slip of paper whose tail points at them.

use super::scale::{radius, space, stroke};
use super::surface::SHADOW;
use super::{Look, Rect, Style, Ui, Vec2, theme, vec2};

const WORDS: Style = Style::QUOTE.size(15.0).centered();
const TAIL: f32 = 26.0;

impl Ui {
    /// The size of a slip that is at most `width` wide.
    pub fn slip_size(&self, text: &str, width: f32) -> Vec2 {
        let width = width.min(self.text_width(text, WORDS) + 2.0 * space::ROOMY);
        vec2(width, self.text_height(text, WORDS, width - 2.0 * space::GAP) + 2.0 * space::SNUG)
    }

    /// The speaker is below the slip, or to its left.
    pub fn slip(&mut self, rect: Rect, text: &str, speaker: Vec2) {
        self.glow(rect.shift(vec2(0.0, stroke::BOLD)), radius::LARGE, stroke::BOLD, SHADOW);
        self.fill(rect, radius::LARGE, theme::SEPIA);
        let edge = rect.inset(stroke::PLAIN);
        let (root, angle) = if speaker.x < rect.x {
            (edge.at(0.0, 0.5), std::f32::consts::FRAC_PI_2)
        } else {
            (vec2(speaker.x.min(rect.right() - TAIL).max(rect.x + TAIL), edge.bottom()), 0.0)
        };
        self.sprite_with("journal.tail", Rect::square(root, TAIL), Look { angle, ..Look::PLAIN });
        self.fill(edge, radius::LARGE - stroke::PLAIN, theme::SLIP);
        self.text(rect.pad(space::GAP, space::TIGHT), text, WORDS);
    }
}
