//! A whole profile with its runs, as one file that moves between devices.

use super::format::{self, Piece, SaveError};
use super::profile::Profile;
use super::recording::{Recording, Replayed};
use crate::platform::MAX_IMPORT_BYTES;
use crate::rules::skirmish::Checkpoint;
use crate::rules::terms::Mode;
use crate::rules::{Game, from_json, require};
use crate::text::tr;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedRun {
    pub id: u32,
    pub game: Game,
}

impl SavedRun {
    pub(super) fn validate(&self, mode: Mode) -> Result<(), String> {
        require(self.game.setup().mode == mode, "a run is filed under another mode")?;
        require((1..=i32::MAX as u32).contains(&self.id), "a run's id is impossible")?;
        self.game.validate()
    }
}

#[derive(Clone, Default)]
pub struct Export {
    pub profile: Profile,
    pub runs: BTreeMap<Mode, SavedRun>,
}

const KIND: &str = "export";

#[derive(Serialize)]
struct File<'a> {
    profile: &'a Profile,
    runs: &'a BTreeMap<Mode, SavedRun>,
    checkpoints: BTreeMap<Mode, Vec<&'a Checkpoint>>,
}

/// What kind of file an export was opened from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Origin {
    /// The format that it was written in.
    pub version: u32,
    replayed: Option<Replayed>,
}

impl Origin {
    /// What whoever opens it must be told.
    pub fn notice(self) -> Option<String> {
        self.replayed.map(|Replayed { played, recorded }| tr!("save.old_recording", played = played, n = recorded))
    }
}

impl Export {
    /// A new profile in the middle of `game`, with no lesson to take.
    pub fn of_game(game: Game) -> Export {
        let mode = game.setup().mode;
        let mut export = Export::default();
        (export.profile.playing, export.profile.runs_started) = (Some(mode), 1);
        export.profile.lessons = super::Lessons::FINISHED;
        export.runs.insert(mode, SavedRun { id: 1, game });
        export
    }

    /// The run that was on screen, or else the newest.
    pub fn current_game(&self) -> Option<&Game> {
        let playing = self.profile.playing.and_then(|mode| self.runs.get(&mode));
        playing.or_else(|| self.runs.values().max_by_key(|run| run.id)).map(|run| &run.game)
    }

    pub fn to_text(&self) -> String {
        let mut file = File { profile: &self.profile, runs: &self.runs, checkpoints: BTreeMap::new() };
        for (&mode, run) in &self.runs {
            file.checkpoints
                .insert(mode, run.game.checkpoints().into_iter().map(|(_, checkpoint)| checkpoint).collect());
        }
        let text = format::seal(KIND, &file);
        // A very long skirmish of format 1 has more history than any import would take.
        if text.len() > MAX_IMPORT_BYTES {
            return format::seal(KIND, &File { checkpoints: BTreeMap::new(), ..file });
        }
        text
    }

    /// A recording opens as the game that it leads to.
    pub fn from_bytes(bytes: &[u8]) -> Result<(Export, Origin), SaveError> {
        if bytes.len() > MAX_IMPORT_BYTES {
            return Err(SaveError::TooLarge);
        }
        let text = decode_text(bytes);
        let (kind, data) = format::unseal(&text)?;
        let opened = match kind.as_str() {
            KIND => Export::unpack(data).map(|export| (export, None)),
            Recording::KIND => Recording::replay(data).map(|(game, replayed)| (Export::of_game(game), replayed)),
            _ => return Err(SaveError::NotASave),
        };
        let (export, replayed) = opened.map_err(SaveError::Damaged)?;
        Ok((export, Origin { version: data.version, replayed }))
    }

    fn unpack(data: Piece) -> Result<Export, String> {
        let [profile, runs, checkpoints] = data.fields(["profile", "runs", "checkpoints"])?;
        let mut export = Export { profile: profile?.read("profile")?, runs: BTreeMap::new() };
        export.profile.validate()?;
        let mut histories = BTreeMap::<Mode, Vec<Checkpoint>>::new();
        for (mode, history) in checkpoints.ok().map(Piece::entries).transpose()?.into_iter().flatten() {
            let history: Vec<_> = history.items()?.map(|item| item.read("checkpoint")).collect::<Result<_, _>>()?;
            history.iter().try_for_each(Checkpoint::validate)?;
            histories.insert(from_json(&mode.into())?, history);
        }
        for (mode, run) in runs?.entries()? {
            let (mode, mut run): (Mode, SavedRun) = (from_json(&mode.into())?, run.read("run")?);
            run.validate(mode)?;
            require(run.id <= export.profile.runs_started, "a run's id is above runs_started")?;
            let mut history = histories.remove(&mode).into_iter().flatten();
            run.game.restore_history(|_| history.next());
            export.runs.insert(mode, run);
        }
        Ok(export)
    }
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
