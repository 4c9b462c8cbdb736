//! The order of writes, which leaves storage sound wherever a kill cuts it short.
//!
//! A run is written before the profile counts its start or its end, and `loading` makes up for a profile that is behind.

use super::{IMPORT, LOG_PAGE, PROFILE, Saves, Trouble, checkpoint_key, log_key, run_key};
use crate::platform::Storage;
use crate::rules::skirmish::MOST_MOMENTS;
use crate::rules::terms::Mode;
use crate::save::{Export, Settings, format};
use strum::VariantArray;

impl Saves {
    /// Warns of the first write that fails. One that works after that brings all the rest up to date.
    pub fn note(&mut self, written: Result<(), String>) {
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

    pub(super) fn save_profile(&mut self) {
        let written = self.write_profile();
        self.note(written);
    }

    fn write_profile(&mut self) -> Result<(), String> {
        self.storage.write(PROFILE, &format::seal(PROFILE, &self.contents.profile))
    }

    fn write_all(&mut self) -> Result<(), String> {
        let runs = Mode::VARIANTS.iter().map(|&mode| self.write_run(mode)).fold(Ok(()), Result::and);
        runs.and(self.write_profile())
    }

    /// Checkpoints and pages are added before the run that needs them and removed after it, so a kill between leaves
    /// all of them sound.
    fn write_run(&mut self, mode: Mode) -> Result<(), String> {
        let Some(run) = self.contents.runs.get(&mode) else { return Ok(()) };
        let checkpoints = run.game.checkpoints();
        let stored = self.stored_checkpoints.entry(mode).or_default();
        let stale: Vec<usize> =
            stored.extract_if(.., |old| checkpoints.iter().all(|(place, _)| place != old)).collect();
        // With no room for the history, the run itself is still worth saving.
        let history = checkpoints.iter().try_for_each(|&(place, checkpoint)| {
            if !stored.contains(&place) {
                self.storage.write(&checkpoint_key(mode, place), &format::seal("checkpoint", checkpoint))?;
                stored.insert(place);
            }
            Ok(())
        });
        let pages = self.stored_pages.entry(mode).or_default();
        // A page that finds no room stays with the run, whose own write then says so.
        while let Some(page) = run.log.entries.chunks_exact(LOG_PAGE).nth(*pages)
            && self.storage.write(&log_key(mode, *pages), &format::seal("log", &page)).is_ok()
        {
            *pages += 1;
        }
        let written = self.storage.write(&run_key(mode), &format::seal("run", &run.to_file(*pages * LOG_PAGE)));
        self.remove_checkpoints(mode, stale);
        written.and(history)
    }

    /// Removes the checkpoints and pages that no run needs, such as those that a kill has left.
    pub(super) fn sweep(&mut self, mode: Mode) {
        self.sweep_checkpoints(mode);
        let needed = self.stored_pages.get(&mode).copied().unwrap_or(0);
        let is_stored = |page: &usize| matches!(self.storage.read(&log_key(mode, *page)), Ok(Some(_)));
        let end = needed + (needed..).take_while(is_stored).count();
        // From the last, so that any left by a kill are found next time.
        for page in (needed..end).rev() {
            self.storage.remove(&log_key(mode, page)).ok();
        }
    }

    fn sweep_checkpoints(&mut self, mode: Mode) {
        let is_needed = |place: &usize| self.stored_checkpoints.get(&mode).is_some_and(|needed| needed.contains(place));
        let is_stored =
            |place: &usize| is_needed(place) || matches!(self.storage.read(&checkpoint_key(mode, *place)), Ok(Some(_)));
        // Format 1 had no limit, and left no gaps.
        let found = (0..=MOST_MOMENTS).filter(is_stored).chain((MOST_MOMENTS + 1..).take_while(is_stored));
        let stale = found.filter(|place| !is_needed(place)).collect();
        self.remove_checkpoints(mode, stale);
    }

    /// From the last, so that any left by a kill are found next time.
    fn remove_checkpoints(&mut self, mode: Mode, places: Vec<usize>) {
        for place in places.into_iter().rev() {
            // One that stays is written over before it is needed.
            self.storage.remove(&checkpoint_key(mode, place)).ok();
        }
    }

    /// Replaces the whole slot, even one that could not be opened. The old saves make way only once a copy of the new
    /// one is safe: without room for that, it is refused with the cause.
    pub fn import(&mut self, export: Export) -> Result<(), String> {
        let off_limits = self.storage.off_limits.take();
        if let Err(cause) = self.storage.write(IMPORT, &export.to_text())
            && self.has_saves()
        {
            self.storage.remove(IMPORT).ok();
            self.storage.off_limits = off_limits;
            return Err(cause);
        }
        self.finish_import(export);
        Ok(())
    }

    fn has_saves(&self) -> bool {
        let mut keys = Mode::VARIANTS.iter().map(|&mode| run_key(mode)).chain([PROFILE.to_owned()]);
        keys.any(|key| matches!(self.storage.read(&key), Ok(Some(_))))
    }

    /// Empties the slot. It needs no room, since it is how a player makes some.
    pub fn erase(&mut self, settings: Settings) {
        let mut blank = Export::default();
        (blank.profile.settings, self.storage.off_limits) = (settings, None);
        self.storage.write(IMPORT, &blank.to_text()).ok();
        self.finish_import(blank);
    }

    pub(super) fn finish_import(&mut self, export: Export) {
        self.drop_all_replays();
        self.set_ticket(None);
        self.contents = export;
        self.stored_checkpoints.clear();
        self.stored_pages.clear();
        let mut cleared = Ok(());
        for &mode in Mode::VARIANTS {
            self.sweep(mode);
            cleared = cleared.and(self.storage.remove(&run_key(mode)));
        }
        let mut written = self.write_all();
        if written.is_ok() {
            self.store_replays();
        }
        cleared = cleared.and(self.storage.remove(IMPORT));
        if written.is_err() {
            // The copy may have taken the room.
            written = self.write_all();
        }
        if written.is_err() {
            // The copy is smaller than its parts, and the next start finishes from it.
            self.storage.write(IMPORT, &self.contents.to_text()).ok();
        } else {
            self.store_replays();
        }
        self.failing = false;
        self.note(written.and(cleared));
        Mode::VARIANTS.iter().for_each(|&mode| self.pay_if_ended(mode));
    }
}
