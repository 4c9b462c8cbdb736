//! The vocabulary that skills, traits, accessories, weapons, blessings and bosses are written in.

use super::{Stat, Stats, WeaponKind};
use crate::rules::content::table::Id;
use crate::rules::content::terrain::TerrainId;
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

pub type SkillId = Id<SkillDef>;

#[derive(PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Passive {
    #[serde(default)]
    pub when: PassiveCondition,
    pub effect: PassiveEffect,
}

/// Judged once, as a fight begins.
#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PassiveCondition {
    #[default]
    Always,
    HpAtMost(i32),
    HpAbove(i32),
    Attacking,
    Defending,
    BesideAlly,
    On(TerrainId),
}

#[derive(PartialEq, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
#[strum(serialize_all = "snake_case")]
pub enum PassiveEffect {
    Stats(Stats),
    Combat(Bonus),
    PerAdjacentAlly(Bonus),
    /// Auras of the same skill do not add up.
    Aura {
        range: i32,
        #[serde(default)]
        on_foes: bool,
        bonus: Bonus,
    },
    /// A percentage of full HP, each turn.
    Regenerate(i32),
    /// HP for adjacent allies, each turn.
    HealAdjacent(i32),
    Range(WeaponKind, i32),
    /// Turns a hit into these blows. Of several such skills, the first to fire counts.
    OnHit(Chance, Vec<Blow>),
    ExtraStrike(Chance),
    /// The attacker and adjacent allies may act again.
    Rally(Chance),
    WhenHit(Chance, Parry),
    StrikeFirst,
    FollowUpFirst,
    /// Always follows up when defending.
    Riposte,
    DenyFollowUp,
    FollowUpMargin(i32),
    IgnoreCover,
    NoWeakness,
    MoveAfterActing,
    Assist(Assist),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Bonus {
    pub attack: i32,
    /// Against both physical and magic damage.
    pub guard: i32,
    pub hit: i32,
    pub avoid: i32,
    pub crit: i32,
}

impl Bonus {
    pub fn add(&mut self, other: Bonus, times: i32) {
        self.attack += other.attack * times;
        self.guard += other.guard * times;
        self.hit += other.hit * times;
        self.avoid += other.avoid * times;
        self.crit += other.crit * times;
    }
}

/// A stat divided by a number, as a percentage, with no rounding.
#[derive(Clone, Copy, PartialEq, Deserialize)]
pub struct Chance(pub Stat, pub i32);

impl Chance {
    /// Chances are counted in hundredths of a percent.
    pub const CERTAIN: i32 = 10_000;

    pub fn for_stats(self, stats: &Stats) -> i32 {
        (stats[self.0] * 100 / self.1).clamp(0, Chance::CERTAIN)
    }
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Blow {
    /// Of the usual damage.
    pub percent: i32,
    /// The percentage of DEF or RES that it ignores.
    pub pierce: i32,
    /// The percentage of the damage that heals the striker.
    pub drain: i32,
    /// Kills anything but a boss.
    pub lethal: bool,
    /// With its length in the target's own phases.
    pub inflict: Option<(Status, u8)>,
}

impl Blow {
    pub const PLAIN: Blow = Blow { percent: 100, pierce: 0, drain: 0, lethal: false, inflict: None };
}

impl Default for Blow {
    fn default() -> Blow {
        Blow::PLAIN
    }
}

#[derive(Clone, Copy, PartialEq, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Parry {
    HalvePhysical,
    HalveMagic,
    /// At 1 HP, once a battle.
    Survive,
    StopFollowUp,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Assist {
    Shove,
    Pull,
    Dance,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Status {
    Root,
    Silence,
    Sleep,
    Berserk,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SkillDef {
    pub id: SkillId,
    pub passive: Passive,
}

table!(SkillDef: "skill" = "company/skills.json");
