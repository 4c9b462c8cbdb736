//! One who fell in a past run, and may be met again on the road.

use super::company::Unit;
use super::content::company::{ClassId, ItemId, PersonId};
use super::die::Mark;
use super::duel;
use serde::{Deserialize, Serialize};

/// The oldest is forgotten first.
pub const MOST_GRAVES: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Grave {
    pub person: PersonId,
    pub class: ClassId,
    pub level: u16,
    pub weapon: Option<ItemId>,
    pub mark: Option<Mark>,
}

impl Grave {
    /// A lord has none, since lords set out again in every run.
    pub fn of(unit: &Unit) -> Option<Grave> {
        Some(Grave {
            person: unit.person.filter(|_| !unit.is_lord())?,
            class: unit.class,
            level: unit.total_level() as u16,
            weapon: unit.weapon().map(|item| item.def),
            mark: duel::marks_of(unit).pop(),
        })
    }

    pub fn is_sane(&self) -> bool {
        self.person.lord.is_none() && self.mark.is_none_or(Mark::is_sane)
    }
}
