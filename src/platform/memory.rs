//! Storage for tests. Clones share their contents and their health, as two visits share a browser's.

use super::Storage;
use std::cell::{Cell, RefCell};
use std::{collections::BTreeMap, rc::Rc};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Health {
    #[default]
    Sound,
    Full,
    ReadOnly,
    Blocked,
    /// Only this key can be neither read nor written.
    Denies(&'static str),
    /// After so many more changes the game is as good as killed: it is told of no failure, but changes nothing.
    Lasts(usize),
    /// The next write panics.
    Panics,
}

#[derive(Clone, Default)]
pub struct MemoryStorage {
    /// The last two texts that each key has held, oldest first.
    pub versions: Rc<RefCell<BTreeMap<String, Vec<String>>>>,
    pub health: Rc<Cell<Health>>,
}

impl MemoryStorage {
    /// The same contents on another device.
    pub fn copied(&self) -> MemoryStorage {
        MemoryStorage { versions: Rc::new(RefCell::new(self.versions.borrow().clone())), health: Rc::default() }
    }

    fn check_access(&self, key: &str) -> Result<(), String> {
        match self.health.get() {
            Health::Blocked => Err("access is denied".to_owned()),
            Health::Denies(denied) if denied == key => Err("access is denied".to_owned()),
            _ => Ok(()),
        }
    }

    fn version(&self, key: &str, age: usize) -> Result<Option<String>, String> {
        self.check_access(key)?;
        Ok(self.versions.borrow().get(key).and_then(|texts| texts.iter().nth_back(age).cloned()))
    }

    fn change(&self, key: &str, text: Option<&str>) -> Result<(), String> {
        let previous = self.version(key, 0)?;
        match self.health.get() {
            Health::Full if text.is_some() => return Err("the disk is full".to_owned()),
            Health::ReadOnly => return Err("the disk is read-only".to_owned()),
            Health::Lasts(0) => return Ok(()),
            Health::Lasts(changes) => self.health.set(Health::Lasts(changes - 1)),
            Health::Panics => {
                self.health.take();
                panic!("the disk caught fire");
            }
            _ => {}
        }
        let mut versions = self.versions.borrow_mut();
        match text {
            Some(text) => versions.insert(key.to_owned(), previous.into_iter().chain([text.to_owned()]).collect()),
            None => versions.remove(key),
        };
        Ok(())
    }
}

impl Storage for MemoryStorage {
    fn read(&self, key: &str) -> Result<Option<String>, String> {
        self.version(key, 0)
    }

    fn read_previous(&self, key: &str) -> Result<Option<String>, String> {
        self.version(key, 1)
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), String> {
        self.change(key, Some(text))
    }

    fn remove(&mut self, key: &str) -> Result<(), String> {
        self.change(key, None)
    }
}
