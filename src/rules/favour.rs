//! Everything that changes a run's rules is a favour: a name for a list of boons.

use super::content::Id;
use super::content::duel::RelicDef;
use super::content::run::{BlessingId, Boon, Dial};
use super::content::walker::{AscendancyDef, FactionId, TalentId, UpgradeDef};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Favour {
    Blessing(BlessingId),
    Talent(TalentId),
    Ascendancy(Id<AscendancyDef>),
    /// One tier's perks.
    Allegiance(FactionId, usize),
    /// One level.
    Upgrade(Id<UpgradeDef>),
    /// What it does outside duels.
    Relic(Id<RelicDef>),
}

impl Favour {
    /// Its gifts, and then its costs.
    pub fn boons(self) -> impl Iterator<Item = &'static Boon> {
        let (gifts, costs): (&[Boon], &[Boon]) = match self {
            Favour::Blessing(blessing) => (&blessing.def().gifts, &blessing.def().costs),
            Favour::Talent(talent) => (&talent.def().gifts, &talent.def().costs),
            Favour::Ascendancy(ascendancy) => (&ascendancy.def().boons, &[]),
            Favour::Allegiance(faction, tier) => (faction.def().perks.get(tier).map_or(&[], Vec::as_slice), &[]),
            Favour::Upgrade(upgrade) => (&upgrade.def().boons, &[]),
            Favour::Relic(relic) => (&relic.def().crossover, &[]),
        };
        gifts.iter().chain(costs)
    }
}

pub fn boons(favours: &[Favour]) -> impl Iterator<Item = &'static Boon> {
    favours.iter().flat_map(|favour| favour.boons())
}

/// The favours with a boon that matters, so that a battle neither saves nor searches the rest.
pub fn having(favours: &[Favour], matters: fn(&Boon) -> bool) -> Vec<Favour> {
    favours.iter().copied().filter(|favour| favour.boons().any(matters)).collect()
}

/// How far the favours turn a dial.
pub fn tweak(favours: &[Favour], dial: Dial) -> i32 {
    boons(favours)
        .map(|boon| if let Boon::Tweak(turned, by) = *boon { by * i32::from(turned == dial) } else { 0 })
        .sum()
}

/// A price after a change of `percent`. All discounts together take off at most half, and none makes a thing free.
pub fn repriced(price: i64, percent: i32) -> i64 {
    (price.saturating_mul((100 + percent).into()) / 100).max(price - price / 2)
}
