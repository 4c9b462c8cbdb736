//! Deeds, and the titles that they earn.

use crate::rules::content::table::Id;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

pub type TitleId = Id<TitleDef>;

/// Something that one of the company did in a battle, which counts toward a title.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Exploit {
    Kill,
    BossKill,
    Critical,
    Dodge,
    Mend,
    /// Lived through a blow with a tenth of their HP or less.
    CloseCall,
    Village,
    Fort,
    /// Their mark fired.
    Mark,
    /// Their die stood guard through a foe's attack.
    Guard,
    /// Made one, and lived.
    LastStand,
    Order,
    /// Was a captain of a siege that was won.
    HeldPost,
}

/// It goes to the first of the company who has done `exploit` so many `times` in the run.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TitleDef {
    pub id: TitleId,
    pub exploit: Exploit,
    pub times: i32,
}

table!(TitleDef: "person_title" = "company/titles.json" unnamed);
