//! A run in progress, and the shape in which it is written.

use crate::rules::book::Rows;
use crate::rules::loadout::Loadout;
use crate::rules::setup::Setup;
use crate::rules::terms::Mode;
use crate::rules::{self, Game, require};
use crate::seats::{Entry, Log, MOST_ENTRIES};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;

#[derive(Clone)]
pub struct SavedRun {
    /// It lets the run pay out once.
    pub id: u32,
    pub game: Game,
    pub log: Log,
    /// All that it has held or faced, for the book.
    pub taken: Rows,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct RunFile<'a> {
    pub id: u32,
    pub game: Cow<'a, Game>,
    /// A run from before format 3 has none.
    pub log: Option<LogEnd<'a>>,
    #[serde(default)]
    pub taken: Cow<'a, Rows>,
}

/// The log's earlier entries are kept apart from the run, so that a command writes little.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct LogEnd<'a> {
    setup: Setup,
    loadout: Cow<'a, Loadout>,
    /// The version that it was last written under.
    #[serde(default)]
    rules: u32,
    #[serde(default)]
    is_whole: bool,
    earlier: usize,
    latest: Cow<'a, [Entry]>,
}

impl SavedRun {
    pub fn new(id: u32, game: Game) -> SavedRun {
        SavedRun { id, log: Log::new(&game), game, taken: Rows::default() }
    }

    /// Without the first `earlier` entries of its log.
    pub(super) fn to_file(&self, earlier: usize) -> RunFile<'_> {
        let log = LogEnd {
            setup: self.log.setup,
            loadout: Cow::Borrowed(&self.log.loadout),
            rules: rules::VERSION,
            is_whole: self.log.is_whole,
            earlier,
            latest: Cow::Borrowed(&self.log.entries[earlier..]),
        };
        RunFile { id: self.id, game: Cow::Borrowed(&self.game), log: Some(log), taken: Cow::Borrowed(&self.taken) }
    }
}

impl RunFile<'_> {
    pub fn validate(&self, mode: Mode) -> Result<(), String> {
        require(self.game.setup().mode == mode, "a run is filed under another mode")?;
        require((1..=i32::MAX as u32).contains(&self.id), "a run's id is impossible")?;
        if let Some(log) = &self.log {
            log.setup.validate()?;
            log.loadout.validate(log.setup.mode)?;
            require(log.earlier.saturating_add(log.latest.len()) <= MOST_ENTRIES, "the log of commands is too long")?;
        }
        self.game.validate()
    }

    /// How many entries of its log are kept apart.
    pub fn earlier(&self) -> usize {
        self.log.as_ref().map_or(0, |log| log.earlier)
    }

    /// Without all of the `earlier` entries, the run goes on with an empty log.
    pub fn into_run(self, mut earlier: Vec<Entry>) -> SavedRun {
        let mut run = SavedRun { taken: self.taken.into_owned(), ..SavedRun::new(self.id, self.game.into_owned()) };
        run.log.is_whole = false;
        if let Some(log) = self.log.filter(|log| log.earlier == earlier.len()) {
            earlier.extend(log.latest.into_owned());
            let is_whole = log.is_whole && log.rules == rules::VERSION;
            run.log = Log { setup: log.setup, loadout: log.loadout.into_owned(), entries: earlier, is_whole };
        }
        run
    }
}
