//! A unit as `calc` reads and writes it.

use super::named;
use crate::rules::company::{Item, Unit};
use crate::rules::content::company::{ItemId, MoveType, Proficiency, Stat, Stats, WeaponKind};
use crate::rules::require;
use crate::text::name;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct UnitSpec {
    class: String,
    level: Option<i32>,
    promoted_at: Option<i32>,
    promotions: Option<i32>,
    #[serde(default)]
    stats: BTreeMap<Stat, i32>,
    hp: Option<i32>,
    weapon: Option<String>,
    proficiencies: Option<BTreeMap<WeaponKind, Proficiency>>,
    #[serde(default)]
    scroll_skills: Vec<String>,
    sickle_uses: Option<i32>,
    // These follow from the rest. They are accepted so that an answer is valid input.
    skills: Option<Vec<String>>,
    move_type: Option<MoveType>,
    growths: Option<BTreeMap<Stat, i32>>,
}

impl UnitSpec {
    pub fn of(unit: &Unit) -> UnitSpec {
        UnitSpec {
            class: name(unit.class),
            level: Some(unit.level),
            promoted_at: Some(unit.promoted_at),
            promotions: Some(unit.promotions),
            stats: unit.stats.into(),
            hp: Some(unit.hp),
            weapon: unit.items.first().map(|item| name(item.def)),
            proficiencies: Some(unit.proficiencies.clone()),
            scroll_skills: unit.scroll_skills.iter().map(|&skill| name(skill)).collect(),
            sickle_uses: Some(unit.sickle_uses),
            skills: Some(unit.skills().map(name).collect()),
            move_type: Some(unit.class.move_type),
            growths: Some(Stat::GROWING.iter().map(|&stat| (stat, unit.growths()[stat])).collect()),
        }
    }

    pub fn build(self) -> Result<Unit, String> {
        let usual = Unit::of_class(named(&self.class)?);
        let stats = Stats::from_fn(|stat| self.stats.get(&stat).copied().unwrap_or(usual.stats[stat]));
        let weapon: Option<ItemId> = self.weapon.as_deref().map(named).transpose()?;
        require(weapon.is_none_or(|item| item.weapon_kind().is_some()), "weapon must be a weapon or a staff")?;
        let mut unit = Unit {
            level: self.level.unwrap_or(usual.level),
            promoted_at: self.promoted_at.unwrap_or(usual.promoted_at),
            promotions: self.promotions.unwrap_or(usual.promotions),
            sickle_uses: self.sickle_uses.unwrap_or(0),
            stats,
            hp: self.hp.unwrap_or(stats[Stat::Hp]),
            proficiencies: self.proficiencies.unwrap_or_else(|| usual.proficiencies.clone()),
            items: weapon.map(Item::new).into_iter().collect(),
            ..usual
        };
        for skill in &self.scroll_skills {
            let skill = named(skill)?;
            if !unit.scroll_skills.contains(&skill) {
                unit.scroll_skills.push(skill);
            }
        }
        unit.validate()?;
        require(unit.hp > 0, "hp must be at least 1").map(|()| unit)
    }
}
