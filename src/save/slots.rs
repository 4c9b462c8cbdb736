//! Three profiles in one storage, each under its own keys.

use crate::platform::Storage;

pub const SLOTS: usize = 3;
const CURRENT: &str = "slot";
/// Counts the tabs and windows that have opened the storage. Only the latest may write.
const HOLDER: &str = "holder";

pub(super) struct Slots {
    storage: Box<dyn Storage>,
    /// From 0. Every key is read and written within this slot.
    pub current: usize,
    /// What `HOLDER` read just after this one claimed it.
    claim: Option<String>,
}

impl Slots {
    pub fn open(storage: Box<dyn Storage>) -> Slots {
        let mut slots = Slots { storage, current: 0, claim: None };
        slots.recall_current();
        slots
    }

    fn shared(&self, key: &str) -> Option<String> {
        self.storage.read(key).ok().flatten()
    }

    pub fn recall_current(&mut self) {
        self.current =
            self.shared(CURRENT).and_then(|text| text.trim().parse().ok()).filter(|&slot| slot < SLOTS).unwrap_or(0);
    }

    /// Where the claim cannot be written no save can be either, and the first save says so.
    pub fn claim(&mut self) {
        let count: u32 = self.shared(HOLDER).and_then(|text| text.trim().parse().ok()).unwrap_or(0);
        self.storage.write(HOLDER, &count.wrapping_add(1).to_string()).ok();
        self.claim = self.shared(HOLDER);
    }

    pub fn is_displaced(&self) -> bool {
        self.shared(HOLDER).is_some_and(|holder| self.claim.as_ref() != Some(&holder))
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
