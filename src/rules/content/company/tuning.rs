//! The numbers of a unit's growth and belongings.

use super::{Assist, ItemId, Touch, Whom};
use serde::Deserialize;
use std::collections::BTreeMap;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CompanyRules {
    pub xp_per_level: i32,
    pub promotion_level: i32,
    /// Past this level, a level gives one random stat and no growth rolls.
    pub last_growth_level: i32,
    /// Growth points lost with each use of the Sickle & Hammer.
    pub sickle_penalty: i32,
    pub most_units: usize,
    pub most_weapons: usize,
    pub most_supplies: usize,
    pub most_accessories: usize,
    pub arts_per_weapon: usize,
    pub forgings_per_stat: u8,
    pub forgings_per_weapon: u8,
    /// What one forging adds to might, crit, hit and weight.
    pub forging_steps: [i32; 4],
    /// Staves gain a use at each of these MAG values.
    pub extra_uses_at: Vec<i32>,
    /// What everyone starts with when nobody can use a staff.
    pub healerless_gift: ItemId,
    /// The battles that two must share for a first bond, a second, and so on. Nobody has more bonds than it has entries.
    pub battles_to_bond: Vec<i32>,
    /// What a poultice and a peal do.
    pub assists: BTreeMap<Assist, Vec<(Whom, Touch)>>,
}

sheet!(COMPANY: CompanyRules = "company/rules.json");
