//! Everything that costs or fetches gold: shops, churches and forges.

use super::belongings::{put_back, take_out};
use super::check::item_at;
use super::command::{Command, Event, Refusal};
use super::executor::Executor;
use super::roster::{Place, RosterChange};
use super::state::{Change, Run};
use super::stop::{Stop, Ware};
use super::travel::stocked_shop;
use crate::rules::content::company::{ClassId, Forging, ItemId, PersonId};
use crate::rules::content::run::RUN;
use crate::rules::{company, duel};

fn pay(road: &mut Executor, price: i32) {
    road.change(Change::Gold(-price));
}

pub(super) fn buy(road: &mut Executor, index: usize) {
    let Stop::Shop(mut stock) = road.stop.clone() else { return };
    let ware = stock.remove(index);
    let price = road.prices().of(ware);
    pay(road, price);
    road.stop_at(Stop::Shop(stock));
    road.gain(ware);
    road.tell(Event::Gained(ware));
}

pub(super) fn sell(road: &mut Executor, place: Place) -> Result<(), Refusal> {
    let item = take_out(road, place)?;
    let price = road.prices().resale(&item);
    road.change(Change::Gold(price));
    road.tell(Event::Sold(Ware::Item(item.def), price));
    Ok(())
}

pub(super) fn discard(road: &mut Executor, ware: duel::Ware) {
    let refund = road.prices().refund(ware);
    road.change(Change::Gold(refund));
    road.change_kit(|kit| kit.discard(ware));
    road.tell(Event::Sold(Ware::Kit(ware), refund));
}

pub(super) fn restock(road: &mut Executor) {
    pay(road, RUN.restock_price);
    let shop = stocked_shop(road);
    road.stop_at(shop);
}

pub(super) fn revive(road: &mut Executor, person: PersonId) {
    let price = road.prices().revival();
    pay(road, price);
    road.change_roster(RosterChange::Revived(person));
    road.rest(100);
    road.tell(Event::Joined(person));
}

/// The promotions that `Command::Promote` does not give, unchecked.
pub(super) fn other_promotions(run: &Run) -> impl Iterator<Item = Command> {
    run.roster.company.iter().flat_map(|unit| {
        unit.class.promotions().skip(1).filter_map(|class| Some(Command::PromoteTo(unit.person?, class)))
    })
}

/// With no class named, it gives the usual promotion.
pub(super) fn promote(road: &mut Executor, person: PersonId, class: Option<ClassId>) -> Result<(), Refusal> {
    let price = road.prices().promotion();
    pay(road, price);
    road.change_unit(person, |unit| match class {
        Some(class) => company::promote_to(unit, class),
        None => company::promote(unit),
    })??;
    road.tell(Event::ChangedClass(person));
    Ok(())
}

pub(super) fn forge(road: &mut Executor, place: Place, aspect: Forging) -> Result<(), Refusal> {
    let mut item = item_at(road, place)?.clone();
    let price = road.prices().forging(&item);
    item.forge(aspect)?;
    pay(road, price);
    if let Stop::Forge { free } = road.stop {
        road.stop_at(Stop::Forge { free: (free - 1).max(0) });
    }
    road.tell(Event::Forged(item.def));
    put_back(road, place, item)
}

/// Unchecked.
pub(super) fn remakings(run: &Run) -> impl Iterator<Item = Command> {
    let belongings = run.roster.belongings();
    belongings.flat_map(|(place, item)| item.def.remakes(run.route.act).map(move |into| Command::Remake(place, into)))
}

pub(super) fn remake(road: &mut Executor, place: Place, into: ItemId) -> Result<(), Refusal> {
    let item = item_at(road, place)?.remade(into, road.route.act)?;
    let price = road.prices().remaking(into);
    pay(road, price);
    road.tell(Event::Forged(into));
    put_back(road, place, item)
}
