//! A free cursor, on which A is a finger. It drags, draws, and touches what is no control, such as a far tile.

use crate::platform::{Pointer, Touch};
use crate::ui::scale::stroke;
use crate::ui::{Ui, Vec2, theme};

const FINGER: Pointer = Pointer::Finger(u64::MAX);
/// In layout units a second, with the stick pushed all the way.
const SPEED: f32 = 480.0;
const RADIUS: f32 = 11.0;

impl Ui {
    pub(super) fn toggle_cursor(&mut self) {
        if self.pads.cursor.is_some() {
            return self.put_cursor_away();
        }
        let focused = self.focus.as_ref().and_then(|id| self.frame.control(id));
        self.pads.cursor = Some(focused.map_or(self.viewport.rect, |control| control.visible_rect()).center());
    }

    pub(super) fn put_cursor_away(&mut self) {
        self.touch_at_cursor(Touch::Cancel);
        self.pads.cursor = None;
    }

    pub(super) fn move_cursor(&mut self, push: Vec2) {
        if let Some(at) = self.pads.cursor {
            let to = (at + push * SPEED).min(self.viewport.rect.size() - Vec2::ONE).max(Vec2::ZERO);
            self.pads.cursor = Some(to);
            if to != at {
                self.touch_at_cursor(Touch::Move);
            }
        }
    }

    pub(super) fn touch_at_cursor(&mut self, touch: Touch) {
        if let Some(at) = self.pads.cursor {
            self.point(FINGER, touch, at);
        }
    }

    pub(super) fn draw_cursor(&mut self) {
        if let Some(at) = self.pads.cursor {
            self.ring(at, RADIUS + 1.5, 2.0 * stroke::BOLD, theme::INK);
            self.ring(at, RADIUS, stroke::BOLD, theme::CREAM);
            self.disc(at, stroke::BOLD, theme::INK);
            self.disc(at, stroke::PLAIN, theme::GOLD);
        }
    }
}
