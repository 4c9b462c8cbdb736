//! A choice made as on paper: the options are written in a row, and the Walker rings one in pencil.

use super::scale::{icon, space};
use super::{Control, Rect, Style, Ui, theme};

impl Ui {
    /// Each option is written as its control's label. Returns the one that was just tapped.
    pub fn ringed<T: Copy + PartialEq>(&mut self, row: Rect, current: T, options: Vec<(T, Control)>) -> Option<T> {
        let mut tapped = None;
        for (rect, (option, control)) in row.columns(options.len(), space::TIGHT).zip(options) {
            let (chosen, locked) = (option == current, control.refusal.is_some());
            let color = if locked { theme::MUTED } else { theme::CREAM };
            self.well(rect);
            self.text(rect.inset(space::TIGHT), &control.label, Style::NAME.centered().color(color));
            if chosen {
                self.pencil_ring(rect.inset(-space::HAIR));
            }
            if locked {
                self.sprite("icon.lock", rect.inset(-space::HAIR).cut_top(icon::SMALL).cut_right(icon::SMALL));
            }
            tapped = self.control(Control { rect, ..control }.selected(chosen)).then_some(option).or(tapped);
        }
        tapped
    }
}

impl Control {
    /// One of the options of `Ui::ringed`, which gives it its place.
    pub fn option(id: String, label: String) -> Control {
        Control::new(id, label, Rect::default())
    }
}
