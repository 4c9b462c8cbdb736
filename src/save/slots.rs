//! Three profiles in one storage, each under its own keys.

use crate::platform::Storage;

pub const SLOTS: usize = 3;
const CURRENT: &str = "slot";
/// A number that each tab or window changes as it opens the storage. Only the latest may write.
const HOLDER: &str = "holder";

pub(super) struct Slots {
    storage: Box<dyn Storage>,
    /// From 0. Every key is read and written within this slot.
    pub current: usize,
    /// What `HOLDER` read just after this one claimed it.
    claim: Option<String>,
    /// The claim could not be written, so the holder does not know of this one yet.
    unannounced: bool,
    entropy: u32,
    /// Why the slot must not be written.
    pub off_limits: Option<String>,
}

impl Slots {
    pub fn new(storage: Box<dyn Storage>, entropy: u32) -> Slots {
        Slots { storage, current: 0, claim: None, unannounced: true, entropy, off_limits: None }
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
        let last: u32 = self.shared(HOLDER).and_then(|text| text.trim().parse().ok()).unwrap_or(0);
        // Always as long as the last, so that it fits in a full storage.
        let own = format!("{:10}", last.wrapping_add(self.entropy.max(1)));
        self.unannounced = self.storage.write(HOLDER, &own).is_err();
        self.claim = if self.unannounced { self.shared(HOLDER) } else { Some(own) };
    }

    /// Asked before each write, since another may open the storage in the middle of a frame.
    fn may_write(&mut self) -> Result<bool, String> {
        self.off_limits.clone().map_or(Ok(()), Err)?;
        let holds = !self.is_displaced();
        if holds && self.unannounced {
            self.claim();
        }
        Ok(holds)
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

    fn catch_up(&mut self) -> bool {
        self.storage.catch_up()
    }

    fn read_previous(&self, key: &str) -> Result<Option<String>, String> {
        self.storage.read_previous(&Slots::key(self.current, key))
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), String> {
        if self.may_write()? { self.storage.write(&Slots::key(self.current, key), text) } else { Ok(()) }
    }

    fn remove(&mut self, key: &str) -> Result<(), String> {
        if self.may_write()? { self.storage.remove(&Slots::key(self.current, key)) } else { Ok(()) }
    }
}
