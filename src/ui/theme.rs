//! The palette and the measures that every screen shares.

use crate::art::Color;

pub const INK: Color = Color::INK;

// Leather and wood, from the darkest.
pub const NIGHT: Color = Color::hex(0x1d1411);
pub const PANEL: Color = Color::hex(0x36241c);
pub const RAISED: Color = Color::hex(0x4a3327);
pub const EDGE: Color = Color::hex(0x6b4d39);
pub const WOOD: Color = Color::hex(0x8a5a30);
pub const BRASS: Color = Color::hex(0xc79a55);

// The journal's page, a fresh slip laid on it, and the page where it is worn.
pub const PAPER: Color = Color::hex(0xf2e2bb);
pub const SLIP: Color = Color::hex(0xfdf4dc);
pub const WORN: Color = Color::hex(0xe6cf9c);

// Wax and paint, for buttons, seals and ribbons.
pub const GOLD: Color = Color::hex(0xf6c042);
pub const AMBER: Color = Color::hex(0xe5a325);
pub const ORANGE: Color = Color::hex(0xd9772e);
pub const RED: Color = Color::hex(0xc7372f);
pub const GREEN: Color = Color::hex(0x3f9657);
pub const TEAL: Color = Color::hex(0x23958a);
pub const BLUE: Color = Color::hex(0x2f74c8);
pub const PURPLE: Color = Color::hex(0x8248b8);
pub const SLATE: Color = Color::hex(0x6e5446);

// Tints that can be read as text on leather.
pub const CREAM: Color = Color::hex(0xfdf6e3);
pub const MUTED: Color = Color::hex(0xdcc8a8);
pub const GOOD: Color = Color::hex(0x8fe39b);
pub const BAD: Color = Color::hex(0xffa39a);
pub const SKY: Color = Color::hex(0xa5d2ff);

// Inks that can be read as text on paper.
pub const SEPIA: Color = Color::hex(0x3a2820);
pub const FADED_INK: Color = Color::hex(0x634832);
pub const GOLD_INK: Color = Color::hex(0x7b470d);
pub const GREEN_INK: Color = Color::hex(0x1c6130);
pub const RED_INK: Color = Color::hex(0x9e2420);
pub const BLUE_INK: Color = Color::hex(0x1f5585);

/// The luminance above which a ground takes dark text.
pub(super) const LIGHT_GROUND: f32 = 0.3;
/// The luminance of the lightest ink that can be read on worn paper.
const LIGHTEST_INK: f32 = 0.095;

/// The ink that stands for a colour on paper.
pub(super) fn ink_for(color: Color) -> Color {
    let [red, green, blue, alpha] = color.0;
    let mut ink = match Color::opaque([red, green, blue]) {
        CREAM | Color::WHITE => SEPIA,
        MUTED => FADED_INK,
        GOLD => GOLD_INK,
        GOOD => GREEN_INK,
        BAD => RED_INK,
        SKY => BLUE_INK,
        other => other,
    };
    while ink.luminance() > LIGHTEST_INK {
        ink = ink.darker(0.1);
    }
    ink.alpha(f32::from(alpha) / 255.0)
}

pub const MIN_CONTROL: f32 = 44.0;
pub const MIN_CELL: f32 = 40.0;
pub const MIN_TEXT: f32 = 12.0;
pub const BUTTON_HEIGHT: f32 = 52.0;
/// The height of the bar across the top of a screen.
pub const HEADER: f32 = 52.0;
/// The width of the panel beside a skirmish's board, on a screen that lies on its side.
pub const SKIRMISH_PANEL: f32 = 360.0;
