//! What things cost and fetch where the run stands.

use super::stop::{Stop, Ware};
use crate::rules::company::Item;
use crate::rules::content::company::ItemId;
use crate::rules::content::run::RUN;
use crate::rules::terms::Mode;
use crate::rules::{duel, modifier};

/// An amount of a Journey's gold, in the coin of this mode.
pub fn in_own_coin(mode: Mode, amount: i32) -> i32 {
    if mode == Mode::DiceRoad { amount / RUN.dice_road_divisor } else { amount }
}

#[derive(Clone, Copy)]
pub struct Prices<'a> {
    pub(super) mode: Mode,
    pub(super) stop: &'a Stop,
    /// How far the run's modifiers move every price.
    pub(super) percent: i32,
}

impl Prices<'_> {
    fn charge(self, list_price: i32) -> i32 {
        modifier::repriced(list_price.into(), self.percent) as i32
    }

    /// A discount lowers it too, so that nothing can be bought to be sold again.
    fn buyback(self, list_price: i32) -> i32 {
        list_price.min(self.charge(list_price)) * RUN.resale_percent / 100
    }

    pub fn of(self, ware: Ware) -> i32 {
        self.charge(match ware {
            Ware::Gold(amount) => amount,
            Ware::Item(item) => item.price,
            Ware::Kit(ware) => ware.price(self.mode),
            // No shop stocks one.
            Ware::Charm(_) => 0,
        })
    }

    /// A remedy that is partly used fetches its share.
    pub fn resale(self, item: &Item) -> i32 {
        let (left, full) = item.uses_left(0).zip(item.def.uses).unwrap_or((1, 1));
        self.buyback(item.def.price) * left / full
    }

    /// What giving up a relic or a consumable pays here.
    pub fn refund(self, ware: duel::Ware) -> i32 {
        if matches!(self.stop, Stop::Shop(_)) { self.buyback(ware.price(self.mode)) } else { 0 }
    }

    pub fn revival(self) -> i32 {
        self.charge(RUN.revival_price)
    }

    pub fn promotion(self) -> i32 {
        self.charge(RUN.promotion_price)
    }

    /// The difference between the two weapons' prices. It is never one of the free forgings.
    pub fn remaking(self, into: ItemId) -> i32 {
        self.charge(into.price - into.remade_from.map_or(0, |old| old.price))
    }

    pub fn forging(self, item: &Item) -> i32 {
        let [base, step] = RUN.forging_price;
        if matches!(self.stop, Stop::Forge { free: 1.. }) { 0 } else { self.charge(base + step * item.forgings()) }
    }
}
