//! An enemy on the road, and what ails it.

use super::numbers::{DAMAGE, TICKS_PER_SECOND, percent_of};
use super::road::{Point, ROAD};
use super::stretch::{Patch, REACH};
use crate::rules::content::Id;
use crate::rules::content::roadside::{Form, POWERS, ROADSIDE};
use crate::rules::content::run::{AffixId, PowerId};
use crate::rules::content::siege::{Bane, DamageKind, GuardianDef, Hazard, Quirk, RaiderDef};
use crate::rules::terms::Seat;
use crate::rules::{are_counts, require};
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
    Poison {
        damage: i64,
        ticks: i32,
    },
    Expose {
        percent: i32,
        ticks: i32,
    },
    Push {
        distance: i32,
    },
}

impl Affliction {
    /// What a bane does when it comes with a blow of this size.
    pub(super) fn of(bane: Bane, blow: i64) -> Affliction {
        match bane {
            Bane::Slow { percent, ticks } => Affliction::Slow { percent, ticks },
            Bane::Stun { ticks } => Affliction::Stun { ticks },
            Bane::Sunder { armour, ticks } => Affliction::Sunder { armour, ticks },
            Bane::Burn { percent, ticks } => Affliction::Burn { damage: percent_of(blow, percent.into()), ticks },
            Bane::Poison { percent, ticks } => Affliction::Poison { damage: percent_of(blow, percent.into()), ticks },
            Bane::Expose { percent, ticks } => Affliction::Expose { percent, ticks },
            Bane::Push { distance } => Affliction::Push { distance },
        }
    }
}

/// No hazards together make a raider more than this many times as fast.
const MOST_PACE: i32 = 3;

/// Why a power has sent a raider.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Errand {
    pub power: PowerId,
    /// The tick at which it came.
    pub since: u32,
    /// The host's coins that it carries.
    pub loot: i64,
}

impl Errand {
    pub fn form(self) -> Form {
        POWERS.of(self.power).form
    }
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
    #[serde(default)]
    pub poison: Ailment,
    #[serde(default)]
    pub exposure: Ailment,
    #[serde(default)]
    pub errand: Option<Errand>,
    /// It has been slain once.
    #[serde(default)]
    pub risen: bool,
    #[serde(default)]
    pub affix: Option<AffixId>,
    /// The tick at which it came onto the road.
    #[serde(default)]
    pub entered: u32,
    /// The hits that it will still turn.
    #[serde(default)]
    pub shield: i32,
    /// The deaths at which it has grown.
    #[serde(default)]
    pub grudges: i32,
    /// The only field that can hit it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sworn_to: Option<Seat>,
    /// By seat, the ticks for which that field's last hit still pulls at its yoke.
    #[serde(default, skip_serializing_if = "is_slack")]
    pub yoke: [u8; 2],
    /// The field and the guardian that the burn's damage is credited to.
    pub(super) burner: Option<(usize, Id<GuardianDef>)>,
}

fn is_slack(yoke: &[u8; 2]) -> bool {
    *yoke == [0; 2]
}

impl Raider {
    pub(super) fn new(id: u32, kind: Id<RaiderDef>, health: i64, distance: i32) -> Raider {
        let [slow, stun, sunder, burn, poison, exposure] = [Ailment::default(); 6];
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
            poison,
            exposure,
            errand: None,
            risen: false,
            affix: None,
            entered: 0,
            shield: 0,
            grudges: 0,
            sworn_to: (kind.quirk == Some(Quirk::Sworn)).then(|| ROAD.seat_entered_at(distance)),
            yoke: [0; 2],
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
        if self.quirks().any(|quirk| quirk == Quirk::Warded) {
            return false;
        }
        let unresisted = 100 - self.kind.resolve;
        match affliction {
            Affliction::Slow { percent, ticks } => {
                unresisted > 0 && self.slow.inflict((percent * unresisted / 100).into(), ticks)
            }
            Affliction::Stun { ticks } => self.stun.inflict(0, ticks * unresisted / 100),
            Affliction::Sunder { armour, ticks } => self.sunder.inflict(armour.into(), ticks),
            Affliction::Burn { damage, ticks } => self.burn.inflict(damage, ticks),
            Affliction::Poison { damage, ticks } => self.poison.inflict(damage, ticks),
            Affliction::Expose { percent, ticks } => self.exposure.inflict(percent.into(), ticks),
            Affliction::Push { .. } if self.kind.is_great() => false,
            Affliction::Push { distance } => {
                self.distance = (self.distance - distance).rem_euclid(ROAD.lap());
                true
            }
        }
    }

    pub(super) fn after_exposure(&self, damage: i64) -> i64 {
        percent_of(damage, 100 + self.exposure.power)
    }

    /// How soon a stack that aims at bosses turns to it. An envoy that does harm while it lives comes before all.
    pub(super) fn urgency(&self) -> i64 {
        match self.errand {
            Some(errand) if errand.form() != Form::Gang => 3,
            // A deadline that loses the siege comes before one that loses a hunt.
            _ => i64::from(self.kind.boss) + i64::from(self.kind.is_great()),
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

    /// As `wound`, for a hit, which also wears its shield down.
    pub(super) fn take_hit(&mut self, damage: i64) -> i64 {
        self.shield = (self.shield - 1).max(0);
        self.wound(damage)
    }

    pub(super) fn heal(&mut self, health: i64) {
        self.health = self.health.saturating_add(health).min(self.full_health);
    }

    pub(super) fn grow(&mut self, percent: i64) {
        let grown = |health| percent_of(health, 100 + percent).min(DAMAGE.end - 1);
        self.health = grown(self.health);
        self.full_health = grown(self.full_health);
    }

    /// `usual_health` is what the hazards' fires are measured in.
    pub(super) fn walk(&mut self, hazards: &[Patch], usual_health: i64) {
        let slowed = percent_of(self.pace().into(), 100 - self.slow.power) as i32;
        let mut stride = if self.stun.is_active() { 0 } else { slowed };
        let mut leap = 0;
        let distance = self.distance;
        for patch in hazards.iter().filter(|patch| patch.stretch.covers(distance)) {
            stride = patch.stride(stride, distance, self.id).min(self.speed * MOST_PACE);
            if let Some(bane) = patch.hazard.bane(ROADSIDE.linger_ticks) {
                self.afflict(Affliction::of(bane, usual_health));
            }
            if patch.hazard == Hazard::Gap {
                leap = patch.stretch.ahead_of(distance) + REACH + 1;
            }
        }
        self.stride = stride;
        self.distance = (distance + stride + leap) % ROAD.lap();
    }

    /// Regrows and ails for one tick. Returns the health that it lost to burning.
    pub(super) fn ail(&mut self, tick: u32) -> i64 {
        let mut burnt = 0;
        if tick.is_multiple_of(TICKS_PER_SECOND) && self.health > 0 {
            if !self.poison.is_active() {
                let mending = self.quirks().map(|quirk| match quirk {
                    Quirk::Mending { percent } if !self.burn.is_active() => percent,
                    _ => 0,
                });
                self.heal(percent_of(self.full_health, self.kind.regrowth + mending.sum::<i64>()));
            }
            self.wound(self.poison.power);
            burnt = self.wound(self.burn.power);
        }
        self.yoke = self.yoke.map(|ticks| ticks.saturating_sub(1));
        let Raider { slow, stun, sunder, burn, poison, exposure, .. } = self;
        [slow, stun, sunder, burn, poison, exposure].into_iter().for_each(Ailment::wear_off);
        burnt
    }

    pub(super) fn validate(&self) -> Result<(), String> {
        require(
            DAMAGE.contains(&self.full_health) && (1..=self.full_health).contains(&self.health),
            "a raider's health is impossible",
        )?;
        let on_road = (0..ROAD.lap()).contains(&self.distance)
            && (0..=self.speed.saturating_mul(MOST_PACE)).contains(&self.stride);
        require(self.speed < 5000 && (-1000..1000).contains(&self.armour), "a raider's speed or armour is impossible")?;
        require(are_counts(&[self.shield.into(), self.grudges.into()]), "a tally is impossible")?;
        require(on_road, "a raider is off the road")?;
        let mild = [self.slow, self.sunder, self.exposure].iter().all(|ailment| (0..=100).contains(&ailment.power));
        require(self.errand.is_none_or(|errand| are_counts(&[errand.loot])), "a tally is impossible")?;
        require(
            mild && DAMAGE.contains(&self.burn.power) && DAMAGE.contains(&self.poison.power),
            "a raider's ailment is impossible",
        )?;
        require(self.burner.is_none_or(|(field, _)| field < 2), "a burn comes from no field")
    }
}
