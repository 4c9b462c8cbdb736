//! The duel: roll, hold, reroll, guard and strike. `docs/players/duel.md` has the rules.
//!
//! A command is checked (`check.rs`) and then executed (`execute.rs`), which emits events. Only `apply.rs` changes the
//! view, one event at a time.

mod apply;
mod appraisal;
mod blow;
mod casting;
mod champion;
mod check;
mod command;
mod consumable;
mod count;
mod die;
mod event;
mod execute;
mod executor;
mod foe;
mod forecast;
mod gain;
mod hand;
mod kit;
mod law;
mod line;
mod odds;
mod opening;
mod passive;
mod reading;
mod roll;
mod score;
mod strike;
#[cfg(test)]
pub mod tests;
mod trigger;
mod turn;
mod undo;
mod view;
mod wares;

pub use super::content::duel::Shelf;
pub use appraisal::appraise;
pub use casting::statuses_of;
pub use champion::Champion;
pub use command::{Command, Refusal, Use};
pub use die::{Die, Placement};
pub use event::{Event, Update};
pub use foe::Foe;
pub use forecast::Forecast;
pub use kit::{Kit, gold_in};
pub use line::{Line, Score, Source, Tally};
pub use odds::Odds;
pub use opening::foresee;
pub use view::View;
pub use wares::Ware;

use super::battle::{BattleResult, BattleSetup};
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
}

impl Duel {
    pub fn new(setup: &BattleSetup, kit: Kit) -> Duel {
        let mut stream = setup.stream;
        let view = opening::of_battle(setup, kit, &mut stream.draw());
        Duel { view, stream, undo: Undo::default() }
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    pub fn apply(&mut self, command: &Command) -> Result<Vec<Event>, Refusal> {
        self.view.check(command)?;
        let mut events = match command {
            Command::Roll => {
                self.undo.forget();
                execute::roll(&mut self.view, &mut self.stream.draw())
            }
            Command::Reveal => {
                self.undo.forget();
                execute::reveal(&mut self.view, &mut self.stream.draw())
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
