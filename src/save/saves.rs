//! The profile and the runs in progress, written to storage as they change.

mod loading;
mod replays;
mod room;
mod writing;

use super::export::Export;
use super::format::{self, SaveError};
use super::profile::Profile;
use super::recording;
use super::run::SavedRun;
use super::slots::Slots;
use super::ticket::Ticket;
use crate::platform::Storage;
use crate::rules::book::Sighting;
use crate::rules::terms::{Mode, Seat};
use crate::rules::{Command, Event, Game, Refusal};
use crate::seats::{self, Log};
use std::collections::{BTreeMap, BTreeSet};

const PROFILE: &str = "profile";
/// Holds an export while it takes the slot's place, which needs several writes.
const IMPORT: &str = "import";

fn run_key(mode: Mode) -> String {
    format!("run-{}", <&str>::from(mode))
}

fn checkpoint_key(mode: Mode, place: usize) -> String {
    format!("checkpoint-{}-{place}", <&str>::from(mode))
}

/// A run's log is written a page of this many entries at a time. Those that fill no page yet are written with the run.
const LOG_PAGE: usize = 64;

fn log_key(mode: Mode, page: usize) -> String {
    format!("log-{}-{page}", <&str>::from(mode))
}

/// Something that the player must be told.
#[derive(Clone, Debug, PartialEq)]
pub enum Trouble {
    /// A save was damaged, and the one before it was opened.
    FellBack(SaveError),
    /// A save and the one before it were both damaged.
    SetAside(SaveError),
    /// A skirmish goes on without its undo and rewind history.
    LostHistory,
    CannotSave(String),
    MayVanish,
}

pub struct Saves {
    storage: Slots,
    /// Days since 1970. Whoever runs the app keeps it up to date.
    pub today: u32,
    /// The browser may throw the saves away of its own accord.
    pub may_vanish: bool,
    contents: Export,
    ticket: Option<Ticket>,
    troubles: Vec<Trouble>,
    /// Writes are failing, and the player has been told once.
    failing: bool,
    /// The places of each run's checkpoints that are in storage. A command writes only its own.
    stored_checkpoints: BTreeMap<Mode, BTreeSet<usize>>,
    /// How many pages of each run's log are in storage.
    stored_pages: BTreeMap<Mode, usize>,
}

impl Saves {
    /// Makes this the one tab or window that plays. `entropy` tells it from another that opens at the same moment.
    pub fn open(storage: Box<dyn Storage>, entropy: u32, today: u32) -> Saves {
        let mut saves = Saves {
            storage: Slots::new(storage, entropy),
            today,
            may_vanish: false,
            contents: Export::default(),
            ticket: None,
            troubles: Vec::new(),
            failing: false,
            stored_checkpoints: BTreeMap::new(),
            stored_pages: BTreeMap::new(),
        };
        saves.reclaim();
        saves
    }

    /// Another has claimed the storage since, so what this one holds is stale and must not be written.
    pub fn is_displaced(&self) -> bool {
        self.storage.is_displaced()
    }

    /// Whether `reclaim` would now find all that the other has saved. Ask again until it would.
    pub fn has_caught_up(&mut self) -> bool {
        self.storage.catch_up()
    }

    /// Goes on from wherever the other has got to.
    pub fn reclaim(&mut self) {
        self.storage.claim();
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
        format::open(PROFILE, &self.storage.read_in(slot, PROFILE).ok()??).ok()
    }

    /// Goes to another slot's title. The settings come along, since they are the device's.
    pub fn switch_to(&mut self, slot: usize) {
        let settings = self.profile().settings;
        let selected = self.storage.select(slot);
        self.load_slot();
        self.note(selected);
        self.change_profile(|profile| {
            profile.settings = settings;
            profile.playing = None;
        });
    }

    /// While this holds, what is on screen exists nowhere else.
    pub fn is_failing(&self) -> bool {
        self.failing
    }

    pub fn take_trouble(&mut self) -> Option<Trouble> {
        // Once there is something to lose, and not in the middle of a battle.
        let is_due = self.may_vanish && self.profile().runs_started > 0 && !self.profile().settings.storage_warned;
        if is_due && !self.failing && self.playing().is_none_or(|game| game.view().battle.is_none()) {
            self.change_profile(|profile| profile.settings.storage_warned = true);
            self.troubles.push(Trouble::MayVanish);
        }
        self.troubles.pop()
    }

    pub fn profile(&self) -> &Profile {
        &self.contents.profile
    }

    pub fn change_profile(&mut self, change: impl FnOnce(&mut Profile)) {
        change(&mut self.contents.profile);
        self.save_profile();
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
        self.start_with_log(Log::new(&game), game);
    }

    pub fn start_with_log(&mut self, log: Log, game: Game) {
        let mode = game.setup().mode;
        let id = self.profile().runs_started + 1;
        let replaced = self.contents.runs.insert(mode, SavedRun { log, ..SavedRun::new(id, game) });
        self.write_in_the_book(mode);
        self.stored_checkpoints.remove(&mode);
        self.stored_pages.remove(&mode);
        self.save_run(mode);
        self.sweep(mode);
        self.count_start(mode, id, replaced);
    }

    fn count_start(&mut self, mode: Mode, id: u32, replaced: Option<SavedRun>) {
        (self.contents.profile.runs_started, self.contents.profile.playing) = (id, Some(mode));
        if let Some(run) = replaced {
            self.settle(&run);
        }
        self.save_profile();
    }

    fn pay_if_ended(&mut self, mode: Mode) {
        let is_due = |run: &SavedRun| run.game.outcome().is_some() && !self.profile().career.has_settled(mode, run.id);
        if self.contents.runs.get(&mode).is_some_and(is_due) {
            self.write_in_the_book(mode);
            self.settle(&self.contents.runs[&mode].clone());
            self.save_profile();
        }
    }

    fn settle(&mut self, run: &SavedRun) {
        let career = &mut self.contents.profile.career;
        if !career.has_settled(run.game.setup().mode, run.id) {
            career.settle(run.id, &run.game.view(), &run.taken, self.today);
            self.keep_replay(run);
        }
    }

    /// Returns whether the book has gained anything.
    fn write_in_the_book(&mut self, mode: Mode) -> bool {
        let Some(run) = self.contents.runs.get_mut(&mode) else { return false };
        let sighting = Sighting::of(&run.game.view());
        run.taken.add(&sighting.taken);
        self.contents.profile.career.book.meet(&sighting)
    }

    /// Applies a command to the run on screen, and saves it unless a siege's clock merely ticked.
    pub fn apply(&mut self, command: &Command) -> Result<Vec<Event>, Refusal> {
        self.apply_from(None, command)
    }

    /// With a `seat`, both are taken by people. With none, the command is the player's and the computer has the other.
    pub fn apply_from(&mut self, seat: Option<Seat>, command: &Command) -> Result<Vec<Event>, Refusal> {
        let mode = self.profile().playing.ok_or(Refusal::NotNow)?;
        let run = self.contents.runs.get_mut(&mode).ok_or(Refusal::NotNow)?;
        let events = match seat {
            Some(seat) => seats::give_from(&mut run.game, seat, command, &mut run.log),
            None => seats::give_and_log(&mut run.game, command, &mut run.log),
        }?;
        if self.contents.profile.career.learn_from(&events) {
            self.save_profile();
        }
        let only_time_passed = command.is_wait()
            && !events.iter().any(|event| matches!(event, Event::Siege(event) if event.is_checkpoint()));
        if !only_time_passed {
            self.save_with_sightings(mode);
        }
        self.pay_if_ended(mode);
        Ok(events)
    }

    /// Saves the time that has passed in a siege since its last command.
    pub fn flush(&mut self) {
        if let Some(game) = self.playing().filter(|game| game.view().phase() == "siege") {
            self.save_with_sightings(game.setup().mode);
        }
    }

    fn save_with_sightings(&mut self, mode: Mode) {
        let met_something_new = self.write_in_the_book(mode);
        self.save_run(mode);
        if met_something_new {
            self.save_profile();
        }
    }

    /// The run on screen.
    pub fn recording(&self) -> Option<String> {
        let run = self.contents.runs.get(&self.profile().playing?)?;
        Some(recording::write(&run.game, &run.log))
    }

    #[cfg(test)]
    pub fn export(&self) -> &Export {
        &self.contents
    }
}
