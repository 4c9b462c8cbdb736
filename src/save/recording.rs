//! A game as its start, its commands and its final state, which any platform and any later version can open.

use super::format::{self, Piece};
use super::run::{RunFile, SavedRun};
use crate::rules::loadout::Loadout;
use crate::rules::setup::Setup;
use crate::rules::{self, Game, require};
use crate::seats::{self, Entry, Log, MOST_ENTRIES};
use crate::text::tr;
use serde::Serialize;
use std::borrow::Cow;

pub(super) const KIND: &str = "recording";

#[derive(Serialize)]
struct Recording<'a> {
    rules: u32,
    setup: Setup,
    loadout: &'a Loadout,
    /// `None` if the log does not lead to the final state.
    commands: Option<&'a [Entry]>,
    /// It is shaped as a saved run, so that it migrates as one.
    state: RunFile<'a>,
    hash: String,
}

/// Why a recording was not played back to its end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NotReplayed {
    OtherRules(u32),
    NoCommands,
    /// It has no final state, and opens where its commands stop being legal.
    Release1 {
        played: usize,
        recorded: usize,
    },
}

impl NotReplayed {
    pub fn in_words(self) -> String {
        match self {
            NotReplayed::OtherRules(theirs) => tr!("save.other_rules", theirs = theirs, ours = rules::VERSION),
            NotReplayed::NoCommands => tr!("save.no_commands"),
            NotReplayed::Release1 { played, recorded } => tr!("save.old_recording", played = played, n = recorded),
        }
    }
}

pub fn write(game: &Game, log: &Log) -> String {
    seal(game, log, log.leads_to(game))
}

/// Playing a log back takes a moment, so one that is only put away is taken on trust.
pub(super) fn write_unchecked(game: &Game, log: &Log) -> String {
    seal(game, log, log.is_whole)
}

fn seal(game: &Game, log: &Log, has_commands: bool) -> String {
    let recording = Recording {
        rules: rules::VERSION,
        setup: log.setup,
        loadout: &log.loadout,
        commands: has_commands.then_some(&log.entries),
        state: RunFile { id: 1, game: Cow::Borrowed(game), log: None, taken: Cow::default() },
        hash: game.hash(),
    };
    format::seal(KIND, &recording)
}

/// The final state, and the log or why it has none that these rules can play.
pub(super) fn read(data: Piece) -> Result<(Game, Result<Log, NotReplayed>), String> {
    let [rules, setup, loadout, commands, state, _] =
        data.fields(["rules", "setup", "loadout", "commands", "state", "hash"])?;
    let state: RunFile = state?.read("run")?;
    state.validate(state.game.setup().mode)?;
    let end = state.game.into_owned();
    let (rules, commands): (u32, _) = (rules?.read("rules")?, commands?);
    if rules != rules::VERSION {
        return Ok((end, Err(NotReplayed::OtherRules(rules))));
    }
    if commands.is_null() {
        return Ok((end, Err(NotReplayed::NoCommands)));
    }
    let (setup, loadout) = (setup?.read("setup")?, loadout?.read("loadout")?);
    let log = Log { setup, loadout, entries: read_entries(commands)?, is_whole: true };
    log.setup.validate()?;
    log.loadout.validate(log.setup.mode)?;
    Ok((end, Ok(log)))
}

pub(super) fn open(data: Piece) -> Result<(SavedRun, Option<NotReplayed>), String> {
    if data.version < 3 {
        return open_without_state(data);
    }
    let (mut end, log) = read(data)?;
    let log = match log {
        Ok(log) => log,
        Err(why) => {
            end.restore_history(|_| None);
            let mut run = SavedRun::new(1, end);
            run.log.is_whole = false;
            return Ok((run, Some(why)));
        }
    };
    let game = log.replay(end.tick()).map_err(|index| format!("command {} of the recording is refused", index + 1))?;
    require(game.hash() == end.hash(), "the recording ends differently in this version")?;
    Ok((SavedRun { log, ..SavedRun::new(1, game) }, None))
}

pub(super) fn read_entries(list: Piece) -> Result<Vec<Entry>, String> {
    let entries = list.items()?;
    require(entries.len() <= MOST_ENTRIES, "the log of commands is too long")?;
    entries.map(|entry| entry.read("entry")).collect()
}

fn open_without_state(data: Piece) -> Result<(SavedRun, Option<NotReplayed>), String> {
    let [setup, commands, _] = data.fields(["setup", "commands", "hash"])?;
    let setup: Setup = setup?.read("setup")?;
    setup.validate()?;
    let mut run = SavedRun::new(1, Game::new(setup));
    let commands = commands?.items()?;
    let recorded = commands.len();
    let mut played = 0;
    for command in commands {
        if seats::give_and_log(&mut run.game, &command.read("command")?, &mut run.log).is_err() {
            break;
        }
        played += 1;
    }
    Ok((run, Some(NotReplayed::Release1 { played, recorded })))
}
