//! Those who hold a boss's powers.

use crate::rules::content::Id;
use crate::rules::content::company::ClassId;
use crate::rules::content::duel::EncounterDef;
use crate::rules::content::power::PowerId;
use crate::rules::content::region::BossId;
use crate::rules::terms::BattleKind;
use serde::Deserialize;

pub type LieutenantId = Id<LieutenantDef>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LieutenantDef {
    pub id: LieutenantId,
    pub boss: BossId,
    pub power: PowerId,
    /// The battle that it fights on a road that has that kind.
    pub battle: BattleKind,
    /// Its sprite.
    pub figure: String,
    /// Whom the Walker meets if it is a duel.
    pub foes: Id<EncounterDef>,
}

table!(LieutenantDef: "lieutenant" = "run/lieutenants.json");

impl LieutenantDef {
    /// The class that it is drawn as, unless it is a monster.
    pub fn class(&self) -> Option<ClassId> {
        ClassId::all().find(|class| class.key() == self.figure)
    }

    pub fn of(boss: BossId) -> Vec<LieutenantId> {
        LieutenantId::all().filter(|lieutenant| lieutenant.boss == boss).collect()
    }
}
