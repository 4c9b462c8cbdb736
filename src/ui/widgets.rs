//! Buttons, bars and chips.

use super::scale::space::GAP;
use super::{Color, Control, Look, Rect, Style, Ui, theme};
use crate::text::tr;

/// How far a button's face stands above its base.
const BUTTON_DEPTH: f32 = 2.0;
/// A button with this much room for its caption has larger type.
const WIDE_BUTTON: f32 = 140.0;

pub struct Button {
    pub(super) control: Control,
    caption: String,
    detail: Option<String>,
    icon: Option<String>,
    color: Color,
}

impl Button {
    pub fn new(id: impl Into<String>, caption: String) -> Button {
        let control = Control::new(id, caption.clone(), Rect::default());
        Button { control, caption, detail: None, icon: None, color: theme::SLATE }
    }

    pub fn cancel() -> Button {
        Button::new("cancel", tr!("cancel")).paper()
    }

    /// Shows only a sprite; `label` is for screen readers.
    pub fn icon(id: impl Into<String>, sprite: &str, label: String) -> Button {
        Button { caption: String::new(), ..Button::new(id, label).with_icon(sprite) }
    }

    pub fn with_icon(self, sprite: &str) -> Button {
        Button { icon: Some(sprite.to_owned()), ..self }
    }

    /// Says more to a screen reader than the caption does.
    pub fn labelled(mut self, label: String) -> Button {
        self.control.label = label;
        self
    }

    /// A second, smaller line, such as a price.
    pub fn detail(mut self, detail: String) -> Button {
        self.control.label = format!("{}, {detail}", self.control.label);
        Button { detail: Some(detail), ..self }
    }

    pub fn color(self, color: Color) -> Button {
        Button { color, ..self }
    }

    /// For the lesser choice beside a painted button.
    pub fn paper(self) -> Button {
        self.color(theme::PAPER)
    }

    /// Greys it out if there is a reason, which a tap then shows.
    pub fn refused(self, reason: Option<String>) -> Button {
        Button { control: self.control.refused(reason), ..self }
    }

    pub fn selected(self, selected: bool) -> Button {
        Button { control: self.control.selected(selected), ..self }
    }

    pub fn repeatable(self) -> Button {
        Button { control: self.control.repeatable(), ..self }
    }

    pub fn shortcut(self, key: char) -> Button {
        Button { control: self.control.shortcut(key), ..self }
    }
}

impl Ui {
    pub fn button(&mut self, rect: Rect, button: Button) -> bool {
        let usable = button.control.refusal.is_none();
        let color = match (usable, self.is_light_at(rect.center())) {
            (false, true) => theme::WORN.darker(0.08),
            (false, false) => theme::PANEL,
            // On a page, a plain button is paper too, unless it is only a white icon.
            (true, true) if button.color == theme::SLATE && !button.caption.is_empty() => theme::SLIP,
            (true, _) => button.color,
        };
        let sunk = if self.is_pressed(&button.control.id) || !usable { BUTTON_DEPTH } else { 0.0 };
        let body = Rect { y: rect.y + sunk, h: rect.h - BUTTON_DEPTH, ..rect };
        if button.control.selected == Some(true) {
            self.cut_slab(rect.inset(-2.0), 9.0, theme::GOLD, theme::GOLD);
        }
        self.cut_slab(Rect { y: body.y, h: rect.h - sunk, ..rect }, 8.0, theme::NIGHT, color.darker(0.7));
        self.plaque(body, color);
        self.button_face(body.pad(6.5, 2.0), &button, color);
        if let Some(key) = button.control.shortcut.filter(|_| usable).and_then(|shortcut| self.key_for(shortcut)) {
            self.key_badge(body, key);
        }
        self.control(Control { rect, ..button.control })
    }

    /// A button that lies over the screen. Controls beneath it shrink to their largest part that is clear of it.
    pub fn floating_button(&mut self, rect: Rect, button: Button) -> bool {
        for control in self.frame.controls.iter_mut().filter(|control| !control.rect.intersect(rect).is_empty()) {
            let whole = control.rect;
            let parts = [
                Rect { w: rect.x - whole.x, ..whole },
                Rect { h: rect.y - whole.y, ..whole },
                Rect { x: rect.right(), w: whole.right() - rect.right(), ..whole },
                Rect { y: rect.bottom(), h: whole.bottom() - rect.bottom(), ..whole },
            ];
            let big_enough = parts.into_iter().filter(|part| part.size().min_element() >= theme::MIN_CONTROL);
            control.rect = big_enough.max_by_key(|part| (part.w * part.h) as i32).unwrap_or(whole);
        }
        self.button(rect, button)
    }

    /// A key cap on the corner of the control that the key works.
    pub fn key_badge(&mut self, control: Rect, key: char) {
        if self.shows_keys {
            let cap = Rect::new(control.x - 1.0, control.y - 2.0, 15.0, 13.0);
            self.fill(cap.inset(-1.0), 5.0, theme::INK);
            self.fill(cap, 4.0, theme::MUTED);
            self.text_at(cap.center(), &key.to_string(), Style::LABEL.size(theme::MIN_TEXT).color(theme::INK), 1.0);
        }
    }

    fn button_face(&mut self, mut rect: Rect, button: &Button, ground: Color) {
        let usable = button.control.refusal.is_none();
        let mut style = Style::NAME.centered().color(if usable { theme::CREAM } else { theme::MUTED.alpha(0.75) });
        if ground.luminance() <= theme::LIGHT_GROUND {
            style = style.outlined();
        }
        if rect.w >= WIDE_BUTTON && button.detail.is_none() {
            style = style.size(19.0);
        }
        let small = style.bold().size(13.0);
        if let Some(icon) = &button.icon {
            let look = Look { grey: f32::from(!usable), ..Look::PLAIN }.faded(if usable { 1.0 } else { 0.5 });
            let side = rect.h.min(rect.w).min(28.0);
            if button.caption.is_empty() {
                return self.sprite_with(icon, rect.centered(side, side), look);
            }
            let detail_width = button.detail.as_ref().map_or(0.0, |detail| self.text_width(detail, small));
            let words = self.text_width(&button.caption, style).max(detail_width);
            // The words matter more than the picture.
            if words + side + 6.0 <= rect.w {
                rect = rect.centered(words + side + 6.0, rect.h);
                self.sprite_with(icon, rect.cut_left(side), look);
                rect.cut_left(6.0);
            }
        }
        if let Some(detail) = &button.detail {
            rect = rect.centered(rect.w, 42.0 * self.text_scale);
            self.text(rect.cut_bottom(rect.h * 0.44), detail, small);
        }
        self.text(rect, &button.caption, style);
    }

    /// Buttons of equal width, side by side. Ask `Ui::tapped` which one was.
    pub fn button_row(&mut self, rect: Rect, buttons: Vec<Button>) {
        for (rect, button) in rect.columns(buttons.len(), GAP).zip(buttons) {
            self.button(rect, button);
        }
    }

    /// A gauge filled to `share`, from 0 to 1.
    pub fn bar(&mut self, rect: Rect, share: f32, color: Color) {
        self.fill(rect, rect.h / 2.0, theme::INK);
        let inside = rect.inset((rect.h * 0.14).clamp(1.0, 2.5));
        self.fill(inside, inside.h / 2.0, theme::RAISED.darker(0.3));
        if share > 0.0 {
            let filled = Rect { w: (inside.w * share.min(1.0)).max(inside.h.min(4.0)), ..inside };
            self.gradient(filled, inside.h / 2.0, color.lighter(0.25), color);
        }
    }

    /// A gauge with its reading written across it.
    pub fn labelled_bar(&mut self, rect: Rect, share: f32, color: Color, reading: &str) {
        self.bar(rect, share, color);
        self.text(rect, reading, Style::BADGE.size(13.0));
    }

    /// A dark pill with a short text, such as a purse.
    pub fn chip(&mut self, rect: Rect, text: &str, color: Color) {
        self.fill(rect, rect.h / 2.0, theme::INK.alpha(0.85));
        self.outline(rect, rect.h / 2.0, 1.0, theme::EDGE.alpha(0.8));
        self.text(rect.pad(6.0, 1.0), text, Style::LABEL.size(15.0).centered().color(color));
    }
}
