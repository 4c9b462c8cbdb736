//! The Walker, who outlasts every run: class, levels, tree, standing and upgrades.

mod standing;
#[cfg(test)]
mod tests;
mod tree;

use super::content::Id;
use super::content::road_event::MemoryId;
use super::content::run::RegionId;
use super::content::walker::{
    AscendancyDef, FactionId, QuestId, Stance, TIERS, TreeNodeId, UpgradeDef, WALKER, WalkerClassId,
};
use super::earnings::Earnings;
use super::modifier::Modifier;
use super::{refuse_unless, require};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use strum::IntoStaticStr;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    /// Once, for good.
    Become(WalkerClassId),
    /// With the cheapest path to it.
    Buy(TreeNodeId),
    Refund(TreeNodeId),
    RefundAll,
    TakeStance(Stance),
    Ascend(Id<AscendancyDef>),
    Swear(FactionId),
    Upgrade(Id<UpgradeDef>),
}

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Refusal {
    NoClass,
    ClassFixed,
    Owned,
    NotOwned,
    Gated(RegionId),
    NeedsQuest(QuestId),
    Excluded(TreeNodeId),
    NoPoints,
    Start,
    WouldStrand,
    StanceUnreached,
    OtherClass,
    TooFewSpent,
    LowStanding,
    Unchanged,
    TopLevel,
    TooPoor,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Walker {
    pub class: Option<WalkerClassId>,
    pub xp: u32,
    /// The gold that runs have brought home, in the coin of a Journey.
    pub treasury: u32,
    /// In the order that they were bought. The class's start is not among them.
    bought: Vec<TreeNodeId>,
    /// These three count only while they are allowed: see the methods of the same names.
    stance: Option<Stance>,
    ascendancy: Option<Id<AscendancyDef>>,
    allegiance: Option<FactionId>,
    pub regions: Vec<RegionId>,
    reputation: BTreeMap<FactionId, u32>,
    /// Progress toward each quest's count.
    quests: BTreeMap<QuestId, u32>,
    /// Once for each level.
    upgrades: Vec<Id<UpgradeDef>>,
    /// The choices of past runs that wait for their answers.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub memories: Vec<MemoryId>,
}

impl Walker {
    pub fn level(&self) -> u32 {
        (1..=WALKER.top_level).take_while(|&level| WALKER.xp_for(level) <= self.xp).count() as u32
    }

    pub fn upgrade_level(&self, upgrade: Id<UpgradeDef>) -> usize {
        self.upgrades.iter().filter(|&&other| other == upgrade).count()
    }

    /// `None` at the top level.
    pub fn upgrade_price(&self, upgrade: Id<UpgradeDef>) -> Option<u32> {
        upgrade.prices.get(self.upgrade_level(upgrade)).copied()
    }

    /// The one that the next run takes.
    pub fn stance(&self) -> Option<Stance> {
        self.stance.filter(|&stance| self.has_reached(stance)).or(self.class.map(|class| class.stance()))
    }

    pub fn ascendancy(&self) -> Option<Id<AscendancyDef>> {
        self.ascendancy.filter(|_| self.spent() >= WALKER.ascend_at)
    }

    /// All that it brings to a run. The class itself brings nothing.
    pub fn modifiers(&self) -> Vec<Modifier> {
        let tree_nodes = TreeNodeId::all().filter(|&tree_node| self.owns(tree_node)).map(Modifier::TreeNode);
        let mut modifiers: Vec<Modifier> = tree_nodes.chain(self.ascendancy().map(Modifier::Ascendancy)).collect();
        if let Some(faction) = self.allegiance() {
            modifiers.extend((0..=self.tier(faction)).map(|tier| Modifier::Allegiance(faction, tier)));
        }
        modifiers.extend(self.upgrades.iter().copied().map(Modifier::Upgrade));
        modifiers.retain(|modifier| modifier.effects().next().is_some());
        modifiers
    }

    pub fn check(&self, command: Command) -> Result<(), Refusal> {
        let class = || self.class.ok_or(Refusal::NoClass);
        match command {
            Command::Become(_) => refuse_unless(self.class.is_none(), Refusal::ClassFixed),
            Command::Buy(tree_node) => class().and_then(|_| self.check_purchase(tree_node)),
            Command::Refund(tree_node) => self.check_refund(class()?, tree_node),
            Command::RefundAll => refuse_unless(!self.bought.is_empty(), Refusal::NotOwned),
            Command::TakeStance(stance) => refuse_unless(self.has_reached(stance), Refusal::StanceUnreached),
            Command::Ascend(ascendancy) => {
                refuse_unless(class()?.ascendancies.contains(&ascendancy), Refusal::OtherClass)?;
                refuse_unless(self.spent() >= WALKER.ascend_at, Refusal::TooFewSpent)
            }
            Command::Swear(faction) => {
                class()?;
                refuse_unless(self.allegiance() != Some(faction), Refusal::Unchanged)?;
                refuse_unless(self.tier(faction) == TIERS - 1 || class()?.faction == faction, Refusal::LowStanding)
            }
            Command::Upgrade(upgrade) => {
                refuse_unless(self.upgrade_price(upgrade).ok_or(Refusal::TopLevel)? <= self.treasury, Refusal::TooPoor)
            }
        }
    }

    pub fn apply(&mut self, command: Command) -> Result<(), Refusal> {
        self.check(command)?;
        match command {
            Command::Become(class) => self.class = Some(class),
            Command::Buy(tree_node) => self.bought.extend(self.path_to(tree_node)),
            Command::Refund(tree_node) => self.bought.retain(|&other| other != tree_node),
            Command::RefundAll => self.bought.clear(),
            Command::TakeStance(stance) => self.stance = Some(stance),
            Command::Ascend(ascendancy) => self.ascendancy = Some(ascendancy),
            Command::Swear(faction) => self.allegiance = Some(faction),
            Command::Upgrade(upgrade) => {
                self.treasury -= self.upgrade_price(upgrade).unwrap_or(0);
                self.upgrades.push(upgrade);
            }
        }
        Ok(())
    }

    /// Takes home what a run has earned, whether it was won, lost or given up.
    pub fn come_home(&mut self, earnings: &Earnings, gold: u32, regions: &[RegionId]) {
        self.xp = self.xp.saturating_add(earnings.walker_xp);
        self.treasury = self.treasury.saturating_add(gold);
        for &region in regions {
            if !self.regions.contains(&region) {
                self.regions.push(region);
            }
        }
        self.hear_of(earnings);
    }

    pub fn validate(&self) -> Result<(), String> {
        require(self.spent() <= self.level(), "more tree points are spent than were earned")?;
        self.validate_tree()?;
        let own = |ascendancy| self.class.is_some_and(|class| class.ascendancies.contains(&ascendancy));
        require(self.ascendancy.is_none_or(own), "the ascendancy is another class's")?;
        let bounded = self.upgrades.iter().all(|&upgrade| self.upgrade_level(upgrade) <= upgrade.prices.len());
        require(bounded, "an upgrade is past its top level")
    }
}
