//! Loot tables and the shelves of shops.

use super::pass::{Check, Pass, Verdict, has_twins};
use crate::rules::content::Id;
use crate::rules::content::run::{Category, LootDef, ShelfDef};
use crate::rules::require;
use crate::rules::terms::Act;
use strum::VariantArray;

impl Check for LootDef {
    const PASSES: &[Pass<Self>] = &[acts_have_one_table, gold_can_drop, every_pool_drops, limited_items_drop];
}

fn acts_have_one_table(table: &LootDef) -> Verdict {
    require(!table.acts.is_empty(), "no act draws from it")?;
    for act in Act::VARIANTS {
        let others = Id::<LootDef>::all().filter(|&other| other != table.id && other.acts.contains_key(act)).count();
        require(others + usize::from(table.acts.contains_key(act)) == 1, "each act must be in exactly one table")?;
    }
    Ok(())
}

fn gold_can_drop(table: &LootDef) -> Verdict {
    let has_gold = table.pools.iter().any(|pool| pool.category == Category::Gold && pool.weight > 0);
    require(has_gold, "gold must have a weight")?;
    require(table.acts.values().all(|[low, high]| (0..=*high).contains(low)), "a gold range is backwards")
}

fn every_pool_drops(table: &LootDef) -> Verdict {
    for pool in &table.pools {
        require(pool.weight > 0, "a pool with no weight is never drawn")?;
        require(
            pool.items.is_empty() == (pool.category == Category::Gold),
            "every pool but gold has items, and gold none",
        )?;
    }
    Ok(())
}

fn limited_items_drop(table: &LootDef) -> Verdict {
    for (item, act) in &table.only {
        require(
            table.pools.iter().any(|pool| pool.items.contains(item)),
            &format!("only names {item:?}, which is in no pool"),
        )?;
        require(table.acts.contains_key(act), &format!("{item:?} is kept for an act that is not this table's"))?;
    }
    let items: Vec<_> = table.only.iter().map(|&(item, _)| item).collect();
    require(!has_twins(&items), "only names an item twice, so it drops in neither act")
}

impl Check for ShelfDef {
    const PASSES: &[Pass<Self>] = &[has_items_to_sell, shelf_opens];
}

fn has_items_to_sell(shelf: &ShelfDef) -> Verdict {
    require(!shelf.items.is_empty(), "it has no items")?;
    require(shelf.items.iter().all(|item| item.price > 0), "an item with no price cannot be sold")
}

fn shelf_opens(shelf: &ShelfDef) -> Verdict {
    let openings: Vec<Act> = shelf.from.iter().flatten().copied().collect();
    require(!openings.is_empty(), "it opens on no difficulty")?;
    require(openings.iter().all(|&from| shelf.until.is_none_or(|until| from <= until)), "it closes before it opens")
}
