//! Draws what is on offer after a battle and in a shop.

use super::state::Run;
use super::stop::{Report, Stop, Ware};
use crate::rules::charm;
use crate::rules::content::Id;
use crate::rules::content::company::{ItemDef, ItemId, ItemKind, WeaponKind};
use crate::rules::content::duel::Shelf;
use crate::rules::content::run::{Category, LootDef, Pool, RUN, RunStat, ShelfDef};
use crate::rules::content::siege::CHARMS;
use crate::rules::random::Rng;
use crate::rules::terms::{Act, Difficulty};

/// A table of few entries may not have enough different ones to fill a choice.
const TRIES_PER_CHOICE: usize = 20;

/// One draw. With `proficiencies`, weapons and art scrolls are limited to those that somebody can use.
pub fn draw(act: Act, proficiencies: Option<&[WeaponKind]>, rng: &mut Rng) -> (Category, Ware) {
    let table = Id::<LootDef>::all().find(|table| table.acts.contains_key(&act)).expect("validation found a table");
    loop {
        let pool = rng.weighted(&table.pools, |pool| pool.weight).expect("validation found a weight");
        if pool.category == Category::Gold {
            let [low, high] = table.acts[&act];
            return (Category::Gold, Ware::Gold(rng.between(low / 10, high / 10) * 10));
        }
        let leaks = pool.category == Category::ArtScroll && rng.percent(RUN.art_leak_percent);
        let in_season = |item: &ItemId| table.only.iter().all(|(limited, only_in)| limited != item || *only_in == act);
        let wanted = |item: &ItemId| leaks || proficiencies.is_none_or(|known| suits(pool, *item, known));
        let items: Vec<ItemId> = pool.items.iter().copied().filter(in_season).filter(wanted).collect();
        if let Some(&item) = rng.pick(&items) {
            return (pool.category, Ware::Item(item));
        }
    }
}

fn suits(pool: &Pool, item: ItemId, known: &[WeaponKind]) -> bool {
    match (pool.category, &item.kind) {
        (Category::Weapon, _) => item.weapon_kind().is_none_or(|kind| known.contains(&kind)),
        (Category::ArtScroll, ItemKind::ArtScroll(art)) => art.weapons.iter().any(|kind| known.contains(kind)),
        _ => true,
    }
}

pub(super) fn boss_choice() -> Stop {
    Stop::Loot {
        wares: RUN.boss_choice.1.iter().copied().map(Ware::Item).collect(),
        picks: 1,
        report: Report::default(),
    }
}

/// The choices after a battle, all different.
pub(super) fn after_battle(run: &Run, extra: u8, rng: &mut Rng) -> Vec<Ware> {
    let count = (RUN.loot_choices + i32::from(extra) + run.adjustment(RunStat::LootChoices)).max(1) as usize;
    if !run.has_company() {
        return run.kit.loot(run.market(), count, rng).into_iter().map(Ware::Kit).collect();
    }
    let known = run.roster.proficiencies();
    let mut wares = Vec::new();
    for _ in 0..count * TRIES_PER_CHOICE {
        let (_, ware) = draw(run.route.act, Some(&known), rng);
        let repeats = |other: &Ware| *other == ware || matches!((other, ware), (Ware::Gold(_), Ware::Gold(_)));
        if !wares.iter().any(repeats) {
            wares.push(ware);
        }
        if wares.len() == count {
            break;
        }
    }
    // A newcomer is offered nothing for duels or sieges before having fought one.
    if run.has_duels() && !run.loadout.picks_archetype_later {
        wares.extend(for_other_battles(run, rng));
    } else if !run.has_duels() && rng.percent(RUN.find_percents[1]) {
        wares.extend(find(run, rng).map(Ware::Item));
    }
    wares
}

/// An item that no table holds, and that somebody could use.
pub(super) fn find(run: &Run, rng: &mut Rng) -> Option<ItemId> {
    let known = run.roster.proficiencies();
    let mut finds = ItemDef::finds(run.route.act);
    finds.retain(|item| item.weapon_kind().is_none_or(|kind| known.contains(&kind)));
    rng.pick(&finds).copied()
}

/// What a Journey's loot has beside the tabled draws: a charm, a rare item or else a relic, and at times another ware for the kit.
fn for_other_battles(run: &Run, rng: &mut Rng) -> Vec<Ware> {
    let [charm_percent, other_percent] = CHARMS.loot_percents;
    let mut wares = Vec::new();
    let mut shelves = Vec::new();
    match charm::draw(run.route.act, rng) {
        Some(charm) if rng.percent(charm_percent) => wares.push(Ware::Charm(charm)),
        _ if rng.percent(RUN.find_percents[0]) => wares.extend(find(run, rng).map(Ware::Item)),
        _ => shelves.push(Shelf::Relics),
    }
    let others =
        [Shelf::Relics, Shelf::Relics, Shelf::Relics, Shelf::Levels, Shelf::Levels, Shelf::Consumables, Shelf::Dice];
    let other = others[rng.below(others.len())];
    if rng.percent(other_percent) {
        shelves.push(other);
    }
    for same in shelves.chunk_by(PartialEq::eq) {
        wares.extend(run.kit.draw(same[0], same.len(), run.market(), rng).into_iter().map(Ware::Kit));
    }
    wares
}

/// Every item that a shop may stock, each with whether all of them do.
pub fn shop_range(act: Act, difficulty: Difficulty) -> impl Iterator<Item = (ItemId, bool)> {
    ShelfDef::open(act, difficulty).flat_map(|shelf| shelf.def().items.iter().map(move |&item| (item, shelf.staple)))
}

pub(super) fn shop_stock(run: &Run, rng: &mut Rng) -> Vec<Ware> {
    let [items, for_kit] = RUN.shop_size;
    let mut stock = Vec::new();
    if run.has_duels() {
        let count = if run.has_company() { for_kit } else { items };
        let count = count.saturating_add_signed(run.adjustment(RunStat::ShopWares) as isize);
        stock.extend(run.kit.shop_stock(run.market(), count, rng).into_iter().map(Ware::Kit));
    }
    if run.has_company() {
        let known = run.roster.proficiencies();
        let (staples, others): (Vec<_>, Vec<_>) =
            shop_range(run.route.act, run.setup.difficulty()).partition(|&(_, staple)| staple);
        let usable = others.into_iter().filter(|(item, _)| item.weapon_kind().is_none_or(|kind| known.contains(&kind)));
        let mut drawn = [staples, rng.sample(usable, items)].concat();
        drawn.sort_by_key(|(item, _)| item.price);
        stock.extend(drawn.into_iter().map(|(item, _)| Ware::Item(item)));
    }
    stock
}
