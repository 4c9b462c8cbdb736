//! The state of a siege, less its randomness.

use super::fixture::Surroundings;
use super::numbers::{TICKS_PER_SECOND, percent_of};
use super::road::{self, HOST};
use super::{Captain, Defeat, Field, Patch, Raider};
use crate::rules::content::Id;
use crate::rules::content::roadside::CAPTAINS;
use crate::rules::content::run::{AffixId, BossDef, LieutenantId, PowerId};
use crate::rules::content::siege::{
    Assault, ECONOMY, GuardianDef, PerkStat, PetDef, PetTrick, Price, RaiderDef, Tally, TwistDef, WAVES,
};
use crate::rules::terms::{Outcome, Seat};
use crate::rules::{RETUNING, require};
use serde::{Deserialize, Serialize};

/// Far past any field's strength. The siege ends here, so that its clock stays within a save's limits.
pub(super) const MOST_WAVES: u32 = 400;

const MOST_PATCHES: usize = 500;

/// A cell that the boss is about to strike.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mark {
    #[serde(rename = "side")]
    pub seat: Seat,
    pub cell: usize,
    /// Who stood there when it was marked.
    pub guardian: Id<GuardianDef>,
}

/// What the second person brings, beside what is in their field.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Guest {
    pub pet: Option<Id<PetDef>>,
    pub spark_rate: u32,
}

/// All that either seat may know.
#[derive(Clone, Serialize, Deserialize)]
pub struct View {
    pub outcome: Option<Outcome>,
    pub defeat: Option<Defeat>,
    /// An endless siege adds to them as each last one is held.
    pub waves: u32,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub endless: bool,
    /// The kind that leads each wave.
    pub lineup: Vec<Id<RaiderDef>>,
    /// The affix that some of each wave have. It is empty if no wave has one.
    #[serde(default)]
    pub(super) affixes: Vec<Option<AffixId>>,
    /// Lends the last wave's boss its name and its face.
    pub act_boss: Option<Id<BossDef>>,
    /// Does the same in an elite siege.
    #[serde(default)]
    pub lieutenant: Option<LieutenantId>,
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
    /// Oldest first, and so in the order of their ids.
    pub raiders: Vec<Raider>,
    /// The host's.
    pub pet: Option<Id<PetDef>>,
    /// Its perks are in both fields.
    pub twist: Option<Id<TwistDef>>,
    /// The cells that the boss is about to strike.
    pub marks: Vec<Mark>,
    /// The tick at which the quarry escapes, or the next hunt opens.
    pub(super) hunt_turns_at: u32,
    /// Who called the hunt that is under way, unless it was the host.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) guest_hunter: Option<Seat>,
    /// Percent of the tabled sparks.
    pub(super) spark_rate: u32,
    #[serde(default)]
    pub surroundings: Surroundings,
    /// The hazards that will pass.
    #[serde(default)]
    pub patches: Vec<Patch>,
    #[serde(default)]
    pub powers: Vec<PowerId>,
    /// Ticks that have been added to this wave.
    #[serde(default)]
    pub(super) respite: u32,
    /// Every pencil gains a charge once in so many waves.
    #[serde(default)]
    pub waves_per_charge: Option<u32>,
    #[serde(default)]
    pub prologue: bool,
    /// A person has the partner's seat.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) guest: Option<Guest>,
    /// By seat.
    pub(super) fields: [Field; 2],
}

impl View {
    pub fn field(&self, seat: Seat) -> &Field {
        &self.fields[seat as usize]
    }

    /// The field that has the captains, and that a boss's powers strike at.
    pub fn host_field(&self) -> &Field {
        self.field(HOST)
    }

    /// A new siege waits for a seat's first guardian, for as long as there are coins to summon one.
    pub fn has_begun(&self, seat: Seat) -> bool {
        let field = self.field(seat);
        let can_summon = field.has_room() && field.afford(field.summon_price()).is_ok() && self.outcome.is_none();
        self.tick > 0 || field.summons > 0 || field.stacks().next().is_some() || !can_summon
    }

    /// The kind that leads this wave.
    pub fn leader(&self) -> Id<RaiderDef> {
        self.leader_of(self.wave)
    }

    pub fn leader_of(&self, wave: u32) -> Id<RaiderDef> {
        self.lineup[self.place_of(wave)]
    }

    pub fn raider(&self, id: u32) -> Option<&Raider> {
        Some(&self.raiders[self.raider_index(id)?])
    }

    pub(super) fn raider_index(&self, id: u32) -> Option<usize> {
        self.raiders.binary_search_by_key(&id, |raider| raider.id).ok()
    }

    pub fn boss(&self) -> Option<&Raider> {
        self.raiders.iter().find(|raider| raider.kind.boss)
    }

    /// Of a raider of no particular kind, in this wave.
    pub fn usual_health(&self) -> i64 {
        percent_of(self.tabled_health(self.wave), self.toughness)
    }

    pub fn health_of(&self, kind: Id<RaiderDef>, wave: u32) -> i64 {
        let health = percent_of(percent_of(self.tabled_health(wave), self.toughness), kind.health);
        if kind.is_great() { health } else { self.scaled_on_road(PerkStat::RaiderHealth, health) }.max(1)
    }

    pub fn armour_of(&self, kind: Id<RaiderDef>) -> i32 {
        (kind.armour + self.road_perk(PerkStat::RaiderArmour)).max(0)
    }

    pub fn speed_of(&self, kind: Id<RaiderDef>) -> i32 {
        self.scaled_on_road(PerkStat::RaiderSpeed, kind.speed.into()) as i32
    }

    /// One hit, before armour. It keeps pace with the waves, so that a captain matters from the first to the last.
    pub fn captain_damage(&self, captain: &Captain) -> i64 {
        let each_second = percent_of(WAVES.health(self.wave), self.captain_scale).saturating_mul(captain.power) / 100;
        let hit = each_second.saturating_mul(captain.style.period.into()) / (10 * CAPTAINS.power_per_raider);
        percent_of(hit, captain.style.attack.power).max(1)
    }

    /// The siege is lost with this many raiders alive.
    pub fn raider_limit(&self) -> usize {
        WAVES.raider_limit.saturating_add_signed(self.road_perk(PerkStat::RaiderLimit) as isize)
    }

    pub fn boss_ticks(&self) -> u32 {
        let extra = self.road_perk(PerkStat::BossTime) * TICKS_PER_SECOND as i32;
        self.hurried(WAVES.boss_ticks.saturating_add_signed(extra).max(WAVES.wave_ticks))
    }

    /// What the siege has earned for the lobby so far.
    pub fn sparks(&self, seat: Seat) -> u32 {
        let rates = &ECONOMY.sparks;
        let won = u32::from(self.is_won());
        let missions = self.field(seat).missions_done() as u32;
        ((self.wave - 1 + won) * rates.wave + missions * rates.mission + won * self.listed_waves() * rates.win)
            * self.spark_rate_of(seat)
            / 100
    }

    /// Until the boss's deadline while one lives, or else until the next wave.
    pub fn ticks_left(&self) -> u32 {
        let boss_due = self.leader().boss && self.wave_tick == 0;
        let length = if boss_due || self.boss().is_some() { self.boss_ticks() } else { self.hurried(WAVES.wave_ticks) };
        (length + self.respite).saturating_sub(self.wave_tick)
    }

    pub fn assault(&self) -> Option<Assault> {
        self.boss()?.kind.assault
    }

    /// Until the marked cells are struck.
    pub fn ticks_to_assault(&self) -> Option<u32> {
        self.assault().map(|assault| assault.period - self.wave_tick % assault.period)
    }

    pub fn is_marked(&self, seat: Seat, cell: usize) -> bool {
        self.marks.iter().any(|mark| (mark.seat, mark.cell) == (seat, cell))
    }

    pub fn ticks_to_trick(&self, seat: Seat) -> Option<u32> {
        self.pet_of(seat).map(|pet| pet.period - self.tick % pet.period)
    }

    /// Where in `raiders` those are that a pet's trick falls on.
    pub fn trick_targets(&self, trick: PetTrick) -> Vec<usize> {
        let all = 0..self.raiders.len();
        let lesser = all.clone().filter(|&index| !self.raiders[index].kind.is_great());
        match trick {
            PetTrick::Fetch(_) | PetTrick::Summon | PetTrick::Mana(_) => Vec::new(),
            PetTrick::Bite(_) => lesser.take(1).collect(),
            PetTrick::Scorch(_) => lesser.collect(),
            PetTrick::Slow { .. } | PetTrick::Sunder { .. } => all.collect(),
        }
    }

    pub fn quarry(&self) -> Option<&Raider> {
        self.raiders.iter().find(|raider| raider.kind.is_quarry())
    }

    /// Until the quarry escapes while one is out, or else until the next hunt opens.
    pub fn hunt_ticks(&self) -> u32 {
        self.hunt_turns_at.saturating_sub(self.tick)
    }

    pub fn can_hunt(&self) -> bool {
        self.hunt_ticks() == 0 && self.quarry().is_none()
    }

    /// The seat that called the quarry, while one is out.
    pub fn hunter(&self) -> Seat {
        self.guest_hunter.unwrap_or(HOST)
    }

    fn hunts_won(&self, seat: Seat) -> i64 {
        self.field(seat).tallies[Tally::Hunts as usize]
    }

    /// For a seat's next won hunt.
    pub fn hunt_reward(&self, seat: Seat) -> Price {
        WAVES.hunt.reward.after(self.hunts_won(seat) as u32)
    }

    /// Of the quarry that a seat would call now.
    pub fn quarry_health(&self, seat: Seat) -> i64 {
        percent_of(self.health_of(WAVES.hunt.quarry, self.wave), 100 + WAVES.hunt.growth * self.hunts_won(seat))
    }

    pub(super) fn quarry_is_escaping(&self) -> bool {
        self.hunt_ticks() == 0 && self.quarry().is_some()
    }

    pub(super) fn validate(&self) -> Result<(), String> {
        self.fields.iter().try_for_each(Field::validate)?;
        let most = if self.endless { MOST_WAVES } else { self.listed_waves() };
        require(self.waves <= most && (1..=self.waves).contains(&self.wave), "the wave is impossible")?;
        let ends_in_boss = self.lineup.last().is_some_and(|kind| kind.boss);
        let is_listed = self.listed_waves() <= self.waves.min(WAVES.last_wave());
        let can_go_round = !self.endless || self.listed_waves() >= WAVES.boss_every;
        require(is_listed && can_go_round && ends_in_boss, "the waves' lineup is impossible")?;
        let longest_wave = self.boss_ticks() * u32::from(RETUNING);
        let timely = self.wave_tick <= longest_wave && self.tick <= self.wave * longest_wave;
        require(timely && self.spawned.max(self.hunt_turns_at) < 1_000_000, "the siege's clock is impossible")?;
        // Events name a raider by its id, so no two may ever share one.
        let numbered = self.raiders.is_sorted_by(|older, newer| older.id < newer.id)
            && self.raiders.last().is_none_or(|newest| newest.id < self.spawned);
        require(
            numbered
                && (1..1_000_000_000).contains(&self.toughness)
                && self.raiders.len() < self.raider_limit() * usize::from(RETUNING),
            "the raiders are impossible",
        )?;
        require(self.marks.iter().all(|mark| mark.cell < road::CELLS), "a mark is off the field")?;
        require((1..100_000).contains(&self.captain_scale), "the captains' scale is impossible")?;
        self.surroundings.validate()?;
        let is_sound = |patch: &Patch| patch.stretch.exists() && patch.hazard.is_sound();
        let is_paced = self.respite < longest_wave && self.waves_per_charge != Some(0);
        let are_few = self.patches.len() < MOST_PATCHES && self.powers.len() <= PowerId::all().count();
        require(self.patches.iter().all(is_sound) && is_paced && are_few, "the siege's road is impossible")?;
        require(self.seats().all(|seat| self.spark_rate_of(seat) < 1000), "the rate of sparks is impossible")?;
        self.raiders.iter().try_for_each(Raider::validate)
    }
}
