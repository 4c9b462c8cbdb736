//! The duel: roll, hold, reroll, guard and strike. `docs/duel.md` has the rules.

mod appraisal;
mod casting;
mod champion;
mod count;
mod die;
mod foe;
mod hand;
mod kit;
mod law;
mod odds;
mod score;
mod strike;
#[cfg(test)]
pub mod tests;
mod turn;
mod view;
mod wares;

pub use super::content::duel::Shelf;
pub use appraisal::appraise;
pub use casting::statuses_of;
pub use champion::Champion;
pub use die::{Change, Die, Make, Placement};
pub use foe::Foe;
pub use kit::{Kit, gold_in};
pub use odds::Odds;
pub use score::{Line, Score, Source, Tally};
pub use strike::Forecast;
pub use view::{View, foresee};
pub use wares::Ware;

use super::battle::{BattleResult, BattleSetup};
use super::charm::CharmId;
use super::content::Id;
use super::content::duel::{ConsumableDef, ElementDef, Scheme};
use super::random::Stream;
use super::undo::{Replay, Undo};
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr, strum::VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Command {
    /// The turn's first roll, or a reroll of the free dice.
    Roll,
    /// Holds a free die, and frees any other.
    Hold(usize),
    /// Sets a die aside to guard, or frees one that guards.
    Guard(usize),
    Target(usize),
    Use(Use),
    Cast(CharmId),
    /// Gives up the turn's rerolls to turn the blind dice face up.
    Reveal,
    Strike,
    Undo,
}

/// A consumable, with the die and the face if its effect needs them.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Use {
    pub item: Id<ConsumableDef>,
    pub die: Option<usize>,
    pub face: Option<u8>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Rolled {
        dice: Vec<usize>,
    },
    /// What a reroll cost.
    Burned {
        hp: i32,
    },
    Used(Use),
    Cast(CharmId),
    Scored(Line),
    /// `damage` is the HP that it lost, to the strike or to the status of `element`.
    Hit {
        foe: usize,
        damage: i32,
        absorbed: i32,
        element: Option<Id<ElementDef>>,
    },
    PhaseBroken {
        foe: usize,
    },
    Slain {
        foe: usize,
    },
    /// `damage` is the HP that the Walker lost.
    Attacked {
        foe: usize,
        damage: i32,
        blocked: i32,
    },
    Schemed {
        foe: usize,
        scheme: Scheme,
    },
    /// The cost of the consumables that the strike used.
    Paid {
        hp: i32,
    },
    Grew,
    Undone,
}

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Refusal {
    Over,
    RollFirst,
    NoRerolls,
    AllHeld,
    NoSuchDie,
    Locked,
    FaceDown,
    NothingHidden,
    NoHex,
    NoMove,
    NoSuchFoe,
    AlreadyTarget,
    NothingToUndo,
    NotCarried,
    Spent,
    AlreadyReady,
    WouldKill,
    Unhurt,
    NoRollLeft,
    RelicsFull,
    ConsumablesFull,
    Owned,
    TopLevel,
    AlreadyMade,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Duel {
    view: View,
    /// Only a roll or a reveal draws from it, so nothing else can change the next one.
    stream: Stream,
    undo: Undo<View, Command>,
}

impl Replay<Command> for View {
    fn replayed(self, command: &Command) -> Option<View> {
        self.after(command).ok()
    }
}

impl Duel {
    pub fn new(setup: &BattleSetup, kit: Kit) -> Duel {
        let mut stream = setup.stream;
        let view = View::new(setup, kit, &mut stream.draw());
        Duel { view, stream, undo: Undo::default() }
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    pub fn apply(&mut self, command: &Command) -> Result<Vec<Event>, Refusal> {
        self.view.check(command)?;
        let events = match command {
            Command::Roll | Command::Reveal => {
                self.undo.forget();
                let rng = &mut self.stream.draw();
                if *command == Command::Roll { self.view.roll(rng) } else { self.view.reveal(rng) }
            }
            Command::Undo => {
                self.view = self.undo.take_back().ok_or(Refusal::NothingToUndo)?;
                vec![Event::Undone]
            }
            _ => {
                self.undo.remember(&self.view, command.clone());
                self.view.perform(command)
            }
        };
        self.view.can_undo = self.undo.is_possible();
        Ok(events)
    }

    pub fn result(&self) -> Option<BattleResult> {
        let view = &self.view;
        view.outcome.map(|outcome| BattleResult {
            clean: view.hp_lost == 0,
            charms_cast: view.pouch.cast.clone(),
            ..BattleResult::new(outcome, view.gold)
        })
    }

    /// Refuses a loaded state that play could not have reached, or that would panic.
    pub fn validate(&self) -> Result<(), String> {
        self.view.validate()?;
        self.undo.start().map_or(Ok(()), View::validate)
    }

    /// Drops an undo history that does not lead to the loaded state, as after an edit or a retuning.
    pub fn forget_false_history(&mut self) {
        self.undo.forget_unless_true(&self.view, |replayed| replayed.can_undo = self.view.can_undo);
        self.view.can_undo = self.undo.is_possible();
    }
}
