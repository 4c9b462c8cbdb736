//! The desktop: the system's settings and file dialogs, and panics.

use super::folder::{describe, replace_file};
use super::line::desktop::Line;
use super::{Dial, EXPORT_NAME, Input, MAX_IMPORT_BYTES, Mirror, Pad, System, pad};
use macroquad::miniquad::window;
use rfd::FileDialog;
use std::cell::Cell;
use std::io::Read;
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Once;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};
use std::{env, fs};

const QUICKEST_CANCEL: Duration = Duration::from_millis(400);

const SHORTEST_FRAME: Duration = Duration::from_micros(16_667);

pub struct Host {
    /// The answers to requests, for the next frame.
    answers: Vec<Input>,
    pads: Receiver<Pad>,
    line: Line,
    last_frame: Instant,
}

/// miniquad reports no failure, so the text is read back.
fn copy(text: &str) -> bool {
    window::clipboard_set(text);
    window::clipboard_get().as_deref() == Some(text)
}

impl Host {
    /// Windows reports 120 for a notch of the wheel, macOS pixels, and X11 one.
    pub const WHEEL_PIXELS: f32 = if cfg!(target_os = "linux") { 60.0 } else { 1.0 };

    pub const HAS_WINDOW: bool = true;

    /// Reduced motion is asked of GNOME and macOS. Elsewhere it is the menu's to set.
    pub fn system(&self) -> System {
        let says = |program: &str, arguments: [&str; 3], answer: &str| {
            Command::new(program)
                .args(arguments)
                .output()
                .is_ok_and(|output| output.stdout.trim_ascii() == answer.as_bytes())
        };
        let reduced_motion = match env::consts::OS {
            "macos" => says("defaults", ["read", "com.apple.universalaccess", "reduceMotion"], "1"),
            "linux" => says("gsettings", ["get", "org.gnome.desktop.interface", "enable-animations"], "false"),
            _ => false,
        };
        System {
            languages: sys_locale::get_locales().collect(),
            reduced_motion,
            may_lose_saves: false,
            can_share: false,
        }
    }

    pub(super) fn seconds_ahead_of_utc() -> i32 {
        chrono::Local::now().offset().local_minus_utc()
    }

    /// On macOS miniquad turns vertical sync off, and does not pace a loop that can sleep.
    pub(super) fn pace(&mut self) {
        if cfg!(target_os = "macos") {
            std::thread::sleep(SHORTEST_FRAME.saturating_sub(self.last_frame.elapsed()));
        }
        self.last_frame = Instant::now();
    }

    /// On Windows the game has no console of its own, so subcommands print to the one that they were started from.
    pub fn join_console() {
        #[cfg(windows)]
        {
            const PARENT_PROCESS: u32 = u32::MAX;
            #[link(name = "kernel32")]
            unsafe extern "system" {
                safe fn AttachConsole(process: u32) -> i32;
            }
            // It fails where there is none, and leaves redirected streams as they are.
            AttachConsole(PARENT_PROCESS);
        }
    }

    pub(super) fn new() -> Host {
        // Puts back the usual hook, in place of `explain_missing_display`'s.
        drop(panic::take_hook());
        Host { answers: Vec::new(), pads: pad::desktop::listen(), line: Line::default(), last_frame: Instant::now() }
    }

    /// Returns the message and the place of any panic in `work`.
    pub fn attempt<T>(work: impl FnOnce() -> T) -> Result<T, String> {
        thread_local!(static LAST_PANIC: Cell<String> = Cell::default());
        static LISTEN: Once = Once::new();
        LISTEN.call_once(|| {
            let print = panic::take_hook();
            panic::set_hook(Box::new(move |panic| {
                LAST_PANIC.set(panic.to_string());
                print(panic);
            }));
        });
        panic::catch_unwind(AssertUnwindSafe(work)).map_err(|_| LAST_PANIC.take())
    }

    /// miniquad panics when it cannot open a window. Until `Host::new`, that ends the program with one line.
    pub fn explain_missing_display() {
        panic::set_hook(Box::new(|panic| {
            let cause = match env::var("DISPLAY") {
                Err(_) if cfg!(target_os = "linux") => "DISPLAY is not set".to_owned(),
                _ => panic.payload_as_str().unwrap_or("unknown cause").replace('\n', " "),
            };
            Host::fail(&format!("no display to open a window on ({cause}); subcommands work without one, see --help"));
        }));
    }

    /// Copies a run's code, or a report. How that went arrives later, as an input.
    pub fn share(&mut self, lines: &str, code: &str) {
        self.answers.push(Input::Copied(code.to_owned(), copy(format!("{lines}\n{code}").trim())));
    }

    /// Copies a room's link or code.
    pub fn invite(&mut self, _lines: &str, link: &str) {
        self.answers.push(Input::Invited(copy(link)));
    }

    pub fn dial(&mut self, dial: Dial) {
        self.line.dial(dial);
    }

    /// For secrets.
    pub fn random_bytes<const N: usize>() -> [u8; N] {
        let mut bytes = [0; N];
        getrandom::fill(&mut bytes).expect("the system has randomness");
        bytes
    }

    /// Tells the player why the game cannot go on.
    pub fn fail(message: &str) {
        eprintln!("three-roads: {message}");
        std::process::exit(1);
    }

    pub fn pixel_ratio(&self) -> f32 {
        window::dpi_scale()
    }

    /// The desktop game has its packs built in.
    pub fn next_pack() -> Option<(String, Vec<u8>)> {
        None
    }

    pub(super) fn take_inputs(&mut self) -> Vec<Input> {
        let dropped = macroquad::input::get_dropped_files().into_iter().filter_map(|file| file.path);
        let files = dropped.map(|path| Input::File(Host::read_import(&path)));
        let devices = self.pads.try_iter().map(Input::Pad).chain(self.line.heard().map(Input::Line));
        files.chain(self.answers.drain(..)).chain(devices).collect()
    }

    /// The desktop has no page to mirror the controls on.
    pub fn show(&mut self, _mirror: Mirror) {}

    /// Hands the player a file. Returns where it went, or `None` if they cancelled.
    pub fn export(&mut self, name: &str, bytes: &[u8]) -> Result<Option<String>, String> {
        let ask = |dialog: FileDialog| dialog.set_file_name(name).save_file();
        let Some(path) = choose_file(ask, |folder| next_export(folder, name)) else { return Ok(None) };
        Host::write_export(&path, bytes)?;
        Ok(Some(path.display().to_string()))
    }

    /// A desktop has no other app to share it with.
    pub fn export_picture(
        &mut self,
        name: &str,
        width: usize,
        pixels: &[[u8; 4]],
        _to_share: bool,
    ) -> Result<Option<String>, String> {
        self.export(name, &encode_png(width, pixels))
    }

    /// The file arrives later, as an input.
    pub fn pick_file(&mut self) {
        let path = choose_file(FileDialog::pick_file, last_export);
        self.answers.extend(path.map(|path| Input::File(Host::read_import(&path))));
    }

    /// Reads one byte past the limit at most, which is enough to refuse the file.
    pub fn read_import(path: &Path) -> Result<Vec<u8>, String> {
        let mut bytes = Vec::new();
        fs::File::open(path)
            .and_then(|file| file.take(MAX_IMPORT_BYTES as u64 + 1).read_to_end(&mut bytes))
            .map_err(|error| describe(path, &error))?;
        Ok(bytes)
    }

    pub fn write_export(path: &Path, contents: impl AsRef<[u8]>) -> Result<(), String> {
        // A rename would put a plain file in the place of a link, a pipe or a device.
        let is_special = path.symlink_metadata().is_ok_and(|found| !found.is_file());
        if is_special { fs::write(path, contents) } else { replace_file(path, contents.as_ref(), None) }
            .map_err(|error| describe(path, &error))
    }
}

/// A Linux with neither a desktop portal nor zenity has no file dialog, and answers as if the player had cancelled,
/// but sooner than anyone could. The file is then `guess`ed in the folder of downloads.
fn choose_file(
    ask: impl FnOnce(FileDialog) -> Option<PathBuf>,
    guess: impl FnOnce(&Path) -> PathBuf,
) -> Option<PathBuf> {
    let asked = Instant::now();
    ask(FileDialog::new()).or_else(|| {
        let folder = dirs::download_dir().or_else(dirs::home_dir).unwrap_or_default();
        (asked.elapsed() < QUICKEST_CANCEL).then(|| guess(&folder))
    })
}

/// Numbered as a browser numbers its downloads.
pub fn encode_png(width: usize, pixels: &[[u8; 4]]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width as u32, (pixels.len() / width) as u32);
    encoder.set_color(png::ColorType::Rgba);
    let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(pixels.as_flattened()));
    written.expect("the pixels fill the picture, and memory takes every write");
    file
}

fn export_path(folder: &Path, name: &str, number: usize) -> PathBuf {
    folder.join(if number == 0 { name.to_owned() } else { name.replace('.', &format!(" ({number}).")) })
}

fn count_exports(folder: &Path, name: &str) -> usize {
    (0..).take_while(|&number| export_path(folder, name, number).symlink_metadata().is_ok()).count()
}

/// Nobody was asked, so nothing is written over.
fn next_export(folder: &Path, name: &str) -> PathBuf {
    export_path(folder, name, count_exports(folder, name))
}

fn last_export(folder: &Path) -> PathBuf {
    export_path(folder, EXPORT_NAME, count_exports(folder, EXPORT_NAME).saturating_sub(1))
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn with_no_file_dialog_an_export_takes_a_free_name_and_an_import_the_latest() {
        let home = tempfile::tempdir().unwrap();
        ["first", "second"]
            .into_iter()
            .for_each(|text| Host::write_export(&next_export(home.path(), EXPORT_NAME), text).unwrap());
        let texts = [home.path().join(EXPORT_NAME), last_export(home.path())].map(|path| fs::read(path).unwrap());
        assert_eq!(texts, [&b"first"[..], b"second"]);
    }

    #[test]
    fn an_export_goes_through_a_link_and_leaves_it_a_link() {
        let home = tempfile::tempdir().unwrap();
        let [link, target] = ["link", "target"].map(|name| home.path().join(name));
        std::os::unix::fs::symlink(&target, &link).unwrap();
        Host::write_export(&link, "text").unwrap();
        assert_eq!((link.is_symlink(), fs::read(target).unwrap()), (true, b"text".to_vec()));
    }
}
