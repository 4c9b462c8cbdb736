//! The duel: an arena with the fighters, and a table with the score, the dice and the buttons.

mod arena;
mod dialogs;
mod die;
mod layout;
mod replay;
mod sounds;
mod table;
mod tray;

use super::common;
use crate::rules::duel::{Command, Event, Forecast, Score, View};
use crate::rules::run::Run;
use crate::text::{describe, tr};
use crate::ui::{Column, Ui};
use dialogs::Popup;
use layout::Layout;
use replay::Replay;

pub struct DuelScreen {
    replay: Replay,
    popup: Option<Popup>,
}

/// What the parts of the screen draw from in one pass.
struct Scene<'a> {
    /// The duel as far as it has been played out.
    view: &'a View,
    replay: &'a Replay,
    layout: &'a Layout,
    /// These two are there only while the dice lie still and a strike can be made.
    score: Option<Score>,
    forecast: Option<Forecast>,
}

impl Scene<'_> {
    fn refusal(&self, command: &Command) -> Option<String> {
        self.view.check(command).err().map(describe::duel::refusal)
    }
}

/// What the player tapped.
enum Tapped {
    Do(Command),
    Open(Popup),
}

impl DuelScreen {
    pub fn new(view: &View) -> DuelScreen {
        DuelScreen { replay: Replay::new(view), popup: None }
    }

    /// Takes what a command did, to play it out. `view` is the state after it.
    pub fn show_events(&mut self, ui: &mut Ui, view: &View, events: &[&Event]) {
        let told: Vec<String> = events.iter().filter_map(|event| describe::duel::event(view, event)).collect();
        if !told.is_empty() {
            ui.announce(told.join(" "));
        }
        self.replay.queue(view, events);
    }

    pub fn draw(&mut self, ui: &mut Ui, run: &Run, view: &View, commands: &mut Vec<Command>) {
        let layout = Layout::new(ui, view);
        self.replay.advance(ui, &layout, view);
        let shown = self.replay.shown();
        let deciding = !self.replay.is_playing() && shown.check(&Command::Strike).is_ok();
        let scene = Scene {
            view: shown,
            replay: &self.replay,
            layout: &layout,
            score: deciding.then(|| shown.score()),
            forecast: deciding.then(|| shown.forecast()),
        };
        let mut tapped = Vec::new();
        arena::draw(ui, &scene, run, &mut tapped);
        table::draw(ui, &scene, &mut tapped);
        for tap in tapped {
            match tap {
                Tapped::Do(command) => commands.push(command),
                Tapped::Open(popup) => self.popup = Some(popup),
            }
        }
        self.popup.take_if(|popup| popup.draw(ui, view, commands));
    }

    /// Adds how the battle went to the dialog that ends it.
    pub fn summary(ui: &mut Ui, column: &mut Column, view: &View) {
        common::fact(ui, column, &tr!("duel.summary.turns"), &view.turn.to_string());
        common::fact(ui, column, &tr!("duel.summary.best"), &format!("⚔ {}", view.best_strike));
        common::fact(ui, column, &tr!("duel.summary.lost"), &view.hp_lost.to_string());
        common::fact(ui, column, &tr!("duel.summary.left"), &format!("♥ {} / {}", view.kit.hp, view.kit.max_hp));
        if view.gold > 0 {
            common::fact(ui, column, &tr!("duel.summary.gold"), &format!("¤ {}", view.gold));
        }
    }
}
