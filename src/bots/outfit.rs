//! The casual bot's quartermaster: who gets, wields and uses what.

use crate::rules::company::{self, Item, Purpose, Unit};
use crate::rules::content::company::{
    Assist, COMPANY, ClassId, Forging, ItemId, ItemKind, MoveType, PassiveEffect, PersonId, Stat, WeaponKind,
};
use crate::rules::random::Rng;
use crate::rules::run::{Command, Place, Run};

/// What a weapon's own rule is taken to be worth: about 2 Might.
const KNACK_WORTH: i32 = 22;
const SUPPORT_WORTH: i32 = 25;
/// A company of so many has fighters enough for a dancer to cheer on.
const CROWD: usize = 5;

fn weapon_worth(item: &Item) -> i32 {
    let Some(weapon) = item.def.weapon() else { return 0 };
    let might = item.rating(Forging::Might) * if weapon.strikes_twice { 2 } else { 1 };
    let versatile = if weapon.range[1] > weapon.range[0] { 12 } else { 0 };
    let knack = if weapon.passive.is_some() && !weapon.legendary { KNACK_WORTH } else { 0 };
    // One that runs out is for carrying, and not for keeping in hand.
    let might = if item.def.uses.is_some() { might / 4 } else { might };
    knack + might * 10 + (item.rating(Forging::Hit) + item.rating(Forging::Crit)) * 2 / 3
        - item.rating(Forging::Weight) * 3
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

/// Its strength, and more for a healer or a dancer when the company has none and can spare the place.
pub fn recruit_worth(run: &Run, unit: &Unit) -> i32 {
    let heals = |unit: &Unit| unit.proficiencies.contains_key(&WeaponKind::Staff);
    let dances = |unit: &Unit| unit.skills().any(|skill| skill.passive.effect == PassiveEffect::Assist(Assist::Dance));
    let company = &run.roster.company;
    let fills = |role: fn(&Unit) -> bool| role(unit) && !company.iter().any(role);
    strength(unit) + SUPPORT_WORTH * i32::from(fills(heals) || company.len() >= CROWD && fills(dances))
}

/// One of several that are about as good. It differs with the seed and the person, so that runs try them all.
fn fancy<T: Copy>(run: &Run, unit: &Unit, choices: &[T]) -> Option<T> {
    let place = PersonId::all().position(|person| Some(person) == unit.person)? as u32;
    Rng::seeded(run.setup.seed.wrapping_mul(101).wrapping_add(place)).pick(choices).copied()
}

/// The class that it wants a unit promoted to, unless that is the usual one.
fn other_promotion(run: &Run, unit: &Unit) -> Option<ClassId> {
    let classes: Vec<ClassId> = unit.class.promotions().collect();
    fancy(run, unit, &classes).filter(|&class| class != classes[0])
}

/// What it asks of a church for a unit.
pub fn promotion(run: &Run, unit: &Unit) -> Option<Command> {
    let person = unit.person?;
    Some(other_promotion(run, unit).map_or(Command::Promote(person), |class| Command::PromoteTo(person, class)))
}

/// What a forge could make of the weapon in a unit's hand, if that would be better, and by how much.
pub fn remaking(run: &Run, unit: &Unit) -> Option<(i32, Command)> {
    let slot = unit.weapon_slot()?;
    let (old, act) = (&unit.items[slot], run.route.act);
    let into = fancy(run, unit, &old.def.remakes(act).collect::<Vec<_>>())?;
    let gain = weapon_worth(&old.remade(into, act).ok()?) - weapon_worth(old);
    if gain > 0 { Some((gain, Command::Remake(Place { holder: unit.person, slot }, into))) } else { None }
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
fn gain_from_using(run: &Run, unit: &Unit, item: ItemId) -> Option<(i32, Purpose)> {
    let leader = i32::from(unit.is_leader());
    let gain = |purpose: Purpose| match (&item.kind, purpose) {
        (ItemKind::MasterSeal, _) => {
            let wanted = other_promotion(run, unit).map_or(Purpose::Plain, Purpose::Become);
            if purpose == wanted { 90 + leader } else { 0 }
        }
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
        let used = gain_from_using(run, unit, item.def)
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
