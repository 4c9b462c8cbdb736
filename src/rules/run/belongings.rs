//! Moving and using items between battles.

use super::check::{item_at, member};
use super::command::{Event, Refusal};
use super::executor::Executor;
use super::roster::{Place, RosterChange};
use crate::rules::company::{self, Item, Purpose};
use crate::rules::content::company::PersonId;

pub(super) fn put_back(road: &mut Executor, place: Place, item: Item) -> Result<(), Refusal> {
    match place.holder {
        Some(person) => road.change_unit(person, |unit| unit.items[place.slot] = item)?,
        None => road.change_roster(RosterChange::StoredChanged(place.slot, item)),
    }
    Ok(())
}

pub(super) fn take_out(road: &mut Executor, place: Place) -> Result<Item, Refusal> {
    let item = item_at(road, place)?.clone();
    match place.holder {
        Some(person) => drop(road.change_unit(person, |unit| unit.take_item(place.slot))?),
        None => road.change_roster(RosterChange::TakenOut(place.slot)),
    }
    Ok(item)
}

pub(super) fn give(road: &mut Executor, place: Place, to: Option<PersonId>) -> Result<(), Refusal> {
    let item = take_out(road, place)?;
    match to {
        Some(person) => road.change_unit(person, |unit| unit.items.push(item))?,
        None => road.change_roster(RosterChange::Stored(item)),
    }
    Ok(())
}

pub(super) fn equip(road: &mut Executor, place: Place) -> Result<(), Refusal> {
    let person = place.holder.ok_or(Refusal::NoSuchThing)?;
    Ok(road.change_unit(person, |unit| unit.equip(place.slot))??)
}

pub(super) fn use_item(road: &mut Executor, place: Place, on: PersonId, purpose: Purpose) -> Result<(), Refusal> {
    let used = item_at(road, place)?.def;
    let before = member(road, on)?;
    // The item stays put until after its use, so that the purpose's slots hold.
    let after = company::use_item(before, used, purpose)?;
    let news = if after.class == before.class { Event::Used(used, on) } else { Event::ChangedClass(on) };
    road.change_roster(RosterChange::Changed(after));
    // A class change may have put a new weapon ahead of it.
    let has_moved = item_at(road, place)?.def != used;
    let place = Place { slot: place.slot + usize::from(has_moved), ..place };
    let mut item = item_at(road, place)?.clone();
    if item.spend() {
        take_out(road, place)?;
    } else {
        put_back(road, place, item)?;
    }
    road.tell(news);
    Ok(())
}
