//! Finds the enemy's intents, by playing their phase on a copy of the board.

use super::executor::Executor;
use super::{Aim, Board, Intent, Timeline, phase};
use crate::rules::random::Stream;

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
