//! The desktop's saves: a file for each key, in the user's data folder.

use super::Storage;
use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

pub(super) fn describe(path: &Path, error: &io::Error) -> String {
    format!("{}: {error}", path.display())
}

/// Writes beside `path`, waits for the disk and then renames, so that not even a power cut leaves half a file.
pub(super) fn replace_file(path: &Path, bytes: &[u8], keep_previous_as: Option<&Path>) -> io::Result<()> {
    let draft = path.with_added_extension("tmp");
    let replace = || {
        let mut file = fs::File::create(&draft)?;
        file.write_all(bytes)?;
        file.sync_data()?;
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
            .and_then(|()| replace_file(&path, text.as_bytes(), Some(&self.previous(key))))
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
