//! A whole profile with its runs, as one file that moves between devices.

use super::format::{self, SaveError};
use super::profile::Profile;
use super::recording::Recording;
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
        require((1..=i32::MAX as u32).contains(&self.id), "a run's id is impossible")?;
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
        let file = File { profile: self.profile.clone(), runs: self.runs.clone(), checkpoints };
        let text = format::seal("export", &file);
        // The history of a very long skirmish must not make a file that no import would take.
        if text.len() > MAX_IMPORT_BYTES {
            return format::seal("export", &File { checkpoints: BTreeMap::new(), ..file });
        }
        text
    }

    /// Returns it with the format version that it was written in. A recording opens as the game that it leads to.
    pub fn from_bytes(bytes: &[u8]) -> Result<(Export, u32), SaveError> {
        if bytes.len() > MAX_IMPORT_BYTES {
            return Err(SaveError::TooLarge);
        }
        let text = decode_text(bytes);
        let (export, version) = match format::open::<File>("export", &text) {
            Err(SaveError::NotASave) => {
                let (recording, version) = format::open::<Recording>(Recording::KIND, &text)?;
                (recording.replay().map(Export::of_game), version)
            }
            opened => opened.map(|(file, version)| (file.unpack(), version))?,
        };
        Ok((export.map_err(SaveError::Damaged)?, version))
    }
}

impl File {
    fn unpack(self) -> Result<Export, String> {
        let File { profile, mut runs, checkpoints } = self;
        profile.validate()?;
        checkpoints.values().flatten().try_for_each(Checkpoint::validate)?;
        for (mode, run) in &mut runs {
            run.validate(*mode)?;
            require(run.id <= profile.runs_started, "a run's id is above runs_started")?;
            run.game.restore_history(|index| checkpoints.get(mode)?.get(index).cloned());
        }
        Ok(Export { profile, runs })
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
