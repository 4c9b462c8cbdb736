//! The kinds of weapon, and how well a unit knows one.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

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
    Fist,
}

impl WeaponKind {
    pub fn beats(self, other: WeaponKind) -> bool {
        use WeaponKind::{Axe, Lance, Sword};
        matches!((self, other), (Sword, Axe) | (Axe, Lance) | (Lance, Sword))
    }

    pub fn is_in_triangle(self) -> bool {
        matches!(self, WeaponKind::Sword | WeaponKind::Lance | WeaponKind::Axe)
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
