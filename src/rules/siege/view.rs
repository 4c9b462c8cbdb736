//! The state of a siege, less its randomness.

use super::{Command, Field, Mark, Raider, Refusal, TICKS_PER_SECOND, percent_of, placing, road};
use crate::rules::content::Id;
use crate::rules::content::run::BossDef;
use crate::rules::content::siege::{ECONOMY, PetDef, RaiderDef, Stat, TwistDef, Upgrade, WAVES};
use crate::rules::terms::Outcome;
use crate::rules::terms::Seat;
use crate::rules::{RETUNING, refuse_unless, require};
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
    /// Percent of their tabled damage that captains deal: it rises by act, as raiders' health does.
    pub(super) captain_scale: i64,
    /// The road has been half full.
    pub(super) crowded: bool,
    /// The most raiders alive in each wave so far.
    pub crowds: Vec<u16>,
    pub tick: u32,
    /// From 1.
    pub wave: u32,
    pub(super) wave_tick: u32,
    pub(super) spawned: u32,
    /// Oldest first.
    pub raiders: Vec<Raider>,
    pub pet: Option<Id<PetDef>>,
    /// Its perks are in both fields.
    pub twist: Option<Id<TwistDef>>,
    /// The cells that the boss is about to strike.
    pub marks: Vec<Mark>,
    /// The tick at which the quarry escapes, or the next hunt opens.
    pub(super) hunt_turns_at: u32,
    /// Percent of the tabled sparks.
    pub(super) spark_rate: u32,
    /// By side. The player's perks are the ones that act on the road.
    pub(super) fields: [Field; 2],
}

impl View {
    pub fn field(&self, side: Seat) -> &Field {
        &self.fields[side as usize]
    }

    pub fn leader(&self) -> Id<RaiderDef> {
        self.lineup[self.wave as usize - 1]
    }

    pub fn boss(&self) -> Option<&Raider> {
        self.raiders.iter().find(|raider| raider.kind.boss)
    }

    pub fn health_of(&self, kind: Id<RaiderDef>, wave: u32) -> i64 {
        let health = percent_of(percent_of(WAVES.health(wave), self.toughness), kind.health);
        if kind.is_great() { health } else { self.field(Seat::Player).scaled(Stat::RaiderHealth, health) }.max(1)
    }

    pub fn armour_of(&self, kind: Id<RaiderDef>) -> i32 {
        (kind.armour + self.field(Seat::Player).perk(Stat::RaiderArmour)).max(0)
    }

    /// The siege is lost with this many raiders alive.
    pub fn raider_limit(&self) -> usize {
        WAVES.raider_limit.saturating_add_signed(self.field(Seat::Player).perk(Stat::RaiderLimit) as isize)
    }

    pub fn boss_ticks(&self) -> u32 {
        let extra = self.field(Seat::Player).perk(Stat::BossTime) * TICKS_PER_SECOND as i32;
        WAVES.boss_ticks.saturating_add_signed(extra).max(WAVES.wave_ticks)
    }

    /// What a win keeps for the rest of a Journey.
    pub fn kept_upgrade(&self) -> Upgrade {
        self.field(Seat::Player).last_upgrade.unwrap_or(Upgrade::Odds)
    }

    /// What the siege has earned for the lobby so far.
    pub fn sparks(&self) -> u32 {
        let (rates, won) = (&ECONOMY.sparks, u32::from(self.outcome == Some(Outcome::Won)));
        let missions = self.field(Seat::Player).missions_done() as u32;
        ((self.wave - 1 + won) * rates.wave + missions * rates.mission + won * self.waves * rates.win) * self.spark_rate
            / 100
    }

    /// Until the boss's deadline while one lives, or else until the next wave.
    pub fn ticks_left(&self) -> u32 {
        let boss_due = self.leader().boss && self.wave_tick == 0;
        let length = if boss_due || self.boss().is_some() { self.boss_ticks() } else { WAVES.wave_ticks };
        length.saturating_sub(self.wave_tick)
    }

    /// Of the hundreds of moves that `check` accepts, it lists only the recommended one, and of a stack's aims the next.
    pub fn legal(&self) -> Vec<Command> {
        let field = self.field(Seat::Player);
        let mut commands =
            vec![Command::Wait { ticks: TICKS_PER_SECOND }, Command::Summon, Command::Craft, Command::Hunt];
        commands.extend(ECONOMY.lucky_rolls.iter().map(|roll| Command::LuckyRoll { tier: roll.tier }));
        commands.extend(Upgrade::VARIANTS.iter().map(|&upgrade| Command::Upgrade { upgrade }));
        for (cell, stack) in field.stacks() {
            let aim = Command::Aim { cell, aim: stack.aim.next() };
            commands.extend([Command::Merge { cell }, Command::Sell { cell }, Command::Evolve { cell }, aim]);
        }
        commands.extend(field.recipes.iter().map(|&guardian| Command::Track { guardian }));
        commands.extend(placing::best_move(self, Seat::Player));
        commands.retain(|command| self.check(command).is_ok());
        commands
    }

    pub fn check(&self, command: &Command) -> Result<(), Refusal> {
        self.check_for(Seat::Player, command)
    }

    pub fn check_for(&self, seat: Seat, command: &Command) -> Result<(), Refusal> {
        refuse_unless(self.outcome.is_none(), Refusal::Over)?;
        refuse_unless(*command != Command::Hunt || self.can_hunt(), Refusal::NoQuarry)?;
        self.field(seat).check(command)
    }

    pub(super) fn validate(&self) -> Result<(), String> {
        self.fields.iter().try_for_each(Field::validate)?;
        require(self.waves <= WAVES.last_wave() && (1..=self.waves).contains(&self.wave), "the wave is impossible")?;
        let ends_in_boss = self.lineup.last().is_some_and(|kind| kind.boss);
        require(self.lineup.len() == self.waves as usize && ends_in_boss, "the waves' lineup is impossible")?;
        let longest_wave = self.boss_ticks() * u32::from(RETUNING);
        let timely = self.wave_tick <= longest_wave && self.tick <= self.wave * longest_wave;
        require(timely && self.spawned.max(self.hunt_turns_at) < 1_000_000, "the siege's clock is impossible")?;
        require(
            (1..1_000_000_000).contains(&self.toughness)
                && self.raiders.len() < self.raider_limit() * usize::from(RETUNING),
            "the raiders are impossible",
        )?;
        require(self.marks.iter().all(|mark| mark.cell < road::CELLS), "a mark is off the field")?;
        require((1..100_000).contains(&self.captain_scale), "the captains' scale is impossible")?;
        require(self.spark_rate < 1000, "the rate of sparks is impossible")?;
        self.raiders.iter().try_for_each(Raider::validate)
    }
}
