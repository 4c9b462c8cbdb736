//! Items, and what a unit can carry and wield.

use super::{Refusal, Unit};
use crate::rules::content::company::{ArtId, COMPANY, Forging, ItemId, ItemKind, Proficiency, Stat};
use crate::rules::{refuse_unless, require};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Item {
    pub def: ItemId,
    #[serde(default, skip_serializing_if = "is_default")]
    pub spent: u8,
    /// How often each `Forging` has been done.
    #[serde(default, skip_serializing_if = "is_default")]
    pub forged: [u8; 4],
    #[serde(default, skip_serializing_if = "is_default")]
    pub arts: Vec<ArtId>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(PartialEq)]
enum Pocket {
    Weapons,
    Supplies,
    Accessories,
}

impl Pocket {
    fn of(item: ItemId) -> Pocket {
        match item.kind {
            ItemKind::Weapon(_) | ItemKind::Staff(_) => Pocket::Weapons,
            ItemKind::Accessory(_) => Pocket::Accessories,
            _ => Pocket::Supplies,
        }
    }

    fn size(&self) -> usize {
        match self {
            Pocket::Weapons => COMPANY.most_weapons,
            Pocket::Supplies => COMPANY.most_supplies,
            Pocket::Accessories => COMPANY.most_accessories,
        }
    }
}

impl Item {
    pub fn new(def: ItemId) -> Item {
        Item { def, spent: 0, forged: [0; 4], arts: Vec::new() }
    }

    /// A weapon's might, crit, hit or weight, as forged.
    pub fn rating(&self, aspect: Forging) -> i32 {
        let Some(weapon) = self.def.weapon() else { return 0 };
        let index = aspect as usize;
        [weapon.might, weapon.crit, weapon.hit, weapon.weight][index]
            + COMPANY.forging_steps[index] * i32::from(self.forged[index])
    }

    pub fn forgings(&self) -> i32 {
        self.forged.iter().copied().map(i32::from).sum()
    }

    pub fn forge(&mut self, aspect: Forging) -> Result<(), Refusal> {
        refuse_unless(self.def.weapon().is_some(), Refusal::NoFittingWeapon)?;
        let weightless = aspect == Forging::Weight && self.rating(aspect) <= 0;
        let room = self.forged[aspect as usize] < COMPANY.forgings_per_stat
            && self.forgings() < COMPANY.forgings_per_weapon.into();
        refuse_unless(room && !weightless, Refusal::FullyForged)?;
        self.forged[aspect as usize] += 1;
        Ok(())
    }

    pub(super) fn bind(&mut self, art: ArtId) -> Result<(), Refusal> {
        refuse_unless(
            self.def.weapon().is_some_and(|weapon| art.weapons.contains(&weapon.kind)),
            Refusal::NoFittingWeapon,
        )?;
        refuse_unless(!self.arts.contains(&art), Refusal::ArtKnown)?;
        refuse_unless(self.arts.len() < COMPANY.arts_per_weapon, Refusal::ArtSlotsFull)?;
        self.arts.push(art);
        Ok(())
    }

    /// `None` if it never runs out. Weapons and staves last longer with more MAG.
    pub fn uses_left(&self, magic: i32) -> Option<i32> {
        let extra = COMPANY.extra_uses_at.iter().filter(|&&at| self.def.weapon_kind().is_some() && magic >= at).count();
        self.def.uses.map(|uses| (uses + extra as i32 - i32::from(self.spent)).max(0))
    }

    /// Counts a use. Returns whether the item is gone: only weapons and staves recharge.
    pub fn spend(&mut self) -> bool {
        self.spent = self.spent.saturating_add(self.def.uses.is_some().into());
        self.def.weapon_kind().is_none() && self.uses_left(0).is_none_or(|left| left == 0)
    }

    pub fn validate(&self) -> Result<(), String> {
        require(self.forged.iter().all(|&times| times <= COMPANY.forgings_per_stat), "a weapon is forged too often")?;
        require(self.arts.len() <= COMPANY.arts_per_weapon, "a weapon has too many arts")
    }
}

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

    pub fn check_equip(&self, slot: usize) -> Result<(), Refusal> {
        refuse_unless(self.weapon_slots().any(|usable| usable == slot), Refusal::CannotWield)
    }

    pub fn equip(&mut self, slot: usize) -> Result<(), Refusal> {
        self.check_equip(slot)?;
        self.items[..=slot].rotate_right(1);
        Ok(())
    }

    fn carried(&self, pocket: &Pocket) -> usize {
        self.items.iter().filter(|item| Pocket::of(item.def) == *pocket).count()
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

    pub(super) fn validate_items(&self) -> Result<(), String> {
        let fits = |item: &Item| self.carried(&Pocket::of(item.def)) <= Pocket::of(item.def).size();
        require(self.items.iter().all(fits), "a unit carries too much")?;
        self.items.iter().try_for_each(Item::validate)
    }
}
