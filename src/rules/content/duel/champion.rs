//! How a unit's weapon, stats and skills read in a duel.

use super::{Hand, Rule};
use crate::rules::content::company::WeaponKind;
use serde::Deserialize;
use std::collections::BTreeMap;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ChampionRules {
    pub weapons: BTreeMap<WeaponKind, Rule>,
    /// Of STR or MAG.
    pub chips_percent: i32,
    /// Of DEF or RES.
    pub block_percent: i32,
    /// The hand that stands in for a skill's chance, from the likeliest to the rarest.
    pub chance_hands: [Hand; 3],
    /// The same, for a chance that goes by SPD.
    pub swift_hand: Hand,
    /// The hand of a skill that always holds.
    pub steady_hand: Hand,
    /// The Walker's missing HP that stands in for a unit's being badly hurt.
    pub wounds: i32,
    /// The damage that one more whole blow adds.
    pub blow_percent: i32,
    /// How many more blows a lethal one counts as.
    pub lethal_blows: i32,
    pub drain_heal: i32,
    pub parry_block: i32,
    /// For a skill that wins the initiative or the ground.
    pub edge_chips: i32,
    /// The hit or crit that is worth a chip, and the avoid that is worth a block.
    pub points_per: [i32; 2],
}

sheet!(CHAMPIONS: ChampionRules = "duel/champion.json");
