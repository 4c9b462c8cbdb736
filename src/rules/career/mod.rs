//! What outlasts a run: what has been opened, what each run brings home, and the runs gone by.

mod feats;
mod next_goal;
mod past_run;
mod record;
mod settling;
mod streak;
#[cfg(test)]
mod tests;
mod unlocks;

pub use next_goal::Prize;
pub use past_run::{News, PastRun};
pub use record::Record;

use super::book::Book;
use super::content::achievement::{AchievementId, Unlock};
use super::content::run::{ChallengeId, CompanyId};
use super::content::walker::WalkerClassId;
use super::daily::Period;
use super::game::{Command, Event, Game};
use super::grave::{Grave, MOST_GRAVES};
use super::loadout::Loadout;
use super::lobby::Lobby;
use super::run::{self, Run};
use super::setup::Setup;
use super::terms::Mode;
use super::walker::Walker;
use super::{Frozen, require};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use streak::Streak;

const LONGEST_HISTORY: usize = 1000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Career {
    pub walker: Walker,
    pub lobby: Lobby,
    records: BTreeMap<Mode, Record>,
    /// Oldest first.
    pub history: Vec<Frozen<PastRun>>,
    /// The seeds of the dailies and weeklies that have paid, oldest first.
    dailies: Vec<(Mode, u32)>,
    streaks: BTreeMap<Period, Streak>,
    /// In the order that they were earned, which is the order of the story's pages.
    pub achievements: Vec<AchievementId>,
    challenges_open: usize,
    challenges_won: Vec<ChallengeId>,
    companies_won: Vec<CompanyId>,
    /// The finished runs in a row that brought nothing new.
    dry_runs: u8,
    /// Oldest first.
    graves: Vec<Grave>,
    pub book: Book,
    /// It was played before relics and people were locked, or the book had blanks, and keeps all that it had.
    pub is_veteran: bool,
    /// Its history has yet to be searched for achievements.
    has_uncounted_runs: bool,
}

impl Career {
    pub fn record(&self, mode: Mode) -> Record {
        self.records.get(&mode).copied().unwrap_or_default()
    }

    pub fn streak(&self, period: Period) -> Streak {
        self.streaks.get(&period).copied().unwrap_or_default()
    }

    pub fn has_been_paid_for(&self, daily: Setup) -> bool {
        self.dailies.contains(&(daily.mode, daily.seed))
    }

    /// What it made of the finished run that is on screen.
    pub fn past_run_of(&self, run: &Run) -> Option<&PastRun> {
        let is_it = |past: &&PastRun| (past.setup.mode, past.setup.seed) == (run.setup.mode, run.setup.seed);
        self.history.iter().map(|past| &**past).rfind(is_it).filter(|_| !run.loadout.practice)
    }

    /// The set-up and loadout of a new run of the player's own. What is still locked gives way to what is open.
    pub fn outfit(&self, setup: Setup) -> (Setup, Loadout) {
        let (class, usual) = (self.walker.class.unwrap_or(setup.class), Setup::new(setup.mode, 0));
        let setup = Setup {
            class,
            points: self.walker.spent(),
            stance: self.walker.stance().filter(|&stance| stance != class.stance()),
            rung: self.record(setup.mode).nearest_open(setup.rung),
            lord: if self.lord_lock(setup.lord).is_some() { usual.lord } else { setup.lord },
            company: if self.companies().contains(&setup.company) { setup.company } else { usual.company },
            ..setup
        };
        let setup = setup.challenge.map_or(setup, |challenge| setup.under(challenge));
        let mut loadout = Loadout::of(&self.walker, self.lobby.gear(setup.twist));
        loadout.stance = setup.stance.or(loadout.stance);
        loadout.graves = self.graves.clone();
        for unlock in self.locked() {
            match unlock {
                Unlock::Relic(relic) => loadout.locked_relics.push(relic),
                Unlock::Person(person) => loadout.locked_people.push(person),
                _ => {}
            }
        }
        (setup, loadout)
    }

    pub fn has_settled(&self, mode: Mode, run_id: u32) -> bool {
        run_id <= self.record(mode).last_run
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
        require(self.graves.len() <= MOST_GRAVES && self.graves.iter().all(Grave::is_sane), "a grave is impossible")?;
        let earned = self.achievements.iter().collect::<BTreeSet<_>>();
        require(earned.len() == self.achievements.len(), "an achievement was earned twice")?;
        require(self.records.values().all(|record| record.is_possible()), "a mode's record is impossible")
    }
}
