//! What a fight names when a passive fires.

use crate::rules::content::company::{PersonId, SkillId};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Ability {
    Skill(SkillId),
    Trait(PersonId),
}
