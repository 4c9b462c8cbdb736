//! The siege's form of each affix.

use crate::rules::content::run::AffixId;
use crate::rules::content::siege::Quirk;
use serde::Deserialize;
use std::collections::BTreeMap;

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
