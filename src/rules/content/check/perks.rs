//! The standing changes to a siege. A new `PerkStat` needs a line in `is_a_guardians`.

use super::pass::Verdict;
use crate::rules::content::siege::{Perk, PerkStat, Whom};
use crate::rules::require;

/// A siege counts no more than this of a stat.
const MOST_AMOUNT: i32 = 500;

pub fn check(perks: &[Perk]) -> Verdict {
    require(!perks.is_empty(), "it has no perks")?;
    Perk::validate_all(perks)?;
    for perk in perks {
        let stat: &str = perk.stat.into();
        require(perk.amount <= MOST_AMOUNT, &format!("a siege counts no more {stat} than {MOST_AMOUNT}"))?;
        require(
            perk.of == Whom::All || is_a_guardians(perk.stat),
            &format!("{stat} is no guardian's, so it ignores of"),
        )?;
    }
    Ok(())
}

/// Whether the siege asks for the stat of one guardian, and not of the whole field.
fn is_a_guardians(stat: PerkStat) -> bool {
    match stat {
        PerkStat::Damage | PerkStat::HeldDamage | PerkStat::SkillDamage | PerkStat::BossDamage => true,
        PerkStat::Haste | PerkStat::Mana | PerkStat::Range | PerkStat::Control => true,
        PerkStat::Interest | PerkStat::Wages | PerkStat::Bounty | PerkStat::SummonPrice | PerkStat::UpgradePrice => {
            false
        }
        PerkStat::LuckyChance | PerkStat::Twin | PerkStat::HuntRest | PerkStat::BossTime => false,
        PerkStat::RaiderHealth
        | PerkStat::RaiderSpeed
        | PerkStat::RaiderArmour
        | PerkStat::PackSize
        | PerkStat::RaiderLimit => false,
    }
}
