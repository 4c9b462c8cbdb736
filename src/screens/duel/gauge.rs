//! An HP bar that shows what a strike would take from it.

use crate::ui::scale::space::HAIR;
use crate::ui::{Color, Rect, Style, Ui, theme};

pub struct Gauge {
    pub hp: i32,
    pub most: i32,
    pub losing: i32,
    pub color: Color,
}

impl Gauge {
    pub fn draw(&self, ui: &mut Ui, id: &str, rect: Rect, caption: &str) {
        let share = ui.tween(&format!("{id}-hp"), self.hp as f32 / self.most as f32);
        ui.bar(rect, share, self.color);
        if self.losing > 0 {
            let inside = rect.inset(HAIR);
            let kept = inside.w * ((self.hp - self.losing).max(0) as f32 / self.most as f32).min(share);
            let lost = Rect { x: inside.x + kept, w: inside.w * share.min(1.0) - kept, ..inside };
            let pulse = 0.8 + 0.15 * ui.sway(1.1, 0.0);
            ui.fill(lost, lost.w.min(lost.h) / 2.0, theme::GOLD.lighter(0.45).alpha(pulse));
        }
        ui.text_at(rect.center(), caption, Style::BADGE, 1.0);
    }
}
