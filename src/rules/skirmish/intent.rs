//! What a foe would do if the turn ended now.

use super::{FighterId, Tile};
use strum::IntoStaticStr;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Intent {
    pub unit: FighterId,
    /// Where it goes, which may be where it stands.
    pub to: Tile,
    pub aim: Aim,
}

/// What a foe does once it has moved.
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Aim {
    Wait,
    March,
    Attack(FighterId),
    /// The attack is fatal if it hits, and if those before it do.
    Kill(FighterId),
    /// With a staff: on one of the company, and on a friend.
    Hex(FighterId),
    Aid(FighterId),
    /// With a ballista.
    Shoot(FighterId),
    Burn,
    Rob,
    Wreck,
}

impl Aim {
    pub fn target(self) -> Option<FighterId> {
        match self {
            Aim::Attack(target) | Aim::Kill(target) | Aim::Hex(target) | Aim::Aid(target) | Aim::Shoot(target) => {
                Some(target)
            }
            Aim::Wait | Aim::March | Aim::Burn | Aim::Rob | Aim::Wreck => None,
        }
    }
}
