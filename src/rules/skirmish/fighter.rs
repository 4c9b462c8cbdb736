//! A unit on the field, with what lasts only for the battle.

use super::Tile;
use crate::rules::company::Unit;
use crate::rules::content::company::{ArtId, SkillId, Stats, Status};
use crate::rules::content::run::BossId;
use crate::rules::content::skirmish::Trick;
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
        }
    }

    pub fn has(&self, status: Status) -> bool {
        self.statuses.iter().any(|&(suffered, _)| suffered == status)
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

    /// A boss's tricks, each with its index. A silenced or sleeping boss has none.
    pub(super) fn tricks(&self) -> impl Iterator<Item = (usize, &'static Trick)> + use<> {
        let tricks: &[Trick] = match self.boss {
            Some(boss) if !self.has(Status::Silence) && !self.has(Status::Sleep) => &boss.def().tricks,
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
