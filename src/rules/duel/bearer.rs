//! One of the company who bears a die, and the marks that they put on it.

use crate::rules::company::Unit;
use crate::rules::content::company::{ClassId, Forging, Lordship, PersonId};
use crate::rules::content::duel::{CLASS_MARKS, FACES};
use crate::rules::content::run::RunStat;
use crate::rules::die::{Legacy, Make, Mark};
use crate::rules::modifier::{self, Modifier};
use serde::{Deserialize, Serialize};

/// Far above anything that play reaches.
const LARGEST_NUMBER: i32 = 1_000_000;

/// What a duel needs of a unit. It is small, since the bots copy views by the thousand.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bearer {
    pub person: PersonId,
    pub class: ClassId,
    pub hp: i32,
    pub max_hp: i32,
    /// By face, from 1 to 6.
    pub marks: [Option<Mark>; 6],
    pub exploits: Exploits,
}

/// What a bearer has done in this duel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Exploits {
    pub marks: u8,
    pub mends: u8,
    pub guards: u8,
    pub last_stands: u8,
}

/// The marks of a unit's class and level, by face.
pub fn marks_of(unit: &Unit) -> Vec<Mark> {
    let stats = unit.geared_stats();
    let might = unit.weapon().map_or(0, |weapon| weapon.rating(Forging::Might));
    let mut marks = Vec::new();
    for put in CLASS_MARKS.of(unit.class).filter(|put| put.level <= unit.total_level()) {
        let power = stats[put.mark.stat] + if put.mark.armed { might } else { 0 };
        let strength = put.mark.base + power * put.mark.percent / 100;
        marks.push(Mark { face: put.face, id: put.mark, strength: strength.clamp(1, Mark::STRONGEST) });
    }
    marks.sort_by_key(|mark| mark.face);
    marks
}

/// The marks that a unit has in a duel with this die. A fallen bearer's mark moves to the nearest blank face if its own is taken.
pub fn marks_on(unit: &Unit, make: Make, modifiers: &[Modifier]) -> Vec<Mark> {
    let percent = (100 + modifier::adjustment(modifiers, RunStat::MarkPercent)).clamp(0, 1000);
    let mut marks = marks_of(unit);
    for mark in &mut marks {
        mark.strength = ((mark.strength * percent + 50) / 100).clamp(1, Mark::STRONGEST);
    }
    if let Some(Legacy { mark: left, .. }) = make.legacy {
        let blank_faces = FACES.filter(|&face| marks.iter().all(|mark| mark.face != face));
        if let Some(face) = blank_faces.min_by_key(|face| face.abs_diff(left.face)) {
            marks.push(Mark { face, ..left });
            marks.sort_by_key(|mark| mark.face);
        }
    }
    marks
}

impl Bearer {
    /// `None` for a unit who is nobody in particular.
    pub fn new(unit: &Unit, marks: &[Mark]) -> Option<Bearer> {
        Some(Bearer {
            person: unit.person?,
            class: unit.class,
            hp: unit.hp,
            max_hp: unit.max_hp(),
            marks: std::array::from_fn(|place| marks.iter().copied().find(|mark| usize::from(mark.face) == place + 1)),
            exploits: Exploits::default(),
        })
    }

    pub fn is_leader(&self) -> bool {
        self.person.lord == Some(Lordship::Leader)
    }

    pub fn mark(&self, face: u8) -> Option<Mark> {
        self.marks[usize::from(face) - 1]
    }

    pub fn all_marks(&self) -> impl Iterator<Item = Mark> + use<> {
        self.marks.into_iter().flatten()
    }

    /// What the die keeps if they fall: the mark that their class is known by.
    pub fn legacy(&self) -> Option<Legacy> {
        let mark = self.mark(CLASS_MARKS.of(self.class).next()?.face)?;
        Some(Legacy { person: self.person, mark })
    }

    pub(super) fn is_sane(&self) -> bool {
        let is_in_place = |face: u8| self.mark(face).is_none_or(|mark| mark.face == face && mark.is_sane());
        (1..=LARGEST_NUMBER).contains(&self.max_hp)
            && (0..=self.max_hp).contains(&self.hp)
            && FACES.into_iter().all(is_in_place)
    }
}
