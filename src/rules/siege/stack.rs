//! The guardians in one cell.

use super::Aim;
use super::road::CELLS;
use crate::rules::content::Id;
use crate::rules::content::siege::GuardianDef;
use crate::rules::{RETUNING, are_counts};
use serde::{Deserialize, Serialize};

/// No talent counts more waves, meals, sales or misses than this.
pub(super) const MOST_GROWTH: i32 = 500;

pub const FULL_STACK: i32 = 3;
/// Mana and attack charge are counted in thousandths of a point and hundredths of a tick.
pub(super) const MANA_POINT: i32 = 1000;
pub(super) const CHARGE_TICK: i32 = 100;

/// Identical guardians in one cell. They take turns, so three attack and cast three times as often as one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stack {
    pub guardian: Id<GuardianDef>,
    pub count: i32,
    pub aim: Aim,
    /// Ticks until it acts again.
    pub dazed: i32,
    /// Ticks for which it attacks faster.
    #[serde(default)]
    pub roused: i32,
    /// It does nothing until the hexer is slain.
    #[serde(default)]
    pub hexed: bool,
    /// What its talent has counted: waves, meals, sales or misses.
    #[serde(default)]
    pub growth: i32,
    /// A bit for each cell in which a roamer has ended a wave.
    #[serde(default)]
    pub(super) trodden: u32,
    /// Casts or kills toward its evolution.
    pub(super) deeds: i64,
    pub(super) charge: i32,
    pub(super) mana: i32,
}

impl Stack {
    pub fn new(guardian: Id<GuardianDef>, count: i32) -> Stack {
        Stack {
            guardian,
            count,
            aim: Aim::Bosses,
            dazed: 0,
            roused: 0,
            hexed: false,
            growth: 0,
            trodden: 0,
            deeds: 0,
            charge: 0,
            mana: 0,
        }
    }

    fn most(&self) -> i32 {
        if self.guardian.tier.stands_alone() { 1 } else { FULL_STACK }
    }

    pub(super) fn has_room(&self) -> bool {
        self.count < self.most()
    }

    pub fn has_trodden(&self, cell: usize) -> bool {
        self.trodden & 1 << cell != 0
    }

    pub fn is_awake(&self) -> bool {
        self.dazed == 0 && !self.hexed
    }

    /// The charge that an attack takes.
    pub(super) fn attack_cost(&self) -> i32 {
        self.guardian.period * CHARGE_TICK
    }

    /// The mana that a skill takes.
    pub(super) fn skill_cost(&self) -> i32 {
        self.guardian.mana * MANA_POINT
    }

    pub fn mana_percent(&self) -> i32 {
        self.mana / (self.skill_cost() / 100)
    }

    pub fn can_merge(&self) -> bool {
        self.count == FULL_STACK && self.guardian.tier.merged().is_some()
    }

    pub(super) fn is_sound(&self) -> bool {
        (1..=self.most()).contains(&self.count)
            && (0..=MOST_GROWTH).contains(&self.growth)
            && self.trodden < 1 << CELLS
            && are_counts(&[self.dazed.into(), self.roused.into(), self.deeds])
            && (0..=self.attack_cost() * i32::from(RETUNING)).contains(&self.charge)
            && (0..=self.skill_cost() * i32::from(RETUNING)).contains(&self.mana)
    }
}
