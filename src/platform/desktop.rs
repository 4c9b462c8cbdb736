//! The desktop: the system's settings and file dialogs, and panics.

use super::folder::{describe, replace_file};
use super::{EXPORT_NAME, Input, MAX_IMPORT_BYTES, Mirror, System};
use rfd::FileDialog;
use std::cell::Cell;
use std::io::Read;
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Once;
use std::time::{Duration, Instant};
use std::{env, fs};

const QUICKEST_CANCEL: Duration = Duration::from_millis(400);

pub struct Host {
    picked: Option<Input>,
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
        System { languages: sys_locale::get_locales().collect(), reduced_motion }
    }

    pub(super) fn new() -> Host {
        // Puts back the usual hook, in place of `explain_missing_display`'s.
        drop(panic::take_hook());
        Host { picked: None }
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

    /// Copies a run's code, or a report. Returns whether it could.
    pub fn share(&mut self, code: &str) -> bool {
        macroquad::miniquad::window::clipboard_set(code);
        true
    }

    /// Tells the player why the game cannot go on.
    pub fn fail(message: &str) {
        eprintln!("three-roads: {message}");
        std::process::exit(1);
    }

    pub fn pixel_ratio(&self) -> f32 {
        macroquad::miniquad::window::dpi_scale()
    }

    pub(super) fn take_inputs(&mut self) -> Vec<Input> {
        let dropped = macroquad::input::get_dropped_files().into_iter().filter_map(|file| file.path);
        dropped.map(|path| Input::File(Host::read_import(&path))).chain(self.picked.take()).collect()
    }

    /// The desktop has no page to mirror the controls on.
    pub fn show(&mut self, _mirror: Mirror) {}

    /// Hands the player a file. Returns where it went, or `None` if they cancelled.
    pub fn export(&mut self, text: &str) -> Result<Option<String>, String> {
        let Some(path) = choose_file(|dialog| dialog.set_file_name(EXPORT_NAME).save_file()) else { return Ok(None) };
        Host::write_export(&path, text)?;
        Ok(Some(path.display().to_string()))
    }

    /// The file arrives later, as an input.
    pub fn pick_file(&mut self) {
        self.picked = choose_file(FileDialog::pick_file).map(|path| Input::File(Host::read_import(&path)));
    }

    /// Reads one byte past the limit at most, which is enough to refuse the file.
    pub fn read_import(path: &Path) -> Result<Vec<u8>, String> {
        let mut bytes = Vec::new();
        fs::File::open(path)
            .and_then(|file| file.take(MAX_IMPORT_BYTES as u64 + 1).read_to_end(&mut bytes))
            .map_err(|error| describe(path, &error))?;
        Ok(bytes)
    }

    pub fn write_export(path: &Path, text: &str) -> Result<(), String> {
        // A rename would put a plain file in the place of a link, a pipe or a device.
        let is_special = path.symlink_metadata().is_ok_and(|found| !found.is_file());
        if is_special { fs::write(path, text) } else { replace_file(path, text, None) }
            .map_err(|error| describe(path, &error))
    }
}

/// A Linux with neither a desktop portal nor zenity has no file dialog, and answers as if the player had cancelled,
/// but sooner than anyone could. The file is then the one that a browser would have downloaded.
fn choose_file(ask: fn(FileDialog) -> Option<PathBuf>) -> Option<PathBuf> {
    let asked = Instant::now();
    ask(FileDialog::new()).or_else(|| {
        let folder = dirs::download_dir().or_else(dirs::home_dir).unwrap_or_default();
        (asked.elapsed() < QUICKEST_CANCEL).then(|| folder.join(EXPORT_NAME))
    })
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn an_export_goes_through_a_link_and_leaves_it_a_link() {
        let home = tempfile::tempdir().unwrap();
        let [link, target] = ["link", "target"].map(|name| home.path().join(name));
        std::os::unix::fs::symlink(&target, &link).unwrap();
        Host::write_export(&link, "text").unwrap();
        assert_eq!((link.is_symlink(), fs::read(target).unwrap()), (true, b"text".to_vec()));
    }
}
