//! Captains: two of the company on posts at the ends of the shared straight.

use super::numbers::DAMAGE;
use super::road::{CELL, COLUMNS, HEIGHT, Point, WIDTH};
use crate::rules::company::Unit;
use crate::rules::content::Id;
use crate::rules::content::company::{ClassId, Forging, MoveType, PassiveEffect, PersonId, Stat, WeaponKind};
use crate::rules::content::roadside::{CAPTAINS, Wear};
use crate::rules::content::siege::{Aura, Boost, GuardianDef};
use crate::rules::die::Make;
use crate::rules::require;
use serde::{Deserialize, Serialize};

pub const POSTS: usize = 2;

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Captain {
    pub person: PersonId,
    pub class: ClassId,
    /// The guardian whose attack its weapon resembles.
    pub style: Id<GuardianDef>,
    /// STR or MAG and the weapon's might, in hundredths, with every modifier.
    pub power: i64,
    /// Ticks between attacks, which SPD shortens.
    pub period: i32,
    /// For the front row's cells on its side.
    pub aura: Option<Aura>,
    pub(super) rested: i32,
    pub dealt: i64,
    /// What has been done to the die that it bears.
    #[serde(default)]
    pub worn: Make,
    #[serde(default)]
    pub(super) attacks: u32,
    #[serde(default)]
    pub orders_given: u32,
    /// An encore has given it a second order.
    #[serde(default)]
    pub(super) encored: bool,
    #[serde(default)]
    pub(super) bosses_slain: u32,
}

impl Captain {
    /// `percent` is what modifiers add to its power.
    pub fn of(unit: &Unit, percent: i32) -> Option<Captain> {
        let (rules, stats) = (&*CAPTAINS, unit.geared_stats());
        let kind =
            unit.weapon().and_then(|weapon| weapon.def.weapon_kind()).or(unit.proficiencies.keys().next().copied())?;
        let might = unit.weapon().map_or(0, |weapon| weapon.rating(Forging::Might));
        let power = i64::from(stats[if kind.is_spell() { Stat::Mag } else { Stat::Str }] + might).max(1);
        let inspires =
            unit.skills().any(|skill| matches!(skill.passive.effect, PassiveEffect::Aura { on_foes: false, .. }));
        let boosts = [
            (inspires, Boost::Damage),
            (unit.proficiencies.contains_key(&WeaponKind::Staff), Boost::Mana),
            (matches!(unit.class.move_type, MoveType::Cavalry | MoveType::Flying), Boost::Haste),
        ];
        let style = rules.styles[&kind];
        Some(Captain {
            person: unit.person?,
            class: unit.class,
            style,
            power: power * i64::from(100 + percent).max(10),
            period: (style.period * 100 / (100 + rules.haste_per_speed * stats[Stat::Spd].max(0))).max(1),
            aura: boosts
                .into_iter()
                .find(|boost| boost.0)
                .map(|(_, boost)| Aura { boost, percent: rules.auras[boost as usize] }),
            rested: 0,
            dealt: 0,
            worn: Make::default(),
            attacks: 0,
            orders_given: 0,
            encored: false,
            bosses_slain: 0,
        })
    }

    pub fn range(&self) -> i32 {
        self.style.range + CAPTAINS.extra_range
    }

    pub fn has_order(&self) -> bool {
        self.orders_given <= u32::from(self.encored)
    }

    /// Once is enough, or two dancers would never stop.
    pub fn can_encore(&self) -> bool {
        !self.encored
    }

    pub fn wear(&self) -> impl Iterator<Item = Wear> + use<> {
        let element = self.worn.element.map(|element| CAPTAINS.elements[&element]);
        element.into_iter().chain(self.worn.material.map(|material| CAPTAINS.materials[&material]))
    }

    /// How many blows a flurry has, and in how many attacks one comes, for a die carved with this face.
    pub fn flurry(face: u8) -> u32 {
        u32::from(face) + 1
    }

    /// How many blows its next attack has.
    pub(super) fn next_blows(&self) -> u32 {
        match self.worn.carved.map(Captain::flurry) {
            Some(blows) if (self.attacks + 1).is_multiple_of(blows) => blows,
            _ => 1,
        }
    }

    pub fn post(index: usize) -> Point {
        let inset = CELL / 3;
        Point { x: if index == 0 { inset } else { WIDTH - inset }, y: HEIGHT / 2 }
    }

    /// The post whose aura reaches a cell.
    pub fn post_beside(cell: usize) -> Option<usize> {
        if cell < COLUMNS { Some(cell * POSTS / COLUMNS) } else { None }
    }

    pub(super) fn validate(&self) -> Result<(), String> {
        let paced = (1..100_000).contains(&self.period) && (0..=self.period).contains(&self.rested);
        let counted = self.attacks < 1_000_000 && self.orders_given.max(self.bosses_slain) <= 2;
        let mild = self.aura.is_none_or(|aura| (1..=100).contains(&aura.percent));
        require(
            paced
                && mild
                && counted
                && self.worn.is_sane()
                && (1..10_000_000).contains(&self.power)
                && DAMAGE.contains(&self.dealt),
            "a captain is impossible",
        )
    }
}
