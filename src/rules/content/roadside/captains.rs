//! Captains: how they fight, the order of each class, what they wear, and what a bond does.

use crate::rules::content::company::{ClassId, WeaponKind};
use crate::rules::content::duel::{ElementDef, MaterialDef};
use crate::rules::content::siege::{Aid, Bane, Boon, GuardianDef};
use crate::rules::content::table::Id;
use serde::Deserialize;
use std::collections::BTreeMap;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Captains {
    pub styles: BTreeMap<WeaponKind, Id<GuardianDef>>,
    /// The power that would slay one raider of the wave each second, before SPD.
    pub power_per_raider: i64,
    pub haste_per_speed: i32,
    pub extra_range: i32,
    /// Percent, in the order of `Boost`.
    pub auras: [i32; 3],
    /// A usual promotion that is not listed gives its base class's.
    pub orders: BTreeMap<ClassId, Vec<Aid>>,
    /// Percent of its base class's order that a promoted class gives.
    pub promoted: i32,
    pub elements: BTreeMap<Id<ElementDef>, Wear>,
    pub materials: BTreeMap<Id<MaterialDef>, Wear>,
    /// What two bonded captains do together.
    pub bond: Boon,
}

sheet!(CAPTAINS: Captains = "siege/captains.json");

impl Captains {
    /// The class under which the order of this one is listed and named.
    pub fn order_owner(&self, class: ClassId) -> ClassId {
        if self.orders.contains_key(&class) { class } else { class.base_class() }
    }

    pub fn order(&self, class: ClassId) -> Vec<Aid> {
        match self.orders.get(&class) {
            Some(own) => own.clone(),
            None => self.orders[&class.base_class()].iter().map(|aid| aid.scaled(self.promoted)).collect(),
        }
    }
}

/// What an element or a material of a captain's die adds to each of its attacks.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Wear {
    Bane(Bane),
    Critical {
        chance: i32,
        power: i64,
    },
    /// It strikes all within this distance of the target.
    Shatters(i32),
    Coins(i64),
}
