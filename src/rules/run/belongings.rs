//! Moving, equipping and using items between battles.

use super::command::pick;
use super::{Command, Event, Refusal, Run};
use crate::rules::company::{self, Item, Unit};
use crate::rules::content::company::PersonId;
use crate::rules::refuse_unless;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Place {
    /// `None` is the convoy.
    pub holder: Option<PersonId>,
    pub slot: usize,
}

impl Run {
    /// Every item of the company and then of the convoy.
    pub fn belongings(&self) -> impl Iterator<Item = (Place, &Item)> {
        let packs = self.company.iter().map(|unit| (unit.person, &unit.items)).chain([(None, &self.convoy)]);
        packs.flat_map(|(holder, items)| {
            items.iter().enumerate().map(move |(slot, item)| (Place { holder, slot }, item))
        })
    }

    /// Where the next item that is gained will be.
    pub fn next_convoy_place(&self) -> Place {
        Place { holder: None, slot: self.convoy.len() }
    }

    fn member(&self, person: PersonId) -> Result<&Unit, Refusal> {
        self.unit(person).ok_or(Refusal::NoSuchThing)
    }

    pub fn item(&self, place: Place) -> Result<&Item, Refusal> {
        pick(place.holder.map_or(Ok(&self.convoy), |person| self.member(person).map(|unit| &unit.items))?, place.slot)
    }

    pub(super) fn item_mut(&mut self, place: Place) -> Result<&mut Item, Refusal> {
        let items = match place.holder {
            Some(person) => &mut self.unit_mut(person)?.items,
            None => &mut self.convoy,
        };
        items.get_mut(place.slot).ok_or(Refusal::NoSuchThing)
    }

    pub(super) fn take_item(&mut self, place: Place) -> Result<Item, Refusal> {
        match place.holder {
            Some(person) => Ok(self.unit_mut(person)?.take_item(place.slot)),
            None => Ok(self.convoy.remove(place.slot)),
        }
    }

    pub(super) fn check_belongings(&self, command: &Command) -> Result<(), Refusal> {
        match *command {
            Command::Give(place, to) => {
                let item = self.item(place)?;
                refuse_unless(place.holder != to, Refusal::AlreadyThere)?;
                to.map_or(Ok(()), |person| Ok(self.member(person)?.check_room(item.def)?))
            }
            Command::Equip(Place { holder, slot }) => {
                let unit = self.member(holder.ok_or(Refusal::NoSuchThing)?)?;
                unit.check_equip(slot)?;
                refuse_unless(unit.weapon_slot() != Some(slot), Refusal::AlreadyThere)
            }
            Command::UseItem { item, on, purpose } => {
                Ok(company::use_item(self.member(on)?, self.item(item)?.def, purpose).map(drop)?)
            }
            Command::Prefer(person) => {
                self.member(person)?;
                refuse_unless(
                    self.company.iter().skip(2).any(|unit| unit.person == Some(person)),
                    Refusal::AlreadyThere,
                )
            }
            _ => Err(Refusal::NotHere),
        }
    }

    pub(super) fn arrange(&mut self, command: Command) -> Result<Option<Event>, Refusal> {
        match command {
            Command::Give(place, to) => {
                let item = self.take_item(place)?;
                match to {
                    Some(person) => self.unit_mut(person)?.items.push(item),
                    None => self.convoy.push(item),
                }
            }
            Command::Equip(Place { holder: Some(person), slot }) => self.unit_mut(person)?.equip(slot)?,
            Command::Prefer(person) => {
                let index = self.company.iter().position(|unit| unit.person == Some(person)).unwrap_or(1);
                self.company[1..=index].rotate_right(1);
            }
            Command::UseItem { item: place, on, purpose } => {
                let (item, class) = (self.item(place)?.def, self.member(on)?.class);
                // Until after its use the item stays put, so that the purpose's slots hold. A class change may then move it.
                *self.unit_mut(on)? = company::use_item(self.member(on)?, item, purpose)?;
                let moved = self.item(place)?.def != item;
                let place = Place { slot: place.slot + usize::from(moved), ..place };
                if self.item_mut(place)?.spend() {
                    self.take_item(place)?;
                }
                return Ok(Some(if self.member(on)?.class == class {
                    Event::Used(item, on)
                } else {
                    Event::ChangedClass(on)
                }));
            }
            _ => {}
        }
        Ok(None)
    }
}
