//! One player's half of a siege: the cells, the purse and the upgrades.

use super::road::{self, CELLS};
use super::{Command, Refusal, percent_of};
use crate::rules::content::Id;
use crate::rules::content::lane::{Boost, ECONOMY, GuardianDef, Price, Strike, Upgrade};
use crate::rules::{refuse_unless, require};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

pub const FULL_STACK: i32 = 3;
/// Mana and attack charge are counted in thousandths of a point and hundredths of a tick.
pub(super) const MANA_POINT: i32 = 1000;
pub(super) const CHARGE_TICK: i32 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    Player,
    Partner,
}

impl Side {
    pub const BOTH: [Side; 2] = [Side::Player, Side::Partner];
}

/// Identical guardians in one cell. They take turns, so three attack and cast three times as often as one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stack {
    pub guardian: Id<GuardianDef>,
    pub count: i32,
    pub(super) charge: i32,
    pub(super) mana: i32,
}

impl Stack {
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
    /// The damage done by each kind of guardian.
    pub dealt: Vec<(Id<GuardianDef>, i64)>,
}

impl Field {
    pub(super) fn new(purse: Price, odds_level: u32) -> Field {
        Field { cells: [None; CELLS], purse, summons: 0, levels: [0, 0, 0, odds_level], dealt: Vec::new() }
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
        ECONOMY.summon.after(self.summons)
    }

    /// `None` at the top level.
    pub fn upgrade_price(&self, upgrade: Upgrade) -> Option<Price> {
        let level = self.level(upgrade);
        (level < ECONOMY.top_level(upgrade)).then(|| ECONOMY.upgrades[upgrade as usize].after(level))
    }

    /// Thousandths by tier.
    pub fn odds(&self) -> [u32; 4] {
        ECONOMY.odds[self.level(Upgrade::Odds) as usize]
    }

    pub fn next_odds(&self) -> Option<[u32; 4]> {
        ECONOMY.odds.get(self.level(Upgrade::Odds) as usize + 1).copied()
    }

    /// The percent that the auras around a cell add.
    pub fn boost(&self, cell: usize, boost: Boost) -> i32 {
        let given = |(from, stack): (usize, Stack)| {
            let aura = road::are_neighbours(from, cell).then(|| stack.guardian.aura)??;
            (aura.boost == boost).then_some(aura.percent * stack.count)
        };
        self.stacks().filter_map(given).max().unwrap_or(0)
    }

    /// What one hit of a strike from this cell deals, before armour.
    pub fn damage(&self, cell: usize, guardian: &GuardianDef, strike: &Strike) -> i64 {
        let upgrades = ECONOMY.damage_per_level * i64::from(self.level(Upgrade::of(guardian.tier)));
        let aura = i64::from(self.boost(cell, Boost::Damage));
        percent_of(percent_of(guardian.damage * strike.power, 100 + upgrades), 100 + aura) / 100
    }

    pub fn total_dealt(&self) -> i64 {
        self.dealt.iter().fold(0, |total, entry| entry.1.saturating_add(total))
    }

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
            Command::Sell { cell } => stack(cell).map(drop),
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
        self.purse.coins = self.purse.coins.saturating_add(price.coins);
        self.purse.stones = self.purse.stones.saturating_add(price.stones);
    }

    pub(super) fn buy(&mut self, upgrade: Upgrade) {
        self.pay(self.upgrade_price(upgrade).expect("the upgrade was checked"));
        self.levels[upgrade as usize] += 1;
    }

    pub(super) fn record(&mut self, guardian: Id<GuardianDef>, damage: i64) {
        match self.dealt.iter_mut().find(|entry| entry.0 == guardian) {
            Some(entry) => entry.1 = entry.1.saturating_add(damage),
            None => self.dealt.push((guardian, damage)),
        }
    }

    pub(super) fn validate(&self) -> Result<(), String> {
        let sound = |(_, Stack { guardian, count, charge, mana }): (usize, Stack)| {
            (1..=FULL_STACK).contains(&count)
                && (0..=guardian.period * CHARGE_TICK).contains(&charge)
                && (0..=guardian.mana * MANA_POINT).contains(&mana)
        };
        require(self.stacks().all(sound), "a stack of guardians is impossible")?;
        require(self.purse.coins >= 0 && self.purse.stones >= 0, "a siege purse is in debt")?;
        require(self.summons < 1_000_000 && self.dealt.iter().all(|entry| entry.1 >= 0), "a tally is impossible")?;
        let reachable = |&upgrade: &Upgrade| self.level(upgrade) <= ECONOMY.top_level(upgrade);
        require(Upgrade::VARIANTS.iter().all(reachable), "an upgrade is past its top level")
    }
}
