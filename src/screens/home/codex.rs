//! The book: all that the player has met, with their own figures, and blanks for the rest.

mod shelves;

use super::charts;
use crate::rules::book::Row;
use crate::rules::career::Career;
use crate::text::describe::join;
use crate::text::{self, tr, word};
use crate::ui::scale::space::GAP;
use crate::ui::{Button, Card, Color, Column, Look, Plate, Rect, Style, Ui, theme};
use shelves::{SHELVES, Shelf};

/// A search over every shelf shows no more than this.
const MOST_FOUND: usize = 60;
/// The shelves take these in turn.
const COLORS: [Color; 5] = [theme::BLUE, theme::RED, theme::AMBER, theme::PURPLE, theme::TEAL];
const BLANK: f32 = 48.0;

#[derive(Default)]
pub struct CodexTab {
    shelf: Option<usize>,
    shows_charts: bool,
    query: String,
    /// What `cards` and `blanks` were made for.
    listed: Option<(Option<usize>, String, text::Language)>,
    cards: Vec<Card>,
    /// The sprites of all that has not been met on the open shelf.
    blanks: Vec<String>,
}

fn is_known(career: &Career, row: Row) -> bool {
    career.is_veteran || career.book.figures(row).is_some()
}

fn with_figures(career: &Career, (row, mut card): (Row, Card)) -> Card {
    if let Some(figures) = career.book.figures(row).filter(|figures| figures.taken > 0) {
        let own = tr!("codex.figures", n = figures.taken, won = figures.won, best = figures.best_score);
        card.detail = join([card.detail, own], "\n");
    }
    card
}

impl CodexTab {
    fn refresh(&mut self, career: &Career) {
        let wanted = Some((self.shelf, self.query.clone(), text::language()));
        if self.listed == wanted {
            return;
        }
        let is_searching = !self.query.trim().is_empty();
        let (shelves, most) = match self.shelf {
            Some(index) => (&SHELVES[index..=index], usize::MAX),
            None if is_searching => (&SHELVES[..], MOST_FOUND),
            None => (&[][..], 0),
        };
        let entries = shelves.iter().flat_map(|shelf| shelf.2());
        let (known, unknown): (Vec<_>, Vec<_>) = entries.partition(|&(row, _)| is_known(career, row));
        let found = text::search(known.into_iter(), &self.query, |(_, card)| [card.title.clone(), card.detail.clone()]);
        self.cards = found.into_iter().take(most).map(|entry| with_figures(career, entry)).collect();
        self.blanks = unknown.into_iter().filter(|_| !is_searching).map(|(_, card)| card.sprite).collect();
        self.listed = wanted;
    }

    pub fn draw(&mut self, ui: &mut Ui, mut page: Rect, career: &Career) {
        let mut row = page.cut_top(theme::MIN_CONTROL);
        page.cut_top(GAP);
        if self.shelf.is_some() || self.shows_charts {
            let back = Button::icon("shelves", "icon.back", tr!("codex.shelves"));
            if ui.button(row.cut_left(theme::MIN_CONTROL), back) || ui.take_back() {
                (self.shelf, self.shows_charts) = (None, false);
            }
            row.cut_left(GAP);
        }
        if self.shows_charts {
            ui.text(row, &tr!("charts.title"), Style::HEADING);
            return ui.scroll("charts", page, |ui, column| charts::draw(ui, column, career));
        }
        let scope = self.shelf.map_or_else(|| tr!("codex.everything"), |index| word("codex.shelf", SHELVES[index].0));
        ui.field(row, tr!("codex.search", scope = scope), &mut self.query);
        self.refresh(career);
        ui.scroll(self.shelf.map_or("codex", |index| SHELVES[index].0), page, |ui, column| {
            if self.shelf.is_none() && self.query.trim().is_empty() {
                return self.choose_shelf(ui, column, career);
            }
            if self.cards.is_empty() && self.blanks.is_empty() {
                column.text(ui, &tr!("codex.nothing"), Style::BODY.centered());
            }
            for (card, &color) in self.cards.iter().zip(COLORS.iter().cycle()) {
                card.show_large(ui, column, color);
            }
            draw_blanks(ui, column, &self.blanks);
        });
    }

    fn choose_shelf(&mut self, ui: &mut Ui, column: &mut Column, career: &Career) {
        let plate = |(index, (id, picture, _)): (usize, &Shelf)| {
            (
                Some(index),
                Plate::new(format!("shelf-{id}"), word("codex.shelf", *id), *picture, COLORS[index % COLORS.len()]),
            )
        };
        let charts = (None, Plate::new("charts", tr!("charts.title"), "relic.ledger", theme::GREEN));
        let charts = (!career.history.is_empty()).then_some(charts);
        let plates: Vec<_> = charts.into_iter().chain(SHELVES.iter().enumerate().map(plate)).collect();
        if let Some(shelf) = Plate::grid(ui, column, &plates) {
            (self.shelf, self.shows_charts) = (shelf, shelf.is_none());
        }
    }
}

/// Each is a shadow of the thing.
fn draw_blanks(ui: &mut Ui, column: &mut Column, sprites: &[String]) {
    if !sprites.is_empty() {
        column.text(ui, &tr!("codex.unmet", n = sprites.len()), Style::HAND.centered());
    }
    let across = (column.width() / (BLANK + GAP)).max(1.0) as usize;
    for line in sprites.chunks(across) {
        for (place, sprite) in column.take(BLANK).columns(across, GAP).zip(line) {
            ui.well(place);
            ui.sprite_with(sprite, place.inset(GAP / 2.0), Look { color: theme::INK, ..Look::PLAIN }.faded(0.3));
        }
    }
}
