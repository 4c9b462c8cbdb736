//! What dice add to a strike by their elements and their materials.

use super::{ElementDef, Rule};
use crate::rules::content::table::Id;
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ComboDef {
    pub id: Id<ComboDef>,
    pub elements: [Id<ElementDef>; 2],
    pub rules: Vec<Rule>,
}

table!(ComboDef: "combo" = "duel/combos.json");

impl ComboDef {
    pub fn of(a: Id<ElementDef>, b: Id<ElementDef>) -> Option<Id<ComboDef>> {
        Id::<ComboDef>::all().find(|combo| combo.elements == [a, b] || combo.elements == [b, a])
    }
}

/// What a die can be remade of.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MaterialDef {
    pub id: Id<MaterialDef>,
    pub color: [u8; 3],
    pub price: i32,
    /// Its rules fire while the die guards, instead of while it is in the hand.
    #[serde(default)]
    pub guarding: bool,
    /// The die scores once more.
    #[serde(default)]
    pub again: bool,
    pub rules: Vec<Rule>,
}

table!(MaterialDef: "material" = "duel/materials.json");
