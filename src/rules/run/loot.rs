//! Draws from the loot tables.

use super::{Report, Run, Stop, Ware};
use crate::rules::content::Id;
use crate::rules::content::company::{ItemId, ItemKind, WeaponKind};
use crate::rules::content::run::{Category, LootDef, Pool, RUN, RunStat};
use crate::rules::random::Rng;
use crate::rules::terms::Act;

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

impl Run {
    pub(super) fn proficiencies(&self) -> Vec<WeaponKind> {
        self.company.iter().flat_map(|unit| unit.proficiencies.keys().copied()).collect()
    }

    /// The choices after a battle, all different.
    pub(super) fn roll_loot(&self, extra: u8, rng: &mut Rng) -> Vec<Ware> {
        let count = (RUN.loot_choices + i32::from(extra) + self.adjustment(RunStat::LootChoices)).max(1) as usize;
        if !self.has_company() {
            return self.kit.loot(self.act, count, rng).into_iter().map(Ware::Kit).collect();
        }
        let (known, mut wares) = (self.proficiencies(), Vec::new());
        for _ in 0..count * TRIES_PER_CHOICE {
            let (_, ware) = draw(self.act, Some(&known), rng);
            let repeats = |other: &Ware| *other == ware || matches!((other, ware), (Ware::Gold(_), Ware::Gold(_)));
            if !wares.iter().any(repeats) {
                wares.push(ware);
            }
            if wares.len() == count {
                break;
            }
        }
        if self.has_duels() {
            wares.extend(self.crossing_loot(rng));
        }
        wares
    }
}
