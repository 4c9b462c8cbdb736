//! The palette and the measures that every screen shares.

use crate::art::Color;

pub const INK: Color = Color::INK;
pub const NIGHT: Color = Color::hex(0x211a2b);
pub const PANEL: Color = Color::hex(0x342a44);
pub const RAISED: Color = Color::hex(0x463a5b);
pub const EDGE: Color = Color::hex(0x5f5178);
pub const CREAM: Color = Color::hex(0xfdf6e3);
pub const MUTED: Color = Color::hex(0xcbbfe6);

pub const GOLD: Color = Color::hex(0xf5c04a);
pub const AMBER: Color = Color::hex(0xe09c1f);
pub const ORANGE: Color = Color::hex(0xd9772e);
pub const RED: Color = Color::hex(0xd4483f);
pub const GREEN: Color = Color::hex(0x43a35f);
pub const TEAL: Color = Color::hex(0x2f9e8f);
pub const BLUE: Color = Color::hex(0x3f7fd9);
pub const PURPLE: Color = Color::hex(0x8a4fc4);
pub const SLATE: Color = Color::hex(0x6c5d88);

// Tints that can be read as text on a panel.
pub const GOOD: Color = Color::hex(0x8fe39b);
pub const BAD: Color = Color::hex(0xffa39a);
pub const SKY: Color = Color::hex(0xa5d2ff);

pub const MIN_CONTROL: f32 = 44.0;
pub const MIN_CELL: f32 = 40.0;
pub const MIN_TEXT: f32 = 12.0;
pub const BUTTON_HEIGHT: f32 = 52.0;
/// The height of the bar across the top of a screen.
pub const HEADER: f32 = 52.0;
