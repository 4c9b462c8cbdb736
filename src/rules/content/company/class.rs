use super::{ClassId, ItemId, PersonId, SkillId, Stat, Stats};
use crate::rules::content::Validate;
use crate::rules::require;
use crate::rules::terms::{Act, Difficulty};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use strum::{IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum MoveType {
    Infantry,
    Armored,
    Cavalry,
    Flying,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum WeaponKind {
    Sword,
    Lance,
    Axe,
    Bow,
    Tome,
    Light,
    Staff,
}

impl WeaponKind {
    pub fn beats(self, other: WeaponKind) -> bool {
        use WeaponKind::{Axe, Lance, Sword};
        matches!((self, other), (Sword, Axe) | (Axe, Lance) | (Lance, Sword))
    }

    /// Silence stops these.
    pub fn is_spell(self) -> bool {
        matches!(self, WeaponKind::Tome | WeaponKind::Light | WeaponKind::Staff)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Proficiency {
    #[serde(rename = "P")]
    Proficient,
    #[serde(rename = "M")]
    Master,
}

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

impl ClassDef {
    pub fn is_promoted(&self) -> bool {
        self.promotes_from.is_some()
    }

    pub fn base_class(&self) -> ClassId {
        self.promotes_from.unwrap_or(self.id)
    }

    pub fn promotion(&self) -> Option<ClassId> {
        ClassId::all().find(|class| class.promotes_from == Some(self.id))
    }

    /// The lord whose line this class belongs to.
    pub fn lord(&self) -> Option<PersonId> {
        PersonId::all().find(|person| person.lord.is_some() && person.class == self.base_class())
    }
}

impl Validate for ClassDef {
    fn validate(&self) -> Result<(), String> {
        require(!self.proficiencies.is_empty(), "a class needs a proficiency")?;
        require(self.growths.values().all(|[low, high]| (0..=*high).contains(low)), "a growth range is backwards")?;
        require(self.lord().is_none() || self.exclusive, "a lord's class must be exclusive")?;
        match self.promotes_from {
            Some(base) => require(!base.is_promoted() && self.growths.is_empty(), "growths belong to a base class"),
            None => require(self.stats[Stat::Hp] > 0 && self.stats[Stat::Mov] > 0, "HP and MOV must be positive"),
        }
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

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PersonDef {
    pub id: PersonId,
    pub class: ClassId,
    pub items: Vec<ItemId>,
    pub lord: Option<Lordship>,
    /// The acts whose recruit pool holds this person.
    #[serde(default)]
    pub recruited_in: Vec<Act>,
}

impl Validate for PersonDef {
    fn validate(&self) -> Result<(), String> {
        require(self.lord.is_some() == self.recruited_in.is_empty(), "a person is either a lord or a recruit")?;
        let usable =
            |item: &ItemId| item.weapon_kind().is_some_and(|kind| self.class.proficiencies.contains_key(&kind));
        require(self.items.iter().any(usable), "a person needs a weapon or staff that their class can use")
    }
}
