//! Everything that changes a run's rules is a modifier: a name for a list of effects.

use super::content::Id;
use super::content::duel::RelicDef;
use super::content::run::{BlessingId, ChallengeId, CompanyId, Decree, Form, OmenId, RunEffect, RunStat, RungId};
use super::content::walker::{AscendancyDef, FactionId, TreeNodeId, UpgradeDef};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Modifier {
    Blessing(BlessingId),
    #[serde(rename = "talent")]
    TreeNode(TreeNodeId),
    Ascendancy(Id<AscendancyDef>),
    /// One tier's perks.
    Allegiance(FactionId, usize),
    /// One level.
    Upgrade(Id<UpgradeDef>),
    /// What it does outside duels.
    Relic(Id<RelicDef>),
    Rung(RungId, Form),
    Company(CompanyId, Form),
    Challenge(ChallengeId),
    Omen(OmenId),
}

impl Modifier {
    fn is_of_the_setup(self) -> bool {
        matches!(self, Modifier::Rung(..) | Modifier::Company(..) | Modifier::Challenge(_) | Modifier::Omen(_))
    }

    /// It comes from a Walker's tree, faction or upgrades.
    pub fn is_of_the_walker(self) -> bool {
        !self.is_of_the_setup() && !matches!(self, Modifier::Blessing(_) | Modifier::Relic(_))
    }

    /// Its gifts, and then its costs.
    pub fn effects(self) -> impl Iterator<Item = &'static RunEffect> {
        let (gifts, costs): (&[RunEffect], &[RunEffect]) = match self {
            Modifier::Blessing(blessing) => (&blessing.def().gifts, &blessing.def().costs),
            Modifier::TreeNode(tree_node) => (&tree_node.def().gifts, &tree_node.def().costs),
            Modifier::Ascendancy(ascendancy) => (&ascendancy.def().effects, &[]),
            Modifier::Allegiance(faction, tier) => (faction.def().perks.get(tier).map_or(&[], Vec::as_slice), &[]),
            Modifier::Upgrade(upgrade) => (&upgrade.def().effects, &[]),
            Modifier::Relic(relic) => (&relic.def().crossover, &[]),
            Modifier::Rung(rung, form) => (&[], rung.def().forms.get(form)),
            Modifier::Company(company, form) => (company.def().forms.get(form), &[]),
            Modifier::Challenge(challenge) => (&challenge.def().effects, &[]),
            Modifier::Omen(omen) => (&omen.def().effects, &[]),
        };
        gifts.iter().chain(costs)
    }
}

pub fn effects(modifiers: &[Modifier]) -> impl Iterator<Item = &'static RunEffect> {
    modifiers.iter().flat_map(|modifier| modifier.effects())
}

/// The modifiers with an effect that matters, so that a battle neither saves nor searches the rest.
pub fn having(modifiers: &[Modifier], matters: fn(&RunEffect) -> bool) -> Vec<Modifier> {
    modifiers.iter().copied().filter(|modifier| modifier.effects().any(matters)).collect()
}

pub fn decrees(modifiers: &[Modifier]) -> impl Iterator<Item = &'static Decree> {
    // A duel asks for its law with every score, so the tree's many nodes are passed over.
    let rules = modifiers.iter().filter(|modifier| modifier.is_of_the_setup());
    rules
        .flat_map(|rule| rule.effects())
        .filter_map(|effect| if let RunEffect::Decree(decree) = effect { Some(decree) } else { None })
}

/// How far the modifiers turn a run stat.
pub fn adjustment(modifiers: &[Modifier], run_stat: RunStat) -> i32 {
    effects(modifiers)
        .map(|effect| if let RunEffect::Adjust(turned, by) = *effect { by * i32::from(turned == run_stat) } else { 0 })
        .sum()
}

/// The share of gold, XP or healing that a run is paid.
pub fn income_percent(modifiers: &[Modifier], stat: RunStat) -> i32 {
    (100 + adjustment(modifiers, stat)).max(0)
}

/// A price after a change of `percent`. All discounts together take off at most half, and none makes a thing free.
pub fn repriced(price: i64, percent: i32) -> i64 {
    (price.saturating_mul((100 + percent).into()) / 100).max(price - price / 2)
}
