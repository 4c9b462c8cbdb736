//! One player's half of a siege: the cells, the purse and the upgrades.

use super::raider::DAMAGE;
use super::road::CELLS;
use super::{Aim, Captain, Command, Mission, Refusal, percent_of};
use crate::rules::content::Id;
use crate::rules::content::siege::{ECONOMY, GuardianDef, Perk, Price, Stat, Tally, Tier, TreasureDef, Upgrade};
use crate::rules::{MOST_COUNT, RETUNING, are_counts, modifier, refuse_unless, require};
use serde::{Deserialize, Serialize};
use strum::{EnumCount, VariantArray};

pub const FULL_STACK: i32 = 3;
/// Mana and attack charge are counted in thousandths of a point and hundredths of a tick.
pub(super) const MANA_POINT: i32 = 1000;
pub(super) const CHARGE_TICK: i32 = 100;

/// Identical guardians in one cell. They take turns, so three attack and cast three times as often as one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stack {
    pub guardian: Id<GuardianDef>,
    pub count: i32,
    pub aim: Aim,
    /// Ticks until it acts again.
    pub dazed: i32,
    /// Casts or kills toward its evolution.
    pub(super) deeds: i64,
    pub(super) charge: i32,
    pub(super) mana: i32,
}

impl Stack {
    pub(super) fn empty(guardian: Id<GuardianDef>) -> Stack {
        Stack { guardian, count: 0, aim: Aim::Bosses, dazed: 0, deeds: 0, charge: 0, mana: 0 }
    }

    pub(super) fn has_room(&self) -> bool {
        self.count < if self.guardian.tier.stands_alone() { 1 } else { FULL_STACK }
    }

    pub fn mana_percent(&self) -> i32 {
        self.mana / (self.guardian.mana * MANA_POINT / 100)
    }

    pub fn can_merge(&self) -> bool {
        self.count == FULL_STACK && self.guardian.tier.merged().is_some()
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Field {
    pub cells: [Option<Stack>; CELLS],
    pub purse: Price,
    pub summons: u32,
    /// Purchases of each `Upgrade`.
    levels: [u32; 4],
    /// A won siege keeps one level of it for the rest of a Journey.
    pub last_upgrade: Option<Upgrade>,
    /// The damage done by each kind of guardian.
    pub dealt: Vec<(Id<GuardianDef>, i64)>,
    /// The Mythics that it may make, and the one that it is working toward.
    pub recipes: Vec<Id<GuardianDef>>,
    pub tracked: Option<Id<GuardianDef>>,
    pub perks: Vec<Perk>,
    pub treasures: Vec<Id<TreasureDef>>,
    pub captains: Vec<Captain>,
    pub missions: Vec<Mission>,
    pub(super) tallies: [i64; Tally::COUNT],
}

impl Field {
    pub(super) fn new(purse: Price, odds_level: u32) -> Field {
        Field {
            cells: [None; CELLS],
            purse,
            summons: 0,
            levels: [0, 0, 0, odds_level],
            last_upgrade: None,
            dealt: Vec::new(),
            recipes: Tier::Mythic.guardians(),
            tracked: None,
            perks: Vec::new(),
            treasures: Vec::new(),
            captains: Vec::new(),
            missions: Vec::new(),
            tallies: [0; Tally::COUNT],
        }
    }

    pub fn stack(&self, cell: usize) -> Option<Stack> {
        *self.cells.get(cell)?
    }

    pub fn stacks(&self) -> impl Iterator<Item = (usize, Stack)> + '_ {
        self.cells.iter().enumerate().filter_map(|(cell, stack)| Some((cell, (*stack)?)))
    }

    pub fn level(&self, upgrade: Upgrade) -> u32 {
        self.levels[upgrade as usize]
    }

    pub fn summon_price(&self) -> Price {
        self.priced(Stat::SummonPrice, ECONOMY.summon.after(self.summons))
    }

    /// With its coins changed by a perk.
    pub fn priced(&self, stat: Stat, price: Price) -> Price {
        Price { coins: modifier::repriced(price.coins, self.perk(stat)), ..price }
    }

    /// At most half of a summon, or of the stones that lucky rolls spend on one of its tier. A stone cannot be halved.
    pub fn sale_price(&self, tier: Tier) -> Price {
        let listed = ECONOMY.sales.get(tier as usize).copied().unwrap_or_default();
        let roll = ECONOMY.lucky_roll(tier).map_or(0, |roll| roll.price.stones);
        let rolled = roll * 100 / i64::from(self.lucky_chance(tier).max(1));
        Price { coins: listed.coins.min(self.summon_price().coins / 2), stones: listed.stones.min((rolled / 2).max(1)) }
    }

    /// Percent.
    pub fn lucky_chance(&self, tier: Tier) -> i32 {
        ECONOMY.lucky_roll(tier).map_or(0, |roll| self.scaled(Stat::LuckyChance, roll.chance.into()).min(100) as i32)
    }

    /// What the coins held now would add to the next wave's wages.
    pub fn interest(&self) -> i64 {
        percent_of(self.purse.coins, self.perk(Stat::Interest).into()).clamp(0, ECONOMY.most_interest)
    }

    /// `None` at the top level.
    pub fn upgrade_price(&self, upgrade: Upgrade) -> Option<Price> {
        let level = self.level(upgrade);
        (level < ECONOMY.top_level(upgrade))
            .then(|| self.priced(Stat::UpgradePrice, ECONOMY.upgrades[upgrade as usize].after(level)))
    }

    /// Thousandths by tier.
    pub fn odds(&self) -> [u32; 4] {
        ECONOMY.odds[self.level(Upgrade::Odds) as usize]
    }

    pub fn next_odds(&self) -> Option<[u32; 4]> {
        ECONOMY.odds.get(self.level(Upgrade::Odds) as usize + 1).copied()
    }

    pub fn total_dealt(&self) -> i64 {
        let captains = self.captains.iter().map(|captain| captain.dealt);
        self.dealt.iter().map(|entry| entry.1).chain(captains).fold(0, i64::saturating_add)
    }

    /// All but a hunt, which depends on the road.
    pub fn check(&self, command: &Command) -> Result<(), Refusal> {
        let stack = |cell| self.stack(cell).ok_or(Refusal::NoGuardian);
        let room = || refuse_unless(self.cells.contains(&None), Refusal::FieldFull);
        match *command {
            Command::Wait { ticks } => refuse_unless((1..=600).contains(&ticks), Refusal::BadWait),
            Command::Summon => room().and(self.afford(self.summon_price())),
            Command::LuckyRoll { tier } => {
                room().and(self.afford(ECONOMY.lucky_roll(tier).ok_or(Refusal::NoSuchRoll)?.price))
            }
            Command::Merge { cell } => {
                stack(cell)?.guardian.tier.merged().ok_or(Refusal::TopTier)?;
                refuse_unless(stack(cell)?.can_merge(), Refusal::NeedThree)
            }
            Command::Sell { cell } => refuse_unless(!stack(cell)?.guardian.tier.stands_alone(), Refusal::NotForSale),
            Command::Aim { cell, aim } => refuse_unless(stack(cell)?.aim != aim, Refusal::Unchanged),
            Command::Track { guardian } => {
                refuse_unless(self.recipes.contains(&guardian), Refusal::LockedRecipe)?;
                refuse_unless(self.tracked != Some(guardian), Refusal::Unchanged)
            }
            Command::Craft => self.check_craft(),
            Command::Evolve { cell } => self.check_evolution(stack(cell)?),
            Command::Hunt => Ok(()),
            Command::Move { from, to } => stack(from).and(refuse_unless(to < CELLS && to != from, Refusal::BadCell)),
            Command::Upgrade { upgrade } => self.afford(self.upgrade_price(upgrade).ok_or(Refusal::TopLevel)?),
        }
    }

    fn afford(&self, price: Price) -> Result<(), Refusal> {
        refuse_unless(self.purse.coins >= price.coins, Refusal::NoCoins)?;
        refuse_unless(self.purse.stones >= price.stones, Refusal::NoStones)
    }

    pub(super) fn pay(&mut self, price: Price) {
        self.earn(Price { coins: -price.coins, stones: -price.stones });
    }

    pub(super) fn earn(&mut self, price: Price) {
        self.purse.coins = self.purse.coins.saturating_add(price.coins).min(MOST_COUNT.into());
        self.purse.stones = self.purse.stones.saturating_add(price.stones).min(MOST_COUNT.into());
    }

    pub(super) fn buy(&mut self, upgrade: Upgrade) {
        self.pay(self.upgrade_price(upgrade).expect("the upgrade was checked"));
        self.grant(upgrade);
        self.last_upgrade = Some(upgrade);
    }

    pub(super) fn grant(&mut self, upgrade: Upgrade) {
        self.levels[upgrade as usize] = (self.level(upgrade) + 1).min(ECONOMY.top_level(upgrade));
    }

    pub(super) fn record(&mut self, guardian: Id<GuardianDef>, damage: i64) {
        match self.dealt.iter_mut().find(|entry| entry.0 == guardian) {
            Some(entry) => entry.1 = entry.1.saturating_add(damage),
            None => self.dealt.push((guardian, damage)),
        }
    }

    pub(super) fn validate(&self) -> Result<(), String> {
        let sound = |(_, Stack { guardian, count, charge, mana, dazed, deeds, .. }): (usize, Stack)| {
            (1..=if guardian.tier.stands_alone() { 1 } else { FULL_STACK }).contains(&count)
                && are_counts(&[dazed.into(), deeds])
                && (0..=guardian.period * CHARGE_TICK * i32::from(RETUNING)).contains(&charge)
                && (0..=guardian.mana * MANA_POINT * i32::from(RETUNING)).contains(&mana)
        };
        require(self.stacks().all(sound), "a stack of guardians is impossible")?;
        require(are_counts(&[self.purse.coins, self.purse.stones]), "a siege purse is in debt or beyond counting")?;
        require(
            self.summons < 1_000_000 && self.dealt.iter().all(|entry| DAMAGE.contains(&entry.1)),
            "a tally is impossible",
        )?;
        require(are_counts(&self.tallies), "a tally is impossible")?;
        let known = self.tracked.is_none_or(|mythic| self.recipes.contains(&mythic));
        require(known && self.recipes.iter().all(|mythic| mythic.tier == Tier::Mythic), "a recipe is impossible")?;
        require(self.perks.len() < 500, "a field has too many perks").and(Perk::validate_all(&self.perks))?;
        require(self.captains.len() <= super::captain::POSTS, "there are too many captains")?;
        self.captains.iter().try_for_each(Captain::validate)?;
        let reachable = |&upgrade: &Upgrade| self.level(upgrade) <= ECONOMY.top_level(upgrade);
        require(Upgrade::VARIANTS.iter().all(reachable), "an upgrade is past its top level")
    }
}
