//! Numbers that would change, as bars: what is gained in green, and what is lost in red.

use crate::ui::scale::{seconds, space, stroke};
use crate::ui::{Rect, Style, Ui, ease, theme};

const BAR: f32 = 11.0;
const LINE: f32 = 22.0;
const LEAST_WIDTH: f32 = 140.0;
const MOST_ACROSS: usize = 3;

pub struct Gain {
    pub name: String,
    pub old: i32,
    pub new: i32,
    /// What fills the bar, unless the numbers are larger.
    pub full: i32,
}

fn across(width: f32) -> usize {
    ((width / LEAST_WIDTH) as usize).clamp(1, MOST_ACROSS)
}

fn row_height(ui: &Ui) -> f32 {
    LINE * ui.text_scale + BAR + space::TIGHT
}

pub fn height(ui: &Ui, gains: &[Gain], width: f32) -> f32 {
    gains.len().div_ceil(across(width)) as f32 * row_height(ui)
}

pub fn draw(ui: &mut Ui, mut rect: Rect, gains: &[Gain]) {
    let (across, grown) = (across(rect.w), ease::out(ui.arrival("gains", seconds::PAUSE)));
    for row in gains.chunks(across) {
        for (cell, gain) in rect.cut_top(row_height(ui)).columns(across, space::ROOMY).zip(row) {
            gain.draw(ui, cell, grown);
        }
    }
}

impl Gain {
    fn draw(&self, ui: &mut Ui, mut cell: Rect, grown: f32) {
        let Gain { old, new, .. } = *self;
        let [term, was, now] = cell.cut_top(LINE * ui.text_scale).split([4.0, 4.0, 3.0], space::TIGHT);
        let (ink, paint) = if new < old { (theme::BAD, theme::RED) } else { (theme::GOOD, theme::GOOD.darker(0.2)) };
        ui.text(term, &self.name, Style::NAME);
        if new != old {
            ui.text(was, &format!("{old} →"), Style::SMALL.bold().right());
        }
        let color = if new == old { theme::MUTED } else { ink };
        ui.text(now, &new.to_string(), Style::LABEL.size(20.0).color(color).right());

        let bar = cell.cut_top(BAR);
        let (kept, most) = (old.min(new).max(0) as f32, old.max(new).max(0) as f32);
        let full = (self.full as f32).max(most);
        ui.fill(bar, space::TIGHT, theme::SEPIA);
        let inside = bar.inset(stroke::THIN);
        for (value, color) in [(full, theme::SLIP), (kept + (most - kept) * grown, paint), (kept, theme::PURPLE)] {
            ui.gradient(Rect { w: inside.w * value / full, ..inside }, stroke::BOLD, color.lighter(0.15), color);
        }
    }
}
