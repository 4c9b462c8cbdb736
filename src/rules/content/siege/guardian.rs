//! The vocabulary that guardians are written in. Distances are thousandths of a cell.

use super::{Talent, Tier};
use crate::rules::content::table::Id;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

impl Tier {
    /// Without the Mythics that only two players can make.
    pub fn guardians(self) -> Vec<Id<GuardianDef>> {
        Id::<GuardianDef>::all().filter(|guardian| guardian.tier == self && guardian.witness.is_none()).collect()
    }
}

impl GuardianDef {
    /// The Mythics that every field has with two seats.
    pub fn for_two() -> impl Iterator<Item = Id<GuardianDef>> {
        Id::<GuardianDef>::all().filter(|guardian| guardian.witness.is_some())
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GuardianDef {
    pub id: Id<GuardianDef>,
    pub tier: Tier,
    pub kind: DamageKind,
    pub missile: Missile,
    pub damage: i64,
    /// Ticks between attacks.
    pub period: i32,
    pub range: i32,
    #[serde(default)]
    pub attack: Strike,
    /// What the skill costs.
    pub mana: i32,
    pub skill: Strike,
    pub aura: Option<Aura>,
    /// For a Mythic: what it changes about its field.
    pub talent: Option<Talent>,
    /// For a Mythic: the guardians that it is made from.
    #[serde(default)]
    pub recipe: Vec<Id<GuardianDef>>,
    /// For a Mythic of two players: the guardian that must stand on the other field as it is made.
    pub witness: Option<Id<GuardianDef>>,
    /// For a Mythic: the sparks that unlock its recipe. Some are free.
    #[serde(default)]
    pub sparks: u32,
    pub evolution: Option<Evolution>,
}

table!(GuardianDef: "guardian" = "siege/guardians.json");

/// How a Mythic becomes an Immortal.
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Evolution {
    pub into: Id<GuardianDef>,
    pub feat: Feat,
    pub count: i64,
}

#[derive(Clone, Copy, PartialEq, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Feat {
    Casts,
    Kills,
    /// So many of it on the field at once. It absorbs the others.
    Twins,
    /// So many coins in the purse at once. It eats them.
    Hoard,
}

#[derive(Clone, Copy, PartialEq, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum DamageKind {
    Physical,
    /// Ignores armour.
    Magic,
}

/// How its strikes look.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Missile {
    Stone,
    Arrow,
    Blade,
    Fire,
    Ice,
    Lightning,
    Light,
    Leaf,
    Shadow,
    Poison,
}

/// An attack or a skill.
#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Strike {
    /// Percent of the guardian's damage.
    pub power: i64,
    pub area: Area,
    pub effects: Vec<StrikeEffect>,
}

impl Default for Strike {
    fn default() -> Strike {
        Strike { power: 100, area: Area::Target, effects: Vec::new() }
    }
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Area {
    Target,
    /// All within this distance of the target.
    Splash(i32),
    /// This many in range, nearest to the target first.
    Chain(usize),
    /// All in range.
    Around,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum StrikeEffect {
    Slow {
        percent: i32,
        ticks: i32,
    },
    Stun {
        chance: i32,
        ticks: i32,
    },
    Sunder {
        armour: i32,
        ticks: i32,
    },
    /// Deals `percent` of the hit again each second, as magic.
    Burn {
        percent: i64,
        ticks: i32,
    },
    Critical {
        chance: i32,
        power: i64,
    },
    /// Multiplies the hit against a boss.
    Slayer {
        power: i64,
    },
    /// Kills any but a boss that is left under this share of its health.
    Execute {
        percent: i64,
    },
    /// Pays the guardian's owner once for the strike.
    Coins {
        amount: i64,
    },
}

/// Helps the guardians in the eight cells around. Of each boost, only the strongest applies.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Aura {
    pub boost: Boost,
    /// For each guardian in the stack.
    pub percent: i32,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Boost {
    Damage,
    Haste,
    Mana,
}
