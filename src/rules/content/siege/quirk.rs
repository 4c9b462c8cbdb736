//! What makes a raider call for an answer of its own: its kind's quirk, and the siege's form of each affix.

use super::RaiderDef;
use crate::rules::content::run::AffixId;
use crate::rules::content::table::Id;
use serde::Deserialize;
use std::collections::BTreeMap;
use strum::IntoStaticStr;

/// A `reach` to other raiders is measured along the road.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
#[strum(serialize_all = "snake_case")]
pub enum Quirk {
    /// Only a guardian with this much range can hit it.
    Flies {
        range: i32,
    },
    /// It can be aimed at only from this near.
    Lurks {
        sight: i32,
    },
    /// It takes this percent less while it is neither slowed nor stunned.
    Nimble {
        percent: i64,
    },
    /// It takes this percent less from a strike that hits only its target.
    Scatters {
        percent: i64,
    },
    /// It takes this percent less from a strike that was aimed at another.
    Braced {
        percent: i64,
    },
    /// It takes this percent less from magic.
    Spellproof {
        percent: i64,
    },
    /// It takes this percent more from every hit while it burns.
    Tinder {
        percent: i64,
    },
    /// As it dies, others take its place.
    Splits {
        into: Id<RaiderDef>,
        count: u32,
    },
    /// It takes coins from both purses each time that it has lived for `every` ticks more.
    Steals {
        coins: i64,
        every: u32,
    },
    /// Its first hits do no damage.
    Shielded {
        hits: i32,
    },
    Swift {
        percent: i64,
    },
    /// It regains this percent of its health each second, unless it burns or is poisoned.
    Mending {
        percent: i64,
    },
    /// It dazes a stack that aims at it from within reach.
    Thorny {
        daze: i32,
        reach: i32,
    },
    /// It regains this percent of its health when another dies within reach.
    Vampiric {
        percent: i64,
        reach: i32,
    },
    /// As it dies, it dazes the stacks within reach.
    Volatile {
        daze: i32,
        reach: i32,
    },
    /// It rises once, with this percent of its health.
    Undying {
        percent: i64,
    },
    /// No ailment takes hold of it, and nothing pushes it.
    Warded,
    /// Under half of its health it runs `pace` percent faster, and takes `percent` less.
    Raging {
        pace: i64,
        percent: i64,
    },
    /// The others within reach take this percent less, unless they bear a banner too.
    Bannered {
        percent: i64,
        reach: i32,
    },
    /// No hit takes more than this percent of its health.
    Plated {
        percent: i64,
    },
    /// Whoever has it in range must aim at it, and it takes this percent less.
    Guarding {
        percent: i64,
    },
    /// It grows by this percent when another dies within reach, `most` times at most.
    Vengeful {
        percent: i64,
        reach: i32,
        most: i32,
    },
    /// It has this percent more health, and pays more if it is slain within `ticks`.
    Gilded {
        percent: i64,
        coins: i64,
        ticks: u32,
    },
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SiegeAffixes {
    /// On Lantern Road this wave draws an affix, and so does one in every `waves_apart` after it, unless a boss leads it.
    pub from_wave: u32,
    pub waves_apart: u32,
    pub forms: BTreeMap<AffixId, AffixForm>,
}

sheet!(AFFIXES: SiegeAffixes = "siege/affixes.json");

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AffixForm {
    /// One raider in so many has it.
    pub one_in: u32,
    pub quirk: Quirk,
}
