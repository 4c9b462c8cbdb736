//! Reads the files of a `data/` folder.

use super::repeats;
use crate::text;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

/// `None` is the built-in one.
#[derive(Clone, Copy)]
pub struct Folder<'a>(pub Option<&'a Path>);

/// The contents of a language's files, by their names.
pub type Files = BTreeMap<String, String>;

impl Folder<'_> {
    /// Refuses what is not JSON, or has a key twice in one object.
    pub fn read(self, path: &str, built_in: &str) -> Result<String, String> {
        let text = match self.0 {
            None => built_in.to_owned(),
            Some(folder) => {
                let file = folder.join(path);
                let text = fs::read_to_string(&file).map_err(|error| format!("{}: {error}", file.display()))?;
                text.trim_start_matches('\u{feff}').to_owned()
            }
        };
        repeats::refuse(&text).map_err(|error| format!("{path}: {error}"))?;
        Ok(text)
    }

    /// By their codes. A folder may have languages that are not built in.
    pub fn languages(self) -> Result<BTreeMap<String, Files>, String> {
        let mut languages: BTreeMap<String, Files> = BTreeMap::new();
        let Some(folder) = self.0 else {
            for (path, built_in) in text::FILES {
                let (code, name) = path.trim_start_matches("text/").split_once('/').expect("it is in a folder");
                languages.entry(code.to_owned()).or_default().insert(name.to_owned(), self.read(path, built_in)?);
            }
            return Ok(languages);
        };
        for language in entries(&folder.join("text"))?.iter().filter(|path| path.is_dir()) {
            let code = name_of(language);
            let mut files = Files::new();
            for name in entries(language)?.iter().map(|file| name_of(file)).filter(|name| name.ends_with(".json")) {
                let text = self.read(&format!("text/{code}/{name}"), "")?;
                files.insert(name, text);
            }
            languages.insert(code, files);
        }
        Ok(languages)
    }
}

fn entries(folder: &Path) -> Result<Vec<PathBuf>, String> {
    let paths = fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    paths.map_err(|error| format!("{}: {error}", folder.display()))
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
