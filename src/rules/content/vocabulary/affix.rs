//! What some of an enemy force may have, in any kind of battle. A skirmish and a siege keep their forms of it
//! in their own folders.

use super::quirk::Quirk;
use crate::rules::content::table::Id;
use serde::Deserialize;

pub type AffixId = Id<AffixDef>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AffixDef {
    pub id: AffixId,
    /// The mightiest foe of a duel has this.
    pub duel: Quirk,
}

table!(AffixDef: "affix" = "run/affixes.json");
