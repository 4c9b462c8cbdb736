//! A line of text that the player types. A screen has one at most, and while it does, letters are no shortcuts.

use super::{Rect, Style, Ui, theme};
use crate::art::font;
use crate::platform::Typing;

const MOST_CHARACTERS: usize = 200;

pub(super) struct Field {
    pub label: String,
    pub text: String,
    pub rect: Rect,
}

impl Ui {
    /// Returns whether Enter was just pressed in it.
    pub fn field(&mut self, rect: Rect, label: String, text: &mut String) -> bool {
        match self.signals.typed.take() {
            Some(Typing::Add(more)) => text.push_str(&more),
            Some(Typing::Erase) => drop(text.pop()),
            Some(Typing::Set(all)) => *text = all,
            None => {}
        }
        *text = text.chars().filter(|character| !character.is_control()).take(MOST_CHARACTERS).collect();
        self.draw_field(rect, &label, text);
        self.offer_keypad(rect, &label);
        self.frame.field = Some(Field { label, text: text.clone(), rect: rect.intersect(self.clip) });
        self.signals.entered
    }

    pub(super) fn draw_field(&mut self, rect: Rect, label: &str, text: &str) {
        self.fill(rect, 8.0, theme::SLIP);
        self.outline(rect, 8.0, 2.0, theme::EDGE);
        let inside = rect.pad(12.0, 0.0);
        let mut shown: String =
            text.chars().map(|typed| if font::can_draw(typed) { typed } else { '?' }).chain(['|']).collect();
        while shown.len() > 1 && self.text_width(&shown, Style::BODY) > inside.w {
            shown.remove(0);
        }
        if text.is_empty() {
            self.text(inside, label, Style::BODY.color(theme::MUTED));
        } else {
            self.text(inside, &shown, Style::BODY);
        }
    }
}
