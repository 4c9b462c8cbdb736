//! The browser, through the imports that `web/page/glue.js` provides.

use super::{Addresses, Dial, Heard, Input, Key, Mirror, Pad, Storage, System, Typing};
use crate::json::from_text;
use macroquad::math::{IVec2, Vec2};
use serde::Deserialize;
use std::path::PathBuf;

const NOTHING: i32 = -1;
const FAILED: i32 = -2;

// An import with something to say keeps it in the page and returns its length, for `page_take_reply` to fetch.
#[link(wasm_import_module = "env")]
unsafe extern "C" {
    fn page_take_reply(into: *mut u8);
    safe fn page_error_length() -> i32;
    safe fn page_pixel_ratio() -> f32;
    safe fn page_languages() -> i32;
    safe fn page_reduced_motion() -> i32;
    safe fn page_may_lose_saves() -> i32;
    safe fn page_minutes_behind_utc() -> i32;
    safe fn page_parameters() -> i32;
    safe fn page_next_message() -> i32;
    safe fn page_next_pack() -> i32;
    safe fn page_take_pack() -> i32;
    safe fn page_picked_file() -> i32;
    safe fn page_pick_file(max_bytes: usize);
    fn page_mirror(json: *const u8, length: usize);
    fn page_share(lines: *const u8, lines_length: usize, code: *const u8, length: usize);
    fn page_invite(lines: *const u8, lines_length: usize, link: *const u8, length: usize);
    safe fn page_addresses() -> i32;
    fn page_dial(json: *const u8, length: usize);
    fn page_random(into: *mut u8, length: usize);
    fn page_fail(message: *const u8, length: usize);
    fn page_download(name: *const u8, name_length: usize, text: *const u8, length: usize) -> i32;
    fn page_picture(
        name: *const u8,
        name_length: usize,
        pixels: *const u8,
        width: usize,
        height: usize,
        to_share: bool,
    ) -> i32;
    safe fn page_can_share() -> i32;
    safe fn storage_catch_up() -> i32;
    fn storage_read(key: *const u8, key_length: usize) -> i32;
    fn storage_write(key: *const u8, key_length: usize, text: *const u8, length: usize) -> i32;
    fn storage_remove(key: *const u8, key_length: usize) -> i32;
}

fn reply(length: i32) -> Result<Option<Vec<u8>>, String> {
    match length {
        NOTHING => Ok(None),
        FAILED => Err(text_reply(page_error_length())?.unwrap_or_default()),
        _ => {
            let mut bytes = vec![0; length as usize];
            // SAFETY: the page writes exactly the `length` bytes that it announced.
            unsafe { page_take_reply(bytes.as_mut_ptr()) };
            Ok(Some(bytes))
        }
    }
}

fn text_reply(length: i32) -> Result<Option<String>, String> {
    Ok(reply(length)?.map(|bytes| String::from_utf8_lossy(&bytes).into_owned()))
}

pub fn url_parameters() -> Vec<(String, String)> {
    let json = text_reply(page_parameters()).ok().flatten();
    json.and_then(|json| from_text(&json).ok()).unwrap_or_default()
}

pub fn addresses() -> Addresses {
    let json = text_reply(page_addresses()).ok().flatten();
    json.and_then(|json| from_text(&json).ok()).unwrap_or_default()
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Message {
    Activate(String),
    Focus(String),
    Typed(String),
    /// As a keyboard event names it.
    Key(String),
    /// Its number, its buttons and the axes of its sticks in percent.
    Pad(usize, u32, Vec<i32>),
    Copied(String, bool),
    Invited(bool),
    Line(Heard),
    Unsaved(String),
    System,
    Updated,
    Hidden,
    File,
}

fn key_named(name: &str) -> Option<Key> {
    Some(match name {
        "ArrowLeft" => Key::Arrow(Vec2::NEG_X),
        "ArrowRight" => Key::Arrow(Vec2::X),
        "ArrowUp" => Key::Arrow(Vec2::NEG_Y),
        "ArrowDown" => Key::Arrow(Vec2::Y),
        "Enter" => Key::Accept,
        " " => Key::Space,
        "Escape" => Key::Back,
        _ => return Key::of_character(name.parse().ok()?),
    })
}

pub struct Host {
    shown: Mirror,
}

impl Host {
    pub const WHEEL_PIXELS: f32 = 1.0;

    pub const HAS_WINDOW: bool = false;

    pub fn system(&self) -> System {
        let languages = text_reply(page_languages()).ok().flatten().unwrap_or_default();
        System {
            languages: languages.split(',').map(str::to_owned).collect(),
            reduced_motion: page_reduced_motion() != 0,
            may_lose_saves: page_may_lose_saves() != 0,
            can_share: page_can_share() != 0,
        }
    }

    pub(super) fn seconds_ahead_of_utc() -> i32 {
        -60 * page_minutes_behind_utc()
    }

    /// The browser paces the frames.
    pub(super) fn pace(&mut self) {}

    pub(super) fn new() -> Host {
        std::panic::set_hook(Box::new(|panic| Host::fail(&panic.to_string())));
        Host { shown: Mirror::default() }
    }

    /// A panic cannot be caught here. The hook hands it to the page, which offers the way back.
    pub fn attempt<T>(work: impl FnOnce() -> T) -> Result<T, String> {
        Ok(work())
    }

    /// Tells the player why the game cannot go on.
    pub fn fail(message: &str) {
        // SAFETY: the page only reads the string, during the call.
        unsafe { page_fail(message.as_ptr(), message.len()) };
    }

    /// Asked every frame, because zooming or moving to another monitor changes it.
    pub fn pixel_ratio(&self) -> f32 {
        page_pixel_ratio()
    }

    pub(super) fn take_inputs(&mut self) -> Vec<Input> {
        std::iter::from_fn(|| text_reply(page_next_message()).ok().flatten())
            .filter_map(|json| from_text(&json).ok())
            .filter_map(|message| {
                Some(match message {
                    Message::Activate(id) => Input::Activate(id),
                    Message::Focus(id) => Input::Focus(id),
                    Message::Typed(text) => Input::Typed(Typing::Set(text)),
                    Message::Key(name) => Input::Key(key_named(&name)?),
                    Message::Pad(number, buttons, axes) => Input::Pad(Pad {
                        number,
                        buttons,
                        left_stick: IVec2::from_slice(axes.get(..2)?).as_vec2() / 100.0,
                        right_stick: IVec2::from_slice(axes.get(2..4)?).as_vec2() / 100.0,
                    }),
                    Message::Copied(code, done) => Input::Copied(code, done),
                    Message::Invited(done) => Input::Invited(done),
                    Message::Line(heard) => Input::Line(heard),
                    Message::Unsaved(cause) => Input::Unsaved(cause),
                    Message::System => Input::System(self.system()),
                    Message::Updated => Input::Updated,
                    Message::Hidden => Input::Hidden,
                    Message::File => Input::File(reply(page_picked_file()).map(Option::unwrap_or_default)),
                })
            })
            .collect()
    }

    /// A pack that the page has fetched, with its name.
    pub fn next_pack() -> Option<(String, Vec<u8>)> {
        let name = text_reply(page_next_pack()).ok()??;
        Some((name, reply(page_take_pack()).ok()??))
    }

    pub fn show(&mut self, mirror: Mirror) {
        if mirror != self.shown
            && let Ok(json) = serde_json::to_string(&mirror)
        {
            // SAFETY: the page only reads the string, during the call.
            unsafe { page_mirror(json.as_ptr(), json.len()) };
            self.shown = mirror;
        }
    }

    /// Asks the browser to download a file, and returns its name. A page never learns whether it arrived.
    pub fn export(&mut self, name: &str, text: &[u8]) -> Result<Option<String>, String> {
        // SAFETY: the page only reads the strings, during the call.
        reply(unsafe { page_download(name.as_ptr(), name.len(), text.as_ptr(), text.len()) })?;
        Ok(Some(name.to_owned()))
    }

    /// The page encodes it, and then offers it to other apps or downloads it.
    pub fn export_picture(
        &mut self,
        name: &str,
        width: usize,
        pixels: &[[u8; 4]],
        to_share: bool,
    ) -> Result<Option<String>, String> {
        let height = pixels.len() / width;
        // SAFETY: the page only reads the name and the pixels, during the call.
        reply(unsafe { page_picture(name.as_ptr(), name.len(), pixels.as_ptr().cast(), width, height, to_share) })?;
        Ok(if to_share { None } else { Some(name.to_owned()) })
    }

    /// Copies a link to the run. How that went arrives later, as an input.
    pub fn share(&mut self, lines: &str, code: &str) {
        // SAFETY: the page only reads the strings, during the call.
        unsafe { page_share(lines.as_ptr(), lines.len(), code.as_ptr(), code.len()) };
    }

    /// Offers a room's link to other apps, or copies it.
    pub fn invite(&mut self, lines: &str, link: &str) {
        // SAFETY: the page only reads the strings, during the call.
        unsafe { page_invite(lines.as_ptr(), lines.len(), link.as_ptr(), link.len()) };
    }

    pub fn dial(&mut self, dial: Dial) {
        if let Ok(json) = serde_json::to_string(&dial) {
            // SAFETY: the page only reads the string, during the call.
            unsafe { page_dial(json.as_ptr(), json.len()) };
        }
    }

    /// For secrets.
    pub fn random_bytes<const N: usize>() -> [u8; N] {
        let mut bytes = [0; N];
        // SAFETY: the page writes exactly `N` bytes.
        unsafe { page_random(bytes.as_mut_ptr(), N) };
        bytes
    }

    /// The file arrives later, as an input.
    pub fn pick_file(&mut self) {
        page_pick_file(super::MAX_IMPORT_BYTES);
    }
}

pub fn open_storage(_folder: Option<PathBuf>) -> Box<dyn Storage> {
    Box::new(PageStorage)
}

struct PageStorage;

impl PageStorage {
    /// The page moves what a write replaces to this key, which spares the text a trip through wasm.
    fn previous(key: &str) -> String {
        format!("{key}.previous")
    }
}

impl Storage for PageStorage {
    fn read(&self, key: &str) -> Result<Option<String>, String> {
        // SAFETY: the page only reads the key, during the call.
        text_reply(unsafe { storage_read(key.as_ptr(), key.len()) })
    }

    fn catch_up(&mut self) -> bool {
        storage_catch_up() != 0
    }

    fn read_previous(&self, key: &str) -> Result<Option<String>, String> {
        self.read(&Self::previous(key))
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), String> {
        // SAFETY: the page only reads the strings, during the call.
        reply(unsafe { storage_write(key.as_ptr(), key.len(), text.as_ptr(), text.len()) }).map(drop)
    }

    fn remove(&mut self, key: &str) -> Result<(), String> {
        for key in [&Self::previous(key), key] {
            // SAFETY: the page only reads the key, during the call.
            reply(unsafe { storage_remove(key.as_ptr(), key.len()) })?;
        }
        Ok(())
    }
}
