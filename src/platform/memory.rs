//! Storage for tests. Clones share their contents, as two visits share a browser's.

use super::Storage;
use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

#[derive(Clone, Default)]
pub struct MemoryStorage {
    /// Every text that each key has held, oldest first.
    pub versions: Rc<RefCell<BTreeMap<String, Vec<String>>>>,
    pub full: bool,
}

impl MemoryStorage {
    /// The same contents on another device.
    pub fn copied(&self) -> MemoryStorage {
        MemoryStorage { versions: Rc::new(RefCell::new(self.versions.borrow().clone())), full: self.full }
    }

    fn version(&self, key: &str, age: usize) -> Option<String> {
        self.versions.borrow().get(key)?.iter().nth_back(age).cloned()
    }
}

impl Storage for MemoryStorage {
    fn read(&self, key: &str) -> Result<Option<String>, String> {
        Ok(self.version(key, 0))
    }

    fn read_previous(&self, key: &str) -> Result<Option<String>, String> {
        Ok(self.version(key, 1))
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), String> {
        if self.full {
            return Err("the disk is full".to_owned());
        }
        let previous = self.version(key, 0);
        self.versions.borrow_mut().insert(key.to_owned(), previous.into_iter().chain([text.to_owned()]).collect());
        Ok(())
    }

    fn remove(&mut self, key: &str) -> Result<(), String> {
        self.versions.borrow_mut().remove(key);
        Ok(())
    }
}
