//! The duel's hands, prices and pacing.

use super::{Curve, Hand, Rarity};
use crate::rules::terms::Act;
use serde::Deserialize;
use std::collections::BTreeMap;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HandValue {
    pub chips: i32,
    pub mult: i32,
    pub chips_per_level: i32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Offer {
    pub price: i32,
    pub weight: u32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DuelRules {
    pub hands: BTreeMap<Hand, HandValue>,
    pub top_level: i32,
    pub levels_per_mult: i32,
    /// The starting relic takes one.
    pub relic_slots: usize,
    pub consumable_slots: usize,
    pub rarities: BTreeMap<Rarity, Offer>,
    pub level_price: i32,
    pub carving_price: i32,
    pub element_price: i32,
    /// The HP that rerolling a burning die costs.
    pub burn_cost: i32,
    pub journey_gold: i32,
    pub element_percent: i32,
    pub elements_from: Act,
    /// After this turn and each later one, every foe gains `growth` damage.
    pub grow_from_turn: i32,
    pub growth: i32,
    /// The turns that foes put up with, and how many more for each of their phases. Then their growth doubles each turn.
    pub patience: [i32; 2],
    pub dice_road: Curve,
    /// Gentler, since a Journey has fewer duels to build a kit in.
    pub journey: Curve,
}

sheet!(DUEL: DuelRules = "duel/duel.json");
