//! What outlasts a run.

use crate::rules::content::company::{Lordship, PersonId};
use crate::rules::lobby::{self, Lobby};
use crate::rules::run::Run;
use crate::rules::seam::Outcome;
use crate::rules::setup::{Difficulty, Mode};
use crate::rules::{View, require};
use crate::text::Language;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    /// `None` follows the system.
    pub language: Option<Language>,
    pub text_percent: u32,
    pub pace_percent: u32,
}

impl Settings {
    pub const TEXT_PERCENTS: [u32; 3] = [100, 125, 150];
    pub const PACE_PERCENTS: [u32; 3] = [100, 200, 400];
}

impl Default for Settings {
    fn default() -> Settings {
        Settings { language: None, text_percent: 100, pace_percent: 100 }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    pub finished: u32,
    pub wins: u32,
    pub hardest_win: Option<Difficulty>,
    /// The id of the last run that was counted, so that none is counted twice.
    last_run: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Profile {
    pub settings: Settings,
    /// The run on screen, which a reload goes straight back to.
    pub playing: Option<Mode>,
    /// Also the id of the newest run.
    pub runs_started: u32,
    /// The second lord who was last chosen.
    pub lord: Option<PersonId>,
    /// The gold that finished runs have brought home, in the coin of a Journey.
    pub treasury: u32,
    pub lobby: Lobby,
    records: BTreeMap<Mode, Record>,
}

impl Profile {
    pub fn record(&self, mode: Mode) -> Record {
        self.records.get(&mode).copied().unwrap_or_default()
    }

    /// Each difficulty is opened in a mode by a win there on the one before.
    pub fn has_opened(&self, mode: Mode, difficulty: Difficulty) -> bool {
        difficulty as usize <= self.record(mode).hardest_win.map_or(0, |won| won as usize + 1)
    }

    /// The difficulty still to be cleared, in a Journey or on War Road, before this lord can be chosen.
    pub fn lord_lock(&self, lord: PersonId) -> Option<Difficulty> {
        let Some(Lordship::UnlockedBy(needed)) = lord.lord else { return None };
        let cleared =
            [Mode::Journey, Mode::Tactics].into_iter().any(|mode| self.record(mode).hardest_win >= Some(needed));
        (!cleared).then_some(needed)
    }

    /// Returns whether this is the first time that the run is counted.
    fn bank(&mut self, run_id: u32, mode: Mode, gold: u32, sparks: u32) -> bool {
        let first = std::mem::replace(&mut self.records.entry(mode).or_default().last_run, run_id) != run_id;
        if first {
            self.treasury = self.treasury.saturating_add(gold);
            self.lobby.sparks = self.lobby.sparks.saturating_add(sparks);
        }
        first
    }

    /// A run that is given up keeps its earnings, but is no finished run.
    pub(super) fn abandon(&mut self, run_id: u32, view: &View) {
        // Before a victory the purse is only the starting gold, which starting over would mint.
        let gold = if view.run.victories.is_empty() { 0 } else { view.run.gold_for_home() };
        self.bank(run_id, view.run.setup.mode, gold, lobby::sparks_earned(view));
    }

    pub(super) fn settle(&mut self, run_id: u32, run: &Run) {
        let setup = run.setup;
        if !self.bank(run_id, setup.mode, run.gold_for_home(), run.sparks) {
            return;
        }
        let record = self.records.entry(setup.mode).or_default();
        record.finished = record.finished.saturating_add(1);
        if run.outcome == Some(Outcome::Won) {
            record.wins += 1;
            record.hardest_win = record.hardest_win.max(Some(setup.difficulty));
        }
    }

    pub(super) fn validate(&self) -> Result<(), String> {
        require(Settings::TEXT_PERCENTS.contains(&self.settings.text_percent), "text_percent is not 100, 125 or 150")?;
        require(Settings::PACE_PERCENTS.contains(&self.settings.pace_percent), "pace_percent is not 100, 200 or 400")?;
        require(self.runs_started < i32::MAX as u32, "runs_started is too large")?;
        self.lobby.validate()?;
        let possible = |record: &Record| record.wins <= record.finished && record.finished < i32::MAX as u32;
        require(self.records.values().all(possible), "a mode has more wins than finished runs")
    }
}
