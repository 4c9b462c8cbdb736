//! Lists that scroll, and the column that their contents flow down.

use super::frame::Surface;
use super::scale::space::GAP;
use super::{Rect, Style, Ui, theme};

/// Room at the sides of a list's contents for outlines and the scroll bar.
const BLEED: f32 = 7.0;
const REMARK_PICTURE: f32 = 32.0;
/// The depth of the shadow under which a list slides out of sight.
const CUT_SHADE: f32 = 16.0;

#[derive(Default)]
pub(super) struct Scroll {
    offset: f32,
    content_height: f32,
    dragged: f32,
    pub speed: f32,
    pub used: bool,
}

impl Scroll {
    pub fn drag(&mut self, by: f32) {
        self.dragged += by;
    }

    fn advance(&mut self, seconds: f32, held: bool, window_height: f32) {
        let dragged = std::mem::take(&mut self.dragged);
        if !held {
            self.offset -= self.speed * seconds;
            self.speed *= if self.speed.abs() < 20.0 { 0.0 } else { (-4.0 * seconds).exp() };
        } else if seconds > 0.0 {
            self.speed = (self.speed + dragged / seconds) / 2.0;
        }
        let wanted = self.offset - dragged;
        self.offset = wanted.clamp(0.0, (self.content_height - window_height).max(0.0));
        if self.offset != wanted {
            self.speed = 0.0;
        }
    }
}

/// Hands out rectangles from the top down.
pub struct Column {
    rest: Rect,
}

impl Column {
    pub fn width(&self) -> f32 {
        self.rest.w
    }

    /// The height that is left before the list must scroll.
    pub fn room(&self) -> f32 {
        self.rest.h
    }

    /// The next `height`, followed by the usual gap.
    pub fn take(&mut self, height: f32) -> Rect {
        let rect = self.rest.cut_top(height);
        self.rest.cut_top(GAP);
        rect
    }

    pub fn text(&mut self, ui: &mut Ui, text: &str, style: Style) {
        let rect = self.take(ui.text_height(text, style, self.width()));
        ui.prose(rect, text, style);
    }

    /// A short line after a small picture.
    pub fn remark(&mut self, ui: &mut Ui, sprite: &str, text: &str, style: Style) {
        let mut rect = self.take(ui.text_height(text, style, self.width() - REMARK_PICTURE - GAP).max(REMARK_PICTURE));
        ui.sprite(sprite, rect.cut_left(REMARK_PICTURE));
        rect.cut_left(GAP);
        ui.prose(rect, text, style);
    }

    pub fn heading(&mut self, ui: &mut Ui, text: &str) {
        self.text(ui, text, Style::NAME.color(theme::GOLD));
    }
}

impl Ui {
    /// How tall a list's contents were when last laid out.
    pub fn content_height(&self, id: &str) -> f32 {
        self.scrolls.get(id).map_or(0.0, |scroll| scroll.content_height)
    }

    pub fn scroll<R>(&mut self, id: &str, rect: Rect, contents: impl FnOnce(&mut Ui, &mut Column) -> R) -> R {
        let mut scroll = self.scrolls.remove(id).unwrap_or_default();
        scroll.advance(self.seconds, self.gestures.is_down(), rect.h);
        let window = rect.pad(-BLEED, -3.0);
        let top = rect.y - scroll.offset.round();
        let mut column = Column { rest: Rect { y: top, ..rect } };
        let result = self.clipped(window, |ui| contents(ui, &mut column));

        let height = (column.rest.y - top - GAP).max(0.0);
        self.frame.unsettled |= (height - scroll.content_height).abs() > 0.5;
        self.frame.animating |= scroll.speed != 0.0;
        if height > rect.h + 0.5 {
            self.frame.surfaces.push(Surface { id: id.to_owned(), rect: window });
            self.shade_cut_ends(window, scroll.offset, height - rect.h - scroll.offset);
            let thumb =
                Rect::new(rect.right() + 3.0, rect.y + scroll.offset / height * rect.h, 4.0, rect.h * rect.h / height);
            self.fill(Rect { y: rect.y, h: rect.h, ..thumb }, 2.0, theme::INK.alpha(0.25));
            self.fill(thumb, 2.0, theme::BRASS);
        }
        self.scrolls.insert(id.to_owned(), Scroll { content_height: height, used: true, ..scroll });
        result
    }

    /// Shows that more lies `above` or `below`, so that a line which is cut in half does not look like a fault.
    fn shade_cut_ends(&mut self, mut window: Rect, above: f32, below: f32) {
        let shade = |hidden: f32| theme::NIGHT.alpha(0.4 * hidden.min(CUT_SHADE) / CUT_SHADE);
        let clear = theme::NIGHT.alpha(0.0);
        self.gradient({ window }.cut_top(CUT_SHADE), 0.0, shade(above), clear);
        self.gradient(window.cut_bottom(CUT_SHADE), 0.0, clear, shade(below));
    }
}
