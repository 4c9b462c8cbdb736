//! Small pieces and colours that the parts of the siege's screen share.

use crate::rules::content::siege::Tier;
use crate::text::describe;
use crate::ui::scale::{radius, space};
use crate::ui::{Color, Rect, Style, Ui, Vec2, theme};

const BADGE_RIM: f32 = 1.5;
const HIGHLIGHT_SPREAD: f32 = 10.0;

/// A gauge with its figures written on it.
pub fn gauge(ui: &mut Ui, rect: Rect, amount: i64, of: i64, color: Color) {
    ui.bar(rect, amount as f32 / of as f32, color);
    let figures = format!("{} / {}", describe::siege::amount(amount), describe::siege::amount(of));
    ui.text(rect, &figures, Style::BADGE);
}

/// A small icon on a disc, for the corner of a cell or a portrait.
pub fn badge(ui: &mut Ui, center: Vec2, radius: f32, icon: &str, color: Color) {
    ui.disc(center, radius + BADGE_RIM, theme::INK);
    ui.disc(center, radius, color);
    ui.sprite(icon, Rect::square(center, radius * 1.7));
}

/// Draws the eye to the button that is about to be drawn in `rect`.
pub fn highlight(ui: &mut Ui, rect: Rect) {
    let pulse = 0.75 + 0.25 * ui.sway(1.0, 0.0);
    ui.glow(rect.inset(-space::HAIR), radius::LARGE, HIGHLIGHT_SPREAD, theme::GOLD.alpha(pulse));
}

pub fn tier_color(tier: Tier) -> Color {
    match tier {
        Tier::Common => Color::hex(0xd9d5df),
        Tier::Rare => Color::hex(0x5aa5ff),
        Tier::Epic => Color::hex(0xc77cf5),
        Tier::Legendary => theme::GOLD,
        Tier::Mythic => Color::hex(0xff7a59),
        Tier::Immortal => Color::hex(0x7df5e0),
    }
}

pub fn tier_button_color(tier: Tier) -> Color {
    [theme::SLATE, theme::BLUE, theme::PURPLE, theme::AMBER, theme::RED, theme::TEAL][tier as usize]
}
