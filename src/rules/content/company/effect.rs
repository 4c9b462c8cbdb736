//! The vocabulary that skills, traits, accessories, weapons, arts, blessings and bosses are written in.

use super::{Stat, Stats, Status, Trigger, Upshot, WeaponKind};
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
#[derive(Clone, Copy, Default, PartialEq, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum PassiveCondition {
    #[default]
    Always,
    HpAtMost(i32),
    HpAbove(i32),
    Attacking,
    Defending,
    BesideAlly,
    On(TerrainId),
    /// No ally is within this many tiles.
    Alone(i32),
    /// It attacks from where it began its turn.
    Unmoved,
    FoeHpAtMost(i32),
    FoeUnhurt,
    /// The foe has a status or a harmful condition.
    FoeAiling,
    /// An ally stands beside the foe.
    FoeFlanked,
    /// The foe carries a tome, a light spell or a staff that it can wield.
    FoeCasts,
    /// The foe is a boss or a lieutenant.
    FoeLeads,
}

/// What a bonus is multiplied by.
#[derive(Clone, Copy, PartialEq, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Count {
    /// The movement that an attacker has spent in this turn.
    Step,
    AdjacentFoe,
    AllyBesideFoe,
    Turn,
}

impl Count {
    /// Later turns add nothing, so that stalling does not pay.
    pub const MOST_TURNS: i32 = 8;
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
    Per(Count, Bonus),
    CounterAtAnyRange,
    NoCounter,
    /// The defender counters before it strikes.
    StrikeLast,
    /// Even with an art.
    AlwaysFollowUp,
    SureHit,
    SureCrit,
    NoCrits,
    /// Strikes against the lower of DEF and RES.
    SeekWeakness,
    /// In place of STR or MAG, if it is higher.
    StrikeWith(Stat),
    /// Against any sword, lance or axe.
    WinTriangle,
    /// What terrain, skills and conditions take off each hit.
    IgnoreGuard,
    /// No blow takes more than this percentage of its full HP.
    Cap(i32),
    /// Kills any foe but a boss that a blow leaves at this percentage of its HP or less.
    Finish(i32),
    /// Adds this percentage of the foe's full HP to the attack.
    AddFoeHp(i32),
    /// The HP that it loses after a fight in which it hit. It cannot kill.
    Recoil(i32),
    /// To statuses.
    Immune,
    Then(Trigger, Upshot),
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Assist {
    Shove,
    Pull,
    Dance,
    /// The company's sheet says what these two do. A peal is aimed at whoever rings it.
    Poultice,
    Peal,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SkillDef {
    pub id: SkillId,
    pub passive: Passive,
}

table!(SkillDef: "skill" = "company/skills.json");
