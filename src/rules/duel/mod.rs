//! The duel: roll, hold, reroll, guard and strike. `docs/players/duel.md` has the rules.
//!
//! A command is checked (`check.rs`) and then executed (`execute.rs`), which emits events. Only `apply.rs` changes the
//! view, one event at a time.

mod aiming;
mod apply;
mod appraisal;
mod bearer;
mod bearing;
mod bend;
mod blow;
mod breaking;
mod casting;
mod check;
mod command;
mod consumable;
mod count;
mod die;
mod drawing;
mod erasing;
mod event;
mod execute;
mod executor;
mod foe;
mod forecast;
mod gain;
mod hand;
mod hexing;
mod kit;
mod law;
mod line;
mod marks;
mod odds;
mod opening;
mod passive;
mod pencil;
mod power;
mod quirk;
mod reading;
mod report;
mod roll;
mod score;
mod strike;
mod stroke;
mod tap;
#[cfg(test)]
pub mod tests;
mod trigger;
mod turn;
mod undo;
mod view;
mod wares;
mod wielding;

pub use super::content::duel::Shelf;
pub use super::die::Mark;
pub use appraisal::appraise;
pub use bearer::{Bearer, marks_of, marks_on};
pub use casting::statuses_of;
pub use command::{Command, Refusal, Tap, Use};
pub use die::{Die, Hazard, Placement, Traces};
pub use event::{Event, Update};
pub use foe::{Aim, Foe};
pub use forecast::Forecast;
pub use kit::{Kit, gold_in};
pub use line::{Line, Score, Source, Tally};
pub use odds::Odds;
pub use opening::foresee;
pub use stroke::{Figure, Stroke};
pub use view::View;
pub use wares::{Market, Ware};

use super::battle::{BattleResult, BattleSetup};
use super::company::Unit;
use super::random::Stream;
use super::undo::Undo;
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Duel {
    view: View,
    /// Only a roll or a reveal draws from it, so nothing else can change the next one.
    stream: Stream,
    undo: Undo<View, Command>,
    /// The bearers as they came, to be handed back with their wounds.
    #[serde(default)]
    units: Vec<Unit>,
}

impl Duel {
    pub fn new(setup: &BattleSetup, kit: Kit) -> Duel {
        let mut stream = setup.stream;
        let view = opening::of_battle(setup, kit, &mut stream.draw());
        Duel { view, stream, undo: Undo::default(), units: setup.units.clone() }
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    pub fn apply(&mut self, command: &Command) -> Result<Vec<Event>, Refusal> {
        self.view.check(command)?;
        let mut events = match command {
            _ if command.is_random() => {
                self.undo.forget();
                execute::random(&mut self.view, command, &mut self.stream.draw())
            }
            Command::Undo => {
                let earlier = self.undo.take_back().ok_or(Refusal::NothingToUndo)?;
                undo::go_back(&mut self.view, &earlier)
            }
            _ => {
                self.undo.remember(&self.view, command.clone());
                execute::certain(&mut self.view, command)
            }
        };
        if self.view.can_undo != self.undo.is_possible() {
            let event = Event::Updated(Update::CanUndo(self.undo.is_possible()));
            self.view.apply(&event);
            events.push(event);
        }
        Ok(events)
    }

    pub fn result(&self) -> Option<BattleResult> {
        report::of(&self.view, &self.units)
    }

    /// Refuses a loaded state that play could not have reached, or that would panic.
    pub fn validate(&self) -> Result<(), String> {
        self.view.validate()?;
        self.units.iter().try_for_each(Unit::validate)?;
        self.undo.start().map_or(Ok(()), View::validate)
    }

    /// Drops an undo history that does not lead to the loaded state, as after an edit or a retuning.
    pub fn forget_false_history(&mut self) {
        self.undo.forget_unless_true(&self.view, |replayed| replayed.can_undo = self.view.can_undo);
        self.view.can_undo = self.undo.is_possible();
    }
}
