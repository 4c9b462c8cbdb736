//! What can be found or bought for the kit, and given up from it.

use super::reading::MOST_DICE;
use super::{Kit, Refusal, Shelf, gold_in};
use crate::rules::content::Id;
use crate::rules::content::duel::{ConsumableDef, DUEL, FACES, Hand, RelicDef};
use crate::rules::die::{DieChange, Make};
use crate::rules::random::Rng;
use crate::rules::refuse_unless;
use crate::rules::terms::{Act, Mode};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

/// Something for the kit, as loot or in a shop.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ware {
    Relic(Id<RelicDef>),
    Level(Hand),
    Consumable(Id<ConsumableDef>),
    Die(u8, DieChange),
}

impl Ware {
    pub fn price(self, mode: Mode) -> i32 {
        let price = match self {
            Ware::Relic(relic) => relic.rarity.map(|rarity| DUEL.rarities[&rarity].price),
            Ware::Level(_) => Some(DUEL.level_price),
            Ware::Consumable(item) => item.price,
            Ware::Die(_, DieChange::Face(_)) => Some(DUEL.carving_price),
            Ware::Die(_, DieChange::Element(_)) => Some(DUEL.element_price),
            Ware::Die(_, DieChange::Material(material)) => Some(material.price),
        };
        gold_in(mode, price.unwrap_or(0))
    }

    /// Whether any kit could take it.
    pub fn is_sane(self) -> bool {
        match self {
            Ware::Die(die, change) => usize::from(die) < MOST_DICE && Make::default().with(change).is_sane(),
            Ware::Relic(_) | Ware::Level(_) | Ware::Consumable(_) => true,
        }
    }

    pub fn shelf(self) -> Shelf {
        match self {
            Ware::Relic(_) => Shelf::Relics,
            Ware::Level(_) => Shelf::Levels,
            Ware::Consumable(_) => Shelf::Consumables,
            Ware::Die(..) => Shelf::Dice,
        }
    }
}

/// Where wares are on offer.
#[derive(Clone, Copy)]
pub struct Market<'a> {
    pub act: Act,
    pub mode: Mode,
    /// The relics that are never on offer.
    pub locked: &'a [Id<RelicDef>],
}

impl Kit {
    /// `count` different wares for a loot choice: a relic, a level, and then any.
    pub fn loot(&self, market: Market, count: usize, rng: &mut Rng) -> Vec<Ware> {
        let mut shelves = [Shelf::Relics, Shelf::Levels, Shelf::Consumables, Shelf::Dice];
        rng.shuffle(&mut shelves[2..]);
        self.stock(shelves.into_iter().cycle().take(count).collect(), market, rng)
    }

    pub fn shop_stock(&self, market: Market, count: usize, rng: &mut Rng) -> Vec<Ware> {
        let sure = self.archetype.shops_stock_a_relic.then_some(Shelf::Relics);
        let others = std::iter::repeat_with(|| Shelf::VARIANTS[rng.below(Shelf::VARIANTS.len())]);
        let shelves = sure.into_iter().chain(others).take(count).collect();
        self.stock(shelves, market, rng)
    }

    /// Up to `count` different wares of one shelf.
    pub fn draw(&self, shelf: Shelf, count: usize, market: Market, rng: &mut Rng) -> Vec<Ware> {
        let mut wares = self.stock(vec![shelf; count], market, rng);
        wares.retain(|ware| ware.shelf() == shelf);
        wares
    }

    /// A ware from each shelf, or from another if it is bare.
    fn stock(&self, shelves: Vec<Shelf>, market: Market, rng: &mut Rng) -> Vec<Ware> {
        // Die changes are offered as if the earlier ones had been taken, so that none undoes another.
        let (mut wares, mut changed) = (Vec::new(), self.clone());
        for shelf in shelves {
            let drawn = [shelf].iter().chain(Shelf::VARIANTS).find_map(|&shelf| {
                let mut offers = changed.offers(shelf, market);
                offers.retain(|(ware, _)| !wares.contains(ware));
                rng.weighted(&offers, |(_, weight)| *weight).map(|(ware, _)| *ware)
            });
            drawn.filter(|ware| ware.shelf() == Shelf::Dice).into_iter().for_each(|change| changed.take(change));
            wares.extend(drawn);
        }
        wares
    }

    fn offers(&self, shelf: Shelf, market: Market) -> Vec<(Ware, u32)> {
        match shelf {
            Shelf::Relics => {
                Id::all().filter_map(|relic| Some((Ware::Relic(relic), self.weight_of(relic, market)?))).collect()
            }
            // A hand that has been raised is offered more often, so that a build can go on.
            Shelf::Levels => (Hand::VARIANTS.iter().copied())
                .filter(|&hand| self.level(hand) < DUEL.top_level)
                .filter(|hand| (2..=self.dice.len()).contains(&hand.example().len()))
                .map(|hand| (Ware::Level(hand), 1 + u32::from(self.level(hand) > 1)))
                .collect(),
            Shelf::Consumables => (Id::<ConsumableDef>::all().filter(|item| item.price.is_some()))
                .map(|item| (Ware::Consumable(item), 1))
                .collect(),
            Shelf::Dice => {
                let changes = FACES.map(DieChange::Face).chain(Id::all().map(DieChange::Element));
                let changes = changes.chain(Id::all().map(DieChange::Material));
                changes.filter_map(|change| Some((Ware::Die(self.die_for(change)?, change), 1))).collect()
            }
        }
    }

    /// How often a relic is offered, if it is at all.
    fn weight_of(&self, relic: Id<RelicDef>, market: Market) -> Option<u32> {
        let is_of_use = self.has_room_for_dice(relic.dice) && (market.mode.has_company() || !relic.needs_a_company());
        if self.relics.contains(&relic) || market.locked.contains(&relic) || !is_of_use {
            return None;
        }
        // Each act adds two to every weight, which evens the rarities out as a run goes on.
        let weight = DUEL.rarities[&relic.rarity?].weight + 2 * market.act as u32;
        let kin = self.relics.iter().filter(|owned| owned.build.is_some() && owned.build == relic.build).count();
        Some(weight * (100 + DUEL.build_pull * kin as u32))
    }

    /// The least changed die that would lose nothing to this change.
    pub fn die_for(&self, change: DieChange) -> Option<u8> {
        let open =
            (0..).zip(&self.dice).filter(|(_, make)| make.with(change).changes().count() > make.changes().count());
        open.min_by_key(|(_, make)| make.changes().count()).map(|(die, _)| die)
    }

    /// The change that taking `ware` would wipe from its die.
    pub fn overwritten_by(&self, ware: Ware) -> Option<Ware> {
        let Ware::Die(die, change) = ware else { return None };
        let make = self.dice.get(usize::from(die))?;
        make.changes().find(|&old| make.with(change).changes().all(|kept| kept != old)).map(|old| Ware::Die(die, old))
    }

    pub fn check_take(&self, ware: Ware) -> Result<(), Refusal> {
        match ware {
            Ware::Relic(relic) => {
                refuse_unless(!self.relics.contains(&relic), Refusal::Owned)?;
                refuse_unless(self.has_room_for_dice(relic.dice), Refusal::NoRoomForDie)?;
                refuse_unless(self.relics.len() < DUEL.relic_slots, Refusal::RelicsFull)
            }
            Ware::Level(hand) => refuse_unless(self.level(hand) < DUEL.top_level, Refusal::TopLevel),
            Ware::Consumable(_) => {
                refuse_unless(self.consumables.len() < DUEL.consumable_slots, Refusal::ConsumablesFull)
            }
            Ware::Die(die, change) => {
                let make = *self.dice.get(usize::from(die)).ok_or(Refusal::NoSuchDie)?;
                refuse_unless(make.with(change).is_sane(), Refusal::NoSuchDie)?;
                refuse_unless(make.with(change) != make, Refusal::AlreadyMade)
            }
        }
    }

    /// Call `check_take` first.
    pub fn take(&mut self, ware: Ware) {
        match ware {
            Ware::Relic(relic) => {
                self.relics.push(relic);
                self.fit_dice();
            }
            Ware::Level(hand) => self.raise(hand, 1),
            Ware::Consumable(item) => self.consumables.push(item),
            Ware::Die(die, change) => self.dice[usize::from(die)] = self.dice[usize::from(die)].with(change),
        }
    }

    /// What may be sold or given up, which is never what an archetype starts with.
    pub fn spares(&self) -> Vec<Ware> {
        let relics = self.relics.iter().copied().filter(|relic| relic.rarity.is_some()).map(Ware::Relic);
        let items = self.consumables.iter().copied().filter(|item| item.price.is_some()).map(Ware::Consumable);
        relics.chain(items).collect()
    }

    /// Gives up one of the `spares`. A relic's growth goes with it.
    pub fn discard(&mut self, ware: Ware) {
        match ware {
            Ware::Relic(relic) => {
                self.relics.retain(|&owned| owned != relic);
                self.growth.remove(&relic);
                self.fit_dice();
            }
            Ware::Consumable(item) => {
                if let Some(slot) = self.consumables.iter().position(|&carried| carried == item) {
                    self.consumables.remove(slot);
                }
            }
            Ware::Level(_) | Ware::Die(..) => {}
        }
    }
}
