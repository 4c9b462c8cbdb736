//! An HP bar that shows what a strike would take from it.

use crate::text::describe;
use crate::ui::scale::space::HAIR;
use crate::ui::{Color, Rect, Style, Ui, theme};

/// A bar narrower than this has no room for its full HP.
const WIDE: f32 = 130.0;
/// The height of the figures, as a share of the bar's.
const FIGURES: f32 = 0.7;

pub struct Gauge {
    pub hp: i32,
    pub most: i32,
    pub losing: i32,
    pub color: Color,
}

impl Gauge {
    /// The HP, and what would be left of it.
    pub fn caption(&self, bar: Rect) -> String {
        let short = |hp: i32| describe::siege::amount(hp.max(0).into());
        match self.losing {
            1.. if short(self.hp) == short(self.hp - self.losing) => {
                format!("{} −{}", short(self.hp), short(self.losing))
            }
            1.. => format!("{} → {}", short(self.hp), short(self.hp - self.losing)),
            _ if bar.w < WIDE => short(self.hp),
            _ => format!("{} / {}", short(self.hp), short(self.most)),
        }
    }

    pub fn draw(&self, ui: &mut Ui, id: &str, rect: Rect, caption: &str) {
        let share = ui.tween(&format!("{id}-hp"), self.hp as f32 / self.most as f32);
        ui.bar(rect, share, self.color);
        if self.losing > 0 {
            let inside = rect.inset(HAIR);
            let kept = inside.w * ((self.hp - self.losing).max(0) as f32 / self.most as f32).min(share);
            let lost = Rect { x: inside.x + kept, w: inside.w * share.min(1.0) - kept, ..inside };
            let pulse = 0.8 + 0.15 * ui.sway(1.1, 0.0);
            ui.fill(lost, lost.w.min(lost.h) / 2.0, theme::AMBER.alpha(pulse));
        }
        ui.text_at(rect.center(), caption, Style::BADGE.size(rect.h * FIGURES), 1.0);
    }
}
