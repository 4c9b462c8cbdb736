//! An enemy on the road, and what ails it.

use super::numbers::{DAMAGE, TICKS_PER_SECOND, percent_of};
use super::road::{Point, ROAD};
use crate::rules::content::Id;
use crate::rules::content::siege::{DamageKind, GuardianDef, RaiderDef};
use crate::rules::require;
use serde::{Deserialize, Serialize};

/// An ailment as a strike or a pet deals it, before the raider's resolve.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Affliction {
    Slow {
        percent: i32,
        ticks: i32,
    },
    Stun {
        ticks: i32,
    },
    Sunder {
        armour: i32,
        ticks: i32,
    },
    /// The damage is for each second.
    Burn {
        damage: i64,
        ticks: i32,
    },
}

/// Of two of a kind, the stronger holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Ailment {
    power: i64,
    ticks: i32,
}

impl Ailment {
    pub fn is_active(self) -> bool {
        self.ticks > 0
    }

    /// Returns whether it took hold.
    fn inflict(&mut self, power: i64, ticks: i32) -> bool {
        let stronger = ticks > 0 && (power, ticks) > (self.power, self.ticks);
        if stronger {
            *self = Ailment { power, ticks };
        }
        stronger
    }

    fn wear_off(&mut self) {
        *self = if self.ticks > 1 { Ailment { ticks: self.ticks - 1, ..*self } } else { Ailment::default() };
    }
}

/// What this much armour leaves of physical damage.
fn through_armour(damage: i64, armour: i64) -> i64 {
    damage.saturating_mul(100) / (100 + armour)
}

/// The percent of physical damage that this much armour stops.
pub fn armour_percent(armour: i32) -> i64 {
    100 - through_armour(100, armour.max(0).into())
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Raider {
    pub id: u32,
    pub kind: Id<RaiderDef>,
    pub health: i64,
    pub full_health: i64,
    /// Its kind's, with any twist.
    pub speed: i32,
    pub armour: i32,
    /// How far along the lap it is.
    pub distance: i32,
    /// How far it came in the last tick.
    pub stride: i32,
    pub slow: Ailment,
    pub stun: Ailment,
    pub sunder: Ailment,
    pub burn: Ailment,
    /// The field and the guardian that the burn's damage is credited to.
    pub(super) burner: Option<(usize, Id<GuardianDef>)>,
}

impl Raider {
    pub(super) fn new(id: u32, kind: Id<RaiderDef>, health: i64, distance: i32) -> Raider {
        let [slow, stun, sunder, burn] = [Ailment::default(); 4];
        let (speed, armour) = (kind.speed, kind.armour);
        Raider {
            id,
            kind,
            health,
            full_health: health,
            speed,
            armour,
            distance,
            stride: 0,
            slow,
            stun,
            sunder,
            burn,
            burner: None,
        }
    }

    pub fn position(&self) -> Point {
        ROAD.at(self.distance)
    }

    /// With what has been broken off.
    pub fn armour_left(&self) -> i64 {
        i64::from(self.armour) - self.sunder.power
    }

    /// Returns whether it took hold.
    pub(super) fn afflict(&mut self, affliction: Affliction) -> bool {
        let unresisted = 100 - self.kind.resolve;
        match affliction {
            Affliction::Slow { percent, ticks } => {
                unresisted > 0 && self.slow.inflict((percent * unresisted / 100).into(), ticks)
            }
            Affliction::Stun { ticks } => self.stun.inflict(0, ticks * unresisted / 100),
            Affliction::Sunder { armour, ticks } => self.sunder.inflict(armour.into(), ticks),
            Affliction::Burn { damage, ticks } => self.burn.inflict(damage, ticks),
        }
    }

    /// Armour of 100 halves a physical hit. Sundered below zero, each point adds one percent.
    pub(super) fn after_armour(&self, damage: i64, kind: DamageKind) -> i64 {
        match self.armour_left() {
            _ if kind == DamageKind::Magic => damage,
            armour @ 0.. => through_armour(damage, armour),
            armour => percent_of(damage, 100 - armour),
        }
    }

    /// Returns how much health it lost.
    pub(super) fn wound(&mut self, damage: i64) -> i64 {
        let lost = damage.min(self.health);
        self.health -= lost;
        lost
    }

    /// Lives through one tick. Returns the health that it lost to burning.
    pub(super) fn advance(&mut self, tick: u32) -> i64 {
        let slowed = percent_of(self.speed.into(), 100 - self.slow.power) as i32;
        self.stride = if self.stun.is_active() { 0 } else { slowed };
        self.distance = (self.distance + self.stride) % ROAD.lap();
        let mut burnt = 0;
        if tick.is_multiple_of(TICKS_PER_SECOND) && self.health > 0 {
            let regrown = self.health.saturating_add(percent_of(self.full_health, self.kind.regrowth));
            self.health = regrown.min(self.full_health);
            burnt = self.wound(self.burn.power);
        }
        [&mut self.slow, &mut self.stun, &mut self.sunder, &mut self.burn].into_iter().for_each(Ailment::wear_off);
        burnt
    }

    pub(super) fn validate(&self) -> Result<(), String> {
        require(
            DAMAGE.contains(&self.full_health) && (1..=self.full_health).contains(&self.health),
            "a raider's health is impossible",
        )?;
        let on_road = (0..ROAD.lap()).contains(&self.distance) && (0..=self.speed).contains(&self.stride);
        require(self.speed < 5000 && (-1000..1000).contains(&self.armour), "a raider's speed or armour is impossible")?;
        require(on_road, "a raider is off the road")?;
        let mild = [self.slow, self.sunder].iter().all(|ailment| (0..=100).contains(&ailment.power));
        require(mild && DAMAGE.contains(&self.burn.power), "a raider's ailment is impossible")?;
        require(self.burner.is_none_or(|(field, _)| field < 2), "a burn comes from no field")
    }
}
