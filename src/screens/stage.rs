//! Picks the screen for the run's phase, and closes each battle with its outcome.

use super::Action;
use super::duel::DuelScreen;
use super::siege::SiegeScreen;
use crate::rules::seam::Outcome;
use crate::rules::{BattleView, Command, Event, View};
use crate::text::{self, tr};
use crate::ui::{Button, Dialog, Ui, theme};

enum Screen {
    Duel(Box<DuelScreen>),
    Siege(Box<SiegeScreen>),
    Road,
}

pub struct Stage {
    phase: &'static str,
    screen: Screen,
}

/// The events of one variant.
macro_rules! only {
    ($variant:path, $events:expr) => {
        $events
            .iter()
            .filter_map(|event| if let $variant(inner) = event { Some(inner) } else { None })
            .collect::<Vec<_>>()
    };
}

impl Stage {
    /// The stage in `slot`, made anew if the run has moved on to another phase.
    pub fn current<'a>(slot: &'a mut Option<Stage>, view: &View) -> &'a mut Stage {
        slot.take_if(|stage| stage.phase != view.phase());
        slot.get_or_insert_with(|| Stage {
            phase: view.phase(),
            screen: match &view.battle {
                Some(BattleView::Duel(duel)) => Screen::Duel(Box::new(DuelScreen::new(duel))),
                Some(BattleView::Siege(siege)) => Screen::Siege(Box::new(SiegeScreen::new(siege))),
                None => Screen::Road,
            },
        })
    }

    pub fn show_events(&mut self, ui: &mut Ui, view: &View, events: &[Event]) {
        match (&mut self.screen, &view.battle) {
            (Screen::Duel(screen), Some(BattleView::Duel(duel))) => {
                screen.show_events(ui, duel, &only!(Event::Duel, events))
            }
            (Screen::Siege(screen), Some(BattleView::Siege(siege))) => {
                screen.show_events(ui, siege, &only!(Event::Siege, events));
            }
            _ => {}
        }
    }

    pub fn draw(&mut self, ui: &mut Ui, view: &View, actions: &mut Vec<Action>) {
        ui.name_screen(self.phase);
        match (&mut self.screen, &view.battle) {
            (Screen::Duel(screen), Some(BattleView::Duel(duel))) => {
                gather(actions, Command::Duel, |commands| screen.draw(ui, view.run, duel, commands));
            }
            (Screen::Siege(screen), Some(BattleView::Siege(siege))) => {
                gather(actions, Command::Siege, |commands| screen.draw(ui, view.run, siege, commands));
            }
            _ => super::common::menu_button(ui, ui.viewport.rect),
        }
        if let Some(outcome) = view.battle_outcome().filter(|_| !ui.frame().busy) {
            battle_over(ui, view, outcome, actions);
        }
    }
}

fn gather<C>(actions: &mut Vec<Action>, wrap: fn(C) -> Command, draw: impl FnOnce(&mut Vec<C>)) {
    let mut commands = Vec::new();
    draw(&mut commands);
    actions.extend(commands.into_iter().map(wrap).map(Action::Command));
}

fn battle_over(ui: &mut Ui, view: &View, outcome: Outcome, actions: &mut Vec<Action>) {
    let onward = Button::new("continue", tr!("continue")).color(theme::GREEN).shortcut('C');
    Dialog::new("battle-over", text::word("outcome", outcome)).insistent().button(onward).show(ui, |ui, column| {
        match &view.battle {
            Some(BattleView::Duel(duel)) => DuelScreen::summary(ui, column, duel),
            Some(BattleView::Siege(siege)) => SiegeScreen::summary(ui, column, siege),
            None => {}
        }
    });
    actions.extend(ui.tapped("continue").then_some(Action::Command(Command::Continue)));
}
