//! All that the player and the device can tell the game.

use macroquad::math::Vec2;

#[derive(Clone, Debug)]
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "only a page has mirrored controls"))]
pub enum Input {
    /// A finger or the mouse, in CSS pixels.
    Pointer {
        id: Pointer,
        touch: Touch,
        at: Vec2,
    },
    /// A right click, which does what a long press does.
    Inspect(Vec2),
    /// CSS pixels; positive scrolls towards the top.
    Wheel(f32),
    Key(Key),
    /// A gamepad has changed.
    Pad(super::Pad),
    /// For the text field, if one is on screen.
    Typed(Typing),
    /// The window lost focus or the tab was hidden.
    Hidden,
    /// The device's settings, at the start and when they change.
    System(super::System),
    /// A newer version has been fetched, for the next visit.
    Updated,
    FullScreen,
    /// A mirrored control was activated from the keyboard or a screen reader.
    Activate(String),
    /// A mirrored control took the page's focus.
    Focus(String),
    /// A file that the player picked or dropped, or why it could not be read.
    File(Result<Vec<u8>, String>),
    /// What was to be copied, and whether it reached the clipboard.
    Copied(String, bool),
    /// Whether a room's link reached the clipboard.
    Invited(bool),
    Line(super::Heard),
    /// Why a write failed after the game had gone on.
    Unsaved(String),
}

#[derive(Clone, Debug)]
pub enum Typing {
    Add(String),
    Erase,
    /// From a page's own input, which does its own editing.
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "only a page has an input of its own"))]
    Set(String),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pointer {
    Mouse,
    Finger(u64),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Touch {
    Down,
    Move,
    Up,
    Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key {
    Next,
    Previous,
    Arrow(Vec2),
    Accept,
    /// Accepts too, except while typing.
    Space,
    Back,
    Letter(char),
}

impl Key {
    /// By what the key says on the player's keyboard, wherever it lies.
    pub(super) fn of_character(character: char) -> Option<Key> {
        character.is_ascii_alphanumeric().then(|| Key::Letter(character.to_ascii_uppercase()))
    }
}
