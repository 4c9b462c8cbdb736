//! Small pieces and colours that the parts of the siege's screen share.

use crate::rules::content::Id;
use crate::rules::content::siege::{GuardianDef, Tier};
use crate::text::{describe, tr};
use crate::ui::scale::{radius, space};
use crate::ui::{Button, Color, Look, Rect, Style, Ui, Vec2, theme, vec2};

const BADGE_RIM: f32 = 1.5;
const TOOL_CAPTION: f32 = 13.0;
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

/// The sprite that a guardian stands on, whose outline tells its tier.
pub fn base(tier: Tier) -> String {
    format!("siege.base_{}", <&str>::from(tier))
}

/// A guardian on its base, as large as `rect` allows.
pub fn statue(ui: &mut Ui, rect: Rect, guardian: Id<GuardianDef>, look: Look) {
    let side = rect.size().min_element();
    let feet = rect.center() + vec2(0.0, side * 0.3);
    ui.sprite_with(&base(guardian.tier), Rect::square(feet, side * 0.72), look);
    ui.figure(&guardian.key(), feet, side * 0.86, look);
}

/// A lesser button: a picture with an optional figure beside it, over a caption. `button` must have no caption.
pub fn tool(ui: &mut Ui, rect: Rect, button: Button, sprite: &str, caption: &str, figure: Option<&str>) -> bool {
    let tapped = ui.button(rect, button);
    let mut face = rect.pad(space::TIGHT, space::TIGHT);
    ui.text(face.cut_bottom(TOOL_CAPTION).shift(vec2(0.0, -space::HAIR)), caption, Style::BADGE);
    if let Some(figure) = figure {
        face = face.centered(face.h + space::TIGHT + ui.text_width(figure, Style::BADGE), face.h);
        ui.text(face.cut_right(face.w - face.h), figure, Style::BADGE);
    }
    ui.sprite(sprite, Rect::square(face.center() - vec2(0.0, space::HAIR), face.h + space::HAIR));
    tapped
}

/// The ticks between two attacks, as a figure beside a portrait.
pub fn pace_stat(ticks: i32) -> (&'static str, String, String) {
    ("icon.hourglass", tr!("siege.stat.seconds", n = describe::siege::seconds(ticks)), tr!("siege.stat.every"))
}

pub fn range_stat(distance: i32) -> (&'static str, String, String) {
    ("icon.target", describe::siege::cells(distance), tr!("siege.stat.range"))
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
