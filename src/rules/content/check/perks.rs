//! The standing changes to a siege. A new `Stat` needs a line in `is_a_guardians`.

use super::pass::Verdict;
use crate::rules::content::siege::{Perk, Stat, Whom};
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
fn is_a_guardians(stat: Stat) -> bool {
    match stat {
        Stat::Damage | Stat::HeldDamage | Stat::SkillDamage | Stat::BossDamage => true,
        Stat::Haste | Stat::Mana | Stat::Range | Stat::Control => true,
        Stat::Interest | Stat::Wages | Stat::Bounty | Stat::SummonPrice | Stat::UpgradePrice => false,
        Stat::LuckyChance | Stat::Twin | Stat::HuntRest | Stat::BossTime => false,
        Stat::RaiderHealth | Stat::RaiderSpeed | Stat::RaiderArmour | Stat::PackSize | Stat::RaiderLimit => false,
    }
}
