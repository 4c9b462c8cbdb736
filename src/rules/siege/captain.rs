//! Captains: two of the company on posts behind the host's field.

use super::numbers::DAMAGE;
use super::road::{CELL, CELLS, COLUMNS, HEIGHT, Point, WIDTH};
use crate::rules::company::Unit;
use crate::rules::content::Id;
use crate::rules::content::company::{ClassId, Forging, MoveType, PassiveEffect, PersonId, Stat, WeaponKind};
use crate::rules::content::siege::{Aura, Boost, ECONOMY, GuardianDef};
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
    /// For the back row's cells on its side.
    pub aura: Option<Aura>,
    pub(super) rested: i32,
    pub dealt: i64,
}

impl Captain {
    /// `percent` is what modifiers add to its power.
    pub fn of(unit: &Unit, percent: i32) -> Option<Captain> {
        let (rules, stats) = (&ECONOMY.captains, unit.geared_stats());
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
        })
    }

    pub fn range(&self) -> i32 {
        self.style.range + ECONOMY.captains.extra_range
    }

    pub fn post(index: usize) -> Point {
        Point { x: WIDTH / 2 + (2 * index as i32 - 1) * CELL * 3 / 2, y: HEIGHT + CELL / 3 }
    }

    /// The post whose aura reaches a cell.
    pub fn post_behind(cell: usize) -> Option<usize> {
        cell.checked_sub(CELLS - COLUMNS).map(|column| column * POSTS / COLUMNS)
    }

    pub(super) fn validate(&self) -> Result<(), String> {
        let paced = (1..100_000).contains(&self.period) && (0..=self.period).contains(&self.rested);
        let mild = self.aura.is_none_or(|aura| (1..=100).contains(&aura.percent));
        require(
            paced && mild && (1..10_000_000).contains(&self.power) && DAMAGE.contains(&self.dealt),
            "a captain is impossible",
        )
    }
}
