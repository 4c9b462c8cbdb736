//! Classes, people, skills and everything that a unit can carry.

mod class;
mod effect;
mod item;
mod stats;
mod title;
mod tuning;
mod upshot;
mod weapon_kind;

pub use super::terrain::MoveType;
pub use class::{ClassDef, ClassId, Gender, Lordship, PersonDef, PersonId};
pub use effect::{
    Assist, Blow, Bonus, Chance, Count, Parry, Passive, PassiveCondition, PassiveEffect, SkillDef, SkillId,
};
pub use item::{ArtDef, ArtId, Forging, ItemDef, ItemId, ItemKind, Movement, Remedy, Seal, Spell, Staff, Weapon};
pub use stats::{Stat, Stats};
pub use title::{Exploit, TitleDef, TitleId};
pub use tuning::{COMPANY, CompanyRules};
pub use upshot::{Affect, Status, Touch, Trigger, Upshot, Whom};
pub use weapon_kind::{Proficiency, WeaponKind};
