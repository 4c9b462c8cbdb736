//! Items and arts.

use super::pass::{Check, Pass, Verdict, has_twins, is_percent};
use super::passives::{self, Holder};
use super::{unused, upshots};
use crate::rules::content::company::{
    ArtDef, Bonus, ClassId, ItemDef, ItemKind, Proficiency, Remedy, Spell, Staff, Stat, Stats, Weapon, WeaponKind, Whom,
};
use crate::rules::require;

impl Check for ItemDef {
    const PASSES: &[Pass<Self>] =
        &[price_and_uses_are_read, kind_does_something, some_class_wields_it, can_be_remade, unused::item];
}

/// It must be of the same kind, so that its holder can wield it and its arts still fit.
fn can_be_remade(item: &ItemDef) -> Verdict {
    let Some(old) = item.remade_from else { return Ok(()) };
    let is_alike = item.weapon().zip(old.weapon()).is_some_and(|(new, old)| new.kind == old.kind && !new.legendary);
    require(is_alike, "a forge remakes a weapon into one of the same kind that needs no master")?;
    require(item.price > old.price, "a remade weapon must cost more, since the forge asks the difference")
}

fn price_and_uses_are_read(item: &ItemDef) -> Verdict {
    require(item.price >= 0, "its price must not be negative")?;
    require(item.uses.is_none_or(|uses| (1..=u8::MAX.into()).contains(&uses)), "uses must be from 1 to 255")?;
    match item.kind {
        ItemKind::Staff(_) | ItemKind::Remedy(_) => require(item.uses.is_some(), "it needs a number of uses"),
        ItemKind::Accessory(_) => require(item.uses.is_none(), "an accessory is never used up, so it has no uses"),
        _ => Ok(()),
    }
}

fn kind_does_something(item: &ItemDef) -> Verdict {
    match &item.kind {
        ItemKind::Weapon(weapon) => weapon_traits_are_read(weapon),
        ItemKind::Staff(staff) => staff_can_be_cast(staff),
        ItemKind::Accessory(passive) => passives::check(passive, Holder::Accessory),
        ItemKind::Remedy(remedy) => remedy_helps(remedy),
        ItemKind::Booster(gains) => passives::changes_a_stat(*gains),
        ItemKind::Whetstone(ways) => {
            require(!ways.is_empty() && !has_twins(ways), "a whetstone lists one or more different ways to forge")
        }
        ItemKind::MasterSeal | ItemKind::SecondSeal(_) | ItemKind::Sickle => Ok(()),
        ItemKind::SkillScroll(_) | ItemKind::ArtScroll(_) => Ok(()),
    }
}

fn range_runs_outward([nearest, furthest]: [i32; 2]) -> Verdict {
    require((1..=furthest).contains(&nearest), "the range is backwards")
}

fn weapon_traits_are_read(weapon: &Weapon) -> Verdict {
    range_runs_outward(weapon.range)?;
    require(!weapon.magic || !weapon.kind.is_spell(), "its kind is magic already")?;
    require(
        weapon.kind.is_in_triangle() || !(weapon.reaver || weapon.steady),
        "reaver and steady need a kind in the weapon triangle",
    )?;
    require(is_percent(weapon.drain) && weapon.poison >= 0, "drain or poison is out of range")?;
    require(!has_twins(&weapon.effective), "effective lists a move type twice, which counts once")?;
    weapon.passive.iter().try_for_each(|passive| passives::check(passive, Holder::Weapon))
}

fn staff_can_be_cast(staff: &Staff) -> Verdict {
    require(staff.range > 0, "a staff needs a range")?;
    match staff.spell {
        Spell::Afflict(_, phases, _) => upshots::status_lasts(phases),
        Spell::Rescue => {
            require(staff.range > 1 || !staff.further_at.is_empty(), "a rescue must reach past neighbours")
        }
        Spell::Help(touch) | Spell::Hinder(touch) => upshots::touch_is_felt(Whom::Target, touch),
        Spell::Heal(_) | Spell::HealAll(_) | Spell::Cure => Ok(()),
    }
}

fn remedy_helps(remedy: &Remedy) -> Verdict {
    require(remedy.heal.is_none_or(|heal| heal >= 0), "a remedy cannot wound")?;
    let helps = remedy.heal != Some(0) || remedy.cure || remedy.boost != Stats::default();
    require(helps, "it neither heals, cures nor boosts")?;
    let is_read = |(stat, by)| stat != Stat::Hp && by > 0;
    require(remedy.boost.nonzero().all(is_read), "a boost only raises stats, and never HP")
}

fn some_class_wields_it(item: &ItemDef) -> Verdict {
    require(item.weapon_kind().is_none() || ClassId::all().any(|class| wields(class, item)), "no class can wield it")
}

/// With no proficiency but the class's own, as enemies and new recruits come.
pub fn wields(class: ClassId, item: &ItemDef) -> bool {
    let is_legendary = item.weapon().is_some_and(|weapon| weapon.legendary);
    let rank = item.weapon_kind().and_then(|kind| class.proficiencies.get(&kind));
    rank.is_some_and(|&rank| !is_legendary || rank == Proficiency::Master)
}

impl Check for ArtDef {
    const PASSES: &[Pass<Self>] =
        &[art_can_be_used, art_has_one_range, art_traits_are_read, art_does_something, unused::art];
}

fn art_can_be_used(art: &ArtDef) -> Verdict {
    require(!art.weapons.is_empty() && art.uses > 0 && art.hp_cost >= 0, "an art needs a weapon and a use")?;
    require(!art.weapons.contains(&WeaponKind::Staff), "an art cannot be bound to a staff")
}

fn art_has_one_range(art: &ArtDef) -> Verdict {
    let Some(range) = art.range else { return Ok(()) };
    range_runs_outward(range)?;
    require(art.extra_range == 0, "range takes the place of extra_range")?;
    require(art.movement.is_none() || range[0] == 1, "movement follows only a fight with a neighbour")
}

fn art_traits_are_read(art: &ArtDef) -> Verdict {
    require(!art.against_res || !art.weapons.iter().all(|kind| kind.is_spell()), "its weapons strike RES already")?;
    require(art.splash >= 0, "splash must not be negative")?;
    require(!has_twins(&art.effective), "effective lists a move type twice, which counts once")?;
    art.passives.iter().try_for_each(|passive| passives::check(passive, Holder::Weapon))?;
    passives::blows_differ_from_a_hit(&art.blows)
}

fn art_does_something(art: &ArtDef) -> Verdict {
    let hits_harder = art.bonus != Bonus::default()
        || !art.effective.is_empty()
        || art.adds_half.is_some()
        || art.adds_missing_hp
        || art.against_res;
    let hits_otherwise = art.no_counter || !art.blows.is_empty() || art.splash > 0 || art.movement.is_some();
    let reaches_further = art.range.is_some() || art.extra_range != 0;
    require(
        hits_harder || hits_otherwise || reaches_further || !art.passives.is_empty(),
        "it does no more than a plain attack",
    )
}
