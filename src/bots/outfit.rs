//! The casual bot's quartermaster: who gets, wields and uses what.

use crate::rules::company::{self, Item, Purpose, Unit};
use crate::rules::content::company::{COMPANY, Forging, ItemId, ItemKind, MoveType, Stat};
use crate::rules::run::{Command, Place, Run};

fn weapon_worth(item: &Item) -> i32 {
    let Some(weapon) = item.def.weapon() else { return 0 };
    let might = item.rating(Forging::Might) * if weapon.strikes_twice { 2 } else { 1 };
    let versatile = if weapon.range[1] > weapon.range[0] { 12 } else { 0 };
    might * 10 + (item.rating(Forging::Hit) + item.rating(Forging::Crit)) * 2 / 3 - item.rating(Forging::Weight) * 3
        + versatile
}

pub fn strength(unit: &Unit) -> i32 {
    let stats = unit.stats;
    stats[Stat::Hp] / 2
        + 2 * stats[Stat::Str].max(stats[Stat::Mag])
        + stats[Stat::Spd]
        + stats[Stat::Def]
        + stats[Stat::Skl] / 2
}

/// Those who will take the field.
fn regulars(run: &Run) -> impl Iterator<Item = &Unit> {
    run.roster.company.iter().take(crate::rules::skirmish::deploy_limit(run.route.act, &run.modifiers()))
}

/// How much better off `unit` would be carrying `item`.
fn gain_from_carrying(unit: &Unit, item: &Item) -> i32 {
    let carries = |same: fn(&ItemKind) -> bool| unit.items.iter().filter(|own| same(&own.def.kind)).count() as i32;
    match &item.def.kind {
        _ if unit.check_room(item.def).is_err() => 0,
        ItemKind::Weapon(_) if unit.can_wield(item.def) => {
            weapon_worth(item) - unit.weapon_slots().map(|slot| weapon_worth(&unit.items[slot])).max().unwrap_or(0)
        }
        ItemKind::Staff(_) if unit.can_wield(item.def) => 45 - 15 * carries(|kind| matches!(kind, ItemKind::Staff(_))),
        ItemKind::Accessory(_) => 20 + i32::from(unit.is_leader()),
        ItemKind::Remedy(remedy)
            if remedy.heal != Some(0) && carries(|kind| matches!(kind, ItemKind::Remedy(_))) == 0 =>
        {
            if unit.is_leader() { 40 } else { 15 }
        }
        _ => 0,
    }
}

/// The best way to use `item` on `unit` now, and how much good it does.
fn gain_from_using(unit: &Unit, item: ItemId) -> Option<(i32, Purpose)> {
    let leader = i32::from(unit.is_leader());
    let gain = |purpose: Purpose| match (&item.kind, purpose) {
        (ItemKind::MasterSeal, _) => 90 + leader,
        (ItemKind::Booster(_), _) => 35 + leader,
        (ItemKind::SkillScroll(skill), _) if unit.skills().all(|known| known != *skill) => {
            30 - unit.scroll_skills.len() as i32
        }
        (_, Purpose::Bind(0) | Purpose::Forge(0, Forging::Might)) => 15 + leader,
        (_, Purpose::Forge(0, _)) => 8 + leader,
        // Stats stay with a Second Seal, so what it buys is a mount over rough ground or a second weapon.
        (_, Purpose::Become(class)) if unit.proficiencies.len() < 3 && !unit.class.exclusive => {
            let new_arms = class
                .proficiencies
                .keys()
                .filter(|kind| !unit.proficiencies.contains_key(kind) && !kind.is_spell())
                .count();
            let fights_with_steel = unit.stats[Stat::Str] > unit.stats[Stat::Mag];
            if fights_with_steel { 6 * new_arms as i32 + 8 * i32::from(class.move_type == MoveType::Flying) } else { 0 }
        }
        // A second promotion is worth the lower growths, for a unit that is promoted already.
        (ItemKind::Sickle, _) if unit.class.is_promoted() && unit.sickle_uses == 0 => {
            COMPANY.last_growth_level - unit.level
        }
        _ => 0,
    };
    company::purposes(unit, item)
        .ok()?
        .into_iter()
        .map(|purpose| (gain(purpose), purpose))
        .max_by_key(|&(gain, _)| gain)
}

/// The best thing to do with an item that lies at `place`.
fn best_use(run: &Run, item: &Item, place: Place) -> Option<(i32, Command)> {
    let options = regulars(run).filter_map(|unit| Some((unit, unit.person?))).flat_map(|(unit, on)| {
        let used = gain_from_using(unit, item.def)
            .map(|(gain, purpose)| (gain, Command::UseItem { item: place, on, purpose }));
        [used, Some((gain_from_carrying(unit, item), Command::Give(place, Some(on))))].into_iter().flatten()
    });
    options.filter(|&(gain, _)| gain > 0).max_by_key(|&(gain, _)| gain)
}

/// How much it wants an item, from 0 to about 100.
pub fn appetite(run: &Run, item: ItemId) -> i32 {
    let for_later = if matches!(item.kind, ItemKind::MasterSeal) && run.roster.convoy.is_empty() { 25 } else { 0 };
    best_use(run, &Item::new(item), run.roster.next_convoy_place()).map_or(for_later, |(gain, _)| gain)
}

/// The next thing to put in order, if anything is not.
pub fn tidy(run: &Run) -> Option<Command> {
    let from_convoy = run
        .roster
        .belongings()
        .filter(|(place, _)| place.holder.is_none())
        .find_map(|(place, item)| best_use(run, item, place));
    from_convoy.map(|(_, command)| command).or_else(|| regulars(run).find_map(rearm)).or_else(|| promote_reserve(run))
}

fn rearm(unit: &Unit) -> Option<Command> {
    let worth = |slot: &usize| (weapon_worth(&unit.items[*slot]), std::cmp::Reverse(*slot));
    let best = unit.weapon_slots().max_by_key(worth)?;
    (Some(best) != unit.weapon_slot()).then_some(Command::Equip(Place { holder: unit.person, slot: best }))
}

/// Brings a reserve forward if that drops someone clearly weaker from the field.
fn promote_reserve(run: &Run) -> Option<Command> {
    let fielded = regulars(run).count();
    let weakest = regulars(run).skip(1).filter(|unit| !unit.is_lord()).map(strength).min()?;
    let reserve = run.roster.company[fielded..].iter().find(|unit| strength(unit) > weakest + 4 || unit.is_lord())?;
    reserve.person.map(Command::Prefer)
}
