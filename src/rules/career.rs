//! What outlasts a run: what has been opened, what each run brings home, and the runs gone by.

use super::content::company::{Lordship, PersonId};
use super::content::run::RegionId;
use super::content::walker::{QuestId, WalkerClassId};
use super::game::{Command, Event, Game, View};
use super::lobby::Lobby;
use super::run::{self, Run};
use super::setup::{Loadout, Setup};
use super::terms::{Act, Difficulty, Mode, Outcome};
use super::walker::Walker;
use super::{daily, require};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use strum::VariantArray;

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
pub struct Career {
    pub walker: Walker,
    pub lobby: Lobby,
    records: BTreeMap<Mode, Record>,
    /// Oldest first.
    pub history: Vec<PastRun>,
    /// The seeds of the dailies that have paid, oldest first.
    dailies: Vec<(Mode, u32)>,
}

impl Career {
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

    /// The set-up and loadout of a new run of the player's own. What is still locked gives way to what is open.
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

    pub fn has_settled(&self, mode: Mode, run_id: u32) -> bool {
        run_id <= self.record(mode).last_run
    }

    /// Takes home what a run has earned, once. One that was given up keeps its earnings, but is no finished run.
    pub fn settle(&mut self, run_id: u32, view: &View, day: u32) {
        let run = view.run;
        if self.has_settled(run.setup.mode, run_id) {
            return;
        }
        let before = self.walker.clone();
        let credit = self.credit_for(run);
        let repeat = self.has_been_paid_for(run.setup);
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
            act: run.route.act,
            region: run.route.region,
            victories: run.progress.victories.values().fold(0, |sum, count| count.saturating_add(sum)),
            levels: self.walker.level() - before.level(),
            quests: QuestId::all().filter(|&quest| self.walker.has_done(quest) && !before.has_done(quest)).collect(),
            repeat,
        });
    }

    fn take_pay(&mut self, view: &View) {
        let run = view.run;
        let sparks = view.sparks_earned();
        if run.progress.has_been_played() {
            let regions = [&run.route.crossed[..], &[run.route.region]].concat();
            self.walker.come_home(&run.progress.earnings, run.gold_for_home(), &regions);
            // A link or a daily can be played again and again, and is no part of the Walker's own story.
            if !run.loadout.standard {
                self.walker.memories = run.progress.lasting_memories(&self.walker.memories);
            }
        }
        self.lobby.sparks = self.lobby.sparks.saturating_add(sparks);
        // A daily that was only looked at has not had its turn.
        if daily::is_a_date(run.setup.seed) && (run.progress.has_been_played() || sparks > 0) {
            self.dailies.drain(..(self.dailies.len() + 1).saturating_sub(MOST_DAILIES));
            self.dailies.push((run.setup.mode, run.setup.seed));
        }
    }

    /// The first class that is taken on the road is the Walker's for good. Returns whether that just happened.
    pub fn learn_from(&mut self, events: &[Event]) -> bool {
        for event in events {
            if let (None, Event::Road(run::Event::Became(class))) = (self.walker.class, event) {
                self.walker.class = Some(*class);
                return true;
            }
        }
        false
    }

    /// The answer to a run's question of class, if the Walker has taken one since that run began.
    pub fn foregone_command(&self, game: &Game) -> Option<Command> {
        if !game.is_asking_class() {
            return None;
        }
        let index = WalkerClassId::all().position(|class| Some(class) == self.walker.class)?;
        Some(Command::Road(run::Command::TakeClass(index)))
    }

    pub fn validate(&self, runs_started: u32) -> Result<(), String> {
        let started = |record: &Record| record.last_run <= runs_started;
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
