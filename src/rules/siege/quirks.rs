//! What the quirks of raiders, and their affixes, do to a fight.

use super::executor::Executor;
use super::numbers::percent_of;
use super::road::{self, ROAD};
use super::{Event, Raider, View};
use crate::rules::content::roadside::AFFIXES;
use crate::rules::content::run::AffixId;
use crate::rules::content::siege::{Area, DamageKind, Price, Quirk};
use crate::rules::terms::Seat;

/// The pieces of a raider that splits come so far apart.
const PIECE_GAP: i32 = 300;

/// How a guardian's or a captain's hit comes at a raider.
#[derive(Clone, Copy)]
pub(super) struct Blow {
    pub seat: Seat,
    pub kind: DamageKind,
    pub area: Area,
    pub is_target: bool,
}

impl Raider {
    /// Its kind's and its affix's. An envoy has only its errand.
    pub fn quirks(&self) -> impl Iterator<Item = Quirk> + use<> {
        let own = if self.errand.is_some() { None } else { self.kind.quirk };
        own.into_iter().chain(self.affix.map(|affix| AFFIXES.forms[&affix].quirk))
    }

    pub fn is_raging(&self) -> bool {
        self.health * 2 < self.full_health && self.quirks().any(|quirk| matches!(quirk, Quirk::Raging { .. }))
    }

    /// Until a gilded raider's prize is lost.
    pub fn prize_ticks(&self, tick: u32) -> Option<u32> {
        self.quirks().find_map(|quirk| match quirk {
            Quirk::Gilded { ticks, .. } => ticks.checked_sub(tick.saturating_sub(self.entered)),
            _ => None,
        })
    }

    /// Its speed, before slows and the ground.
    pub fn pace(&self) -> i32 {
        if self.health * 2 >= self.full_health {
            return self.speed;
        }
        let rage = self.quirks().map(|quirk| if let Quirk::Raging { pace, .. } = quirk { pace } else { 0 });
        percent_of(self.speed.into(), 100 + rage.max().unwrap_or(0)) as i32
    }

    /// What its quirks leave of a strike's hit.
    pub(super) fn after_quirks(&self, damage: i64, blow: Blow) -> i64 {
        self.quirks().fold(damage, |damage, quirk| {
            let less = match quirk {
                Quirk::Nimble { percent } if !self.slow.is_active() && !self.stun.is_active() => percent,
                Quirk::Scatters { percent } if blow.area == Area::Target => percent,
                Quirk::Braced { percent } if !blow.is_target => percent,
                Quirk::Spellproof { percent } if blow.kind == DamageKind::Magic => percent,
                Quirk::Tinder { percent } if self.burn.is_active() => -percent,
                Quirk::Raging { percent, .. } if self.is_raging() => percent,
                Quirk::Guarding { percent } => percent,
                Quirk::Yoked { percent, .. } if self.yoke[blow.seat.other() as usize] == 0 => percent,
                _ => return damage,
            };
            percent_of(damage, 100 - less)
        })
    }

    /// What its shield and its plates let through. This comes after all else that changes a hit.
    pub(super) fn capped(&self, damage: i64) -> i64 {
        if self.shield > 0 {
            return 0;
        }
        self.quirks().fold(damage, |damage, quirk| match quirk {
            Quirk::Plated { percent } => damage.min(percent_of(self.full_health, percent).max(1)),
            _ => damage,
        })
    }

    pub(super) fn pull_yoke(&mut self, seat: Seat) {
        if let Some(Quirk::Yoked { ticks, .. }) = self.kind.quirk {
            self.yoke[seat as usize] = ticks;
        }
    }

    pub(super) fn take_affix(&mut self, affix: AffixId) {
        self.affix = Some(affix);
        match AFFIXES.forms[&affix].quirk {
            Quirk::Shielded { hits } => self.shield = hits,
            Quirk::Swift { percent } => self.speed = percent_of(self.speed.into(), 100 + percent) as i32,
            Quirk::Gilded { percent, .. } => self.grow(percent),
            _ => {}
        }
    }

    /// Along the road, ahead or behind.
    fn is_near(&self, other: &Raider, reach: i32) -> bool {
        let apart = (self.distance - other.distance).abs();
        apart <= reach || ROAD.lap() - apart <= reach
    }
}

impl View {
    /// The affix that some of a wave's raiders have.
    pub fn affix_of(&self, wave: u32) -> Option<AffixId> {
        *self.affixes.get(self.place_of(wave))?
    }

    /// The percent of each hit that a banner keeps off this raider.
    pub(super) fn banner_over(&self, raider: &Raider) -> i64 {
        if self.affixes.is_empty() {
            return 0;
        }
        let banner = |bearer: &Raider| match AFFIXES.forms[&bearer.affix?].quirk {
            Quirk::Bannered { percent, reach } if bearer.affix != raider.affix && bearer.is_near(raider, reach) => {
                Some(percent)
            }
            _ => None,
        };
        self.raiders.iter().filter(|bearer| bearer.health > 0).find_map(banner).unwrap_or(0)
    }
}

/// Thieves that have lived long enough take their coins.
pub(super) fn let_thieves_steal(siege: &mut Executor) {
    let view = siege.view();
    let mut loot = 0;
    for raider in &view.raiders {
        let age = view.tick.saturating_sub(raider.entered);
        for quirk in raider.quirks() {
            if let Quirk::Steals { coins, every } = quirk
                && age > 0
                && age.is_multiple_of(every)
            {
                loot += coins;
            }
        }
    }
    for seat in Seat::BOTH {
        let coins = loot.min(siege.view().field(seat).purse.coins);
        if coins > 0 {
            siege.emit(Event::Robbed { seat, price: Price { coins, stones: 0 } });
        }
    }
}

/// A sheltered stack is spared.
pub(super) fn daze(siege: &mut Executor, seat: Seat, cell: usize, ticks: i32) {
    if !siege.view().field(seat).layout().is_sheltered(cell) {
        siege.emit(Event::Dazed { seat, cell, ticks });
    }
}

/// What a raider that has just left the road does as it dies, and what its death does for those near it.
pub(super) fn follow_death(siege: &mut Executor, dead: &Raider) {
    for quirk in dead.quirks() {
        match quirk {
            Quirk::Volatile { daze: ticks, reach } => burst(siege, dead, ticks, reach),
            Quirk::Splits { into, count } => {
                let health = siege.view().health_of(into, siege.view().wave);
                for piece in 0..count as i32 {
                    let entrance = (dead.distance - piece * PIECE_GAP).rem_euclid(ROAD.lap());
                    siege.emit(Event::Entered { kind: into, health, entrance });
                }
            }
            _ => {}
        }
    }
    let mut news = Vec::new();
    for other in siege.view().raiders.iter().filter(|other| other.health > 0) {
        let raider = other.id;
        for quirk in other.quirks() {
            match quirk {
                Quirk::Vampiric { percent, reach }
                    if other.health < other.full_health && other.is_near(dead, reach) =>
                {
                    news.push(Event::Fed { raider, health: percent_of(other.full_health, percent) });
                }
                Quirk::Vengeful { percent, reach, most } if other.grudges < most && other.is_near(dead, reach) => {
                    news.push(Event::Swelled { raider, percent });
                }
                _ => {}
            }
        }
    }
    news.into_iter().for_each(|event| siege.emit(event));
}

fn burst(siege: &mut Executor, dead: &Raider, ticks: i32, reach: i32) {
    let at = dead.position();
    siege.emit(Event::Burst { at, reach });
    for seat in Seat::BOTH {
        for cell in 0..road::CELLS {
            if siege.view().field(seat).cells[cell].is_some() && road::cell_center(seat, cell).is_within(reach, at) {
                daze(siege, seat, cell, ticks);
            }
        }
    }
}
