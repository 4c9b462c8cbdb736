//! Descriptions whose terms are underlined, and are explained beneath them on a tap.

use super::scale::stroke;
use super::text::{LINE_EMS, wrap};
use super::{Column, Control, Rect, Style, Ui, theme, vec2};
use crate::art::font;
use crate::text::{Term, tr};

/// From the middle of a line down to its underline.
const UNDERLINE_EMS: f32 = 0.54;

impl Ui {
    /// Underlines the terms of prose that has been drawn in `rect`.
    pub(super) fn underline_terms(&mut self, rect: Rect, text: &str, style: Style) {
        if rect.bottom() < self.clip.y || rect.y > self.clip.bottom() {
            return;
        }
        let size = self.prose_size(rect, text, style);
        let lines = wrap(text, style.weight(), rect.w / size, true);
        let first_middle = rect.center().y - (lines.len() as f32 - 1.0) * size * LINE_EMS / 2.0;
        let color = if self.is_light_at(rect.center()) { theme::GOLD_INK } else { theme::GOLD };
        for (index, line) in lines.into_iter().enumerate() {
            let y = first_middle + (index as f32 * LINE_EMS + UNDERLINE_EMS) * size;
            for (place, _) in Term::find(line) {
                let [from, to] = [place.start, place.end].map(|end| font::width(&line[..end], style.weight(), size));
                self.line(vec2(rect.x + from, y), vec2(rect.x + to, y), stroke::THIN, color.alpha(0.7));
            }
        }
    }

    /// Makes `rect` a control that opens and closes the meanings of the terms in `text`. A word is too small for a
    /// finger, so the whole description takes the tap.
    pub(super) fn offer_terms(&mut self, column: &mut Column, rect: Rect, title: &str, text: &str) {
        let is_open = self.explained.as_deref() == Some(text);
        let terms = Term::all_in(text);
        if terms.is_empty() {
            return;
        }
        let id = format!("words-{}", self.frame.controls.iter().filter(|it| it.id.starts_with("words-")).count());
        if self.control(Control::new(id, tr!("word.explain", what = title), rect).selected(is_open)) {
            self.explained = if is_open { None } else { Some(text.to_owned()) };
        }
        if is_open {
            for term in terms {
                column.remark(self, "icon.info", &term.explanation(), Style::SMALL);
            }
        }
    }
}
