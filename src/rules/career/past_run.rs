//! What History keeps of a finished run.

use crate::rules::content::achievement::AchievementId;
use crate::rules::content::run::{ChallengeId, RegionId};
use crate::rules::content::walker::QuestId;
use crate::rules::setup::Setup;
use crate::rules::terms::{Act, Outcome};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PastRun {
    /// The run's own, which its replay is kept under. A run from before format 5 has 0.
    #[serde(default)]
    pub id: u32,
    pub setup: Setup,
    /// Since 1970.
    pub day: u32,
    pub outcome: Outcome,
    pub act: Act,
    pub region: RegionId,
    pub victories: u16,
    /// A run from before format 5 has none.
    #[serde(default)]
    pub score: Option<u64>,
    #[serde(default)]
    pub laps: u16,
    /// What it brought the Walker.
    pub levels: u32,
    pub quests: Vec<QuestId>,
    #[serde(default)]
    pub news: Vec<News>,
    /// It was a daily or a weekly that had paid before, and brought nothing.
    #[serde(default)]
    pub repeat: bool,
}

/// Something that a run earned or opened.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum News {
    Achievement(AchievementId),
    Challenge(ChallengeId),
    Rung(u8),
}

impl PastRun {
    pub fn is_won(&self) -> bool {
        self.outcome == Outcome::Won
    }
}
