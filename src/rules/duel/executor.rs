//! A command while it is being carried out.

use super::{Die, Event, Update, View};
use std::ops::Deref;

/// Room for the events of most strikes, which the bots forecast by the thousand.
const USUAL_EVENTS: usize = 32;

/// The rules read the view through this, and can change it only by emitting an event.
pub(super) struct Executor<'a> {
    view: &'a mut View,
    events: Vec<Event>,
}

impl Deref for Executor<'_> {
    type Target = View;

    fn deref(&self) -> &View {
        self.view
    }
}

impl Executor<'_> {
    pub fn on(view: &mut View) -> Executor<'_> {
        Executor { view, events: Vec::with_capacity(USUAL_EVENTS) }
    }

    pub fn emit(&mut self, event: Event) {
        self.view.apply(&event);
        self.events.push(event);
    }

    pub fn update(&mut self, update: Update) {
        self.emit(Event::Updated(update));
    }

    /// Emits only what differs, so a blind die's face is never named.
    pub fn update_die(&mut self, die: usize, new: Die) {
        let old = self.dice[die];
        let Die { face, placement, element, locked, hex, traces } = new;
        if hex != old.hex {
            self.update(Update::Hex { die, hex });
        }
        if face != old.face {
            self.update(Update::Face { die, face });
        }
        if placement != old.placement {
            self.update(Update::Placement { die, placement });
        }
        if element != old.element {
            self.update(Update::Element { die, element });
        }
        if locked != old.locked {
            self.update(Update::Locked { die, locked });
        }
        if traces != old.traces {
            self.update(Update::Traces { die, traces });
        }
    }

    /// What the command has done so far.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    pub fn broke_phase_of(&self, foe: usize) -> bool {
        self.events().iter().any(|event| matches!(event, Event::PhaseBroken { foe: broken } if *broken == foe))
    }

    pub fn has_felled_or_staggered(&self) -> bool {
        self.events().iter().any(|event| matches!(event, Event::PhaseBroken { .. } | Event::Slain { .. }))
    }

    pub fn has_begun_a_turn(&self) -> bool {
        self.events().iter().any(|event| matches!(event, Event::Updated(Update::Turn { .. })))
    }

    pub fn into_events(self) -> Vec<Event> {
        self.events
    }
}
