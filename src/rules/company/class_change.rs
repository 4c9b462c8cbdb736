//! Promotion, Second Seals and the Sickle & Hammer.

use super::{Refusal, Unit};
use crate::rules::content::company::{COMPANY, ClassId, MoveType, Seal, Stat};
use crate::rules::refuse_unless;

/// Returns the usual promotion of the unit's class.
pub fn check_promotion(unit: &Unit) -> Result<ClassId, Refusal> {
    refuse_unless(!unit.class.is_promoted(), Refusal::AlreadyPromoted)?;
    let class = unit.class.promotion().ok_or(Refusal::NoPromotion)?;
    refuse_unless(unit.level >= COMPANY.promotion_level, Refusal::LevelTooLow).map(|()| class)
}

/// To the usual promotion of its class.
pub fn promote(unit: &mut Unit) -> Result<(), Refusal> {
    promote_to(unit, check_promotion(unit)?)
}

pub fn promote_to(unit: &mut Unit, class: ClassId) -> Result<(), Refusal> {
    check_promotion(unit)?;
    refuse_unless(class.promotes_from == Some(unit.class), Refusal::OtherLine)?;
    let mut bonuses = class.stats;
    if unit.promotions > 0 {
        bonuses[Stat::Mov] = 0;
    }
    unit.promoted_at = unit.level;
    unit.level = 1;
    unit.xp = 0;
    unit.promotions += 1;
    unit.improve(bonuses);
    become_class(unit, class);
    Ok(())
}

/// A seal limits the class that a unit becomes, and not the one that it leaves.
fn check_reclass(unit: &Unit, seal: Seal, to: ClassId) -> Result<(), Refusal> {
    refuse_unless(!unit.is_lord(), Refusal::LordsKeepTheirClass)?;
    refuse_unless(to != unit.class, Refusal::SameClass)?;
    refuse_unless(!to.exclusive, Refusal::ExclusiveClass)?;
    refuse_unless(to.is_promoted() == unit.class.is_promoted(), Refusal::OtherTier)?;
    let mounted = matches!(to.move_type, MoveType::Cavalry | MoveType::Flying);
    refuse_unless(mounted == (seal == Seal::Mount), Refusal::WrongSeal)
}

pub fn seal_targets(unit: &Unit, seal: Seal) -> Vec<ClassId> {
    ClassId::all().filter(|&class| check_reclass(unit, seal, class).is_ok()).collect()
}

/// Swaps a unit's class, keeping its level, stats and proficiencies.
pub(super) fn reclass(unit: &mut Unit, seal: Seal, to: ClassId) -> Result<(), Refusal> {
    check_reclass(unit, seal, to)?;
    become_class(unit, to);
    Ok(())
}

/// Sends a unit back to level 1 of its base class, with its stats and with lower growths.
pub(super) fn reset(unit: &mut Unit) -> Result<(), Refusal> {
    refuse_unless(!unit.is_lord(), Refusal::LordsKeepTheirClass)?;
    refuse_unless(unit.level > 1, Refusal::AlreadyLevelOne)?;
    unit.level = 1;
    unit.xp = 0;
    unit.sickle_uses += 1;
    unit.class = unit.class.base_class();
    Ok(())
}

fn become_class(unit: &mut Unit, class: ClassId) {
    // A weapon that only the new class can wield must not take the place of the one in hand.
    if let Some(slot) = unit.weapon_slot() {
        unit.items[..=slot].rotate_right(1);
    }
    unit.class = class;
    for (&kind, &rank) in &class.proficiencies {
        let known = unit.proficiencies.entry(kind).or_insert(rank);
        *known = rank.max(*known);
    }
}
