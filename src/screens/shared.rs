//! The stage while two play a siege at one screen. Each has their own menu, and none stops the other's game.

use super::glossary::Topic;
use super::siege::Pair;
use super::{Action, menu, sounds};
use crate::rules::{Event, View, siege};
use crate::save::Saves;
use crate::ui::Ui;

pub struct SharedStage {
    pub pair: Pair,
    /// By seat: whether its menu is open, and the term that it is reading about.
    overlays: [(bool, Option<Topic>); 2],
}

impl SharedStage {
    pub fn new(view: &View, siege: &siege::View) -> SharedStage {
        SharedStage { pair: Pair::new(view.run, siege), overlays: Default::default() }
    }

    pub fn show_events(&mut self, ui: &mut Ui, siege: &siege::View, events: &[Event]) {
        let events = events.iter().filter_map(|event| if let Event::Siege(event) = event { Some(event) } else { None });
        self.pair.show_events(ui, siege, &events.collect::<Vec<_>>());
    }

    pub fn draw(&mut self, ui: &mut Ui, view: &View, siege: &siege::View, saves: &Saves, actions: &mut Vec<Action>) {
        ui.name_screen(view.phase());
        ui.name_tune(Some(sounds::tune(view)));
        let given = self.pair.draw(ui, view.run, siege, |ui, seat| {
            let (menu_is_open, topic) = &mut self.overlays[seat as usize];
            *topic = topic.or(Topic::tapped(ui));
            topic.take_if(|topic| topic.explain(ui, view, seat, |_, _| {}));
            *menu_is_open |= ui.tapped("menu") || ui.take_back();
            *menu_is_open = *menu_is_open && !menu::draw(ui, saves, actions);
        });
        actions.extend(given.into_iter().map(|(seat, command)| Action::Order(seat, command)));
    }
}
