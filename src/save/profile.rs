//! One player's slot, but for the runs in progress.

use super::lessons::Lessons;
use crate::rules::career::Career;
use crate::rules::content::company::PersonId;
use crate::rules::require;
use crate::rules::setup::Setup;
use crate::rules::terms::Mode;
use crate::text::Language;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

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
    pub lessons: Lessons,
    pub career: Career,
    /// Oldest first.
    #[serde(default)]
    pub replays: Vec<KeptReplay>,
    /// From the last link in each mode that carried a friend's score.
    #[serde(default)]
    pub rivals: BTreeMap<Mode, Rival>,
}

/// The replays of a slot take no more than this between them.
pub const MOST_REPLAY_BYTES: usize = 3 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KeptReplay {
    pub run_id: u32,
    pub rules: u32,
    pub bytes: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rival {
    pub seed: u32,
    pub score: u64,
}

impl Profile {
    pub fn score_to_beat(&self, setup: Setup) -> Option<u64> {
        self.rivals.get(&setup.mode).filter(|rival| rival.seed == setup.seed).map(|rival| rival.score)
    }

    pub(super) fn replay_bytes(&self) -> usize {
        self.replays.iter().fold(0, |sum, kept| sum.saturating_add(kept.bytes))
    }

    pub(super) fn validate(&self) -> Result<(), String> {
        require(Settings::TEXT_PERCENTS.contains(&self.settings.text_percent), "text_percent is not 100, 125 or 150")?;
        require(Settings::PACE_PERCENTS.contains(&self.settings.pace_percent), "pace_percent is not 100, 200 or 400")?;
        require([1, 2, 4].contains(&self.settings.siege_speed), "siege_speed is not 1, 2 or 4")?;
        require(self.settings.music_percent.max(self.settings.effects_percent) <= 100, "a volume is over 100")?;
        require(self.runs_started < i32::MAX as u32, "runs_started is too large")?;
        require(self.replays.len() <= 10_000, "there are too many replays")?;
        self.career.validate(self.runs_started)
    }
}
