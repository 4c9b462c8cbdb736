//! What a gamepad holds, in the layout of the web's standard mapping. `ui::pad` says what that means.

#[cfg(not(target_arch = "wasm32"))]
pub(super) mod desktop;

use macroquad::math::Vec2;

/// Named as on an Xbox pad, and numbered as in the standard mapping.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PadButton {
    A = 0,
    B = 1,
    X = 2,
    Y = 3,
    LeftShoulder = 4,
    RightShoulder = 5,
    LeftTrigger = 6,
    RightTrigger = 7,
    Start = 9,
    Up = 12,
    Down = 13,
    Left = 14,
    Right = 15,
}

/// One pad at one moment. A pad that is unplugged, or whose window is not in focus, is at rest.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pad {
    /// Tells pads apart while they are plugged in.
    pub number: usize,
    /// A bit for each button that is down.
    pub buttons: u32,
    /// From -1 to 1, rightwards and downwards.
    pub left_stick: Vec2,
    pub right_stick: Vec2,
}

impl Pad {
    pub fn holds(&self, button: PadButton) -> bool {
        self.buttons & (1 << button as u32) != 0
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn with(self, button: PadButton) -> Pad {
        Pad { buttons: self.buttons | (1 << button as u32), ..self }
    }
}
