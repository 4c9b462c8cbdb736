//! An item as it is carried: worn, forged and taught.

use super::Refusal;
use crate::rules::content::company::{ArtId, COMPANY, Forging, ItemId, ItemKind};
use crate::rules::terms::Act;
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
pub(super) enum Pocket {
    Weapons,
    Supplies,
    Accessories,
}

impl Pocket {
    pub(super) fn of(item: ItemId) -> Pocket {
        match item.kind {
            ItemKind::Weapon(_) | ItemKind::Staff(_) => Pocket::Weapons,
            ItemKind::Accessory(_) => Pocket::Accessories,
            _ => Pocket::Supplies,
        }
    }

    pub(super) fn size(&self) -> usize {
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
        let plain = [weapon.might, weapon.crit, weapon.hit, weapon.weight][index];
        // A remade weapon may have been lightened by more than it now weighs.
        (plain + COMPANY.forging_steps[index] * i32::from(self.forged[index])).max(0)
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

    /// The weapon that a forge in this act would make of it. It keeps its forgings and arts.
    pub fn remade(&self, into: ItemId, act: Act) -> Result<Item, Refusal> {
        refuse_unless(self.def.remakes(act).any(|known| known == into), Refusal::CannotRemake)?;
        Ok(Item { def: into, spent: 0, ..self.clone() })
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
