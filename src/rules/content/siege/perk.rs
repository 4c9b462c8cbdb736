//! Standing changes to a siege's rules, in which artifacts and twists are written.

use super::{DamageKind, GuardianDef, Tier};
use crate::rules::require;
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

/// Perks of one stat add up.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Perk {
    pub stat: PerkStat,
    pub amount: i32,
    #[serde(default)]
    pub of: Whom,
}

/// An amount is a percent unless its stat says otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum PerkStat {
    Damage,
    /// For each hundred coins held, up to the economy's `lens_coins`.
    HeldDamage,
    SkillDamage,
    BossDamage,
    Haste,
    Mana,
    Range,
    /// How long slows and stuns last.
    Control,
    /// Of the coins held as a wave begins, up to the economy's `most_interest`.
    Interest,
    Wages,
    Bounty,
    SummonPrice,
    UpgradePrice,
    LuckyChance,
    /// The chance that a summon brings two.
    Twin,
    HuntRest,
    RaiderHealth,
    RaiderSpeed,
    /// Points.
    RaiderArmour,
    PackSize,
    /// Raiders.
    RaiderLimit,
    /// Seconds.
    BossTime,
}

/// The guardians that a perk helps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Whom {
    #[default]
    All,
    Physical,
    Magic,
    CommonRare,
    Mythic,
}

impl Whom {
    pub fn includes(self, guardian: &GuardianDef) -> bool {
        match self {
            Whom::All => true,
            Whom::Physical => guardian.kind == DamageKind::Physical,
            Whom::Magic => guardian.kind == DamageKind::Magic,
            Whom::CommonRare => guardian.tier <= Tier::Rare,
            Whom::Mythic => guardian.tier.stands_alone(),
        }
    }
}

impl Perk {
    pub fn validate_all(perks: &[Perk]) -> Result<(), String> {
        let sound = |perk: &Perk| perk.amount != 0 && (-90..=1000).contains(&perk.amount);
        require(perks.iter().all(sound), "a perk's amount must be from -90 to 1000, and not 0")
    }
}
