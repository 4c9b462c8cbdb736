//! A whole profile with its runs, as one file that moves between devices.

use super::format::{self, SaveError};
use super::profile::Profile;
use crate::platform::MAX_IMPORT_BYTES;
use crate::rules::setup::Mode;
use crate::rules::tactics::Checkpoint;
use crate::rules::{Game, require};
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
        self.game.validate()
    }
}

#[derive(Clone, Default)]
pub struct Export {
    pub profile: Profile,
    pub runs: BTreeMap<Mode, SavedRun>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    profile: Profile,
    runs: BTreeMap<Mode, SavedRun>,
    #[serde(default)]
    checkpoints: BTreeMap<Mode, Vec<Checkpoint>>,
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
        let checkpoints = self.runs.iter().map(|(&mode, run)| (mode, run.game.checkpoints().to_vec())).collect();
        format::seal("export", &File { profile: self.profile.clone(), runs: self.runs.clone(), checkpoints })
    }

    /// Returns it with the format version that it was written in.
    pub fn from_bytes(bytes: &[u8]) -> Result<(Export, u32), SaveError> {
        if bytes.len() > MAX_IMPORT_BYTES {
            return Err(SaveError::TooLarge);
        }
        let (File { profile, mut runs, checkpoints }, version) = format::open("export", &decode_text(bytes))?;
        profile.validate().map_err(SaveError::Damaged)?;
        for (mode, run) in &mut runs {
            run.validate(*mode).map_err(SaveError::Damaged)?;
            run.game.restore_checkpoints(|index| checkpoints.get(mode)?.get(index).cloned());
        }
        Ok((Export { profile, runs }, version))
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
