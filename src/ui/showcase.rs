//! Rows of a page that lead with a large picture or with figures, and rules that wait behind a tap.

use super::scale::{icon, radius, space};
use super::{Card, Color, Column, Control, Rect, Style, Ui, theme};

const PICTURE: f32 = 96.0;
const TAG: f32 = 22.0;
const STAT: f32 = 46.0;
/// The share of the width that a portrait takes beside its figures.
const PORTRAIT_SHARE: f32 = 0.42;

impl Card {
    /// Adds it to a list with a large picture in rays of `color`, which carries its tag.
    pub fn show_large(&self, ui: &mut Ui, column: &mut Column, color: Color) {
        let title = Style::HEADING.color(self.accent);
        let width = column.width() - PICTURE - 2.0 * space::GAP;
        let heights = [ui.text_height(&self.title, title, width), ui.detail_height(&self.detail, width)];
        let rect = column.take((heights[0] + heights[1] + space::ROOMY).max(PICTURE));
        ui.well(rect);
        let mut words = rect;
        let mut picture = Rect { h: rect.h.min(PICTURE + TAG), ..words.cut_left(PICTURE) };
        ui.sunburst(picture, color);
        if !self.tag.is_empty() {
            let band = picture.cut_bottom(TAG);
            ui.fill(band, space::HAIR, theme::INK);
            ui.text(band.pad(space::HAIR, 0.0), &self.tag, Style::LABEL.size(15.0).centered().color(theme::GOLD));
        }
        self.draw_picture(ui, picture.inset(space::TIGHT));
        words = words.centered(width, heights[0] + heights[1]);
        ui.prose(words.cut_top(heights[0]), &self.title, title);
        ui.detail(words.at(0.0, 0.0), words.w, &self.detail, true);
        ui.offer_terms(column, rect, &self.title, &self.detail);
    }
}

impl Ui {
    /// Rays of `color` beside figures, each with its icon, its value and its name. Returns the place for a portrait.
    pub fn showcase(&mut self, column: &mut Column, color: Color, stats: &[(&str, String, String)]) -> Rect {
        let mut rect = column.take(stats.len() as f32 * (STAT + space::TIGHT));
        let picture = rect.cut_left(rect.w * PORTRAIT_SHARE);
        rect.cut_left(space::TIGHT);
        self.sunburst(picture, color);
        for (mut tile, (sprite, value, name)) in rect.rows(stats.len(), space::TIGHT).zip(stats) {
            self.fill(tile, radius::MEDIUM, theme::PANEL);
            self.sprite(sprite, tile.cut_left(STAT - space::SNUG).inset(space::SNUG));
            tile = tile.pad(0.0, space::HAIR);
            self.text(tile.cut_top(tile.h * 0.6), value, Style::LABEL.size(21.0).color(theme::GOLD));
            self.text(tile, name, Style::SMALL.size(theme::MIN_TEXT));
        }
        picture
    }

    /// A message under a picture in rays of `color`. On a screen that lies on its side, the picture is beside it.
    pub fn notice(&mut self, column: &mut Column, (sprite, color): (&str, Color), message: &str) {
        let style = Style::BODY.size(16.0);
        let (picture, words) = if self.viewport.portrait {
            let picture = column.take(PICTURE + space::ROOMY);
            (picture, column.take(self.text_height(message, style, column.width())))
        } else {
            let width = column.width() - PICTURE - space::ROOMY;
            let mut row = column.take(self.text_height(message, style, width).max(PICTURE));
            (row.cut_left(PICTURE), row.cut_right(width))
        };
        self.sunburst(picture, color);
        self.sprite(sprite, picture.inset(space::TIGHT));
        self.prose(words, message, style);
    }

    /// A line that opens and closes `rules` beneath it.
    pub fn footnote(&mut self, column: &mut Column, caption: &str, rules: &str) {
        if self.fold(column, caption, rules) {
            column.text(self, rules, Style::SMALL);
        }
    }

    /// A line that opens and closes whatever follows it, which `rules` names. Returns whether it is open.
    pub fn fold(&mut self, column: &mut Column, caption: &str, rules: &str) -> bool {
        let (row, is_open) = (column.take(theme::MIN_CONTROL), self.explained.as_deref() == Some(rules));
        let side = icon::SMALL + space::GAP;
        let mut words = row.centered(self.text_width(caption, Style::HAND) + side + space::GAP, row.h);
        self.sprite("icon.info", Rect::square(words.cut_left(side).center(), icon::SMALL));
        self.text(words, caption, Style::HAND);
        if self.control(Control::new("rules", caption.to_owned(), row).selected(is_open)) {
            self.explained = if is_open { None } else { Some(rules.to_owned()) };
        }
        is_open
    }
}
