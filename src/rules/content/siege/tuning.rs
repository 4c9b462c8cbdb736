//! The siege's prices, odds and pacing.

use super::{GuardianDef, MissionDef, RaiderDef, Tier};
use crate::rules::content::company::WeaponKind;
use crate::rules::content::{Id, Validate};
use crate::rules::require;
use crate::rules::terms::{Act, Difficulty, Mode};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use strum::{IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Price {
    pub coins: i64,
    pub stones: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Upgrade {
    CommonRare,
    Epic,
    Legendary,
    Odds,
}

impl Upgrade {
    /// The damage upgrade that a tier gains from.
    pub fn of(tier: Tier) -> Upgrade {
        match tier {
            Tier::Common | Tier::Rare => Upgrade::CommonRare,
            Tier::Epic => Upgrade::Epic,
            _ => Upgrade::Legendary,
        }
    }
}

/// A price that rises with each purchase.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ladder {
    first: Price,
    step: Price,
}

impl Ladder {
    pub fn after(&self, purchases: u32) -> Price {
        let rung = |first: i64, step: i64| first + step * i64::from(purchases);
        Price { coins: rung(self.first.coins, self.step.coins), stones: rung(self.first.stones, self.step.stones) }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LuckyRoll {
    pub tier: Tier,
    pub chance: i32,
    pub price: Price,
}

/// How a computer player spends.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Habits {
    pub lucky_tier: Tier,
    /// It buys no upgrade beyond this level.
    pub top_level: u32,
    pub buys_odds: bool,
    /// It makes no more Mythics than this.
    pub mythics: usize,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Economy {
    pub summon: Ladder,
    /// For each level, thousandths by tier.
    pub odds: Vec<[u32; 4]>,
    /// In the order of `Upgrade`.
    pub upgrades: [Ladder; 4],
    pub damage_per_level: i64,
    pub top_damage_level: u32,
    pub lucky_rolls: Vec<LuckyRoll>,
    /// By tier.
    pub sales: [Price; 4],
    pub kill: Price,
    pub boss: Price,
    /// Paid as each wave after the first begins.
    pub wages: Ladder,
    /// The caps that keep hoarding one strategy among several.
    pub most_interest: i64,
    pub lens_coins: i64,
    /// How many a match draws.
    pub missions: usize,
    pub sparks: Sparks,
    pub captains: Captains,
    pub partner: Habits,
    /// Ticks between the partner's orders.
    pub partner_period: u32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Captains {
    pub styles: BTreeMap<WeaponKind, Id<GuardianDef>>,
    /// The power that would slay one raider of the wave each second, before SPD.
    pub power_per_raider: i64,
    pub haste_per_speed: i32,
    pub extra_range: i32,
    /// Percent, in the order of `Boost`.
    pub auras: [i32; 3],
}

/// What a siege pays toward the lobby, and how much the lobby can equip.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sparks {
    pub wave: u32,
    pub mission: u32,
    /// For each wave of a siege that is won.
    pub win: u32,
    /// Percent, by difficulty.
    pub difficulties: [u32; 3],
    /// Percent.
    pub twist: u32,
    pub artifact_slots: usize,
    pub treasure_slots: usize,
}

impl Economy {
    pub fn lucky_roll(&self, tier: Tier) -> Option<&LuckyRoll> {
        self.lucky_rolls.iter().find(|roll| roll.tier == tier)
    }

    pub fn top_level(&self, upgrade: Upgrade) -> u32 {
        if upgrade == Upgrade::Odds { self.odds.len() as u32 - 1 } else { self.top_damage_level }
    }
}

impl Validate for Economy {
    fn validate(&self) -> Result<(), String> {
        let whole = |odds: &[u32; 4]| odds.iter().sum::<u32>() == 1000;
        require(!self.odds.is_empty() && self.odds.iter().all(whole), "each level's odds must total 1000")?;
        require(Tier::VARIANTS.iter().all(|tier| !tier.guardians().is_empty()), "a tier has no guardians")?;
        require(self.sales[0].coins < self.summon.first.coins, "a Common must sell for less than a summon costs")?;
        require(self.lucky_roll(self.partner.lucky_tier).is_some(), "the partner's lucky roll does not exist")?;
        require(self.missions <= Id::<MissionDef>::all().count(), "there are too few missions to draw from")?;
        let styled = self.captains.styles.len() == WeaponKind::VARIANTS.len();
        require(styled && self.captains.power_per_raider > 0, "captains need a style for each weapon, and a power")?;
        require(self.partner_period > 0, "the partner's period is zero")
    }
}

/// How a siege opens in an act.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Opening {
    pub purse: Price,
    pub odds_level: u32,
    /// Percent of the raiders' health.
    pub health: i64,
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
    health: Vec<(u32, i64)>,
    pub lantern_road: Opening,
    /// In the order of `Act`.
    acts: [Opening; 6],
    /// These five are percent of the raiders' health. The tree weighs more in one long siege than in a Journey's.
    lantern_difficulties: [i64; 3],
    journey_difficulties: [i64; 3],
    pub elite: i64,
    pub act_boss: i64,
    pub end_of_act: i64,
    /// The percent of health that raiders gain for each siege won, so that kept upgrades do not snowball.
    per_kept_upgrade: i64,
}

impl Waves {
    pub fn opening(&self, act: Act) -> &Opening {
        &self.acts[act as usize]
    }

    pub fn difficulty(&self, mode: Mode, difficulty: Difficulty) -> i64 {
        (if mode == Mode::LanternRoad { self.lantern_difficulties } else { self.journey_difficulties })
            [difficulty as usize]
    }

    /// The percent of health that raiders have gained, after so many upgrades were kept.
    pub fn renown(&self, kept_upgrades: usize) -> i64 {
        self.per_kept_upgrade * kept_upgrades as i64
    }

    pub fn last_wave(&self) -> u32 {
        self.health.last().map_or(0, |point| point.0)
    }

    pub fn health(&self, wave: u32) -> i64 {
        let next = self.health.partition_point(|point| point.0 < wave).clamp(1, self.health.len() - 1);
        let ((from, low), (to, high)) = (self.health[next - 1], self.health[next]);
        low + (high - low) * (i64::from(wave) - i64::from(from)) / i64::from(to - from)
    }
}

impl Validate for Waves {
    fn validate(&self) -> Result<(), String> {
        let rising = self.health.windows(2).all(|pair| pair[0].0 < pair[1].0 && pair[0].1 <= pair[1].1);
        require(rising && matches!(self.health[..], [(1, 1..), _, ..]), "health must rise from wave 1")?;
        require(self.per_kept_upgrade >= 0, "per_kept_upgrade must not be negative")?;
        require(self.last_wave() >= 80, "health must reach wave 80")?;
        require((1..=self.wave_ticks).contains(&self.spawn_ticks), "spawning must fit a wave")?;
        require(self.boss_every > 1 && self.boss_ticks >= self.wave_ticks, "bosses come too often or leave too soon")?;
        require(!self.hunt.quarry.boss && self.hunt.ticks > 0, "the quarry must be no boss, and must stay a while")?;
        let leads = |boss, wave| Id::<RaiderDef>::all().any(|raider| raider.boss == boss && raider.leads_by(wave));
        require(
            leads(false, 1) && leads(true, self.boss_every),
            "no raider leads the first wave, or the first boss's",
        )?;
        let mut openings = self.acts.iter().chain([&self.lantern_road]);
        let sound = |opening: &Opening| opening.health > 0 && (opening.odds_level as usize) < super::ECONOMY.odds.len();
        require(openings.all(sound), "an opening's health or odds level is out of range")
    }
}
