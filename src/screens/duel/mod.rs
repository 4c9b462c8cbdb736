//! The duel: an arena with the fighters, and a table with the score, the dice and the buttons.

mod arena;
mod dialogs;
mod die;
mod icons;
mod layout;
mod replay;
mod scene;
mod sounds;
mod table;
mod tray;

use super::common;
use crate::rules::duel::{Command, Event, View};
use crate::rules::run::Run;
use crate::text::{describe, tr};
use crate::ui::{Column, Memo, Ui};
use dialogs::Popup;
use layout::Layout;
use replay::Replay;
use scene::{Preview, Scene, Tapped};

pub struct DuelScreen {
    replay: Replay,
    popup: Option<Popup>,
    /// For the replay's count of applied events, and whether it is playing.
    preview: Memo<(usize, bool), Preview>,
}

impl DuelScreen {
    pub fn new(view: &View) -> DuelScreen {
        DuelScreen { replay: Replay::new(view), popup: None, preview: Memo::default() }
    }

    /// Takes what a command did, to play it out. `view` is the state after it.
    pub fn show_events(&mut self, ui: &mut Ui, view: &View, events: &[&Event]) {
        let told: Vec<String> = events.iter().filter_map(|event| describe::duel::event(view, event)).collect();
        if !told.is_empty() {
            ui.announce(told.join(" "));
        }
        self.replay.queue(events);
    }

    pub fn draw(&mut self, ui: &mut Ui, run: &Run, view: &View, commands: &mut Vec<Command>) {
        let layout = Layout::new(ui, view);
        self.replay.advance(ui, &layout);
        let shown = self.replay.shown();
        let is_playing = self.replay.is_playing();
        debug_assert!(is_playing || shown == view, "the events did not lead the screen to the duel's view");
        let preview = self.preview.get((self.replay.applied(), is_playing), || Preview::of(shown, is_playing));
        let scene = Scene {
            view: shown,
            replay: &self.replay,
            layout: &layout,
            scoring_dice: &preview.scoring_dice,
            score: preview.score.as_ref(),
            forecast: preview.forecast.as_ref(),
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
