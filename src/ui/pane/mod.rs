//! Two players at one screen. Each has a pane: a `Ui` of its own, with its own touches, focus, pad and dialogs.

mod input;
mod placing;

use super::{Rect, Ui, Viewport};
use crate::platform::Pointer;
use placing::Place;

/// Ends the ids of the second pane's controls, as the page and the tests see them.
const SECOND: &str = ".second";

#[derive(Default)]
pub(super) struct Panes {
    pub all: Vec<Pane>,
    /// A touch stays with the pane that it began in.
    touches: Vec<(Pointer, usize)>,
    /// The pad that was used first.
    first_pad: Option<usize>,
    /// The pane whose focus the page is told of.
    pub focused: usize,
}

pub(super) struct Pane {
    pub ui: Ui,
    place: Place,
}

impl Ui {
    /// Pane 0 or 1, for effects that are begun between passes.
    pub fn pane(&mut self, index: usize) -> &mut Ui {
        while self.panes.all.len() <= index {
            let ui = Ui { pane: Some(self.panes.all.len()), shows_keys: self.shows_keys, ..Ui::new(self.viewport) };
            self.panes.all.push(Pane { ui, place: Place::default() });
        }
        &mut self.panes.all[index].ui
    }

    /// Lays a pane out over `area`, upside down if it is `turned`.
    pub fn draw_pane(&mut self, index: usize, area: Rect, turned: bool, draw: impl FnOnce(&mut Ui)) {
        self.use_pad(false);
        let Ui { text_scale, pace, calm, paused, seconds, viewport, .. } = *self;
        let ui = self.pane(index);
        (ui.text_scale, ui.pace, ui.calm, ui.paused) = (text_scale, pace, calm, paused);
        ui.resize(Viewport { rect: Rect { x: 0.0, y: 0.0, ..area }, portrait: !viewport.portrait, ..viewport });
        ui.pass(seconds, draw);
        let (cues, status) = (ui.take_cues(), std::mem::take(&mut ui.status));
        cues.into_iter().for_each(|cue| self.cue(cue));
        if !status.is_empty() {
            self.announce(status);
        }

        let Pane { ui, place } = &mut self.panes.all[index];
        *place = Place { area, turned };
        let (own, frame) = (&mut self.frame, &ui.frame);
        own.shapes.extend(frame.shapes.iter().map(|placed| place.shape(placed, viewport.rect)));
        for control in &frame.controls {
            let (rect, clip) = (place.rect(control.rect), place.rect(control.clip));
            own.controls.push(super::Control { id: outer_id(index, &control.id), rect, clip, ..control.clone() });
        }
        own.top_layer = own.shapes.len();
        own.has_panes = true;
        own.animating |= frame.animating;
        own.busy |= frame.busy;
        own.unsettled |= frame.unsettled;
    }

    /// The second half of a double tap in a pane must not land on what takes its place.
    pub(super) fn close_panes(&mut self) {
        if std::mem::take(&mut self.panes).all.iter().any(|pane| pane.ui.echo.is_listening()) {
            self.echo.note_tap(self.clock.pointer, None);
        }
    }

    pub fn is_pane(&self) -> bool {
        self.pane.is_some()
    }

    /// Lets a pane draw over its neighbour, as for something that is dragged across.
    pub fn beyond_pane(&mut self, draw: impl FnOnce(&mut Ui)) {
        let reach = if self.is_pane() { self.viewport.rect.size().max_element() } else { 0.0 };
        let outer = std::mem::replace(&mut self.clip, self.viewport.rect.inset(-reach));
        draw(self);
        self.clip = outer;
    }

    /// The panes have the screen, and no dialog lies over them.
    pub(super) fn is_split(&self) -> bool {
        self.frame.has_panes && self.frame.dialog.is_none()
    }

    /// The control that has a visible focus.
    pub(super) fn shown_focus(&self) -> Option<String> {
        match self.panes.all.get(self.panes.focused).filter(|_| self.is_split()) {
            Some(pane) => pane.ui.shown_focus().map(|id| outer_id(self.panes.focused, &id)),
            None => self.focus.clone().filter(|_| self.focus_visible),
        }
    }
}

fn outer_id(pane: usize, id: &str) -> String {
    if pane == 0 { id.to_owned() } else { format!("{id}{SECOND}") }
}
