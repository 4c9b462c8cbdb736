//! The state of a siege, less its randomness.

use super::{Command, Field, Raider, Refusal, Side, TICKS_PER_SECOND, percent_of, plan};
use crate::rules::content::Id;
use crate::rules::content::lane::{ECONOMY, RaiderDef, Upgrade, WAVES};
use crate::rules::content::run::BossDef;
use crate::rules::seam::Outcome;
use crate::rules::{refuse_unless, require};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Defeat {
    Overrun,
    Deadline,
}

/// All that the player may know.
#[derive(Clone, Serialize, Deserialize)]
pub struct View {
    pub outcome: Option<Outcome>,
    pub defeat: Option<Defeat>,
    pub waves: u32,
    /// The kind that leads each wave.
    pub lineup: Vec<Id<RaiderDef>>,
    /// Lends the last wave's boss its name and its face.
    pub act_boss: Option<Id<BossDef>>,
    /// Percent of the raiders' tabled health.
    pub(super) toughness: i64,
    pub tick: u32,
    /// From 1.
    pub wave: u32,
    pub(super) wave_tick: u32,
    pub(super) spawned: u32,
    /// Oldest first.
    pub raiders: Vec<Raider>,
    /// By side.
    pub(super) fields: [Field; 2],
}

impl View {
    pub fn field(&self, side: Side) -> &Field {
        &self.fields[side as usize]
    }

    pub fn leader(&self) -> Id<RaiderDef> {
        self.lineup[self.wave as usize - 1]
    }

    pub fn boss(&self) -> Option<&Raider> {
        self.raiders.iter().find(|raider| raider.kind.boss)
    }

    pub fn health_of(&self, kind: Id<RaiderDef>, wave: u32) -> i64 {
        percent_of(percent_of(WAVES.health(wave), self.toughness), kind.health).max(1)
    }

    /// Until the boss's deadline while one lives, or else until the next wave.
    pub fn ticks_left(&self) -> u32 {
        let boss_due = self.leader().boss && self.wave_tick == 0;
        let length = if boss_due || self.boss().is_some() { WAVES.boss_ticks } else { WAVES.wave_ticks };
        length.saturating_sub(self.wave_tick)
    }

    /// Of the hundreds of moves that `check` accepts, it lists only the recommended one.
    pub fn legal(&self) -> Vec<Command> {
        let field = self.field(Side::Player);
        let mut commands = vec![Command::Wait { ticks: TICKS_PER_SECOND }, Command::Summon];
        commands.extend(ECONOMY.lucky_rolls.iter().map(|roll| Command::LuckyRoll { tier: roll.tier }));
        commands.extend(Upgrade::VARIANTS.iter().map(|&upgrade| Command::Upgrade { upgrade }));
        commands.extend(field.stacks().flat_map(|(cell, _)| [Command::Merge { cell }, Command::Sell { cell }]));
        commands.extend(plan::best_move(field));
        commands.retain(|command| self.check(command).is_ok());
        commands
    }

    pub fn check(&self, command: &Command) -> Result<(), Refusal> {
        refuse_unless(self.outcome.is_none(), Refusal::Over)?;
        self.field(Side::Player).check(command)
    }

    pub(super) fn validate(&self) -> Result<(), String> {
        require(self.waves <= WAVES.last_wave() && (1..=self.waves).contains(&self.wave), "the wave is impossible")?;
        let ends_in_boss = self.lineup.last().is_some_and(|kind| kind.boss);
        require(self.lineup.len() == self.waves as usize && ends_in_boss, "the waves' lineup is impossible")?;
        let timely = self.wave_tick <= WAVES.boss_ticks && self.tick <= self.wave * WAVES.boss_ticks;
        require(timely && self.spawned < 1_000_000, "the siege's clock is impossible")?;
        require(self.toughness > 0 && self.raiders.len() < 2 * WAVES.raider_limit, "the raiders are impossible")?;
        self.raiders.iter().try_for_each(Raider::validate)?;
        self.fields.iter().try_for_each(Field::validate)
    }
}
