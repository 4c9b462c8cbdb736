//! Everything that costs gold: shops, churches and forges.

use super::{Command, Event, Refusal, Run, Stop};
use crate::rules::charm::CharmId;
use crate::rules::company::{self, Item};
use crate::rules::content::company::{ItemId, PersonId};
use crate::rules::content::run::{RUN, RunStat, ShelfDef};
use crate::rules::random::Rng;
use crate::rules::terms::{Act, Difficulty};
use crate::rules::{duel, modifier, refuse_unless};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ware {
    Gold(i32),
    Item(ItemId),
    Kit(duel::Ware),
    Charm(CharmId),
}

/// Every item that a shop may stock, each with whether all of them do.
pub fn shop_range(act: Act, difficulty: Difficulty) -> impl Iterator<Item = (ItemId, bool)> {
    ShelfDef::open(act, difficulty).flat_map(|shelf| shelf.def().items.iter().map(move |&item| (item, shelf.staple)))
}

impl Run {
    pub(super) fn roll_stock(&self, rng: &mut Rng) -> Vec<Ware> {
        let [items, for_kit] = RUN.shop_size;
        let mut stock = Vec::new();
        if self.has_duels() {
            let count = if self.has_company() { for_kit } else { items };
            stock.extend(self.kit.shop_stock(self.act, count, rng).into_iter().map(Ware::Kit));
        }
        if self.has_company() {
            let known = self.proficiencies();
            let (staples, others): (Vec<_>, Vec<_>) =
                shop_range(self.act, self.setup.difficulty).partition(|&(_, staple)| staple);
            let usable =
                others.into_iter().filter(|(item, _)| item.weapon_kind().is_none_or(|kind| known.contains(&kind)));
            let mut drawn = [staples, rng.sample(usable, items)].concat();
            drawn.sort_by_key(|(item, _)| item.price);
            stock.extend(drawn.into_iter().map(|(item, _)| Ware::Item(item)));
        }
        stock
    }

    fn charge(&self, list_price: i32) -> i32 {
        modifier::repriced(list_price.into(), self.adjustment(RunStat::PricePercent)) as i32
    }

    /// A discount lowers it too, so that nothing can be bought to be sold again.
    fn buyback(&self, list_price: i32) -> i32 {
        list_price.min(self.charge(list_price)) * RUN.resale_percent / 100
    }

    pub fn price(&self, ware: Ware) -> i32 {
        self.charge(match ware {
            Ware::Gold(amount) => amount,
            Ware::Item(item) => item.price,
            Ware::Kit(ware) => ware.price(self.setup.mode),
            // No shop stocks one.
            Ware::Charm(_) => 0,
        })
    }

    /// A remedy that is partly used fetches its share.
    pub fn resale(&self, item: &Item) -> i32 {
        let (left, full) = item.uses_left(0).zip(item.def.uses).unwrap_or((1, 1));
        self.buyback(item.def.price) * left / full
    }

    /// What giving up a relic or a consumable pays here.
    pub fn refund(&self, ware: duel::Ware) -> i32 {
        if matches!(self.stop, Stop::Shop(_)) { self.buyback(ware.price(self.setup.mode)) } else { 0 }
    }

    /// The ware that a command would take or buy.
    pub fn ware_of(&self, command: Command) -> Option<Ware> {
        match (command, &self.stop) {
            (Command::Take(index), Stop::Loot { wares, .. }) | (Command::Buy(index), Stop::Shop(wares)) => {
                wares.get(index).copied()
            }
            _ => None,
        }
    }

    pub fn revival_price(&self) -> i32 {
        self.charge(RUN.revival_price)
    }

    pub fn promotion_price(&self) -> i32 {
        self.charge(RUN.promotion_price)
    }

    pub fn forging_price(&self, item: &Item) -> i32 {
        let [base, step] = RUN.forging_price;
        if matches!(self.stop, Stop::Forge { free: 1.. }) { 0 } else { self.charge(base + step * item.forgings()) }
    }

    pub(super) fn check_purse(&self, price: i32) -> Result<(), Refusal> {
        refuse_unless(self.gold >= price, Refusal::TooPoor)
    }

    pub(super) fn check_gain(&self, ware: Ware) -> Result<(), Refusal> {
        if let Ware::Kit(ware) = ware { self.kit.check_take(ware).map_err(Refusal::Kit) } else { Ok(()) }
    }

    pub(super) fn check_revival(&self, person: PersonId) -> Result<(), Refusal> {
        refuse_unless(self.fallen.iter().any(|unit| unit.person == Some(person)), Refusal::NoSuchThing)?;
        self.check_purse(self.revival_price()).and(self.check_vacancy())
    }

    /// An item goes to the end of the convoy.
    pub(super) fn gain(&mut self, ware: Ware) -> Event {
        match ware {
            Ware::Gold(amount) => self.win_gold(amount),
            Ware::Item(item) => self.convoy.push(Item::new(item)),
            Ware::Kit(ware) => self.kit.take(ware),
            Ware::Charm(charm) => self.pocket(charm),
        }
        Event::Gained(ware)
    }

    pub(super) fn deal(&mut self, command: Command) -> Result<Option<Event>, Refusal> {
        let event = match (command, &mut self.stop) {
            (Command::Buy(index), Stop::Shop(stock)) => {
                let ware = stock.remove(index);
                self.gold -= self.price(ware);
                self.gain(ware)
            }
            (Command::Sell(place), _) => {
                let item = self.take_item(place)?;
                self.gold += self.resale(&item);
                Event::Sold(Ware::Item(item.def), self.resale(&item))
            }
            (Command::Discard(ware), _) => {
                self.gold += self.refund(ware);
                self.kit.discard(ware);
                Event::Sold(Ware::Kit(ware), self.refund(ware))
            }
            (Command::Revive(person), _) => {
                self.gold -= self.revival_price();
                self.company.extend(self.fallen.extract_if(.., |unit| unit.person == Some(person)));
                self.rest(100);
                Event::Joined(person)
            }
            (Command::Promote(person), _) => {
                company::promote(self.unit_mut(person)?)?;
                self.gold -= self.promotion_price();
                Event::ChangedClass(person)
            }
            (Command::Forge(place, aspect), _) => {
                self.gold -= self.forging_price(self.item(place)?);
                if let Stop::Forge { free } = &mut self.stop {
                    *free = (*free).max(1) - 1;
                }
                let item = self.item_mut(place)?;
                item.forge(aspect)?;
                Event::Forged(item.def)
            }
            _ => return Ok(None),
        };
        Ok(Some(event))
    }
}
