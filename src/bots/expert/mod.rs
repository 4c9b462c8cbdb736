//! The expert. It sees what the casual bot sees, and remembers only what it has itself decided.

mod duel;
mod road;
pub mod siege;
mod skirmish;
#[cfg(test)]
mod tests;

use crate::rules::terms::BattleKind;
use crate::rules::{BattleView, Command, View};

#[derive(Default)]
pub struct Expert {
    tactician: skirmish::Tactician,
    /// The taps that are left of a duel's decision, last first.
    taps: Vec<crate::rules::duel::Command>,
    trials: duel::build::Trials,
}

impl Expert {
    pub fn choose(&mut self, view: &View, prefers: Option<BattleKind>) -> Option<Command> {
        let command = match &view.battle {
            Some(BattleView::Skirmish(skirmish)) => self.tactician.choose(skirmish).map(Command::Skirmish),
            Some(_) if view.battle_outcome().is_some() => None,
            Some(BattleView::Duel(duel)) => {
                if self.taps.is_empty() {
                    self.taps.extend(duel::decide(duel).into_iter().rev());
                }
                self.taps.pop().map(Command::Duel)
            }
            Some(BattleView::Siege(siege)) => Some(Command::Siege(siege::choose(siege, view.run.seat()))),
            None => return road::choose(view.run, prefers, &self.trials).map(Command::Road),
        };
        // A battle that is over leaves nothing worth remembering.
        command.or_else(|| {
            *self = Expert::default();
            Some(Command::Continue)
        })
    }
}

/// Whether the expert, about to reroll or strike as the dice lie, would hold or guard others if they had no marks.
pub fn is_swayed_by_marks(view: &crate::rules::duel::View) -> bool {
    use crate::rules::duel::Command::{Guard, Hold};
    duel::decide(&view.without_marks()).iter().any(|tap| matches!(tap, Hold(_) | Guard(_)))
}
