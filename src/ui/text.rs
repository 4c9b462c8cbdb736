//! Wrapped text that grows with the player's text size as far as its box allows.

use super::{Color, Rect, Ui, Vec2, theme, vec2};
use crate::art::font::{self, Weight};
use crate::art::{Shape, TextRun};

pub(super) const LINE_EMS: f32 = 1.28;
/// From the middle of a line down to its baseline.
const BASELINE_EMS: f32 = 0.36;

#[derive(Clone, Copy)]
pub struct Style {
    size: f32,
    weight: Weight,
    color: Color,
    outlined: bool,
    /// 0 is flush left and 1 flush right.
    align: f32,
    angle: f32,
}

impl Style {
    pub const SMALL: Style = Style { size: 13.0, color: theme::MUTED, ..Style::BODY };
    pub const BODY: Style =
        Style { size: 15.0, weight: Weight::Regular, color: theme::CREAM, outlined: false, align: 0.0, angle: 0.0 };
    pub const LABEL: Style = Style { size: 16.0, ..Style::BODY }.bold();
    pub const HEADING: Style = Style { size: 20.0, ..Style::LABEL }.display();
    /// The name of a thing or a person, on a card or a button.
    pub const NAME: Style = Style { size: 17.0, ..Style::HEADING };
    /// What somebody says.
    pub const QUOTE: Style = Style { size: 16.0, weight: Weight::Italic, ..Style::BODY };
    /// A remark in the Walker's pencil.
    pub const HAND: Style = Style { size: 19.0, weight: Weight::Hand, color: theme::MUTED, ..Style::BODY };
    pub const TITLE: Style = Style { size: 30.0, color: theme::GOLD, ..Style::HEADING }.outlined().centered();
    /// Figures over a board or a bar.
    pub const BADGE: Style = Style { size: 12.0, ..Style::LABEL }.outlined().centered();

    pub(super) const fn weight(self) -> Weight {
        self.weight
    }

    pub const fn size(self, size: f32) -> Style {
        Style { size, ..self }
    }

    pub const fn color(self, color: Color) -> Style {
        Style { color, ..self }
    }

    pub const fn bold(self) -> Style {
        Style { weight: Weight::Bold, ..self }
    }

    pub const fn display(self) -> Style {
        Style { weight: Weight::Display, ..self }
    }

    /// Turns each line clockwise about its middle, in radians.
    pub const fn tilted(self, angle: f32) -> Style {
        Style { angle, ..self }
    }

    pub const fn outlined(self) -> Style {
        Style { outlined: true, ..self }
    }

    pub const fn centered(self) -> Style {
        Style { align: 0.5, ..self }
    }

    pub const fn right(self) -> Style {
        Style { align: 1.0, ..self }
    }
}

/// Breaks at spaces. A word wider than the line is split only if `split_words`.
pub(super) fn wrap(text: &str, weight: Weight, width_ems: f32, split_words: bool) -> Vec<&str> {
    let mut lines = Vec::new();
    for paragraph in text.split('\n') {
        let (mut start, mut last_space, mut used) = (0, None, 0.0);
        for (index, character) in paragraph.char_indices() {
            used += font::advance(character, weight);
            if character == ' ' {
                last_space = Some(index);
            } else if used > width_ems + 1e-3 && index > start && (split_words || last_space.is_some()) {
                let (end, next) = last_space.take().map_or((index, index), |space| (space, space + 1));
                lines.push(paragraph[start..end].trim_end());
                start = next;
                used = font::width(&paragraph[start..index + character.len_utf8()], weight, 1.0);
            }
        }
        lines.push(&paragraph[start..]);
    }
    lines
}

impl Ui {
    fn wanted_size(&self, style: Style) -> f32 {
        (style.size * self.text_scale).round()
    }

    /// The style as small as `text` may shrink it, whatever the player's text size.
    pub fn smallest(&self, style: Style) -> Style {
        style.size(theme::MIN_TEXT / self.text_scale)
    }

    /// The width of one line, at the player's text size.
    pub fn text_width(&self, text: &str, style: Style) -> f32 {
        font::width(text, style.weight, self.wanted_size(style)).ceil()
    }

    /// The height that `text` needs when wrapped to `width`, at the player's text size.
    pub fn text_height(&self, text: &str, style: Style, width: f32) -> f32 {
        let size = self.wanted_size(style);
        (wrap(text, style.weight, width / size, true).len() as f32 * size * LINE_EMS).ceil()
    }

    /// Wraps `text` within `rect`, centred vertically, at the largest size that fits.
    pub fn text(&mut self, rect: Rect, text: &str, style: Style) {
        let mut size = self.wanted_size(style);
        loop {
            let smallest = size <= theme::MIN_TEXT;
            let lines = wrap(text, style.weight, rect.w / size, smallest);
            // A single line needs no room for the gap to the next.
            let tall = (lines.len() as f32 * LINE_EMS - 0.2) * size > rect.h + 0.01;
            let wide = lines.iter().any(|line| font::width(line, style.weight, size) > rect.w + 0.1);
            let splits_a_word = smallest && lines.len() > wrap(text, style.weight, rect.w / size, false).len();
            if smallest && (tall || wide || splits_a_word) {
                self.frame.faults.push(format!("{text:?} does not fit {} x {}", rect.w as i32, rect.h as i32));
            }
            if smallest || !(tall || wide) {
                return self.lines(rect, &lines, style, size);
            }
            size = (size - if size > 20.0 { 2.0 } else { 1.0 }).max(theme::MIN_TEXT);
        }
    }

    /// Draws prose at the full text size, in a rectangle as tall as `text_height` asked for. It shrinks only to keep
    /// a long word whole.
    pub(super) fn prose(&mut self, rect: Rect, text: &str, style: Style) {
        let size = self.prose_size(rect, text, style);
        self.lines(rect, &wrap(text, style.weight, rect.w / size, true), style, size);
    }

    pub(super) fn prose_size(&self, rect: Rect, text: &str, style: Style) -> f32 {
        let longest = text.split([' ', '\n']).map(|word| font::width(word, style.weight, 1.0)).fold(0.0, f32::max);
        self.wanted_size(style).min((rect.w / longest).floor().max(theme::MIN_TEXT))
    }

    fn lines(&mut self, rect: Rect, lines: &[&str], style: Style, size: f32) {
        let first_middle = rect.center().y - (lines.len() as f32 - 1.0) * size * LINE_EMS / 2.0;
        for (index, line) in lines.iter().enumerate() {
            let x = rect.x + (rect.w - font::width(line, style.weight, size)) * style.align;
            let y = first_middle + (index as f32 * LINE_EMS + BASELINE_EMS) * size;
            if !line.is_empty() && (self.clip.y - size..self.clip.bottom() + size).contains(&y) {
                self.write(line, vec2(x, y), style.size(size), 1.0);
            }
        }
    }

    /// One line around a point of a board, at a fixed size that `zoom` animates. An outlined line is kept on the
    /// screen, and any other stays on whatever it is written on.
    pub fn text_at(&mut self, center: Vec2, text: &str, style: Style, zoom: f32) {
        let (size, zoom) = (style.size.max(theme::MIN_TEXT).round(), if self.calm { 1.0 } else { zoom });
        let (width, screen) = (font::width(text, style.weight, size * zoom), self.viewport.rect);
        let mut origin = center + vec2(-width / 2.0, BASELINE_EMS * size * zoom);
        if style.outlined && screen.contains(center) {
            origin = origin.min(vec2(screen.w - width - 2.0, screen.h - size * 0.3)).max(vec2(2.0, size * zoom));
        }
        self.write(text, origin, style.size(size), zoom);
    }

    /// Text that lies on paper is written in ink, so that the same styles serve on every surface.
    fn write(&mut self, text: &str, origin: Vec2, style: Style, zoom: f32) {
        let Style { size, weight, mut color, outlined, angle, .. } = style;
        let middle = origin + vec2(font::width(text, weight, size) / 2.0, -BASELINE_EMS * size) * zoom;
        if !outlined && self.is_light_at(middle) {
            color = theme::ink_for(color);
        }
        self.push(Shape::Text(TextRun { text: text.to_owned(), origin, size, zoom, weight, color, outlined, angle }));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn prose_shrinks_to_keep_a_long_word_whole() {
        let mut ui = Ui::new(crate::ui::Viewport::new(vec2(390.0, 844.0)));
        ui.text_scale = 1.5;
        ui.pass(0.0, |ui| ui.prose(Rect::new(0.0, 0.0, 150.0, 200.0), "Wielkie Wolnokupiectwo", Style::BODY));
        let is_whole = |shape: &Shape| matches!(shape, Shape::Text(run) if run.text == "Wolnokupiectwo");
        assert!(ui.frame().shapes.iter().any(|placed| is_whole(&placed.shape)));
    }

    #[test]
    fn text_is_inked_on_paper_and_stays_light_on_leather() {
        let mut ui = Ui::new(crate::ui::Viewport::new(vec2(390.0, 844.0)));
        let page = Rect::new(0.0, 0.0, 200.0, 50.0);
        ui.pass(0.0, |ui| {
            ui.paper(page);
            ui.text(page, "Page", Style::BODY.color(theme::BAD));
            ui.panel(page);
            ui.text(page, "Cover", Style::BODY.color(theme::BAD));
        });
        let colors = ui.frame().shapes.iter().filter_map(|placed| match &placed.shape {
            Shape::Text(run) => Some(run.color),
            _ => None,
        });
        assert_eq!(colors.collect::<Vec<_>>(), [theme::RED_INK, theme::BAD]);
    }

    #[test]
    fn wrapping_keeps_every_letter_and_no_line_is_too_wide() {
        let text = "Zażółć gęślą jaźń,\nBractwo Cichych Świateł i Wolnokupiectwo";
        for width in 3..30 {
            let lines = wrap(text, Weight::Bold, width as f32, true);
            assert_eq!(lines.concat().replace(' ', ""), text.replace([' ', '\n'], ""));
            assert!(lines.iter().all(|line| font::width(line, Weight::Bold, 1.0) <= width as f32 + 0.01), "{lines:?}");
        }
        assert_eq!(wrap("Dziki Trakt", Weight::Bold, 4.0, true), ["Dziki", "Trakt"]);
    }
}
