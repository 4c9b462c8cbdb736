//! Cards dealt in a fan like playing cards: a big picture, a name, and as much of the text as there is room for.

use super::scale::{seconds, space};
use super::{Card, Column, Rect, Style, Ui, ease, theme, vec2};
use crate::art::font::{self, Weight};

pub(super) const PADDING: f32 = 6.0;
/// A card that is narrower than this has no room for its text.
const ROOMY_WIDTH: f32 = 104.0;
/// A card of this width stands upright however much it has to say.
const BROAD_WIDTH: f32 = 150.0;
const LEAST_WIDTH: f32 = 72.0;
const MOST_WIDTH: f32 = 220.0;
const LEAST_HEIGHT: f32 = 112.0;
/// The most that a card's height is to its width, unless its text needs more.
const TALLEST: f32 = 2.1;
const LEAST_PICTURE: f32 = 40.0;
/// How far the chosen card rises out of the hand, and how much it grows at each side.
const LIFT: f32 = 9.0;
const SWELL: f32 = 4.0;
/// The sideways lean from foot to top of a card at the very end of a fan, and the turn that a card is dealt with.
const LEAN: f32 = 15.0;
const SPIN: f32 = 0.5;
/// A text that is taller than this at its usual size makes all the cards lie on their sides.
const WORDY: f32 = 100.0;
/// The share of the deal for which each card is in the air.
const FLIGHT: f32 = 0.55;
const GIST: Style = Style::BODY.size(theme::MIN_TEXT).centered();

/// How a hand is laid out.
#[derive(Clone, Copy)]
struct Spread {
    across: usize,
    room: f32,
    /// Every card carries all its text.
    in_full: bool,
}

/// The measures that the cards of one row share.
#[derive(Clone, Copy)]
struct Row {
    title: Style,
    title_height: f32,
    text_height: f32,
    foot: f32,
}

fn width_of_one(count: usize, width: f32) -> f32 {
    (width - space::GAP * (count as f32 - 1.0)) / count as f32
}

fn longest_word(cards: &[Card]) -> f32 {
    let words = cards.iter().flat_map(|card| card.title.split(' '));
    words.map(|word| font::width(word, Weight::Display, theme::MIN_TEXT)).fold(0.0, f32::max)
}

/// How many cards go in a row: roomy ones if their rows fit `height`, and never so many that a name is broken.
fn per_row(cards: &[Card], width: f32, height: f32) -> usize {
    let longest = longest_word(cards);
    let most = |least: f32| {
        let fits = |&count: &usize| width_of_one(count, width) >= least.max(longest + 2.0 * PADDING);
        (1..=cards.len()).rfind(fits).unwrap_or(1)
    };
    let rows = |across: usize| cards.len().div_ceil(across).max(1);
    let fits = |&across: &usize| rows(across) as f32 * (LEAST_HEIGHT + space::GAP) <= height + space::GAP;
    let across = (most(ROOMY_WIDTH)..most(LEAST_WIDTH)).find(fits).unwrap_or(most(LEAST_WIDTH));
    cards.len().div_ceil(rows(across)).max(1)
}

/// The longest start of `text` that ends with a line or a sentence and that `fits`.
fn opening(text: &str, fits: impl Fn(&str) -> bool) -> &str {
    let stops = text.match_indices(". ").map(|(at, _)| at + 1).chain(text.match_indices('\n').map(|(at, _)| at));
    let end = stops.chain([text.len()]).filter(|&end| fits(&text[..end])).max();
    &text[..end.unwrap_or(0)]
}

impl Card {
    /// Fills what is left of a list with cards named `offer-NUMBER`. Returns the one that was just tapped. The chosen
    /// card is all picture, and leaves its text to the page's note.
    pub fn deal(ui: &mut Ui, column: &mut Column, cards: Vec<Card>) -> Option<usize> {
        let across = per_row(&cards, column.width(), column.room());
        deal_rows(ui, column, &cards, Spread { across, room: column.room(), in_full: false })
    }

    /// Deals cards that carry all their text, for a page with no note.
    pub fn deal_in_full(ui: &mut Ui, column: &mut Column, cards: Vec<Card>) -> Option<usize> {
        let margin = if cards.iter().any(|card| card.selected && card.has_terms()) {
            theme::MIN_CONTROL + space::GAP
        } else {
            0.0
        };
        let across = per_row(&cards, column.width() / ui.text_scale.sqrt(), f32::INFINITY);
        let (width, room) = (width_of_one(across, column.width()).min(MOST_WIDTH), column.room() - margin);
        let height = |card: &Card| gist_height(ui, card.text(), width) + card.foot_height(ui, width);
        let is_wordy = |card: &Card| card.landscape.is_none() && height(card) > WORDY * ui.text_scale;
        let tapped = if width < BROAD_WIDTH * ui.text_scale && cards.iter().any(is_wordy) {
            Card::lay(ui, column, &cards, room)
        } else {
            deal_rows(ui, column, &cards, Spread { across, room, in_full: true })
        };
        cards.iter().filter(|card| card.selected).for_each(|card| card.offer_its_terms(ui, column));
        tapped
    }

    pub(super) fn text(&self) -> &str {
        self.refusal.as_deref().unwrap_or(&self.detail)
    }

    /// As much of the text as fits a card of this width in `room`.
    fn gist(&self, ui: &Ui, width: f32, room: f32) -> &str {
        opening(self.text(), |text| room.is_infinite() || width >= ROOMY_WIDTH && gist_height(ui, text, width) <= room)
    }

    /// Its words keep to `width`, so that they stay in their lines while it swells.
    fn draw_in_hand(&self, ui: &mut Ui, (rect, width): (Rect, f32), row: Row, gist: Option<&str>) {
        self.draw_frame(ui, rect);
        let mut inside = rect.inset(PADDING);
        let mut take = |height: f32| inside.cut_bottom(height).centered(width - 2.0 * PADDING, height);
        self.draw_foot(ui, take(row.foot));
        if let Some(gist) = gist {
            let style = if self.refusal.is_some() { GIST.color(theme::BAD) } else { GIST };
            ui.prose(take(row.text_height).cut_top(gist_height(ui, gist, width)), gist, style);
        }
        let color = if self.refusal.is_some() { theme::MUTED } else { self.accent };
        ui.prose(take(row.title_height), &self.title, row.title.color(color));
        self.draw_window(ui, inside);
    }
}

fn gist_height(ui: &Ui, text: &str, width: f32) -> f32 {
    if text.is_empty() { 0.0 } else { ui.text_height(text, GIST, width - 2.0 * PADDING) + space::HAIR }
}

fn deal_rows(ui: &mut Ui, column: &mut Column, cards: &[Card], spread: Spread) -> Option<usize> {
    let Spread { across, room, in_full } = spread;
    let rows = cards.len().div_ceil(across).max(1) as f32;
    let is_one_row = cards.len() == across;
    let is_fanned = is_one_row && cards.iter().all(|card| card.landscape.is_none());
    let even = width_of_one(across, column.width() - if is_one_row { space::TIGHT } else { 0.0 }).min(MOST_WIDTH);
    let share = ((room + space::GAP) / rows - space::GAP).floor();
    let title = Style::NAME.size((even / 8.0).min(share / 9.0).clamp(13.0, 19.0)).centered();
    let (headroom, footroom) = if is_one_row { (LIFT + SWELL, SWELL) } else { (SWELL, 0.0) };
    let dealt = ui.arrival("deal", 2.0 * seconds::BEAT);
    let (mut tapped, mut chosen) = (None, None);
    for (line, in_row) in cards.chunks(across).enumerate() {
        let most = |height: &dyn Fn(&Card) -> f32| cards.iter().map(height).fold(0.0, f32::max);
        let title_height = most(&|card| ui.text_height(&card.title, title, even - 2.0 * PADDING));
        let foot = most(&|card| card.foot_height(ui, even - 2.0 * PADDING));
        let least = headroom + footroom + 2.0 * PADDING + LEAST_PICTURE + title_height + foot;
        let height = share.min(even * TALLEST);
        let spare = if in_full { f32::INFINITY } else { (height - least) * 0.6 };
        let text_height = most(&|card| gist_height(ui, card.gist(ui, even, spare), even));
        let row = Row { title, title_height, text_height, foot };
        let height = height.max(least + text_height);
        let mut strip =
            column.take(height.max(share)).centered((even + space::GAP) * in_row.len() as f32 - space::GAP, height);
        strip.cut_top(headroom);
        strip.cut_bottom(footroom);
        for (place, card) in in_row.iter().enumerate() {
            let (index, rect) = (line * across + place, strip.cut_left(even));
            strip.cut_left(space::GAP);
            let id = format!("offer-{index}");
            let raised = ui.tween(&id, f32::from(card.selected));
            let side = if is_fanned { (2 * place + 1) as f32 / in_row.len() as f32 - 1.0 } else { 0.0 };
            let landed = (dealt - (1.0 - FLIGHT) * index as f32 / cards.len() as f32) / FLIGHT;
            let lean = side * LEAN / rect.h.max(2.0 * LEAST_HEIGHT) * (1.0 - raised);
            let risen = rect.inset(-SWELL * raised).shift(vec2(0.0, (SWELL - headroom) * raised));
            let gist = Some(card.gist(ui, even, spare)).filter(|gist| in_full || !(card.selected || gist.is_empty()));
            let draw = move |ui: &mut Ui| {
                let first = ui.frame.shapes.len();
                card.draw_in_hand(ui, (risen, even), row, gist);
                ui.turn_from(first, risen.center(), lean + SPIN * (1.0 - ease::out(landed)), ease::pop(landed));
            };
            if card.selected {
                chosen = Some(draw);
            } else {
                draw(ui);
            }
            tapped = card.clone().register(ui, id, rect).then_some(index).or(tapped);
        }
    }
    // The chosen card lies over its neighbours.
    chosen.into_iter().for_each(|draw| draw(ui));
    tapped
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
