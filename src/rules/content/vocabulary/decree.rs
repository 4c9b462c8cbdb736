//! The rules of the road itself that a rung, a company, a challenge or an omen can change.

use crate::rules::content::company::ClassId;
use crate::rules::content::duel::Law;
use crate::rules::content::run::{AffixId, PowerId, Site};
use serde::Deserialize;
use strum::IntoStaticStr;

#[derive(PartialEq, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Decree {
    /// A boss keeps one more of the powers that were broken.
    KeptPower,
    /// After an act in which the company entered a church or a rest, the next is charted with none.
    ClosingDoors,
    NoRevival,
    /// An event stands in the place of each of these.
    Never(Site),
    /// Every battle has it.
    Affix(AffixId),
    AffixedLieutenants,
    AffixedBosses,
    /// It acts in every siege.
    Besieged(PowerId),
    /// It holds in every duel whose foes have no law of their own.
    Law(Law),
    /// Only people of these base classes are recruited.
    Recruits(Vec<ClassId>),
}
