//! What loot and shops may hold.

use crate::rules::content::company::ItemId;
use crate::rules::content::table::Id;
use crate::rules::terms::{Act, Difficulty};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Category {
    Weapon,
    Consumable,
    Gold,
    Accessory,
    Forge,
    SkillScroll,
    ArtScroll,
    Legendary,
    SpecialItems,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LootDef {
    pub id: Id<LootDef>,
    /// The acts that draw from it, each with its range of gold.
    pub acts: BTreeMap<Act, [i32; 2]>,
    pub pools: Vec<Pool>,
    /// Items that drop in one of those acts only.
    #[serde(default)]
    pub only: Vec<(ItemId, Act)>,
}

table!(LootDef: "loot_table" = "run/loot.json" unnamed);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pool {
    pub category: Category,
    pub weight: u32,
    /// An item that is listed twice drops twice as often.
    #[serde(default)]
    pub items: Vec<ItemId>,
}

/// Items that shops may stock.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ShelfDef {
    pub id: Id<ShelfDef>,
    /// The first act on Normal, Hard and Lunatic; `null` is never.
    pub from: [Option<Act>; 3],
    pub until: Option<Act>,
    /// Every shop has all of it.
    #[serde(default)]
    pub staple: bool,
    /// Enemies carry status staves wherever this shelf is sold.
    #[serde(default)]
    pub cures: bool,
    pub items: Vec<ItemId>,
}

table!(ShelfDef: "shelf" = "run/shops.json" unnamed);

impl ShelfDef {
    pub fn open(act: Act, difficulty: Difficulty) -> impl Iterator<Item = Id<ShelfDef>> {
        Id::<ShelfDef>::all().filter(move |shelf| {
            shelf.from[difficulty as usize].is_some_and(|from| from <= act)
                && shelf.until.is_none_or(|until| act <= until)
        })
    }
}
