//! The siege's pacing, and how its raiders grow.

use super::{GuardianDef, Ladder, Price, RaiderDef};
use crate::rules::content::table::Id;
use crate::rules::terms::Act;
use serde::Deserialize;

/// How a siege opens in an act.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Opening {
    pub purse: Price,
    pub odds_level: u32,
    /// Percent of the raiders' health.
    pub health: i64,
}

/// The written siege that ends the prologue.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Prologue {
    pub opening: Opening,
    /// The leader of each wave.
    pub lineup: Vec<Id<RaiderDef>>,
    /// What the host's first summons bring.
    pub summons: Vec<Id<GuardianDef>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hunt {
    pub quarry: Id<RaiderDef>,
    pub from_wave: u32,
    /// How long the quarry stays, and how long after it has gone the next hunt opens.
    pub ticks: u32,
    pub rest: u32,
    /// Percent of health that the quarry gains for each hunt won.
    pub growth: i64,
    pub reward: Ladder,
}

/// What Lantern Road asks of two players.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TwoSeats {
    /// Percent of the raiders' health.
    pub health: i64,
    /// One wave in so many is led by one of `leaders`, which neither field can hold alone.
    pub shared_every: u32,
    pub leaders: Vec<Id<RaiderDef>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Waves {
    pub wave_ticks: u32,
    /// A wave's raiders enter over its first so many ticks.
    pub spawn_ticks: u32,
    pub boss_every: u32,
    pub boss_ticks: u32,
    /// How long a boss's marks show before it strikes.
    pub warning_ticks: u32,
    pub hunt: Hunt,
    /// The siege is lost with this many raiders alive.
    pub raider_limit: usize,
    /// Pairs of a wave and a raider's health in it; the waves between are interpolated.
    pub(in crate::rules::content) health: Vec<(u32, i64)>,
    pub lantern_road: Opening,
    pub two_seats: TwoSeats,
    pub prologue: Prologue,
    /// In the order of `Act`.
    acts: [Opening; 6],
    /// The percent of health that a hardship of 100 adds to raiders.
    pub hardship: i64,
    /// The percent of health that raiders have on Short Road, whose company holds no ground yet.
    pub short_road: i64,
    /// These three are percent of the raiders' health.
    pub elite: i64,
    pub act_boss: i64,
    pub end_of_act: i64,
}

sheet!(WAVES: Waves = "siege/waves.json");

impl Waves {
    pub fn opening(&self, act: Act) -> &Opening {
        &self.acts[act as usize]
    }

    /// Of the sieges that have missions, and so not the prologue's.
    pub fn openings(&self) -> impl Iterator<Item = &Opening> {
        self.acts.iter().chain([&self.lantern_road])
    }

    pub fn last_wave(&self) -> u32 {
        self.health.last().map_or(0, |point| point.0)
    }

    pub fn health(&self, wave: u32) -> i64 {
        let next = self.health.partition_point(|point| point.0 < wave).clamp(1, self.health.len() - 1);
        let (from, low) = self.health[next - 1];
        let (to, high) = self.health[next];
        low + (high - low) * (i64::from(wave) - i64::from(from)) / i64::from(to - from)
    }
}
