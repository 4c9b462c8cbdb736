//! A unit on the field, with what lasts only for the battle.

use super::{Condition, ConditionKind, Tile};
use crate::rules::charm::CharmId;
use crate::rules::company::Unit;
use crate::rules::content::company::{ArtId, SkillId, Stats, Status};
use crate::rules::content::run::{AffixId, BossId, LieutenantId};
use crate::rules::content::skirmish::Trick;
use crate::rules::die::Make;
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct FighterId(pub u8);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Team {
    Player,
    Enemy,
}

/// What is left of a fighter's turn. The numbers are unspent movement.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TurnLeft {
    Fresh,
    Moved(i32),
    /// It has acted, and may still move.
    Withdrawing(i32),
    Spent,
}

/// How an enemy behaves.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Role {
    /// Marches with the others.
    Advance,
    /// Waits until a foe is in reach, or a neighbour is drawn into the fight.
    Guard,
    /// Never leaves its tile.
    Hold,
    /// Makes for the village, and burns it in the phase after it gets there.
    Raid,
    /// Makes for the chest, and attacks nobody.
    Steal,
    /// The stranger, who attacks nobody and waits to be talked over.
    Waver,
    /// Makes for the cargo, and strikes it whenever it can.
    Wreck,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fighter {
    pub id: FighterId,
    pub team: Team,
    pub at: Tile,
    pub unit: Unit,
    #[serde(rename = "vigor")]
    pub turn_left: TurnLeft,
    pub role: Role,
    pub boss: Option<BossId>,
    /// Each with how many of its own phases it still lasts.
    pub statuses: Vec<(Status, u8)>,
    pub boost: Option<Stats>,
    pub arts_used: Vec<ArtId>,
    /// Staff uses and dances, of which only the first few give XP.
    pub supports: u8,
    /// The fights that it has been hurt in and survived, of which only the first few give XP.
    pub lessons: u8,
    pub cheated_death: bool,
    #[serde(default)]
    pub conditions: Vec<Condition>,
    /// What has been done to the die that it bears.
    #[serde(default)]
    pub worn: Make,
    /// The attacks that a boon has kept from missing.
    #[serde(default)]
    pub sure_strikes: u8,
    #[serde(default)]
    pub has_talked: bool,
    #[serde(default)]
    pub lieutenant: Option<LieutenantId>,
    /// It came with this charm, and is none of the company's people.
    #[serde(default)]
    pub guardian: Option<CharmId>,
    #[serde(default)]
    pub affix: Option<AffixId>,
}

impl Fighter {
    pub fn new(id: FighterId, team: Team, at: Tile, unit: Unit) -> Fighter {
        Fighter {
            id,
            team,
            at,
            unit,
            turn_left: TurnLeft::Fresh,
            role: Role::Advance,
            boss: None,
            statuses: Vec::new(),
            boost: None,
            arts_used: Vec::new(),
            supports: 0,
            lessons: 0,
            cheated_death: false,
            conditions: Vec::new(),
            worn: Make::default(),
            sure_strikes: 0,
            has_talked: false,
            lieutenant: None,
            guardian: None,
            affix: None,
        }
    }

    pub fn has(&self, status: Status) -> bool {
        self.statuses.iter().any(|&(suffered, _)| suffered == status)
    }

    pub fn is(&self, kind: ConditionKind) -> bool {
        self.conditions.iter().any(|condition| condition.kind == kind)
    }

    /// The amount of one of its conditions, or 0.
    pub fn amount(&self, kind: ConditionKind) -> i32 {
        self.conditions.iter().find(|condition| condition.kind == kind).map_or(0, |condition| condition.amount)
    }

    /// A boss or a lieutenant. It holds the battle's powers, and is never bought or moved.
    pub fn is_commander(&self) -> bool {
        self.boss.is_some() || self.lieutenant.is_some()
    }

    /// A foe that sleeps or is sealed neither acts nor strikes back.
    pub fn is_helpless(&self) -> bool {
        self.has(Status::Sleep) || self.team == Team::Enemy && self.is(ConditionKind::Sealed)
    }

    /// A thief or a stranger only ever strikes back.
    pub fn is_peaceable(&self) -> bool {
        matches!(self.role, Role::Steal | Role::Waver)
    }

    pub fn can_talk(&self) -> bool {
        self.team == Team::Player && self.unit.person.is_some() && !self.has_talked && !self.has(Status::Sleep)
    }

    /// A percentage of its full HP, rounded up.
    pub fn share_of_hp(&self, percent: i32) -> i32 {
        (self.unit.max_hp() * percent + 99) / 100
    }

    pub fn is_under_half_hp(&self) -> bool {
        self.unit.hp * 2 < self.unit.max_hp()
    }

    /// Silence stops them all.
    pub fn active_skills(&self) -> impl Iterator<Item = SkillId> {
        let silenced = self.has(Status::Silence);
        self.unit.skills().filter(move |_| !silenced)
    }

    pub fn can_act(&self) -> bool {
        matches!(self.turn_left, TurnLeft::Fresh | TurnLeft::Moved(_))
    }

    pub(super) fn can_be_refreshed(&self) -> bool {
        !self.can_act() && !self.has(Status::Sleep) && !self.has(Status::Berserk)
    }

    /// A boss's tricks, each with its index. A silenced or helpless boss has none.
    pub(super) fn tricks(&self) -> impl Iterator<Item = (usize, &'static Trick)> + use<> {
        let tricks: &[Trick] = match self.boss {
            Some(boss) if !self.has(Status::Silence) && !self.is_helpless() => &boss.def().tricks,
            _ => &[],
        };
        tricks.iter().enumerate()
    }

    /// Whether it can use the weapon or staff in a slot now.
    pub fn can_use(&self, slot: usize) -> bool {
        self.unit.items.get(slot).is_some_and(|item| {
            let silenced = self.has(Status::Silence) && item.def.weapon_kind().is_some_and(|kind| kind.is_spell());
            self.unit.can_wield(item.def) && !silenced && self.unit.uses_left(item) != Some(0)
        })
    }

    pub fn weapon_slots(&self) -> impl Iterator<Item = usize> {
        self.unit.weapon_slots().filter(|&slot| self.can_use(slot))
    }

    pub fn staff_slots(&self) -> impl Iterator<Item = usize> {
        (0..self.unit.items.len()).filter(|&slot| self.unit.items[slot].def.staff().is_some() && self.can_use(slot))
    }

    pub fn art_uses_left(&self, art: ArtId) -> usize {
        art.uses.saturating_sub(self.arts_used.iter().filter(|&&used| used == art).count())
    }
}
