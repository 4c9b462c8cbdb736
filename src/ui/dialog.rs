//! A page over the screen. While it is open, nothing beneath it can be tapped or focused.

use super::scale::space::{self, GAP};
use super::{Button, Column, Rect, Style, Ui, theme, vec2};
use crate::text::tr;

const PADDING: f32 = 12.0;
/// Between the leather band and the contents.
const BAND_GAP: f32 = 7.0;
const WIDEST_UPRIGHT: f32 = 440.0;
const WIDEST_ON_ITS_SIDE: f32 = 620.0;

pub struct Dialog {
    name: &'static str,
    title: String,
    buttons: Vec<Button>,
    closable: bool,
    /// Its last button does something that cannot be undone.
    asks: bool,
}

impl Dialog {
    /// `name` is the page's `data-dialog`.
    pub fn new(name: &'static str, title: String) -> Dialog {
        Dialog { name, title, buttons: Vec::new(), closable: true, asks: false }
    }

    /// Adds a button to the foot of the dialog. Ask `Ui::tapped` about it.
    pub fn button(mut self, button: Button) -> Dialog {
        self.buttons.push(button);
        self
    }

    /// The player must answer: no cross, Escape or tap outside.
    pub fn insistent(self) -> Dialog {
        Dialog { closable: false, ..self }
    }

    /// Asks before something that cannot be undone. `yes` is never where the finger was that opened the question.
    /// Returns the answer once there is one. Closing it is a no.
    pub fn ask(self, ui: &mut Ui, [no, yes]: [Button; 2], contents: impl FnOnce(&mut Ui, &mut Column)) -> Option<bool> {
        let [no_id, yes_id] = [&no, &yes].map(|button| button.control.id.clone());
        let closed = Dialog { buttons: vec![no, yes], asks: true, ..self }.show(ui, contents);
        (closed || ui.tapped(&no_id) || ui.tapped(&yes_id)).then(|| ui.tapped(&yes_id))
    }

    /// Draws it as tall as its contents, which scroll if they must. Returns whether the player closed it.
    pub fn show(mut self, ui: &mut Ui, contents: impl FnOnce(&mut Ui, &mut Column)) -> bool {
        ui.cover(self.name, self.closable);
        ui.frame.asks |= self.asks;
        let shown = ui.tween_from("dialog", 0.0, 1.0);
        ui.fill(ui.viewport.rect, 0.0, theme::NIGHT.alpha(0.68 * shown));

        let panel = self.place(ui);
        ui.glow(panel.shift(vec2(0.0, 6.0)), 16.0, 14.0, super::Color::hex(0).alpha(0.4));
        ui.torn(panel.inset(-space::TIGHT), theme::PAPER);
        let mut inside = panel.pad(PADDING, 6.0);
        let mut header = inside.cut_top(theme::MIN_CONTROL);
        ui.leather(Rect { y: panel.y, h: header.bottom() - panel.y + space::TIGHT, ..panel });
        let mut closed = false;
        if self.closable {
            closed = ui.button(header.cut_right(theme::MIN_CONTROL), Button::icon("close", "icon.close", tr!("close")));
            let outside = ui.signals.tapped_nothing.is_some_and(|at| !panel.contains(at));
            closed |= ui.is_backing_out() || (ui.signals.in_dialog && outside);
        }
        let style = Style::HEADING.size(22.0).color(theme::GOLD);
        ui.text(header.pad(2.0, 0.0), &self.title, if self.closable { style } else { style.centered() });
        inside.cut_top(BAND_GAP);
        inside = inside.pad(0.0, 6.0);
        let footer = inside.cut_bottom(self.footer_height());
        ui.scroll(self.name, inside, contents);
        let row = Rect { y: footer.y + PADDING, h: theme::BUTTON_HEIGHT, ..footer };
        if self.asks {
            let finger = *ui.asked_from.get_or_insert(ui.clock.pointer);
            if row.inset(-theme::MIN_CONTROL / 2.0).contains(finger) && finger.x > row.center().x {
                self.buttons.reverse();
            }
        }
        ui.button_row(row, self.buttons);
        closed
    }

    fn footer_height(&self) -> f32 {
        if self.buttons.is_empty() { 0.0 } else { theme::BUTTON_HEIGHT + PADDING }
    }

    fn place(&self, ui: &Ui) -> Rect {
        let room = ui.viewport.rect.inset(GAP);
        let height =
            ui.content_height(self.name) + theme::MIN_CONTROL + BAND_GAP + 2.0 * PADDING + self.footer_height();
        let panel = room.centered(if ui.viewport.portrait { WIDEST_UPRIGHT } else { WIDEST_ON_ITS_SIDE }, height);
        // On a tall phone it sits low, under the thumb.
        let drop = if ui.viewport.portrait { (room.h - panel.h) * 0.22 } else { 0.0 };
        panel.shift(vec2(0.0, drop))
    }
}

impl Ui {
    /// Puts all that has been drawn out of reach, for the dialog `name` that is drawn next.
    pub fn cover(&mut self, name: &'static str, closable: bool) {
        self.draw_effects();
        self.frame.controls.clear();
        self.frame.surfaces.clear();
        self.frame.field = None;
        self.frame.dialog = Some(name);
        self.frame.closable = closable;
        self.frame.top_layer = self.frame.shapes.len();
    }

    /// Whether Escape was just pressed over a dialog.
    pub fn is_backing_out(&self) -> bool {
        self.signals.in_dialog && self.signals.back
    }
}
