//! A short message that floats over the screen for a few seconds.

use super::scale::{radius, space, stroke};
use super::{Rect, Style, Ui, theme, vec2};

const SECONDS: f32 = 3.5;
const WIDEST: f32 = 480.0;
/// It is tried at so many heights.
const STEPS: usize = 48;
const PADDING: [f32; 2] = [14.0, 10.0];

pub(super) struct Toast {
    text: String,
    seconds_left: f32,
    /// How far down the screen it lies, as a share of the room. It is chosen once, so that it does not jump.
    down: Option<f32>,
}

impl Ui {
    /// Shows a message, and announces it.
    pub fn toast(&mut self, text: String) {
        self.announce(text.clone());
        self.toast = Some(Toast { text, seconds_left: SECONDS, down: None });
    }

    pub fn take_toast_away(&mut self) {
        self.toast = None;
    }

    #[cfg(test)]
    pub fn has_toast(&self) -> bool {
        self.toast.is_some()
    }

    pub(super) fn draw_toast(&mut self) {
        let Some(mut toast) = self.toast.take() else { return };
        let opacity = toast.seconds_left * 4.0;
        let style = Style::BODY.bold().centered().color(theme::INK.alpha(opacity));
        let mut room = self.viewport.rect.inset(space::GAP);
        room.cut_bottom(theme::BUTTON_HEIGHT + space::GAP);
        let width = self.text_width(&toast.text, style).min(room.w - 3.0 * PADDING[0]).min(WIDEST);
        let size = vec2(width, self.text_height(&toast.text, style, width)) + 2.0 * vec2(PADDING[0], PADDING[1]);
        let place = |down: f32| Rect::around(room.pad(0.0, size.y / 2.0).at(0.5, down), size.x, size.y);
        let rect = place(*toast.down.get_or_insert_with(|| {
            let downs: Vec<f32> = (0..=STEPS).map(|step| step as f32 / STEPS as f32).collect();
            let hidden = self.frame.hidden_by(&downs.iter().copied().map(place).collect::<Vec<_>>());
            downs.into_iter().zip(hidden).min_by_key(|&(_, hidden)| hidden).map_or(0.0, |(down, _)| down)
        }));
        self.glow(
            rect.shift(vec2(0.0, stroke::BOLD)),
            radius::MEDIUM,
            space::SNUG,
            theme::NIGHT.alpha(0.5 * opacity.min(1.0)),
        );
        self.fill(rect.inset(-stroke::PLAIN), radius::MEDIUM, theme::INK.alpha(opacity));
        self.fill(rect, radius::MEDIUM - stroke::PLAIN, theme::SLIP.alpha(opacity));
        self.prose(rect.pad(PADDING[0], PADDING[1]), &toast.text, style);
        self.frame.animating = true;
        if toast.seconds_left > 0.0 {
            self.toast = Some(Toast { seconds_left: toast.seconds_left - self.seconds, ..toast });
        }
    }
}
