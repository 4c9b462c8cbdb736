//! Ground that a skirmish won or lost, which stands by the road in later sieges.

use super::require;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// Only the latest stand.
const MOST_STANDING: usize = 3;
/// Each has a text, at `place.N`.
const NAMES: u8 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Ground {
    /// It was saved.
    Village,
    /// It was taken.
    Fort,
    /// A village that was burnt.
    Ashes,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Holding {
    pub ground: Ground,
    pub name: u8,
}

impl Holding {
    pub fn free_names(held: &[Holding]) -> Vec<u8> {
        (0..NAMES).filter(|&name| held.iter().all(|holding| holding.name != name)).collect()
    }

    /// Those that stand once `new` have joined `old`, the oldest first.
    pub fn standing(old: &[Holding], new: &[Holding]) -> Vec<Holding> {
        let all = [old, new].concat();
        all[all.len().saturating_sub(MOST_STANDING)..].to_vec()
    }

    pub fn validate(held: &[Holding]) -> Result<(), String> {
        let are_named = held.iter().all(|holding| holding.name < NAMES);
        require(held.len() <= MOST_STANDING && are_named, "the ground held is impossible")
    }
}
