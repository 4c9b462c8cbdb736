//! The profile and the runs in progress, written to storage as they change.

use super::export::{Export, SavedRun};
use super::format::{self, SaveError};
use super::profile::Profile;
use super::slots::Slots;
use crate::platform::Storage;
use crate::rules::setup::Mode;
use crate::rules::{Command, Event, Game, Refusal, run};
use serde::de::DeserializeOwned;
use std::collections::BTreeMap;
use strum::VariantArray;

const PROFILE: &str = "profile";

/// Something that the player must be told.
#[derive(Clone, Debug, PartialEq)]
pub enum Trouble {
    /// A save was damaged, and the one before it was opened.
    FellBack(SaveError),
    /// A save and the one before it were both damaged.
    SetAside(SaveError),
    CannotSave(String),
}

pub struct Library {
    storage: Slots,
    /// Days since 1970. Whoever runs the app keeps it up to date.
    pub today: u32,
    contents: Export,
    trouble: Option<Trouble>,
    /// Writes are failing, and the player has been told once.
    failing: bool,
    /// How many of each run's checkpoints are in storage. A command writes only its own.
    stored_checkpoints: BTreeMap<Mode, usize>,
}

fn run_key(mode: Mode) -> String {
    format!("run-{}", <&str>::from(mode))
}

fn checkpoint_key(mode: Mode, index: usize) -> String {
    format!("checkpoint-{}-{index}", <&str>::from(mode))
}

impl Library {
    pub fn open(storage: Box<dyn Storage>) -> Library {
        let mut library = Library {
            storage: Slots::open(storage),
            today: 0,
            contents: Export::default(),
            trouble: None,
            failing: false,
            stored_checkpoints: BTreeMap::new(),
        };
        library.load_slot();
        library
    }

    fn load_slot(&mut self) {
        (self.contents, self.stored_checkpoints) = Default::default();
        self.contents.profile = self.load(PROFILE, PROFILE, Profile::validate).unwrap_or_default();
        for &mode in Mode::VARIANTS {
            if let Some(mut run) = self.load("run", &run_key(mode), |run: &SavedRun| run.validate(mode)) {
                run.game.restore_checkpoints(|index| {
                    let text = self.storage.read(&checkpoint_key(mode, index)).ok()??;
                    Some(format::open("checkpoint", &text).ok()?.0)
                });
                self.stored_checkpoints.insert(mode, run.game.checkpoints().len());
                self.contents.runs.insert(mode, run);
            }
        }
    }

    /// Makes this the one tab or window that plays.
    pub fn claim(&mut self) {
        self.storage.claim();
    }

    /// Another has claimed the storage since, so what this one holds is stale and must not be written.
    pub fn is_displaced(&self) -> bool {
        self.storage.is_displaced()
    }

    /// Goes on from wherever the other has got to.
    pub fn reclaim(&mut self) {
        self.claim();
        self.storage.recall_current();
        self.load_slot();
    }

    pub fn slot(&self) -> usize {
        self.storage.current
    }

    /// The profile of any slot, if it has one that opens.
    pub fn peek(&self, slot: usize) -> Option<Profile> {
        if slot == self.slot() {
            return Some(self.profile().clone());
        }
        Some(format::open(PROFILE, &self.storage.read_in(slot, PROFILE).ok()??).ok()?.0)
    }

    /// Goes to another slot's title. The settings come along, since they are the device's.
    pub fn switch_to(&mut self, slot: usize) {
        let settings = self.profile().settings;
        let selected = self.storage.select(slot);
        self.note(selected);
        self.load_slot();
        self.change_profile(|profile| (profile.settings, profile.playing) = (settings, None));
    }

    /// While this holds, what is on screen exists nowhere else.
    pub fn is_failing(&self) -> bool {
        self.failing
    }

    fn load<T: DeserializeOwned>(
        &mut self,
        kind: &str,
        key: &str,
        validate: impl Fn(&T) -> Result<(), String>,
    ) -> Option<T> {
        let parse = |text: &str| {
            let (value, _) = format::open(kind, text)?;
            validate(&value).map(|()| value).map_err(SaveError::Damaged)
        };
        let text = self.storage.read(key).inspect_err(|cause| self.note(Err(cause.clone()))).ok()??;
        let error = match parse(&text) {
            Ok(value) => return Some(value),
            Err(error) => error,
        };
        let previous = self.storage.read_previous(key).ok().flatten();
        let recovered = previous.as_deref().and_then(|text| parse(text).ok());
        self.trouble = Some(if recovered.is_some() { Trouble::FellBack(error) } else { Trouble::SetAside(error) });
        // The damaged text makes way only once a copy of it is safe.
        if self.storage.write(&format!("{key}.damaged"), &text).is_ok() {
            let repaired = match previous.filter(|_| recovered.is_some()) {
                Some(previous) => self.storage.write(key, &previous),
                None => self.storage.remove(key),
            };
            self.note(repaired);
        }
        recovered
    }

    fn note(&mut self, written: Result<(), String>) {
        if let Err(cause) = &written
            && !self.failing
        {
            self.trouble = Some(Trouble::CannotSave(cause.clone()));
        }
        self.failing |= written.is_err();
    }

    pub fn take_trouble(&mut self) -> Option<Trouble> {
        self.trouble.take()
    }

    pub fn profile(&self) -> &Profile {
        &self.contents.profile
    }

    pub fn change_profile(&mut self, change: impl FnOnce(&mut Profile)) {
        change(&mut self.contents.profile);
        let written = self.storage.write(PROFILE, &format::seal(PROFILE, &self.contents.profile));
        self.note(written);
    }

    pub fn game(&self, mode: Mode) -> Option<&Game> {
        self.contents.runs.get(&mode).map(|run| &run.game)
    }

    /// The run of this mode, unless it has ended.
    pub fn in_progress(&self, mode: Mode) -> Option<&Game> {
        self.game(mode).filter(|game| game.outcome().is_none())
    }

    pub fn playing(&self) -> Option<&Game> {
        self.game(self.profile().playing?)
    }

    /// Takes the place of the mode's last run, and banks what that one had earned if it was still in progress.
    pub fn start(&mut self, game: Game) {
        let setup = game.setup();
        let id = self.profile().runs_started + 1;
        let replaced = self.contents.runs.insert(setup.mode, SavedRun { id, game });
        self.save_run(setup.mode);
        let today = self.today;
        self.change_profile(|profile| {
            (profile.runs_started, profile.playing) = (id, Some(setup.mode));
            if let Some(run) = replaced.filter(|run| run.game.outcome().is_none()) {
                profile.settle(run.id, &run.game.view(), today);
            }
        });
    }

    /// Applies a command to the run on screen, and saves it unless a siege's clock merely ticked.
    pub fn apply(&mut self, command: &Command) -> Result<Vec<Event>, Refusal> {
        let mode = self.profile().playing.ok_or(Refusal::NotNow)?;
        let run = self.contents.runs.get_mut(&mode).ok_or(Refusal::NotNow)?;
        let events = run.game.apply(command)?;
        if run.game.outcome().is_some() {
            let (ended, today) = (run.clone(), self.today);
            self.change_profile(|profile| profile.settle(ended.id, &ended.game.view(), today));
        }
        if let [Event::Road(run::Event::Became(class))] = events[..] {
            self.change_profile(|profile| profile.walker.class = profile.walker.class.or(Some(class)));
        }
        let only_time_passed = matches!(command, Command::Siege(command) if command.is_clock())
            && !events.iter().any(|event| matches!(event, Event::Siege(event) if event.is_checkpoint()));
        if !only_time_passed {
            self.save_run(mode);
        }
        Ok(events)
    }

    /// Saves the time that has passed in a siege since its last command.
    pub fn flush(&mut self) {
        if let Some(game) = self.playing().filter(|game| game.view().phase() == "siege") {
            self.save_run(game.setup().mode);
        }
    }

    fn save_run(&mut self, mode: Mode) {
        let written = self.write_run(mode);
        self.failing &= written.is_err();
        self.note(written);
    }

    /// Checkpoints are added before the run that needs them and removed after it, so a kill between leaves both sound.
    fn write_run(&mut self, mode: Mode) -> Result<(), String> {
        let run = self.contents.runs.get(&mode);
        let checkpoints = run.map_or(&[][..], |run| run.game.checkpoints());
        let stored = self.stored_checkpoints.entry(mode).or_default();
        let stale = checkpoints.len()..*stored;
        *stored = checkpoints.len().min(*stored);
        // With no room for the history, the run itself is still worth saving.
        let history = checkpoints[*stored..].iter().try_for_each(|checkpoint| {
            self.storage
                .write(&checkpoint_key(mode, *stored), &format::seal("checkpoint", checkpoint))
                .map(|()| *stored += 1)
        });
        match run {
            Some(run) => self.storage.write(&run_key(mode), &format::seal("run", run))?,
            None => self.storage.remove(&run_key(mode))?,
        }
        stale.into_iter().try_for_each(|index| self.storage.remove(&checkpoint_key(mode, index))).and(history)
    }

    fn forget_checkpoints(&mut self, mode: Mode) {
        for index in 0..self.stored_checkpoints.remove(&mode).unwrap_or(0) {
            let removed = self.storage.remove(&checkpoint_key(mode, index));
            self.note(removed);
        }
    }

    pub fn export(&self) -> &Export {
        &self.contents
    }

    pub fn import(&mut self, export: Export) {
        self.contents = export;
        for &mode in Mode::VARIANTS {
            self.forget_checkpoints(mode);
            self.save_run(mode);
        }
        self.change_profile(|_| {});
    }
}
