//! What outlasts a run.

use super::Lessons;
use crate::rules::content::company::{Lordship, PersonId};
use crate::rules::content::run::RegionId;
use crate::rules::content::walker::QuestId;
use crate::rules::lobby::{self, Lobby};
use crate::rules::run::Run;
use crate::rules::setup::{Loadout, Setup};
use crate::rules::terms::{Act, Difficulty, Mode, Outcome};
use crate::rules::walker::Walker;
use crate::rules::{View, daily, require};
use crate::text::Language;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use strum::VariantArray;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    /// `None` follows the system.
    #[serde(default, deserialize_with = "Language::if_known")]
    pub language: Option<Language>,
    pub text_percent: u32,
    pub pace_percent: u32,
    pub siege_speed: u32,
    /// `None` follows the system.
    pub reduced_motion: Option<bool>,
    pub music_percent: u32,
    pub effects_percent: u32,
    pub vibration: bool,
    /// The player has been told that this browser may throw saves away.
    #[serde(default)]
    pub storage_warned: bool,
}

impl Settings {
    pub const TEXT_PERCENTS: [u32; 3] = [100, 125, 150];
    pub const PACE_PERCENTS: [u32; 3] = [100, 200, 400];
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            language: None,
            text_percent: 100,
            pace_percent: 100,
            siege_speed: 1,
            reduced_motion: None,
            music_percent: 60,
            effects_percent: 100,
            vibration: true,
            storage_warned: false,
        }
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

const LONGEST_HISTORY: usize = 1000;
/// Every mode's, for over three years.
const MOST_DAILIES: usize = 5000;

/// A finished run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PastRun {
    pub setup: Setup,
    /// Since 1970.
    pub day: u32,
    pub outcome: Outcome,
    pub act: Act,
    pub region: RegionId,
    pub victories: u16,
    /// What it brought the Walker.
    pub levels: u32,
    pub quests: Vec<QuestId>,
    /// It was a daily that had paid before, and brought nothing.
    #[serde(default)]
    pub repeat: bool,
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
    pub walker: Walker,
    pub lobby: Lobby,
    pub lessons: Lessons,
    records: BTreeMap<Mode, Record>,
    /// Oldest first.
    pub history: Vec<PastRun>,
    /// The seeds of the dailies that have paid, oldest first.
    dailies: Vec<(Mode, u32)>,
}

impl Profile {
    pub fn record(&self, mode: Mode) -> Record {
        self.records.get(&mode).copied().unwrap_or_default()
    }

    /// Each difficulty is opened in a mode by a win there on the one before.
    pub fn has_opened(&self, mode: Mode, difficulty: Difficulty) -> bool {
        difficulty <= self.hardest_open(mode)
    }

    fn hardest_open(&self, mode: Mode) -> Difficulty {
        let next = self.record(mode).hardest_win.map_or(0, |won| won as usize + 1);
        Difficulty::VARIANTS[next.min(Difficulty::VARIANTS.len() - 1)]
    }

    /// The difficulty that winning a run counts as. A link opens only the next step, and none with borrowed points.
    fn credit_for(&self, run: &Run) -> Option<Difficulty> {
        let is_earned = run.setup.points <= self.walker.level();
        is_earned.then(|| run.setup.difficulty.min(self.hardest_open(run.setup.mode)))
    }

    pub fn has_been_paid_for(&self, daily: Setup) -> bool {
        self.dailies.contains(&(daily.mode, daily.seed))
    }

    /// What it made of the finished run that is on screen.
    pub fn past_run_of(&self, run: &Run) -> Option<&PastRun> {
        self.history.iter().rfind(|past| (past.setup.mode, past.setup.seed) == (run.setup.mode, run.setup.seed))
    }

    /// The difficulty still to be cleared, in a Journey or on War Road, before this lord can be chosen.
    pub fn lord_lock(&self, lord: PersonId) -> Option<Difficulty> {
        let Some(Lordship::UnlockedBy(needed)) = lord.lord else { return None };
        let cleared =
            [Mode::Journey, Mode::WarRoad].into_iter().any(|mode| self.record(mode).hardest_win >= Some(needed));
        (!cleared).then_some(needed)
    }

    /// The set-up and loadout of a new run of this profile's own. What is still locked gives way to what is open.
    pub fn outfit(&self, setup: Setup) -> (Setup, Loadout) {
        let class = self.walker.class.unwrap_or(setup.class);
        let setup = Setup {
            class,
            points: self.walker.spent(),
            stance: self.walker.stance().filter(|&stance| stance != class.stance()),
            difficulty: setup.difficulty.min(self.hardest_open(setup.mode)),
            lord: if self.lord_lock(setup.lord).is_some() { Setup::new(setup.mode, 0).lord } else { setup.lord },
            ..setup
        };
        (setup, Loadout::of(&self.walker, self.lobby.gear(setup.twist)))
    }

    pub(super) fn has_settled(&self, mode: Mode, run_id: u32) -> bool {
        run_id <= self.record(mode).last_run
    }

    /// Takes home what a run has earned, once. One that was given up keeps its earnings, but is no finished run.
    pub(super) fn settle(&mut self, run_id: u32, view: &View, day: u32) {
        let (run, before) = (view.run, self.walker.clone());
        if self.has_settled(run.setup.mode, run_id) {
            return;
        }
        let (credit, repeat) = (self.credit_for(run), self.has_been_paid_for(run.setup));
        if !repeat {
            self.take_pay(view);
        }
        let record = self.records.entry(run.setup.mode).or_default();
        record.last_run = run_id;
        let Some(outcome) = run.outcome else { return };
        record.finished = record.finished.saturating_add(1);
        if outcome == Outcome::Won {
            record.wins += 1;
            record.hardest_win = record.hardest_win.max(credit);
        }
        self.history.drain(..(self.history.len() + 1).saturating_sub(LONGEST_HISTORY));
        self.history.push(PastRun {
            setup: run.setup,
            day,
            outcome,
            act: run.act,
            region: run.region,
            victories: run.victories.values().fold(0, |sum, count| count.saturating_add(sum)),
            levels: self.walker.level() - before.level(),
            quests: QuestId::all().filter(|&quest| self.walker.has_done(quest) && !before.has_done(quest)).collect(),
            repeat,
        });
    }

    fn take_pay(&mut self, view: &View) {
        let (run, sparks) = (view.run, lobby::sparks_earned(view));
        self.walker.return_from(run);
        self.lobby.sparks = self.lobby.sparks.saturating_add(sparks);
        // A daily that was only looked at has not had its turn.
        if daily::is_a_date(run.setup.seed) && (run.has_been_played() || sparks > 0) {
            self.dailies.drain(..(self.dailies.len() + 1).saturating_sub(MOST_DAILIES));
            self.dailies.push((run.setup.mode, run.setup.seed));
        }
    }

    pub(super) fn validate(&self) -> Result<(), String> {
        require(Settings::TEXT_PERCENTS.contains(&self.settings.text_percent), "text_percent is not 100, 125 or 150")?;
        require(Settings::PACE_PERCENTS.contains(&self.settings.pace_percent), "pace_percent is not 100, 200 or 400")?;
        require([1, 2, 4].contains(&self.settings.siege_speed), "siege_speed is not 1, 2 or 4")?;
        require(self.settings.music_percent.max(self.settings.effects_percent) <= 100, "a volume is over 100")?;
        require(self.runs_started < i32::MAX as u32, "runs_started is too large")?;
        let started = |record: &Record| record.last_run <= self.runs_started;
        require(self.records.values().all(started), "a run was counted that never started")?;
        require(self.history.len() <= LONGEST_HISTORY, "the history is too long")?;
        self.lobby.validate()?;
        self.walker.validate()?;
        self.history.iter().try_for_each(|run| {
            run.setup.validate().and(require(run.day.max(run.levels) < 1_000_000, "a past run is impossible"))
        })?;
        let possible = |record: &Record| record.wins <= record.finished && record.finished < i32::MAX as u32;
        require(self.records.values().all(possible), "a mode has more wins than finished runs")
    }
}
