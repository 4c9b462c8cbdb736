//! Everything that a unit can carry, and the arts that weapons learn.

use super::{Blow, Bonus, MoveType, Passive, SkillId, Stat, Stats, Status, Touch, WeaponKind};
use crate::rules::content::table::Id;
use crate::rules::terms::Act;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

pub type ArtId = Id<ArtDef>;
pub type ItemId = Id<ItemDef>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ItemDef {
    pub id: ItemId,
    /// 0 is neither bought nor sold.
    pub price: i32,
    /// In all for a remedy. In each battle for a weapon or a staff, before MAG adds more.
    pub uses: Option<i32>,
    /// From this act on it can be found outside the tabled loot and the shops, and a forge can make it.
    pub found_from: Option<Act>,
    /// A forge remakes that weapon into this one.
    pub remade_from: Option<ItemId>,
    pub kind: ItemKind,
}

table!(ItemDef: "item" = "company/items.json");

impl ItemDef {
    /// What the loot's extra slot, a chest or an event may hold in an act.
    pub fn finds(act: Act) -> Vec<ItemId> {
        ItemId::all().filter(|item| item.found_from.is_some_and(|first| first <= act)).collect()
    }

    /// What a forge in this act can make of it.
    pub fn remakes(&self, act: Act) -> impl Iterator<Item = ItemId> {
        let is_known = move |item: &ItemId| item.found_from.is_none_or(|first| first <= act);
        ItemId::all().filter(|item| item.remade_from == Some(self.id)).filter(is_known)
    }

    pub fn weapon(&self) -> Option<&Weapon> {
        if let ItemKind::Weapon(weapon) = &self.kind { Some(weapon) } else { None }
    }

    pub fn staff(&self) -> Option<&Staff> {
        if let ItemKind::Staff(staff) = &self.kind { Some(staff) } else { None }
    }

    /// The proficiency that it takes.
    pub fn weapon_kind(&self) -> Option<WeaponKind> {
        self.weapon().map(|weapon| weapon.kind).or(self.staff().map(|_| WeaponKind::Staff))
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ItemKind {
    Weapon(Weapon),
    Staff(Staff),
    Accessory(Passive),
    Remedy(Remedy),
    Booster(Stats),
    MasterSeal,
    SecondSeal(Seal),
    Sickle,
    /// Forges a weapon once, in one of these ways.
    Whetstone(Vec<Forging>),
    SkillScroll(SkillId),
    ArtScroll(ArtId),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weapon {
    pub kind: WeaponKind,
    pub might: i32,
    pub hit: i32,
    pub crit: i32,
    pub weight: i32,
    pub range: [i32; 2],
    /// Only a master can wield it.
    #[serde(default)]
    pub legendary: bool,
    #[serde(default)]
    pub effective: Vec<MoveType>,
    /// MAG against RES, as every tome is.
    #[serde(default)]
    pub magic: bool,
    /// Turns the weapon triangle round, for its wielder.
    #[serde(default)]
    pub reaver: bool,
    /// Takes no penalty from the triangle.
    #[serde(default)]
    pub steady: bool,
    #[serde(default)]
    pub strikes_twice: bool,
    /// The percentage of damage that heals the wielder.
    #[serde(default)]
    pub drain: i32,
    /// Damage after a fight in which it hit. It cannot kill.
    #[serde(default)]
    pub poison: i32,
    pub passive: Option<Passive>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Staff {
    pub range: i32,
    /// It reaches a tile further at each of these MAG values.
    #[serde(default)]
    pub further_at: Vec<i32>,
    pub spell: Spell,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Spell {
    /// This much, plus MAG.
    Heal(i32),
    /// The same, for every ally in range.
    HealAll(i32),
    Cure,
    /// Brings an ally to the caster's side.
    Rescue,
    /// A status, its length, and the chance to hit at equal MAG and RES.
    Afflict(Status, u8, i32),
    /// These two never miss. One is for an ally, and the other for a foe.
    Help(Touch),
    Hinder(Touch),
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Remedy {
    /// `null` heals fully.
    pub heal: Option<i32>,
    /// Ends every status. Such a remedy can be given to a neighbour.
    pub cure: bool,
    /// For the rest of the battle.
    pub boost: Stats,
}

#[derive(Clone, Copy, PartialEq, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Seal {
    Infantry,
    Mount,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Forging {
    Might,
    Crit,
    Hit,
    Weight,
}

/// A special attack that is bound to one weapon. It costs HP and allows no follow-up.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ArtDef {
    pub id: ArtId,
    pub weapons: Vec<WeaponKind>,
    pub hp_cost: i32,
    /// In each battle.
    pub uses: usize,
    #[serde(default)]
    pub bonus: Bonus,
    #[serde(default)]
    pub effective: Vec<MoveType>,
    /// Adds half of this stat to the attack.
    pub adds_half: Option<Stat>,
    #[serde(default)]
    pub adds_missing_hp: bool,
    #[serde(default)]
    pub no_counter: bool,
    #[serde(default)]
    pub against_res: bool,
    /// In place of the weapon's.
    pub range: Option<[i32; 2]>,
    #[serde(default)]
    pub extra_range: i32,
    /// In place of a plain hit.
    #[serde(default)]
    pub blows: Vec<Blow>,
    /// The percentage of the damage that foes beside the target take. It cannot kill.
    #[serde(default)]
    pub splash: i32,
    pub movement: Option<Movement>,
    /// They hold for this one attack.
    #[serde(default)]
    pub passives: Vec<Passive>,
}

table!(ArtDef: "art" = "company/arts.json");

/// What happens after a fight with a neighbour, if there is room.
#[derive(Clone, Copy, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Movement {
    Swap,
    Pass,
    Push,
}
