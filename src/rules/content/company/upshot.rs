//! What follows from a fight, a staff or the start of a turn, beyond the blows themselves.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Trigger {
    /// These three come once, after a fight in which it happened.
    Hit,
    Kill,
    Dodge,
    /// The start of its holder's phase.
    Turn,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Upshot {
    To(Whom, Touch),
    /// Once a turn.
    ActAgain,
    /// It may move this far.
    Withdraw(i32),
    Gold(i32),
    /// This much more damage for the rest of the battle. It adds up.
    Grow(i32),
    /// The pencil gets a charge.
    Recharge,
    /// On the target's tile, with the HP that it takes and its turns.
    Fire(i32, i32),
    /// Between the two, for this many turns.
    Wall(i32),
}

impl Upshot {
    /// It changes what is left of a turn, which a defender does not have.
    pub fn needs_own_turn(self) -> bool {
        matches!(self, Upshot::ActAgain | Upshot::Withdraw(_))
    }
}

/// The numbers are distances.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Whom {
    Itself,
    Target,
    /// The target, and the foes beside it.
    Group,
    BesideTarget,
    BehindTarget,
    /// The one other foe that is nearest to the target.
    NearTarget(i32),
    /// Those beside the unit, but for the target.
    OtherFoes,
    Foes(i32),
    NearestFoe(i32),
    Allies(i32),
    /// The one with the smallest share of its HP.
    WeakestAlly(i32),
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Touch {
    /// It cannot kill.
    Wound(i32),
    /// A percentage of full HP.
    Heal(i32),
    /// With its amount and its turns.
    Lay(Affect, i32, i32),
    Afflict(Status, u8),
    Cure,
    /// Takes DEF for the rest of the battle.
    Sunder(i32),
    Push(i32),
    Pull(i32),
    Refresh,
}

/// The conditions of a skirmish that the company's own skills and arms can lay.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Affect {
    Burning,
    Poisoned,
    Exposed,
    Hobbled,
    Disarmed,
    Dazzled,
    Hunted,
    Shielded,
    Rallied,
    Hasted,
    Bandaged,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Status {
    Root,
    Silence,
    Sleep,
    Berserk,
}
