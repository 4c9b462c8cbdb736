//! What some of an enemy force may have, in any kind of battle. Each battle keeps its own form of it.

use super::table::Id;
use serde::Deserialize;

pub type AffixId = Id<AffixDef>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AffixDef {
    pub id: AffixId,
}

table!(AffixDef: "affix" = "run/affixes.json");
