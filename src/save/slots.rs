//! Three profiles in one storage, each under its own keys.

use crate::platform::Storage;

pub const SLOTS: usize = 3;
const CURRENT: &str = "slot";

pub(super) struct Slots {
    storage: Box<dyn Storage>,
    /// From 0. Every key is read and written within this slot.
    pub current: usize,
}

impl Slots {
    pub fn open(storage: Box<dyn Storage>) -> Slots {
        let stored = storage.read(CURRENT).ok().flatten().and_then(|text| text.trim().parse().ok());
        Slots { current: stored.filter(|&slot| slot < SLOTS).unwrap_or(0), storage }
    }

    pub fn select(&mut self, slot: usize) -> Result<(), String> {
        self.current = slot;
        self.storage.write(CURRENT, &slot.to_string())
    }

    fn key(slot: usize, key: &str) -> String {
        if slot == 0 { key.to_owned() } else { format!("slot{}-{key}", slot + 1) }
    }

    pub fn read_in(&self, slot: usize, key: &str) -> Result<Option<String>, String> {
        self.storage.read(&Slots::key(slot, key))
    }
}

impl Storage for Slots {
    fn read(&self, key: &str) -> Result<Option<String>, String> {
        self.read_in(self.current, key)
    }

    fn read_previous(&self, key: &str) -> Result<Option<String>, String> {
        self.storage.read_previous(&Slots::key(self.current, key))
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), String> {
        self.storage.write(&Slots::key(self.current, key), text)
    }

    fn remove(&mut self, key: &str) -> Result<(), String> {
        self.storage.remove(&Slots::key(self.current, key))
    }
}
