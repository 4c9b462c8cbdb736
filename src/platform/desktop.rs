//! The desktop: saves in the user's data folder, and the system's file dialogs.

use super::{Input, MAX_IMPORT_BYTES, Mirror, Storage, System};
use std::cell::Cell;
use std::io::{self, ErrorKind, Read};
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Once;
use std::{env, fs};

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
    pub fn export(&mut self, name: &str, text: &str) -> Result<Option<String>, String> {
        let Some(path) = rfd::FileDialog::new().set_file_name(name).save_file() else { return Ok(None) };
        Host::write_export(&path, text)?;
        Ok(Some(path.display().to_string()))
    }

    /// The file arrives later, as an input.
    pub fn pick_file(&mut self) {
        self.picked = rfd::FileDialog::new().pick_file().map(|path| Input::File(Host::read_import(&path)));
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

fn describe(path: &Path, error: &io::Error) -> String {
    format!("{}: {error}", path.display())
}

/// Writes beside `path` and then renames, so that a crash never leaves half a file.
fn replace_file(path: &Path, text: &str, keep_previous_as: Option<&Path>) -> io::Result<()> {
    let draft = path.with_added_extension("tmp");
    let replace = || {
        fs::write(&draft, text)?;
        if let Some(previous) = keep_previous_as {
            missing_is_fine(fs::rename(path, previous))?;
        }
        fs::rename(&draft, path)
    };
    replace().inspect_err(|_| drop(fs::remove_file(&draft)))
}

fn missing_is_fine<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        other => other.map(Some),
    }
}

pub fn open_storage(folder: Option<PathBuf>) -> Box<dyn Storage> {
    Box::new(Folder(folder.unwrap_or_else(|| dirs::data_dir().unwrap_or_default().join("three-roads"))))
}

struct Folder(PathBuf);

impl Folder {
    fn current(&self, key: &str) -> PathBuf {
        self.0.join(format!("{key}.json"))
    }

    fn previous(&self, key: &str) -> PathBuf {
        self.0.join(format!("{key}.previous.json"))
    }

    fn read_file(path: &Path) -> Result<Option<String>, String> {
        let bytes = missing_is_fine(fs::read(path)).map_err(|error| describe(path, &error))?;
        Ok(bytes.map(|bytes| String::from_utf8_lossy(&bytes).into_owned()))
    }
}

impl Storage for Folder {
    fn read(&self, key: &str) -> Result<Option<String>, String> {
        // A kill between a write's two renames leaves only the previous file.
        Folder::read_file(&self.current(key))?.map_or_else(|| self.read_previous(key), |text| Ok(Some(text)))
    }

    fn read_previous(&self, key: &str) -> Result<Option<String>, String> {
        Folder::read_file(&self.previous(key))
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), String> {
        let path = self.current(key);
        fs::create_dir_all(&self.0)
            .and_then(|()| replace_file(&path, text, Some(&self.previous(key))))
            .map_err(|error| describe(&path, &error))
    }

    fn remove(&mut self, key: &str) -> Result<(), String> {
        for path in [self.previous(key), self.current(key)] {
            missing_is_fine(fs::remove_file(&path)).map_err(|error| describe(&path, &error))?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_write_keeps_the_previous_save_and_survives_a_kill_between_its_renames() {
        let home = tempfile::tempdir().unwrap();
        let mut folder = Folder(home.path().join("saves"));
        folder.write("run", "first").unwrap();
        folder.write("run", "second").unwrap();
        assert_eq!(folder.read("run").unwrap().as_deref(), Some("second"));
        assert_eq!(folder.read_previous("run").unwrap().as_deref(), Some("first"));

        fs::remove_file(folder.current("run")).unwrap();
        assert_eq!(folder.read("run").unwrap().as_deref(), Some("first"));
        folder.remove("run").unwrap();
        assert_eq!(folder.read("run").unwrap(), None);
    }

    #[test]
    #[cfg(unix)]
    fn an_export_goes_through_a_link_and_leaves_it_a_link() {
        let home = tempfile::tempdir().unwrap();
        let [link, target] = ["link", "target"].map(|name| home.path().join(name));
        std::os::unix::fs::symlink(&target, &link).unwrap();
        Host::write_export(&link, "text").unwrap();
        assert_eq!((link.is_symlink(), fs::read(target).unwrap()), (true, b"text".to_vec()));
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn a_full_disk_leaves_the_last_save_whole() {
        let home = tempfile::tempdir().unwrap();
        let mut folder = Folder(home.path().to_owned());
        folder.write("run", "first").unwrap();
        std::os::unix::fs::symlink("/dev/full", home.path().join("run.json.tmp")).unwrap();
        assert!(folder.write("run", "second").unwrap_err().contains("No space left"));
        assert_eq!(folder.read("run").unwrap().as_deref(), Some("first"));
    }

    #[test]
    fn a_failed_write_names_the_file() {
        let blocker = tempfile::NamedTempFile::new().unwrap();
        let error = Folder(blocker.path().to_owned()).write("run", "text").unwrap_err();
        assert!(error.contains("run.json"), "{error}");
    }
}
