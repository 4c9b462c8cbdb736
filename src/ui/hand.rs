//! Cards dealt side by side like playing cards: a big picture, a name, and as much of the text as there is room for.

use super::card::{FACE, FACE_PLACE};
use super::scale::{radius, space, stroke};
use super::surface::SHADOW;
use super::{Card, Column, Rect, Style, Ui, theme, vec2};
use crate::art::font::{self, Weight};

const PADDING: f32 = 6.0;
/// A card that is narrower than this has no room for its text.
const ROOMY_WIDTH: f32 = 104.0;
const LEAST_WIDTH: f32 = 78.0;
const LEAST_HEIGHT: f32 = 124.0;
const MOST_HEIGHT: f32 = 260.0;
const LEAST_PICTURE: f32 = 58.0;
const RIBBON: f32 = 23.0;
/// How far the chosen card rises out of the hand.
const LIFT: f32 = 5.0;
const GIST: Style = Style::BODY.size(theme::MIN_TEXT).centered();

fn width_of_one(count: usize, width: f32) -> f32 {
    (width - space::GAP * (count as f32 - 1.0)) / count as f32
}

/// How many cards go in a row: roomy ones if their rows fit `height`, and never so many that a name is broken.
fn per_row(cards: &[Card], width: f32, height: f32) -> usize {
    let words = cards.iter().flat_map(|card| card.title.split(' '));
    let longest = words.map(|word| font::width(word, Weight::Display, theme::MIN_TEXT)).fold(0.0, f32::max);
    let most = |least: f32| {
        let fits = |&count: &usize| width_of_one(count, width) >= least.max(longest + 2.0 * PADDING);
        (1..=cards.len()).rfind(fits).unwrap_or(1)
    };
    let rows = cards.len().div_ceil(most(ROOMY_WIDTH));
    if rows as f32 * (LEAST_HEIGHT + space::GAP) > height && most(LEAST_WIDTH) == cards.len() {
        return cards.len();
    }
    cards.len().div_ceil(rows.max(1)).max(1)
}

/// The longest start of `text` that ends with a line or a sentence and that `fits`.
fn opening(text: &str, fits: impl Fn(&str) -> bool) -> &str {
    let stops = text.match_indices(". ").map(|(at, _)| at + 1).chain(text.match_indices('\n').map(|(at, _)| at));
    let end = stops.chain([text.len()]).filter(|&end| fits(&text[..end])).max();
    &text[..end.unwrap_or(0)]
}

impl Card {
    /// Fills what is left of a list with cards named `offer-NUMBER`. Returns the one that was just tapped.
    pub fn deal(ui: &mut Ui, column: &mut Column, cards: Vec<Card>) -> Option<usize> {
        let across = per_row(&cards, column.width(), column.room());
        let width = width_of_one(across, column.width()).min(MOST_HEIGHT);
        let rows = cards.len().div_ceil(across).max(1) as f32;
        let share = ((column.room() + space::GAP) / rows - space::GAP).clamp(LEAST_HEIGHT, MOST_HEIGHT).floor();
        let title = Style::NAME.size(if width < ROOMY_WIDTH { 13.0 } else { 15.0 }).centered();
        let mut tapped = None;
        for (row, cards) in cards.chunks(across).enumerate() {
            let heights = cards.iter().map(|card| ui.text_height(&card.title, title, width - 2.0 * PADDING));
            let title_height = heights.fold(0.0, f32::max);
            let foot = cards.iter().map(|card| card.foot_height(ui)).fold(0.0, f32::max);
            let least = LIFT + 2.0 * PADDING + LEAST_PICTURE + RIBBON / 2.0 + title_height + foot;
            let mut line = column.take(share.max(least));
            line.cut_top(LIFT);
            let line = line.centered((width + space::GAP) * cards.len() as f32 - space::GAP, line.h);
            let spare = share - least;
            let text_height = cards.iter().map(|card| card.gist(ui, width, spare).1).fold(0.0, f32::max);
            for (place, (rect, card)) in line.columns(cards.len(), space::GAP).zip(cards).enumerate() {
                let index = row * across + place;
                let id = format!("offer-{index}");
                let lift = ui.tween(&id, if card.selected { LIFT } else { 0.0 });
                let mut inside = card.draw_frame(ui, rect.shift(vec2(0.0, -lift)));
                card.draw_foot(ui, inside.cut_bottom(foot));
                let (gist, height) = card.gist(ui, width, spare);
                ui.prose(inside.cut_bottom(text_height).cut_top(height), gist, GIST);
                let color = if card.refusal.is_some() { theme::MUTED } else { card.accent };
                ui.prose(inside.cut_bottom(title_height), &card.title, title.color(color));
                card.draw_window(ui, inside);
                if card.clone().register(ui, id, rect) {
                    tapped = Some(index);
                }
            }
        }
        tapped
    }

    /// As much of the text as fits a card of this width in `room`, and the height that it takes.
    fn gist(&self, ui: &Ui, width: f32, room: f32) -> (&str, f32) {
        let height = |text: &str| if text.is_empty() { 0.0 } else { ui.text_height(text, GIST, width - 2.0 * PADDING) };
        let whole = self.refusal.as_deref().unwrap_or(&self.detail);
        let text = opening(whole, |text| width >= ROOMY_WIDTH && height(text) <= room.min(MOST_HEIGHT * 0.36));
        (text, height(text))
    }

    fn foot_height(&self, ui: &Ui) -> f32 {
        match (self.tag.is_empty(), self.faces.is_empty()) {
            (true, true) => 0.0,
            (true, false) => FACE_PLACE,
            (false, _) => ui.text_height("", Style::LABEL.size(14.0), MOST_HEIGHT),
        }
    }

    /// Returns the room inside it.
    fn draw_frame(&self, ui: &mut Ui, rect: Rect) -> Rect {
        ui.glow(rect.shift(vec2(0.0, 2.5)), radius::MEDIUM, 2.5, SHADOW);
        if self.selected {
            ui.fill(rect.inset(-4.0), radius::LARGE, theme::SEPIA);
            ui.fill(rect.inset(-3.0), radius::LARGE - 1.0, theme::GOLD);
        }
        ui.fill(rect, radius::MEDIUM, theme::SEPIA);
        ui.fill(rect.inset(1.3), radius::MEDIUM - 1.0, if self.refusal.is_some() { theme::WORN } else { theme::SLIP });
        rect.inset(PADDING)
    }

    /// The picture, with the ribbon that names its kind.
    fn draw_window(&self, ui: &mut Ui, mut rect: Rect) {
        let (kind, color) = &self.kind;
        let color = if self.refusal.is_some() { theme::SLATE } else { *color };
        let style = Style::BADGE.display();
        let ribbon_width = ui.text_width(kind, style) + 1.2 * RIBBON + space::GAP;
        let ribbon = Rect::around(rect.at(0.5, 1.0) - vec2(0.0, RIBBON / 2.0), ribbon_width, RIBBON);
        rect.cut_bottom(RIBBON / 2.0);
        ui.sunburst(rect, color);
        ui.outline(rect, space::HAIR, stroke::THIN, theme::SEPIA);
        self.draw_picture(ui, rect.inset(space::TIGHT).shift(vec2(0.0, -space::HAIR)));
        if !kind.is_empty() && ribbon_width <= rect.w + 2.0 * PADDING {
            ui.ribbon(ribbon, kind, color);
        }
    }

    /// A price, or else the marked faces of a die.
    fn draw_foot(&self, ui: &mut Ui, rect: Rect) {
        if !self.tag.is_empty() {
            return ui.text(rect, &self.tag, Style::LABEL.size(14.0).centered().color(self.tag_color));
        }
        let marked: Vec<_> = self.faces.iter().filter(|face| face.mark.is_some()).collect();
        let row = rect.centered(marked.len() as f32 * FACE_PLACE, rect.h);
        for (place, face) in row.columns(marked.len(), 0.0).zip(marked) {
            face.draw(ui, place.center(), FACE.min(place.w));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_card_shows_whole_sentences_or_none() {
        let text = "Rare\nIt burns. It also heals.";
        let within = |letters: usize| opening(text, |start| start.len() <= letters);
        assert_eq!([3, 13, 14, 40].map(within), ["", "Rare", "Rare\nIt burns.", text]);
    }

    #[test]
    fn four_cards_lie_two_by_two_unless_the_page_is_short() {
        let cards = vec![Card::new("icon.die", "Die".to_owned(), String::new()); 4];
        assert_eq!(per_row(&cards, 340.0, 300.0), 2);
        assert_eq!(per_row(&cards, 340.0, 200.0), 4);
    }
}
