//! Keys on the screen, with which a pad types into the text field.

use crate::platform::Typing;
use crate::text::tr;
use crate::ui::scale::space::{GAP, TIGHT};
use crate::ui::{Button, Control, Rect, Ui, theme};

const CHARACTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
/// The keys after the characters are each as wide as two.
const WORD_KEYS: [&str; 3] = ["space", "erase", "done"];
const PLACES: usize = CHARACTERS.len() + 2 * WORD_KEYS.len();
const PITCH: f32 = theme::MIN_CONTROL + TIGHT;

impl Ui {
    /// While a pad is in use the text field is a control, which opens the keypad.
    pub(in crate::ui) fn offer_keypad(&mut self, rect: Rect, label: &str) {
        if self.pads.in_use && self.control(Control::new("field", label, rect)) {
            self.pads.keypad_is_open = true;
        }
    }

    /// The field is laid out before the keys, so a key is read ahead of both.
    pub(super) fn read_keypad(&mut self) {
        let key = self.signals.tapped.as_ref().and_then(|id| id.strip_prefix("keypad-"));
        self.signals.typed = Some(match key {
            None => return,
            Some("done") => return self.enter_from_keypad(),
            Some("erase") => Typing::Erase,
            Some("space") => Typing::Add(" ".to_owned()),
            Some(character) => Typing::Add(character.to_owned()),
        });
    }

    pub(super) fn enter_from_keypad(&mut self) {
        (self.pads.keypad_is_open, self.signals.entered) = (false, true);
    }

    pub(super) fn draw_keypad(&mut self) {
        self.pads.keypad_is_open &= self.frame.field.is_some();
        let Some(mut field) = self.frame.field.take_if(|_| self.pads.keypad_is_open) else { return };
        self.frame.controls.clear();
        self.frame.surfaces.clear();
        self.frame.top_layer = self.frame.shapes.len();

        let columns = if self.viewport.portrait { 7 } else { 14 };
        let (width, height) = (columns as f32 * PITCH - TIGHT, (PLACES / columns + 1) as f32 * PITCH - TIGHT);
        let keys = self.viewport.rect.pad(0.0, GAP).cut_bottom(height).centered(width, height);
        self.fill(self.viewport.rect, 0.0, theme::NIGHT.alpha(0.35));
        self.leather(keys.inset(-GAP));
        // The keys may hide the field, so it is shown again above them.
        field.rect = Rect { h: theme::MIN_CONTROL, ..keys };
        self.draw_field(field.rect, &field.label, &field.text);
        self.frame.field = Some(field);

        let characters = CHARACTERS.chars().map(|character| (character.to_string(), character.to_string(), 1));
        let words = WORD_KEYS.map(|name| (name.to_owned(), tr!(format!("pad.{name}")), 2));
        let mut place = 0;
        for (name, caption, span) in characters.chain(words) {
            let (x, y) = ((place % columns) as f32 * PITCH, (place / columns + 1) as f32 * PITCH);
            let rect = Rect::new(keys.x + x, keys.y + y, span as f32 * PITCH - TIGHT, theme::MIN_CONTROL);
            let color = if name == "done" { theme::GREEN } else { theme::SLATE };
            self.button(rect, Button::new(format!("keypad-{name}"), caption).color(color).repeatable());
            place += span;
        }
    }
}
