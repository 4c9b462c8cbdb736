//! What the Walker carries, and the wares that add to it.

use super::Refusal;
use crate::rules::content::Id;
use crate::rules::content::dice::{ArchetypeDef, ConsumableDef, DUEL, Hand, RelicDef};
use crate::rules::random::Rng;
use crate::rules::seam::Act;
use crate::rules::setup::Mode;
use crate::rules::{refuse_unless, require};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use strum::VariantArray;

/// An amount of gold from the data, in the coin of `mode`.
pub fn gold_in(mode: Mode, amount: i32) -> i32 {
    if mode == Mode::Journey { amount * DUEL.journey_gold } else { amount }
}

/// What the Walker carries from duel to duel. The run takes it back from the view of a finished duel.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Kit {
    pub archetype: Id<ArchetypeDef>,
    pub hp: i32,
    pub max_hp: i32,
    /// In the order that they fire.
    pub relics: Vec<Id<RelicDef>>,
    pub consumables: Vec<Id<ConsumableDef>>,
    /// Only the hands above level 1.
    pub levels: BTreeMap<Hand, i32>,
}

/// Something for the kit, as loot or in a shop.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ware {
    Relic(Id<RelicDef>),
    Level(Hand),
    Consumable(Id<ConsumableDef>),
}

impl Ware {
    pub fn price(self, mode: Mode) -> i32 {
        let price = match self {
            Ware::Relic(relic) => relic.rarity.map(|rarity| DUEL.rarities[&rarity].price),
            Ware::Level(_) => Some(DUEL.level_price),
            Ware::Consumable(item) => item.price,
        };
        gold_in(mode, price.unwrap_or(0))
    }
}

#[derive(Clone, Copy)]
enum Shelf {
    Relics,
    Levels,
    Consumables,
}

const SHELVES: [Shelf; 3] = [Shelf::Relics, Shelf::Levels, Shelf::Consumables];

impl Kit {
    pub fn new(archetype: Id<ArchetypeDef>) -> Kit {
        Kit {
            archetype,
            hp: archetype.hp,
            max_hp: archetype.hp,
            relics: vec![archetype.relic],
            consumables: archetype.consumable.into_iter().collect(),
            levels: BTreeMap::new(),
        }
    }

    pub fn starting_gold(&self, mode: Mode) -> i32 {
        gold_in(mode, self.archetype.gold)
    }

    pub fn level(&self, hand: Hand) -> i32 {
        self.levels.get(&hand).copied().unwrap_or(1)
    }

    /// A hand's chips and mult at its level.
    pub fn hand_value(&self, hand: Hand) -> (i32, i32) {
        let (value, raised) = (&DUEL.hands[&hand], self.level(hand) - 1);
        (value.chips + value.chips_per_level * raised, value.mult + raised / DUEL.levels_per_mult)
    }

    /// `count` different wares for a loot choice, the first of them a relic.
    pub fn loot(&self, act: Act, count: usize, rng: &mut Rng) -> Vec<Ware> {
        self.stock(SHELVES.into_iter().cycle().take(count).collect(), act, rng)
    }

    pub fn shop_stock(&self, act: Act, count: usize, rng: &mut Rng) -> Vec<Ware> {
        let sure = self.archetype.shops_stock_a_relic.then_some(Shelf::Relics);
        let others = std::iter::repeat_with(|| SHELVES[rng.below(SHELVES.len())]);
        let shelves = sure.into_iter().chain(others).take(count).collect();
        self.stock(shelves, act, rng)
    }

    /// A ware from each shelf, or from another if it is bare.
    fn stock(&self, shelves: Vec<Shelf>, act: Act, rng: &mut Rng) -> Vec<Ware> {
        let mut wares = Vec::new();
        for shelf in shelves {
            let drawn = [shelf].into_iter().chain(SHELVES).find_map(|shelf| {
                let mut offers = self.offers(shelf, act);
                offers.retain(|(ware, _)| !wares.contains(ware));
                rng.weighted(&offers, |(_, weight)| *weight).map(|(ware, _)| *ware)
            });
            wares.extend(drawn);
        }
        wares
    }

    fn offers(&self, shelf: Shelf, act: Act) -> Vec<(Ware, u32)> {
        match shelf {
            // Each act adds one to every weight, which evens the rarities out as a run goes on.
            Shelf::Relics => (Id::<RelicDef>::all().filter(|relic| !self.relics.contains(relic)))
                .filter_map(|relic| Some((Ware::Relic(relic), DUEL.rarities[&relic.rarity?].weight + act as u32)))
                .collect(),
            Shelf::Levels => (Hand::VARIANTS.iter().copied())
                .filter(|&hand| self.level(hand) < DUEL.top_level)
                .filter(|hand| (2..=self.archetype.dice).contains(&hand.example().len()))
                .map(|hand| (Ware::Level(hand), 1))
                .collect(),
            Shelf::Consumables => (Id::<ConsumableDef>::all().filter(|item| item.price.is_some()))
                .map(|item| (Ware::Consumable(item), 1))
                .collect(),
        }
    }

    pub fn check_take(&self, ware: Ware) -> Result<(), Refusal> {
        match ware {
            Ware::Relic(relic) => {
                refuse_unless(!self.relics.contains(&relic), Refusal::Owned)?;
                refuse_unless(self.relics.len() < DUEL.relic_slots, Refusal::RelicsFull)
            }
            Ware::Level(hand) => refuse_unless(self.level(hand) < DUEL.top_level, Refusal::TopLevel),
            Ware::Consumable(_) => {
                refuse_unless(self.consumables.len() < DUEL.consumable_slots, Refusal::ConsumablesFull)
            }
        }
    }

    /// Call `check_take` first.
    pub fn take(&mut self, ware: Ware) {
        match ware {
            Ware::Relic(relic) => self.relics.push(relic),
            Ware::Level(hand) => *self.levels.entry(hand).or_insert(1) += 1,
            Ware::Consumable(item) => self.consumables.push(item),
        }
    }

    pub(super) fn heal(&mut self, amount: i32) {
        self.hp = (self.hp + amount).min(self.max_hp);
    }

    pub fn validate(&self) -> Result<(), String> {
        let healthy = (1..=9999).contains(&self.max_hp) && (0..=self.max_hp).contains(&self.hp);
        require(healthy, "the Walker's HP is out of range")?;
        let fits = self.relics.len() <= DUEL.relic_slots && self.consumables.len() <= DUEL.consumable_slots;
        require(fits, "the Walker carries too much")?;
        let twice = self.relics.iter().enumerate().any(|(index, relic)| self.relics[..index].contains(relic));
        require(!twice, "a relic is owned twice")?;
        require(self.levels.values().all(|level| (1..=DUEL.top_level).contains(level)), "a hand level is out of range")
    }
}
