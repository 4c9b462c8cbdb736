//! The company, its fallen and its convoy, and who of it fights in a duel or a siege.

use crate::rules::company::{Item, Unit};
use crate::rules::content::company::{COMPANY, PersonId, Stat, WeaponKind};
use crate::rules::require;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

const CAPTAINS: usize = 2;

/// Where an item is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Place {
    /// `None` is the convoy.
    pub holder: Option<PersonId>,
    pub slot: usize,
}

/// The player's picks. The game fills the places that they leave.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Picks {
    /// By die.
    bearers: Vec<Option<PersonId>>,
    /// The newest pick first.
    captains: Vec<PersonId>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Roster {
    /// In marching order, with the leader first.
    pub company: Vec<Unit>,
    pub fallen: Vec<Unit>,
    pub convoy: Vec<Item>,
    picks: Picks,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum RosterChange {
    Joined(Unit),
    /// It takes the place of the unit of the same name.
    Changed(Unit),
    /// Its items stay in the convoy.
    Dismissed(PersonId),
    /// The fallen keep their gear, and come back with it if they are revived.
    Fell(PersonId),
    Revived(PersonId),
    /// To the head of the marching order, behind the leader.
    MovedUp(PersonId),
    /// A new captain takes the place of the one who was picked first.
    Appointed(PersonId),
    /// By die.
    Bearers(Vec<Option<PersonId>>),
    /// At the end of the convoy.
    Stored(Item),
    StoredChanged(usize, Item),
    TakenOut(usize),
    /// By an undo.
    Restored(Box<Roster>),
}

fn prowess(unit: &Unit) -> i32 {
    let stats = unit.stats;
    let offence = stats[Stat::Str].max(stats[Stat::Mag]) * if unit.weapon_slot().is_some() { 3 } else { 1 };
    offence + stats[Stat::Def].max(stats[Stat::Res]) + stats[Stat::Spd]
}

fn remove(units: &mut Vec<Unit>, person: PersonId) -> Option<Unit> {
    let index = units.iter().position(|unit| unit.person == Some(person))?;
    Some(units.remove(index))
}

impl Roster {
    pub(super) fn apply(&mut self, change: &RosterChange) {
        match change {
            RosterChange::Joined(unit) => self.company.push(unit.clone()),
            RosterChange::Changed(unit) => {
                if let Some(member) = self.company.iter_mut().find(|member| member.person == unit.person) {
                    *member = unit.clone();
                }
            }
            &RosterChange::Dismissed(person) => {
                self.convoy.extend(remove(&mut self.company, person).into_iter().flat_map(|unit| unit.items));
            }
            &RosterChange::Fell(person) => self.fallen.extend(remove(&mut self.company, person)),
            &RosterChange::Revived(person) => self.company.extend(remove(&mut self.fallen, person)),
            &RosterChange::MovedUp(person) => {
                if let Some(unit) = remove(&mut self.company, person) {
                    self.company.insert(1, unit);
                }
            }
            &RosterChange::Appointed(person) => {
                let staying = self.captains().into_iter().filter_map(|unit| unit.person);
                self.picks.captains = [person].into_iter().chain(staying).take(CAPTAINS).collect();
            }
            RosterChange::Bearers(bearers) => self.picks.bearers = bearers.clone(),
            RosterChange::Stored(item) => self.convoy.push(item.clone()),
            RosterChange::StoredChanged(slot, item) => self.convoy[*slot] = item.clone(),
            RosterChange::TakenOut(slot) => drop(self.convoy.remove(*slot)),
            RosterChange::Restored(roster) => *self = (**roster).clone(),
        }
    }

    pub fn unit(&self, person: PersonId) -> Option<&Unit> {
        self.company.iter().find(|unit| unit.person == Some(person))
    }

    /// The company and then the fallen.
    pub fn everyone(&self) -> impl Iterator<Item = &Unit> {
        self.company.iter().chain(&self.fallen)
    }

    pub fn is_full(&self) -> bool {
        self.company.len() >= COMPANY.most_units
    }

    /// They are of the company, or fell in it.
    pub(super) fn knows(&self, person: PersonId) -> bool {
        self.everyone().any(|unit| unit.person == Some(person))
    }

    pub(super) fn proficiencies(&self) -> Vec<WeaponKind> {
        self.company.iter().flat_map(|unit| unit.proficiencies.keys().copied()).collect()
    }

    /// Every item of the company and then of the convoy.
    pub fn belongings(&self) -> impl Iterator<Item = (Place, &Item)> {
        let packs = self.company.iter().map(|unit| (unit.person, &unit.items)).chain([(None, &self.convoy)]);
        packs.flat_map(|(holder, items)| {
            items.iter().enumerate().map(move |(slot, item)| (Place { holder, slot }, item))
        })
    }

    pub fn item(&self, place: Place) -> Option<&Item> {
        match place.holder {
            Some(person) => self.unit(person)?.items.get(place.slot),
            None => self.convoy.get(place.slot),
        }
    }

    /// Where the next item that is gained will be.
    pub fn next_convoy_place(&self) -> Place {
        Place { holder: None, slot: self.convoy.len() }
    }

    /// Who stands by each of so many dice. A place that nobody living was picked for is filled in marching order.
    pub fn bearers(&self, dice: usize) -> Vec<Option<&Unit>> {
        let mut free: Vec<&Unit> = self.company.iter().collect();
        let mut places = vec![None; dice];
        for (place, &picked) in places.iter_mut().zip(&self.picks.bearers) {
            if let Some(index) = free.iter().position(|unit| unit.person == picked) {
                *place = Some(free.remove(index));
            }
        }
        for (place, unit) in places.iter_mut().filter(|place| place.is_none()).zip(free) {
            *place = Some(unit);
        }
        places
    }

    /// The player's picks, and then the strongest.
    pub fn captains(&self) -> Vec<&Unit> {
        let picked = &self.picks.captains;
        let rank = |unit: &Unit| picked.iter().position(|&person| unit.person == Some(person)).unwrap_or(usize::MAX);
        let mut free: Vec<&Unit> = self.company.iter().collect();
        let mut captains = Vec::new();
        while let Some(best) = (0..free.len()).min_by_key(|&index| (rank(free[index]), Reverse(prowess(free[index]))))
            && captains.len() < CAPTAINS
        {
            captains.push(free.remove(best));
        }
        captains
    }

    pub(super) fn validate(&self) -> Result<(), String> {
        let is_unique = |unit: &Unit| {
            unit.person.is_some() && self.everyone().filter(|other| other.person == unit.person).count() == 1
        };
        require(self.everyone().all(is_unique), "someone is in the company twice, or has no name")?;
        require(self.company.iter().all(|unit| unit.hp > 0), "one of the company has no HP")?;
        self.everyone().try_for_each(Unit::validate)?;
        self.convoy.iter().try_for_each(Item::validate)
    }
}
