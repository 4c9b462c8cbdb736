//! A whole profile with its runs, as one file that moves between devices.

use super::format::{self, Piece, SaveError};
use super::lessons::Lessons;
use super::profile::Profile;
use super::recording::{self, NotReplayed};
use super::run::{RunFile, SavedRun};
use crate::platform::MAX_IMPORT_BYTES;
use crate::rules::skirmish::Checkpoint;
use crate::rules::terms::Mode;
use crate::rules::{Game, from_json, require};
use crate::seats::Entry;
use serde::Serialize;
use std::collections::BTreeMap;

#[derive(Clone, Default)]
pub struct Export {
    pub profile: Profile,
    pub runs: BTreeMap<Mode, SavedRun>,
    /// By run id, each as the text of a recording. A slot in use leaves them in storage.
    pub replays: BTreeMap<u32, String>,
}

const KIND: &str = "export";

#[derive(Serialize)]
struct File<'a> {
    profile: &'a Profile,
    runs: BTreeMap<Mode, RunFile<'a>>,
    logs: BTreeMap<Mode, &'a [Entry]>,
    checkpoints: BTreeMap<Mode, Vec<&'a Checkpoint>>,
    replays: &'a BTreeMap<u32, String>,
}

/// What kind of file an export was opened from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FileOrigin {
    /// The format that it was written in.
    pub version: u32,
    not_replayed: Option<NotReplayed>,
}

impl FileOrigin {
    /// What whoever opens it must be told.
    pub fn notice(self) -> Option<String> {
        self.not_replayed.map(NotReplayed::in_words)
    }
}

impl Export {
    /// The game may be well under way, so it gets no log.
    pub fn of_game(game: Game) -> Export {
        let mut run = SavedRun::new(1, game);
        run.log.is_whole = false;
        Export::of_run(run)
    }

    /// A new profile in the middle of `run`, with no lesson to take.
    pub fn of_run(run: SavedRun) -> Export {
        let mode = run.game.setup().mode;
        let mut export = Export::default();
        export.profile.playing = Some(mode);
        export.profile.runs_started = 1;
        export.profile.lessons = Lessons::FINISHED;
        export.runs.insert(mode, SavedRun { id: 1, ..run });
        export
    }

    /// The run that was on screen, or else the newest.
    pub fn current_run(&self) -> Option<&SavedRun> {
        let playing = self.profile.playing.and_then(|mode| self.runs.get(&mode));
        playing.or_else(|| self.runs.values().max_by_key(|run| run.id))
    }

    pub fn current_game(&self) -> Option<&Game> {
        self.current_run().map(|run| &run.game)
    }

    pub fn to_text(&self) -> String {
        let mut file = File {
            profile: &self.profile,
            runs: BTreeMap::new(),
            logs: BTreeMap::new(),
            checkpoints: BTreeMap::new(),
            replays: &self.replays,
        };
        for (&mode, run) in &self.runs {
            let checkpoints = run.game.checkpoints().into_iter().map(|(_, checkpoint)| checkpoint);
            file.runs.insert(mode, run.to_file(run.log.entries.len()));
            file.logs.insert(mode, &run.log.entries);
            file.checkpoints.insert(mode, checkpoints.collect());
        }
        // What no import would take is left out: first the replays, and then the runs' histories.
        let fitting = |file: &File| Some(format::seal(KIND, file)).filter(|text| text.len() <= MAX_IMPORT_BYTES);
        let none = BTreeMap::new();
        if let Some(text) = fitting(&file) {
            return text;
        }
        let file = File { replays: &none, ..file };
        fitting(&file).unwrap_or_else(|| {
            format::seal(KIND, &File { logs: BTreeMap::new(), checkpoints: BTreeMap::new(), ..file })
        })
    }

    /// A recording opens as a new profile at the end of its game.
    pub fn from_bytes(bytes: &[u8]) -> Result<(Export, FileOrigin), SaveError> {
        if bytes.len() > MAX_IMPORT_BYTES {
            return Err(SaveError::TooLarge);
        }
        let text = decode_text(bytes);
        let (kind, data) = format::unseal(&text)?;
        let opened = match kind.as_str() {
            KIND => Export::unpack(data).map(|export| (export, None)),
            recording::KIND => recording::open(data).map(|(run, not_replayed)| (Export::of_run(run), not_replayed)),
            _ => return Err(SaveError::NotASave),
        };
        let (export, not_replayed) = opened.map_err(SaveError::Damaged)?;
        Ok((export, FileOrigin { version: data.version, not_replayed }))
    }

    fn unpack(data: Piece) -> Result<Export, String> {
        let [profile, runs, logs, checkpoints, replays] =
            data.fields(["profile", "runs", "logs", "checkpoints", "replays"])?;
        let mut export = Export { profile: profile?.read("profile")?, ..Export::default() };
        export.profile.validate()?;
        export.profile.career.count_old_runs();
        export.replays = replays.ok().map_or(Ok(BTreeMap::new()), Piece::texts)?;
        export.replays.retain(|&run_id, _| export.profile.replays.iter().any(|kept| kept.run_id == run_id));
        export.profile.replays.retain(|kept| export.replays.contains_key(&kept.run_id));
        let mut logs = by_mode(logs.ok())?;
        let mut histories = by_mode(checkpoints.ok())?;
        for (mode, file) in by_mode(Some(runs?))? {
            let file: RunFile = file.read("run")?;
            file.validate(mode)?;
            require(file.id <= export.profile.runs_started, "a run's id is above runs_started")?;
            let entries = logs.remove(&mode).map_or(Ok(Vec::new()), recording::read_entries)?;
            let mut history = histories.remove(&mode).map_or(Ok(Vec::new()), read_checkpoints)?.into_iter();
            let mut run = file.into_run(entries);
            run.game.restore_history(|_| history.next());
            export.runs.insert(mode, run);
        }
        Ok(export)
    }
}

fn by_mode(object: Option<Piece<'_>>) -> Result<BTreeMap<Mode, Piece<'_>>, String> {
    let Some(object) = object else { return Ok(BTreeMap::new()) };
    object.entries()?.map(|(mode, piece)| Ok((from_json(&mode.into())?, piece))).collect()
}

fn read_checkpoints(list: Piece) -> Result<Vec<Checkpoint>, String> {
    let checkpoints: Vec<Checkpoint> = list.items()?.map(|item| item.read("checkpoint")).collect::<Result<_, _>>()?;
    checkpoints.iter().try_for_each(Checkpoint::validate)?;
    Ok(checkpoints)
}

/// Editors may save a file with a byte order mark, or as UTF-16 with or without one.
fn decode_text(bytes: &[u8]) -> String {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&bytes.as_chunks().0.iter().map(|&pair| unit(pair)).collect::<Vec<_>>())
    };
    let text = match bytes {
        [0xff, 0xfe, ..] | [_, 0, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, _, ..] => utf16(u16::from_be_bytes),
        _ => String::from_utf8_lossy(bytes).into_owned(),
    };
    text.trim_start_matches('\u{feff}').to_owned()
}
