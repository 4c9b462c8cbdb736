//! Cards with too much to say for a fan, laid on their sides one under another.

use super::hand::PADDING;
use super::scale::space;
use super::{Card, Column, Style, Ui, theme};

const PICTURE: f32 = 84.0;
const TALLEST: f32 = 150.0;
const WORDS: Style = Style::BODY.size(13.0);

impl Card {
    /// Shares `room` among cards named `offer-NUMBER`. Returns the one that was just tapped.
    pub(super) fn lay(ui: &mut Ui, column: &mut Column, cards: &[Card], room: f32) -> Option<usize> {
        let width = column.width() - PICTURE - 2.0 * (PADDING + space::GAP);
        let least =
            |ui: &Ui, card: &Card| card.heights(ui, width).iter().sum::<f32>().max(PICTURE / 2.0) + 2.0 * PADDING;
        let needed: f32 = cards.iter().map(|card| least(ui, card) + space::GAP).sum();
        let spare = ((room - needed) / cards.len() as f32).floor();
        let mut tapped = None;
        for (index, card) in cards.iter().enumerate() {
            let least = least(ui, card);
            let rect = column.take((least + spare).min(TALLEST).max(least));
            card.draw_frame(ui, rect);
            let mut inside = rect.inset(PADDING);
            card.draw_window(ui, inside.cut_left(PICTURE));
            let heights = card.heights(ui, width);
            let mut words = inside.centered(width, heights.iter().sum());
            for ((text, style), height) in card.blocks().into_iter().zip(heights) {
                ui.prose(words.cut_top(height), text, style);
            }
            tapped = card.clone().register(ui, format!("offer-{index}"), rect).then_some(index).or(tapped);
        }
        tapped
    }

    fn blocks(&self) -> [(&str, Style); 3] {
        let (title, words) =
            if self.refusal.is_some() { (theme::MUTED, theme::BAD) } else { (self.accent, theme::CREAM) };
        [
            (&self.title, Style::NAME.color(title)),
            (self.text(), WORDS.color(words)),
            (&self.tag, WORDS.bold().color(self.tag_color)),
        ]
    }

    fn heights(&self, ui: &Ui, width: f32) -> [f32; 3] {
        self.blocks().map(|(text, style)| if text.is_empty() { 0.0 } else { ui.text_height(text, style, width) })
    }
}
