//! What an item does to a unit between battles.

use super::{Refusal, Unit, class_change};
use crate::rules::content::company::{ClassId, Forging, ItemId, ItemKind};
use crate::rules::refuse_unless;
use serde::{Deserialize, Serialize};

/// The choice that some items need.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Purpose {
    Plain,
    Become(ClassId),
    /// The slot of the weapon to bind an art to.
    Bind(usize),
    Forge(usize, Forging),
}

/// Returns the unit as the item would leave it, which is also the preview. The caller spends the item.
pub fn use_item(unit: &Unit, item: ItemId, purpose: Purpose) -> Result<Unit, Refusal> {
    let mut after = unit.clone();
    match (&item.kind, purpose) {
        (ItemKind::Weapon(_) | ItemKind::Staff(_) | ItemKind::Accessory(_), _) => return Err(Refusal::NotUsable),
        (ItemKind::Remedy(remedy), Purpose::Plain) => {
            refuse_unless(remedy.heal != Some(0), Refusal::BattleOnly)?;
            refuse_unless(after.heal(remedy.heal.unwrap_or(i32::MAX)) > 0, Refusal::Unhurt)?;
        }
        (ItemKind::Booster(gains), Purpose::Plain) => after.improve(*gains),
        (ItemKind::MasterSeal, Purpose::Plain) => class_change::promote(&mut after)?,
        (ItemKind::MasterSeal, Purpose::Become(class)) => class_change::promote_to(&mut after, class)?,
        (ItemKind::Sickle, Purpose::Plain) => class_change::reset(&mut after)?,
        (ItemKind::SecondSeal(seal), Purpose::Become(class)) => class_change::reclass(&mut after, *seal, class)?,
        (ItemKind::SkillScroll(skill), Purpose::Plain) => {
            // A skill that the class teaches can still be made permanent.
            refuse_unless(!unit.scroll_skills.contains(skill), Refusal::SkillKnown)?;
            after.scroll_skills.push(*skill);
        }
        (ItemKind::ArtScroll(art), Purpose::Bind(slot)) => {
            after.items.get_mut(slot).ok_or(Refusal::NoSuchItem)?.bind(*art)?
        }
        (ItemKind::Whetstone(ways), Purpose::Forge(slot, way)) if ways.contains(&way) => {
            after.items.get_mut(slot).ok_or(Refusal::NoSuchItem)?.forge(way)?;
        }
        _ => return Err(Refusal::NeedsChoice),
    }
    Ok(after)
}

/// Every way in which the item can be used on the unit, or why there is none.
pub fn purposes(unit: &Unit, item: ItemId) -> Result<Vec<Purpose>, Refusal> {
    let slots = 0..unit.items.len();
    let candidates: Vec<Purpose> = match &item.kind {
        ItemKind::SecondSeal(_) if unit.is_lord() => return Err(Refusal::LordsKeepTheirClass),
        ItemKind::SecondSeal(seal) => {
            class_change::seal_targets(unit, *seal).into_iter().map(Purpose::Become).collect()
        }
        ItemKind::MasterSeal => {
            let others = unit.class.promotions().skip(1).map(Purpose::Become);
            [Purpose::Plain].into_iter().chain(others).collect()
        }
        ItemKind::ArtScroll(_) => slots.map(Purpose::Bind).collect(),
        ItemKind::Whetstone(ways) => {
            slots.flat_map(|slot| ways.iter().map(move |&way| Purpose::Forge(slot, way))).collect()
        }
        _ => vec![Purpose::Plain],
    };
    let mut reason = Refusal::NoFittingWeapon;
    let mut works = |purpose: &Purpose| match use_item(unit, item, *purpose) {
        Ok(_) => true,
        Err(Refusal::NoFittingWeapon) => false,
        Err(other) => {
            reason = other;
            false
        }
    };
    let usable: Vec<Purpose> = candidates.into_iter().filter(|purpose| works(purpose)).collect();
    if usable.is_empty() { Err(reason) } else { Ok(usable) }
}
