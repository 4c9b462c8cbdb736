//! How the rules act on a siege: they read the view, and change it only by emitting events.

use super::{Event, View};

/// The events of one command. It keeps the view out of reach, so that no rule can change it unrecorded.
pub(super) struct Executor<'a> {
    view: &'a mut View,
    events: Vec<Event>,
}

impl Executor<'_> {
    pub fn new(view: &mut View) -> Executor<'_> {
        Executor { view, events: Vec::new() }
    }

    /// As the events so far have left it.
    pub fn view(&self) -> &View {
        self.view
    }

    pub fn emit(&mut self, event: Event) {
        self.view.apply(&event);
        self.events.push(event);
    }

    pub fn into_events(self) -> Vec<Event> {
        self.events
    }
}
