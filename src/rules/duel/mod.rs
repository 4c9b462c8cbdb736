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

use super::MOST_UNDOS;
use super::battle::{BattleResult, BattleSetup};
use super::charm::CharmId;
use super::content::Id;
use super::content::duel::{ConsumableDef, ElementDef, Scheme};
use super::random::Stream;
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
    /// Undo replays all but the last of `since_roll` from `at_roll`.
    at_roll: View,
    since_roll: Vec<Command>,
}

impl Duel {
    pub fn new(setup: &BattleSetup, kit: Kit) -> Duel {
        let mut stream = setup.stream;
        let view = View::new(setup, kit, &mut stream.draw());
        Duel { at_roll: view.clone(), view, stream, since_roll: Vec::new() }
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    pub fn apply(&mut self, command: &Command) -> Result<Vec<Event>, Refusal> {
        self.view.check(command)?;
        let events = match command {
            Command::Roll | Command::Reveal => {
                let rng = &mut self.stream.draw();
                let events = if *command == Command::Roll { self.view.roll(rng) } else { self.view.reveal(rng) };
                self.at_roll = self.view.clone();
                self.since_roll.clear();
                events
            }
            Command::Undo => {
                self.since_roll.pop();
                self.view = self.replayed()?;
                vec![Event::Undone]
            }
            _ => {
                self.since_roll.push(command.clone());
                for oldest in self.since_roll.drain(..self.since_roll.len().saturating_sub(MOST_UNDOS)) {
                    self.at_roll.perform(&oldest);
                }
                self.view.perform(command)
            }
        };
        self.view.can_undo = !self.since_roll.is_empty();
        self.at_roll.can_undo = false;
        Ok(events)
    }

    fn replayed(&self) -> Result<View, Refusal> {
        self.since_roll.iter().try_fold(self.at_roll.clone(), |view, command| view.after(command))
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
        self.at_roll.validate()
    }

    /// Drops an undo history that does not lead to the loaded state, as after an edit or a retuning.
    pub fn forget_false_history(&mut self) {
        self.view.can_undo = !self.since_roll.is_empty();
        let replayed = self.replayed().map(|view| View { can_undo: self.view.can_undo, ..view });
        if !replayed.is_ok_and(|view| view == self.view) {
            self.view.can_undo = false;
            (self.at_roll, self.since_roll) = (self.view.clone(), Vec::new());
        }
    }
}
