//! What the enemy would do if the turn ended now. It is found by playing their phase on a copy of the board.

use super::executor::Executor;
use super::{Board, FighterId, Tile, Timeline, phase};
use crate::rules::random::Stream;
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

impl Board {
    /// In the order in which the foes act. The copy holds only what is in sight, and its fights go as forecast, so
    /// this tells nothing of the fog or of the dice. It costs as much as an enemy phase.
    pub fn intents(&self) -> Vec<Intent> {
        if self.outcome.is_some() {
            return Vec::new();
        }
        let mut copy = self.as_seen().into_owned();
        let mut timeline = Timeline::new(0);
        let mut dice = Stream::new(0, "rehearsal");
        let mut intents = phase::let_foes_act(&mut Executor::new(&mut copy, &mut timeline, &mut dice).rehearsing());
        for intent in intents.iter_mut().filter(|intent| matches!(intent.aim, Aim::Wait | Aim::March)) {
            if let Some(target) = copy.fighter(intent.unit).and_then(|foe| copy.bolt_target(foe, foe.at)) {
                intent.aim = Aim::Shoot(target.id);
            }
        }
        intents
    }
}
