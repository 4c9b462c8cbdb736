//! What a unit can carry and wield.

use super::item::Pocket;
use super::{Item, Refusal, Unit};
use crate::rules::content::company::{ItemId, Proficiency, Stat};
use crate::rules::refuse_unless;

impl Unit {
    pub fn can_wield(&self, item: ItemId) -> bool {
        let legendary = item.weapon().is_some_and(|weapon| weapon.legendary);
        let rank = item.weapon_kind().and_then(|kind| self.proficiencies.get(&kind));
        rank.is_some_and(|&rank| !legendary || rank == Proficiency::Master)
    }

    pub fn uses_left(&self, item: &Item) -> Option<i32> {
        item.def.uses.and_then(|_| item.uses_left(self.geared_stats()[Stat::Mag]))
    }

    /// The slots of the weapons that it could attack with now.
    pub fn weapon_slots(&self) -> impl Iterator<Item = usize> {
        (0..self.items.len()).filter(|&slot| {
            let item = &self.items[slot];
            item.def.weapon().is_some() && self.can_wield(item.def) && self.uses_left(item) != Some(0)
        })
    }

    pub fn weapon_slot(&self) -> Option<usize> {
        self.weapon_slots().next()
    }

    pub fn weapon(&self) -> Option<&Item> {
        self.weapon_slot().map(|slot| &self.items[slot])
    }

    /// It has neither a weapon nor a staff that it can use.
    pub fn is_unarmed(&self) -> bool {
        !self.items.iter().any(|item| self.can_wield(item.def))
    }

    /// It carries a spell or a staff that it can wield.
    pub fn casts(&self) -> bool {
        self.items
            .iter()
            .any(|item| self.can_wield(item.def) && item.def.weapon_kind().is_some_and(|kind| kind.is_spell()))
    }

    pub fn check_equip(&self, slot: usize) -> Result<(), Refusal> {
        refuse_unless(self.weapon_slots().any(|usable| usable == slot), Refusal::CannotWield)
    }

    pub fn equip(&mut self, slot: usize) -> Result<(), Refusal> {
        self.check_equip(slot)?;
        self.items[..=slot].rotate_right(1);
        Ok(())
    }

    pub fn check_room(&self, item: ItemId) -> Result<(), Refusal> {
        let pocket = Pocket::of(item);
        refuse_unless(self.carried(&pocket) < pocket.size(), Refusal::PocketFull)
    }

    /// What it has no room for goes to the convoy.
    pub fn hand(&mut self, item: Item, convoy: &mut Vec<Item>) {
        if self.check_room(item.def).is_ok() { self.items.push(item) } else { convoy.push(item) }
    }

    /// Taking off an accessory may lower full HP.
    pub fn take_item(&mut self, slot: usize) -> Item {
        let item = self.items.remove(slot);
        self.hp = self.hp.min(self.max_hp());
        item
    }

    pub fn spend_item(&mut self, slot: usize) {
        if self.items[slot].spend() {
            self.items.remove(slot);
        }
    }

    pub fn recharge_items(&mut self) {
        self.items.iter_mut().filter(|item| item.def.weapon_kind().is_some()).for_each(|item| item.spent = 0);
    }
}
