//! What the pencil, boons and powers lay on a fighter. No staff cures these.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Condition {
    pub kind: ConditionKind,
    pub amount: i32,
    /// It ends as the player's phase of this turn begins.
    pub until: Option<i32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum ConditionKind {
    /// No blow hits one of the company. A foe neither acts nor strikes back.
    Sealed,
    /// It fights its own side.
    Bought,
    /// It loses HP as its phase ends.
    Burning,
    /// Each hit on it deals more.
    Exposed,
    /// It moves less far.
    Hobbled,
    /// It cannot counter.
    Disarmed,
    /// It hits less often.
    Dazzled,
    /// Its kills have added to its attack.
    Blooded,
    /// A kill has already let it act again in this turn.
    Winded,
    /// These two take attack away.
    Poisoned,
    Tithed,
    /// It blocks part of each hit, until the end of a fight in which it is hit.
    Shielded,
    Rallied,
    Hasted,
    /// It is healed after the first fight that leaves it under half HP.
    Bandaged,
    /// Foes make for it, and hit it harder.
    Hunted,
    /// It blocks part of each hit, while any shield-bearer stands.
    Bulwark,
    ShieldBearer,
    /// It has been hit in this turn, which stops its war drums.
    Shaken,
    Risen,
    /// It is a charm's guardian, and leaves when this ends.
    Summoned,
    /// No hit does it damage, until the end of a fight in which it is hit.
    Barrier,
    /// It pays this many HP to the boss each turn, until it fells a foe.
    Indebted,
}

impl ConditionKind {
    /// Some skills do more against one who has it.
    pub fn is_ailment(self) -> bool {
        use ConditionKind::*;
        matches!(self, Burning | Poisoned | Exposed | Hobbled | Disarmed | Dazzled)
    }
}

impl Condition {
    /// It holds for the whole battle, or until something ends it.
    pub fn lasting(kind: ConditionKind, amount: i32) -> Condition {
        Condition { kind, amount, until: None }
    }

    pub fn until(turn: i32, kind: ConditionKind, amount: i32) -> Condition {
        Condition { kind, amount, until: Some(turn) }
    }

    pub(super) fn is_sane(&self) -> bool {
        (0..1000).contains(&self.amount) && self.until.is_none_or(|turn| (0..1_000_000).contains(&turn))
    }
}
