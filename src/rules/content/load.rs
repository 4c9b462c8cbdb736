//! Puts a folder of content into use, and checks it. The browser never does, so none of this is in its download.

use super::check::{Check, Verdict};
use super::files::all_files;
use super::{Def, Id, Sheet, Source, Table};
use serde::de::DeserializeOwned;

/// Loads every file through `read`, which gets its path and built-in text, and validates the whole.
/// Content is loaded once in a process, so another `data/` folder must be given before any use.
pub fn load(read: &dyn Fn(&str, &'static str) -> Result<String, String>) -> Result<Vec<&'static Source>, String> {
    let files: Vec<&dyn DataFile> = all_files!();
    let sources: Vec<&Source> = files.iter().map(|file| file.source()).collect();
    sources.iter().try_for_each(|source| source.load(read(source.path, source.built_in)?))?;
    files.iter().try_for_each(|file| file.parse())?;
    files.iter().try_for_each(|file| file.check())?;
    Ok(sources)
}

/// A file of `data/`, as `check` sees it.
trait DataFile {
    fn source(&self) -> &Source;
    fn parse(&self) -> Result<(), String>;
    /// Every file's `parse` comes first, so that ids can be followed.
    fn check(&self) -> Verdict;
}

impl<T: Def + Check> DataFile for Table<T> {
    fn source(&self) -> &Source {
        Table::source(self)
    }

    fn parse(&self) -> Result<(), String> {
        Table::parse(self)
    }

    fn check(&self) -> Verdict {
        for row in Id::<T>::all() {
            row.check().map_err(|cause| format!("{}: {:?}: {cause}", self.source().path, row.id()))?;
        }
        Ok(())
    }
}

impl<T: DeserializeOwned + Check> DataFile for Sheet<T> {
    fn source(&self) -> &Source {
        &self.source
    }

    fn parse(&self) -> Result<(), String> {
        Sheet::parse(self)
    }

    fn check(&self) -> Verdict {
        T::check(self).map_err(|cause| format!("{}: {cause}", self.source.path))
    }
}
