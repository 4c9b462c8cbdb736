//! The end of a log, which goes with a siege to the friend's device so that both keep a replay.

use super::log::{Entry, Log, MOST_ENTRIES};
use crate::rules::{Command, digest, to_json};
use serde::{Deserialize, Serialize};

/// Some minutes of play. After a longer absence the run goes on, but keeps no replay.
const LONGEST: usize = 400;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tail {
    earlier: usize,
    /// Of the earlier entries, if the log is whole.
    digest: Option<String>,
    latest: Vec<Entry>,
}

impl Tail {
    /// Of the whole log.
    pub fn commands(&self) -> usize {
        self.earlier.saturating_add(self.latest.len())
    }
}

impl Log {
    pub fn tail(&self) -> Tail {
        let (earlier, latest) = self.entries.split_at(self.entries.len().saturating_sub(LONGEST));
        Tail {
            earlier: earlier.len(),
            digest: self.is_whole.then(|| digest(&to_json(&earlier))),
            latest: latest.to_vec(),
        }
    }

    /// Takes another log's end in place of its own. Returns how many entries stay as they were.
    pub fn follow(&mut self, Tail { earlier, digest: theirs, latest }: Tail) -> usize {
        let is_of_a_siege = |entry: &Entry| matches!(entry.command, Command::Siege(_) | Command::GoOn);
        let fits = earlier.saturating_add(latest.len()) <= MOST_ENTRIES && latest.iter().all(is_of_a_siege);
        self.is_whole &= fits && self.entries.get(..earlier).is_some_and(|own| Some(digest(&to_json(&own))) == theirs);
        if !self.is_whole {
            return self.entries.len();
        }
        self.entries.splice(earlier.., latest);
        earlier
    }
}
