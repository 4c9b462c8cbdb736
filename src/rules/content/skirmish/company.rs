//! What the company brings to a skirmish from the rest of the run: worn dice, bonds and charms.

use crate::rules::content::company::ClassId;
use crate::rules::content::duel::{ElementDef, MaterialDef};
use crate::rules::content::siege::DamageKind;
use crate::rules::content::skirmish_boon::{Boon, BoonKind};
use crate::rules::content::table::Id;
use serde::Deserialize;
use std::collections::BTreeMap;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fellowship {
    pub elements: BTreeMap<Id<ElementDef>, Boon>,
    pub materials: BTreeMap<Id<MaterialDef>, Boon>,
    /// Its amount is the face that is carved.
    pub carving: BoonKind,
    /// How long a foe burns or stays poisoned, and how far lightning leaps.
    pub ailment_turns: i32,
    pub arc_range: i32,
    /// Of full HP, for ending a turn on herbs.
    pub herb_percent: i32,
    /// Of a bonded neighbour's STR or MAG, whichever is higher.
    pub backing_percent: i32,
    /// So many fights side by side count as having been together.
    pub fights_together: u8,
    pub talk_heal: i32,
    /// What being rallied adds, and how long a talk rallies.
    pub rally_attack: i32,
    pub rally_hit: i32,
    pub rally_turns: i32,
    /// What a charm's guardian fights as, if its damage is physical and if it is magic.
    pub guardian_classes: [ClassId; 2],
    /// Above the act's last foes, for each tier.
    pub guardian_levels: i32,
    pub guardian_turns: i32,
}

sheet!(FELLOWSHIP: Fellowship = "skirmish/company.json");

impl Fellowship {
    pub fn guardian_class(&self, kind: DamageKind) -> ClassId {
        self.guardian_classes[usize::from(kind == DamageKind::Magic)]
    }
}
