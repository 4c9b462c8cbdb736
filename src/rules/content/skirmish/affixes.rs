//! What each of the enemy affixes does in a skirmish.

use crate::rules::content::company::Stats;
use crate::rules::content::run::AffixId;
use serde::Deserialize;
use std::collections::BTreeMap;
use strum::IntoStaticStr;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AffixForms {
    /// One soldier in this many bears the battle's affix.
    pub one_in: usize,
    pub(in crate::rules::content) forms: BTreeMap<AffixId, AffixEffect>,
}
sheet!(AFFIX_FORMS: AffixForms = "skirmish/affixes.json");

impl AffixForms {
    pub fn of(&self, affix: AffixId) -> AffixEffect {
        self.forms[&affix]
    }
}

#[derive(Clone, Copy, PartialEq, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
#[strum(serialize_all = "snake_case")]
pub enum AffixEffect {
    /// The first fight in which it is hit does it no damage.
    Barrier,
    /// It moves this many tiles further.
    Stride(i32),
    /// It heals this percentage of its full HP as its phase begins.
    Regrowth(i32),
    /// An attacker who hits it from the next tile loses this many HP.
    Thorns(i32),
    /// It heals by this percentage of the damage that it deals.
    Leech(i32),
    /// When it falls, a blast of this many HP is laid on the tiles beside it.
    Burst(i32),
    /// It rises once, with this percentage of its full HP.
    Rise(i32),
    /// It suffers no status, and has this much more RES.
    Ward(i32),
    /// It deals this much more while it is under half HP.
    Rage(i32),
    /// Its friends within `range` deal `attack` more.
    Banner { range: i32, attack: i32 },
    /// No hit takes more than this percentage of its full HP.
    Plate(i32),
    /// Its friends on the next tiles block this much of each hit.
    Cover(i32),
    /// It gains these stats whenever one of its friends falls.
    Grudge(Stats),
    /// It has more stats, and drops `gold` if it falls by `last_turn`.
    Bounty { stats: Stats, gold: i32, last_turn: i32 },
}
