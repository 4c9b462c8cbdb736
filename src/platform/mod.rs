//! What differs between a browser and the desktop. The only `cfg(target)` and `unsafe` live here.

mod collector;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
#[cfg(not(target_arch = "wasm32"))]
mod folder;
mod input;
mod line;
#[cfg(test)]
mod memory;
mod pad;
mod shape;
mod speaker;
#[cfg(target_arch = "wasm32")]
mod web;
mod window;

#[cfg(not(target_arch = "wasm32"))]
pub use desktop::Host;
#[cfg(test)]
pub use desktop::encode_png;
#[cfg(not(target_arch = "wasm32"))]
pub use folder::open_storage;
pub use input::{Input, Key, Pointer, Touch, Typing};
pub use line::{Addresses, Dial, Heard};
#[cfg(test)]
pub use memory::{Health, MemoryStorage};
pub use pad::{Pad, PadButton};
pub use shape::WindowShape;
pub use speaker::Speaker;
#[cfg(target_arch = "wasm32")]
pub use web::{Host, addresses, open_storage, url_parameters};
pub use window::{Window, blank_texture, open_window};

use serde::Serialize;

pub const EXPORT_NAME: &str = "three-roads-save.json";

/// The largest file that the game will try to read as a save.
pub const MAX_IMPORT_BYTES: usize = 8 * 1024 * 1024;

/// What the player has told their device.
#[derive(Clone, Debug, Default)]
pub struct System {
    /// Such as `pl-PL`, the most wanted first.
    pub languages: Vec<String>,
    pub reduced_motion: bool,
    /// The browser may throw the saves away of its own accord.
    pub may_lose_saves: bool,
    /// It can hand a picture to another app.
    pub can_share: bool,
}

/// Named texts that outlive the game. Errors name their cause.
pub trait Storage {
    fn read(&self, key: &str) -> Result<Option<String>, String>;
    /// What `key` held before its last write.
    fn read_previous(&self, key: &str) -> Result<Option<String>, String>;
    fn write(&mut self, key: &str, text: &str) -> Result<(), String>;
    fn remove(&mut self, key: &str) -> Result<(), String>;
    /// Fetches what another tab has written. Returns whether that is done: ask again until it is.
    fn catch_up(&mut self) -> bool {
        true
    }
}

/// What the page shows of the game to scripts and screen readers.
#[derive(Clone, Default, PartialEq, Serialize)]
pub struct Mirror {
    pub screen: &'static str,
    pub dialog: Option<&'static str>,
    pub language: &'static str,
    /// Why a tap may not act: empty while a command is played out, or else `double-tap`.
    pub busy: Option<&'static str>,
    /// The back button has something to close.
    pub can_go_back: bool,
    /// `waiting`, `playing` or `lost`, in a room.
    pub room: Option<&'static str>,
    /// Two players share the keyboard, so Enter and Space are not for the focused control.
    pub is_split: bool,
    pub status: String,
    pub focus: Option<String>,
    pub controls: Vec<MirroredControl>,
    pub field: Option<MirroredField>,
}

/// The page lays a real input over it, which brings up a phone's keyboard.
#[derive(Clone, PartialEq, Serialize)]
pub struct MirroredField {
    pub label: String,
    pub text: String,
    pub rect: [i32; 4],
}

#[derive(Clone, PartialEq, Serialize)]
pub struct MirroredControl {
    pub id: String,
    pub label: String,
    pub pressed: Option<bool>,
    /// Left, top, width and height in CSS pixels.
    pub rect: [i32; 4],
}
