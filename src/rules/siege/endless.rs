//! Past the last wave. The last stretch of the lineup comes round again, so the siege's save does not grow.

use super::numbers::percent_of;
use super::view::{MOST_WAVES, View};
use crate::rules::content::run::LADDER;
use crate::rules::content::siege::WAVES;
use crate::rules::terms::Outcome;

/// A boss has many times this, and that must still fit.
const MOST_HEALTH: i64 = 1_000_000_000_000;

impl View {
    /// As many as the siege was set up with.
    pub fn listed_waves(&self) -> u32 {
        self.lineup.len() as u32
    }

    /// Where in the lineup a wave is.
    pub(super) fn place_of(&self, wave: u32) -> usize {
        let (listed, round) = (self.listed_waves(), WAVES.boss_every);
        (if wave <= listed { wave - 1 } else { listed - round + (wave - listed - 1) % round }) as usize
    }

    pub(super) fn tabled_health(&self, wave: u32) -> i64 {
        let last = WAVES.health(wave.min(self.listed_waves()));
        (self.listed_waves()..wave).fold(last, |health, _| percent_of(health, LADDER.wave_percent).min(MOST_HEALTH))
    }

    /// How many times it has gone on past a last wave.
    pub fn laps(&self) -> u32 {
        (self.waves - self.listed_waves()) / WAVES.boss_every
    }

    /// Those that were held past the listed ones.
    pub fn waves_beyond(&self) -> u32 {
        (self.wave - 1).saturating_sub(self.listed_waves())
    }

    /// Whatever comes after the listed waves, a siege that held them stays won.
    pub fn is_won(&self) -> bool {
        self.outcome == Some(Outcome::Won) || self.laps() > 0
    }

    pub(super) fn goes_on(&self) -> bool {
        self.endless && self.waves + WAVES.boss_every <= MOST_WAVES
    }
}
