//! The siege's prices and odds.

use super::Tier;
use serde::{Deserialize, Serialize};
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
    pub first: Price,
    pub step: Price,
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
    /// It sells a guardian to make room.
    pub sells: bool,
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
    pub partner: Habits,
    /// Ticks between the partner's orders.
    pub partner_period: u32,
    /// The computer in the seat of a player who is away.
    pub stand_in: Habits,
    pub stand_in_period: u32,
    /// The coins that one tap gives to a friend.
    pub gift: i64,
}

sheet!(ECONOMY: Economy = "siege/economy.json");

impl Economy {
    pub fn lucky_roll(&self, tier: Tier) -> Option<&LuckyRoll> {
        self.lucky_rolls.iter().find(|roll| roll.tier == tier)
    }

    pub fn top_level(&self, upgrade: Upgrade) -> u32 {
        if upgrade == Upgrade::Odds { self.odds.len() as u32 - 1 } else { self.top_damage_level }
    }
}

/// What a siege pays toward the lobby, and how much the lobby can equip.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sparks {
    pub wave: u32,
    pub mission: u32,
    /// For each wave of a siege that is won.
    pub win: u32,
    /// Percent, added for each rung.
    pub rung: u32,
    /// Percent.
    pub twist: u32,
    pub artifact_slots: usize,
    pub treasure_slots: usize,
}
