//! The recordings of finished runs, each under a key of its own. They are read only when they are wanted.

use super::Saves;
use crate::platform::Storage;
use crate::rules::{self, Game};
use crate::save::profile::{KeptReplay, MOST_REPLAY_BYTES};
use crate::save::{Export, Profile, Replay, SavedRun, format, recording};
use crate::seats::Log;

fn replay_key(run_id: u32) -> String {
    format!("replay-{run_id}")
}

impl Profile {
    /// Whether a run of History has a log that these rules can play.
    pub fn has_replay(&self, run_id: u32) -> bool {
        self.replays.iter().any(|kept| kept.run_id == run_id && kept.rules == rules::VERSION)
    }
}

impl Saves {
    /// The oldest make room.
    pub(super) fn keep_replay(&mut self, run: &SavedRun) {
        let is_in_history = self.profile().career.history.last().is_some_and(|past| past.id == run.id);
        if !is_in_history || !run.log.is_whole {
            return;
        }
        let text = recording::write_unchecked(&run.game, &run.log);
        let Some(room) = MOST_REPLAY_BYTES.checked_sub(text.len()) else { return };
        while self.profile().replay_bytes() > room {
            self.drop_oldest_replay();
        }
        if self.write_replay(run.id, &text) {
            self.contents.profile.replays.push(KeptReplay { run_id: run.id, rules: rules::VERSION, bytes: text.len() });
        }
    }

    /// Returns whether it was written. A replay is never worth a warning, so one that is not is let go.
    fn write_replay(&mut self, run_id: u32, text: &str) -> bool {
        let is_written = self.storage.write(&replay_key(run_id), text).is_ok();
        if !is_written {
            self.storage.remove(&replay_key(run_id)).ok();
        }
        is_written
    }

    fn drop_oldest_replay(&mut self) {
        let oldest = self.contents.profile.replays.remove(0);
        self.storage.remove(&replay_key(oldest.run_id)).ok();
    }

    pub(super) fn drop_all_replays(&mut self) {
        while !self.profile().replays.is_empty() {
            self.drop_oldest_replay();
        }
    }

    /// Moves the replays that an import brought into storage.
    pub(super) fn store_replays(&mut self) {
        for (run_id, text) in std::mem::take(&mut self.contents.replays) {
            self.write_replay(run_id, &text);
        }
    }

    fn read_replay(&self, run_id: u32) -> Option<String> {
        self.storage.read(&replay_key(run_id)).ok()?
    }

    fn open_replay(&self, run_id: u32) -> Option<(Game, Log)> {
        let text = self.read_replay(run_id)?;
        let (end, log) = recording::read(format::unseal(&text).ok()?.1).ok()?;
        Some((end, log.ok()?))
    }

    /// `None` if its log is gone, or does not lead to its end.
    pub fn replay(&self, run_id: u32) -> Option<Replay> {
        let (end, log) = self.open_replay(run_id)?;
        Replay::new(log, &end)
    }

    pub fn past_recording(&self, run_id: u32) -> Option<String> {
        self.open_replay(run_id).map(|(end, log)| recording::write(&end, &log))
    }

    /// The whole slot, as a file.
    pub fn export_text(&self) -> String {
        let replays =
            self.profile().replays.iter().filter_map(|kept| Some((kept.run_id, self.read_replay(kept.run_id)?)));
        Export { replays: replays.collect(), ..self.contents.clone() }.to_text()
    }
}
