//! The order of writes, which leaves storage sound wherever a kill cuts it short.
//!
//! A run is written before the profile counts its start or its end, and `loading` makes up for a profile that is behind.

use super::{IMPORT, Library, PROFILE, Trouble, checkpoint_key, run_key};
use crate::platform::Storage;
use crate::rules::setup::Mode;
use crate::save::{Export, format};
use strum::VariantArray;

impl Library {
    /// Warns of the first write that fails. One that works after that brings all the rest up to date.
    pub(super) fn note(&mut self, written: Result<(), String>) {
        match written {
            Ok(()) if self.failing => self.failing = self.write_all().and(self.storage.remove(IMPORT)).is_err(),
            Ok(()) => {}
            Err(_) if self.failing => {}
            Err(cause) => {
                self.failing = true;
                self.troubles.push(Trouble::CannotSave(cause));
            }
        }
    }

    pub(super) fn save_run(&mut self, mode: Mode) {
        let written = self.write_run(mode);
        self.note(written);
    }

    pub(super) fn write_profile(&mut self) -> Result<(), String> {
        self.storage.write(PROFILE, &format::seal(PROFILE, &self.contents.profile))
    }

    fn write_all(&mut self) -> Result<(), String> {
        let runs = Mode::VARIANTS.iter().map(|&mode| self.write_run(mode)).fold(Ok(()), Result::and);
        runs.and(self.write_profile())
    }

    /// Checkpoints are added before the run that needs them and removed after it, so a kill between leaves both sound.
    fn write_run(&mut self, mode: Mode) -> Result<(), String> {
        let Some(run) = self.contents.runs.get(&mode) else { return Ok(()) };
        let checkpoints = run.game.checkpoints();
        let stored = self.stored_checkpoints.entry(mode).or_default();
        let (needed, has_stale) = (checkpoints.len(), *stored > checkpoints.len());
        *stored = needed.min(*stored);
        // With no room for the history, the run itself is still worth saving.
        let history = checkpoints[*stored..].iter().try_for_each(|checkpoint| {
            self.storage
                .write(&checkpoint_key(mode, *stored), &format::seal("checkpoint", checkpoint))
                .map(|()| *stored += 1)
        });
        let written = self.storage.write(&run_key(mode), &format::seal("run", run));
        if has_stale {
            self.keep_checkpoints(mode, needed);
        }
        written.and(history)
    }

    /// Removes those after the first `count`, from the last, so that any left by a kill are found next time.
    pub(super) fn keep_checkpoints(&mut self, mode: Mode, count: usize) {
        let is_stored = |&index: &usize| matches!(self.storage.read(&checkpoint_key(mode, index)), Ok(Some(_)));
        for index in (count..count + (count..).take_while(is_stored).count()).rev() {
            // One that stays is written over before it is needed.
            self.storage.remove(&checkpoint_key(mode, index)).ok();
        }
        self.stored_checkpoints.insert(mode, count);
    }

    /// Replaces the whole slot, even one that could not be opened.
    pub fn import(&mut self, export: Export) {
        self.storage.off_limits = None;
        // Without room for this copy, the import is only unguarded against a kill.
        self.storage.write(IMPORT, &export.to_text()).ok();
        self.finish_import(export);
    }

    pub(super) fn finish_import(&mut self, export: Export) {
        self.contents = export;
        let mut cleared = Ok(());
        for &mode in Mode::VARIANTS {
            self.keep_checkpoints(mode, 0);
            cleared = cleared.and(self.storage.remove(&run_key(mode)));
        }
        let mut written = self.write_all();
        cleared = cleared.and(self.storage.remove(IMPORT));
        if written.is_err() {
            // The copy may have taken the room.
            written = self.write_all();
        }
        self.failing = false;
        self.note(written.and(cleared));
        Mode::VARIANTS.iter().for_each(|&mode| self.pay_if_ended(mode));
    }
}
