//! Classes, and the people who have them.

use super::{ItemId, MoveType, Passive, Proficiency, SkillId, Stat, Stats, WeaponKind};
use crate::rules::content::table::Id;
use crate::rules::terms::{Act, Difficulty};
use serde::Deserialize;
use std::collections::BTreeMap;
use strum::{IntoStaticStr, VariantArray};

pub type ClassId = Id<ClassDef>;
pub type PersonId = Id<PersonDef>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ClassDef {
    pub id: ClassId,
    pub move_type: MoveType,
    pub proficiencies: BTreeMap<WeaponKind, Proficiency>,
    pub promotes_from: Option<ClassId>,
    /// A base class's stats at level 1, or what promotion to a promoted class adds.
    pub stats: Stats,
    /// Percent ranges. A promoted class grows as its base class does.
    #[serde(default)]
    pub growths: BTreeMap<Stat, [i32; 2]>,
    /// Each with the level that teaches it. A promoted class keeps its base class's too.
    #[serde(default)]
    pub skills: Vec<(SkillId, i32)>,
    /// No Second Seal leads to it.
    #[serde(default)]
    pub exclusive: bool,
    /// Extra tiles of sight in fog.
    #[serde(default)]
    pub keen_sight: i32,
}

table!(ClassDef: "class" = "company/classes.json");

impl ClassDef {
    pub fn is_promoted(&self) -> bool {
        self.promotes_from.is_some()
    }

    pub fn base_class(&self) -> ClassId {
        self.promotes_from.unwrap_or(self.id)
    }

    /// The usual one comes first.
    pub fn promotions(&self) -> impl Iterator<Item = ClassId> {
        ClassId::all().filter(|class| class.promotes_from == Some(self.id))
    }

    /// The one that a unit takes unless the player names the other.
    pub fn promotion(&self) -> Option<ClassId> {
        self.promotions().next()
    }

    /// The lord whose line this class belongs to.
    pub fn lord(&self) -> Option<PersonId> {
        PersonId::all().find(|person| person.lord.is_some() && person.class == self.base_class())
    }
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Lordship {
    /// Always in the company. The run ends with this lord's death.
    Leader,
    Free,
    UnlockedBy(Difficulty),
}

/// Some languages word titles and deaths by it.
#[derive(Clone, Copy, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Gender {
    Female,
    Male,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PersonDef {
    pub id: PersonId,
    pub gender: Gender,
    /// It stays with them in any class.
    #[serde(rename = "trait")]
    pub own_trait: Passive,
    pub class: ClassId,
    pub items: Vec<ItemId>,
    pub lord: Option<Lordship>,
    /// The acts whose recruit pool holds this person.
    #[serde(default)]
    pub recruited_in: Vec<Act>,
    /// The acts in which they can be met in a skirmish or an event. A wanderer is in no recruit pool.
    #[serde(default)]
    pub wanders_in: Vec<Act>,
}

table!(PersonDef: "person" = "company/people.json");
