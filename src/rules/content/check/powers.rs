//! The powers of bosses, and the lieutenants who hold them.

use super::pass::{Check, Pass, Verdict};
use crate::rules::content::run::{LieutenantDef, LieutenantId, PowerDef, Rank};
use crate::rules::require;

impl Check for PowerDef {
    const PASSES: &[Pass<Self>] = &[power_is_held];
}

fn power_is_held(power: &PowerDef) -> Verdict {
    require(LieutenantId::all().any(|lieutenant| lieutenant.power == power.id), "no lieutenant holds it")
}

impl Check for LieutenantDef {
    const PASSES: &[Pass<Self>] = &[serves_an_acts_boss, differs_from_its_fellows, duels_as_an_elite];
}

fn serves_an_acts_boss(lieutenant: &LieutenantDef) -> Verdict {
    require(!lieutenant.boss.last, "the Final Boss has no lieutenants, and wields the powers left unbroken")
}

fn differs_from_its_fellows(lieutenant: &LieutenantDef) -> Verdict {
    for other in LieutenantDef::of(lieutenant.boss).into_iter().filter(|&other| other != lieutenant.id) {
        require(other.power != lieutenant.power, &format!("{other:?} holds the same power"))?;
        require(other.battle != lieutenant.battle, &format!("{other:?} fights the same kind of battle"))?;
    }
    Ok(())
}

fn duels_as_an_elite(LieutenantDef { foes, boss, .. }: &LieutenantDef) -> Verdict {
    require(foes.rank == Rank::Elite && foes.region == boss.region, "its foes must be an elite of its boss's region")
}
