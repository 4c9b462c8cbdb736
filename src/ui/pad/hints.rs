//! A line beneath the screen that says what the pad's buttons do there.

use crate::text::tr;
use crate::ui::scale::space::{GAP, ROOMY, TIGHT};
use crate::ui::{Rect, Style, Ui, Viewport, theme, vec2};

const HEIGHT: f32 = 22.0;
const CAP_HEIGHT: f32 = 16.0;
const WORDS: Style = Style::SMALL.size(theme::MIN_TEXT);
const CAP: Style = WORDS.bold().color(theme::INK);

impl Ui {
    /// The screen gives up room for the hints, so that they hide nothing. The smallest windows have none to give.
    pub(in crate::ui) fn above_hints(&self, window: Viewport) -> Viewport {
        let rest = Viewport::new((window.rect.size() - vec2(0.0, HEIGHT)).max(vec2(1.0, 1.0)) * window.zoom);
        if self.pads.has_hints && self.pane.is_none() && rest.zoom >= 1.0 { rest } else { window }
    }

    pub(super) fn fit_hints(&mut self) {
        if std::mem::replace(&mut self.pads.has_hints, self.pads.in_use) != self.pads.in_use {
            self.resize(self.window);
        }
    }

    /// Each button with what it does, the most needed first.
    fn hints(&self) -> Vec<(&'static str, String)> {
        let (is_typing, has_cursor) = (self.pads.keypad_is_open, self.pads.cursor.is_some());
        let mut cameras = self.frame.surfaces.iter().filter_map(|surface| self.cameras.get(&surface.id));
        let hints = [
            ("A", if has_cursor { "touch" } else { "choose" }, true),
            ("B", "back", true),
            ("X", "erase", is_typing),
            ("X", "inspect", self.inspectable_by_pad().is_some()),
            ("Start", "done", is_typing),
            ("RS", "scroll", !self.frame.surfaces.is_empty()),
            ("Y", if has_cursor { "focus" } else { "cursor" }, !is_typing),
            ("Start", "menu", !is_typing && self.frame.dialog.is_none()),
            ("LT RT", "zoom", cameras.any(|camera| camera.can_zoom())),
            ("LB RB", "step", true),
        ];
        hints.into_iter().filter(|hint| hint.2).map(|(button, name, _)| (button, tr!(format!("pad.{name}")))).collect()
    }

    pub(super) fn draw_hints(&mut self) {
        if self.viewport == self.window {
            return;
        }
        let screen = self.viewport.rect;
        let height = self.window.rect.h * self.window.zoom / self.viewport.zoom - screen.h;
        let strip = Rect::new(0.0, screen.h, screen.w, height);
        self.clip = strip;
        self.fill(strip, 0.0, theme::NIGHT);
        let mut rest = strip.pad(GAP, 0.0);
        for (button, words) in self.hints() {
            // The hints keep their size, whatever the text size.
            let cap_width = (self.text_width(button, CAP) / self.text_scale + GAP).max(CAP_HEIGHT);
            let width = self.text_width(&words, WORDS) / self.text_scale;
            if cap_width + TIGHT + width > rest.w {
                break;
            }
            let cap = rest.cut_left(cap_width).centered(cap_width, CAP_HEIGHT);
            self.fill(cap, CAP_HEIGHT / 2.0, theme::MUTED);
            self.text_at(cap.center(), button, CAP, 1.0);
            rest.cut_left(TIGHT);
            self.text_at(rest.cut_left(width).center(), &words, WORDS, 1.0);
            rest.cut_left(ROOMY);
        }
        self.clip = screen;
    }
}
