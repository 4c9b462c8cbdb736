//! One seat's half of a siege: the cells, the purse and the upgrades.

use super::numbers::{DAMAGE, percent_of};
use super::road::CELLS;
use super::{Captain, Drawn, Stack, Trouble};
use crate::rules::content::Id;
use crate::rules::content::siege::{
    ECONOMY, GuardianDef, MissionDef, Perk, PerkStat, Price, Tally, Tier, TreasureDef, Upgrade,
};
use crate::rules::pencil::Pencil;
use crate::rules::{MOST_COUNT, are_counts, modifier, require};
use serde::{Deserialize, Serialize};
use strum::{EnumCount, VariantArray};

/// More strokes than this would hide the board.
pub(super) const MOST_STROKES: usize = 8;

/// No pile of perks takes anything under a tenth, or over six times.
pub(super) const PERK_RANGE: (i32, i32) = (-90, 500);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mission {
    pub def: Id<MissionDef>,
    pub done: bool,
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
    /// The Mythics that it may make, and the one that it is working toward.
    pub recipes: Vec<Id<GuardianDef>>,
    pub tracked: Option<Id<GuardianDef>>,
    pub perks: Vec<Perk>,
    pub treasures: Vec<Id<TreasureDef>>,
    pub captains: Vec<Captain>,
    pub missions: Vec<Mission>,
    pub(super) tallies: [i64; Tally::COUNT],
    #[serde(default)]
    pub pencil: Pencil,
    /// The latest, oldest first.
    #[serde(default)]
    pub strokes: Vec<Drawn>,
    #[serde(default)]
    pub troubles: Vec<Trouble>,
    /// What each merge and each move costs.
    #[serde(default)]
    pub toll: Price,
}

impl Field {
    pub(super) fn new(purse: Price, odds_level: u32) -> Field {
        Field {
            cells: [None; CELLS],
            purse,
            summons: 0,
            levels: [0, 0, 0, odds_level],
            dealt: Vec::new(),
            recipes: Tier::Mythic.guardians(),
            tracked: None,
            perks: Vec::new(),
            treasures: Vec::new(),
            captains: Vec::new(),
            missions: Vec::new(),
            tallies: [0; Tally::COUNT],
            pencil: Pencil::default(),
            strokes: Vec::new(),
            troubles: Vec::new(),
            toll: Price::default(),
        }
    }

    pub fn stack(&self, cell: usize) -> Option<Stack> {
        *self.cells.get(cell)?
    }

    pub fn stacks(&self) -> impl Iterator<Item = (usize, Stack)> + '_ {
        self.cells.iter().enumerate().filter_map(|(cell, stack)| Some((cell, (*stack)?)))
    }

    pub fn trouble(&self, cell: usize) -> Option<Trouble> {
        self.troubles.iter().copied().find(|trouble| trouble.cell == cell)
    }

    pub fn blanks(&self) -> impl Iterator<Item = Trouble> {
        self.troubles.iter().copied().filter(|trouble| trouble.is_blank())
    }

    pub fn is_closed(&self, cell: usize) -> bool {
        self.trouble(cell).is_some_and(Trouble::closes_cell)
    }

    /// A new stack could stand there.
    pub fn is_open(&self, cell: usize) -> bool {
        self.cells[cell].is_none() && !self.is_closed(cell)
    }

    pub fn has_room(&self) -> bool {
        (0..CELLS).any(|cell| self.is_open(cell))
    }

    pub fn level(&self, upgrade: Upgrade) -> u32 {
        self.levels[upgrade as usize]
    }

    fn sum_of_perks(&self, counts: &dyn Fn(&Perk) -> bool) -> i32 {
        self.perks
            .iter()
            .filter(|perk| counts(perk))
            .map(|perk| perk.amount)
            .sum::<i32>()
            .clamp(PERK_RANGE.0, PERK_RANGE.1)
    }

    pub fn perk(&self, stat: PerkStat) -> i32 {
        self.sum_of_perks(&|perk| perk.stat == stat)
    }

    pub fn perk_of(&self, stat: PerkStat, guardian: &GuardianDef) -> i32 {
        self.sum_of_perks(&|perk| perk.stat == stat && perk.of.includes(guardian))
    }

    pub fn scaled(&self, stat: PerkStat, amount: i64) -> i64 {
        percent_of(amount, 100 + i64::from(self.perk(stat)))
    }

    pub fn summon_price(&self) -> Price {
        let price = ECONOMY.summon.after(self.summons);
        Price { coins: modifier::repriced(price.coins, self.perk(PerkStat::SummonPrice) - self.haggled()), ..price }
    }

    /// With its coins changed by a perk.
    pub fn priced(&self, stat: PerkStat, price: Price) -> Price {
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
        let Some(roll) = ECONOMY.lucky_roll(tier) else { return 0 };
        (self.scaled(PerkStat::LuckyChance, roll.chance.into()) as i32 + self.pity()).min(100)
    }

    /// What the coins held now would add to the next wave's wages.
    pub fn interest(&self) -> i64 {
        percent_of(self.purse.coins, self.perk(PerkStat::Interest).into()).clamp(0, ECONOMY.most_interest)
    }

    /// `None` at the top level.
    pub fn upgrade_price(&self, upgrade: Upgrade) -> Option<Price> {
        let level = self.level(upgrade);
        (level < ECONOMY.top_level(upgrade))
            .then(|| self.priced(PerkStat::UpgradePrice, ECONOMY.upgrades[upgrade as usize].after(level)))
    }

    /// Thousandths by tier.
    pub fn odds(&self) -> [u32; 4] {
        self.under_pact(ECONOMY.odds[self.level(Upgrade::Odds) as usize])
    }

    pub fn next_odds(&self) -> Option<[u32; 4]> {
        ECONOMY.odds.get(self.level(Upgrade::Odds) as usize + 1).map(|&odds| self.under_pact(odds))
    }

    pub fn total_dealt(&self) -> i64 {
        let captains = self.captains.iter().map(|captain| captain.dealt);
        self.dealt.iter().map(|entry| entry.1).chain(captains).fold(0, i64::saturating_add)
    }

    pub(super) fn pay(&mut self, price: Price) {
        self.earn(Price { coins: -price.coins, stones: -price.stones });
    }

    pub(super) fn earn(&mut self, price: Price) {
        self.purse.coins = self.purse.coins.saturating_add(price.coins).min(MOST_COUNT.into());
        self.purse.stones = self.purse.stones.saturating_add(price.stones).min(MOST_COUNT.into());
    }

    pub(super) fn grant(&mut self, upgrade: Upgrade) {
        self.levels[upgrade as usize] = (self.level(upgrade) + 1).min(ECONOMY.top_level(upgrade));
    }

    pub(super) fn revoke(&mut self, upgrade: Upgrade) {
        self.levels[upgrade as usize] = self.level(upgrade).saturating_sub(1);
    }

    pub(super) fn record_damage(&mut self, guardian: Id<GuardianDef>, damage: i64) {
        match self.dealt.iter_mut().find(|entry| entry.0 == guardian) {
            Some(entry) => entry.1 = entry.1.saturating_add(damage),
            None => self.dealt.push((guardian, damage)),
        }
    }

    pub(super) fn count(&mut self, deed: Tally) {
        self.tallies[deed as usize] += 1;
    }

    pub fn missions_done(&self) -> usize {
        self.missions.iter().filter(|mission| mission.done).count()
    }

    /// The cell of a stack that has room for one more of this guardian.
    pub(super) fn open_stack(&self, guardian: Id<GuardianDef>) -> Option<usize> {
        self.stacks().find(|(_, stack)| stack.guardian == guardian && stack.has_room()).map(|(cell, _)| cell)
    }

    pub(super) fn add_one(&mut self, guardian: Id<GuardianDef>, cell: usize) {
        self.cells[cell].get_or_insert(Stack::new(guardian, 0)).count += 1;
    }

    /// A stack that is already short gives the guardian up, so that no kind is split over two open stacks.
    pub(super) fn remove_one(&mut self, guardian: Id<GuardianDef>, from: Option<usize>) {
        let any = || self.stacks().find(|(_, stack)| stack.guardian == guardian).map(|(cell, _)| cell);
        let Some(cell) = self.open_stack(guardian).or(from).or_else(any) else { return };
        let fewer = |stack: Stack| Stack { count: stack.count - 1, ..stack };
        self.cells[cell] = self.cells[cell].map(fewer).filter(|stack| stack.count > 0);
    }

    pub(super) fn validate(&self) -> Result<(), String> {
        require(self.stacks().all(|(_, stack)| stack.is_sound()), "a stack of guardians is impossible")?;
        let is_sound = |trouble: &Trouble| {
            let is_alone = self.troubles.iter().filter(|other| other.cell == trouble.cell).count() == 1;
            trouble.is_sound() && is_alone && !(trouble.closes_cell() && self.stack(trouble.cell).is_some())
        };
        require(
            self.troubles.iter().all(is_sound) && are_counts(&[self.toll.coins, self.toll.stones]),
            "a cell's trouble is impossible",
        )?;
        let are_on_the_board = self.strokes.iter().all(|drawn| drawn.stroke.is_on_the_board());
        require(are_on_the_board && self.strokes.len() <= MOST_STROKES, "the pencil is impossible")?;
        self.pencil.validate()?;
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
