//! Classes, people, skills and everything that a unit can carry.

mod class;
mod effect;
mod item;
mod stats;

pub use class::{ClassDef, Lordship, MoveType, PersonDef, Proficiency, WeaponKind};
pub use effect::{Assist, Blow, Bonus, Chance, Condition, Effect, Parry, Passive, SkillDef, Status};
pub use item::{ArtDef, Forging, ItemDef, ItemKind, Movement, Remedy, Seal, Spell, Staff, Weapon};
pub use stats::{Stat, Stats};

use super::{Id, Validate};
use crate::rules::require;
use serde::Deserialize;

pub type ArtId = Id<ArtDef>;
pub type ClassId = Id<ClassDef>;
pub type ItemId = Id<ItemDef>;
pub type PersonId = Id<PersonDef>;
pub type SkillId = Id<SkillDef>;

data_files! {
    tables {
        ClassDef: "class" = "company/classes.json",
        PersonDef: "person" = "company/people.json",
        SkillDef: "skill" = "company/skills.json",
        ArtDef: "art" = "company/arts.json",
        ItemDef: "item" = "company/items.json",
    }
    sheets { COMPANY: CompanyRules = "company/rules.json" }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CompanyRules {
    pub xp_per_level: i32,
    pub promotion_level: i32,
    /// Past this level, a level gives one random stat and no growth rolls.
    pub last_growth_level: i32,
    /// Growth points lost with each use of the Sickle & Hammer.
    pub sickle_penalty: i32,
    pub most_units: usize,
    pub most_weapons: usize,
    pub most_supplies: usize,
    pub most_accessories: usize,
    pub arts_per_weapon: usize,
    pub forgings_per_stat: u8,
    pub forgings_per_weapon: u8,
    /// What one forging adds to might, crit, hit and weight.
    pub forging_steps: [i32; 4],
    /// Staves gain a use at each of these MAG values.
    pub extra_uses_at: Vec<i32>,
    /// What everyone starts with when nobody can use a staff.
    pub healerless_gift: ItemId,
}

impl Validate for CompanyRules {
    fn validate(&self) -> Result<(), String> {
        require(self.xp_per_level > 0 && self.most_weapons > 0, "xp_per_level and most_weapons must be positive")?;
        let leaders = PersonId::all().filter(|person| person.lord == Some(Lordship::Leader)).count();
        require(leaders == 1, "company/people.json must have exactly one leader")?;
        require(PersonId::all().any(|person| person.lord == Some(Lordship::Free)), "no second lord is free")
    }
}
