//! Decides what an input means, from the frame that the player was looking at.

use super::gesture::{Gesture, Landing};
use super::{Ui, Vec2};
use crate::platform::{Input, Key, Pointer, Touch};
use crate::sound::Cue;

impl Ui {
    /// Returns whether the screen must be laid out to answer it, before the next input is fed.
    pub fn feed(&mut self, input: &Input) -> bool {
        if let Input::Line(_) = input {
            return false;
        }
        self.signals.in_dialog = self.frame.dialog.is_some();
        if !matches!(input, Input::Pointer { id: Pointer::Mouse, touch: Touch::Move, .. } | Input::Hidden) {
            self.clock.wake();
        }
        if self.is_split() {
            return self.feed_panes(input);
        }
        match input {
            Input::Pointer { id, .. } => self.shows_keys = *id == Pointer::Mouse,
            // A phone's own keyboard sends keys to a text field.
            Input::Key(_) => self.shows_keys |= self.frame.field.is_none(),
            _ => {}
        }
        self.yield_pad_to(input);
        match input {
            Input::Pointer { id, touch, at } => return self.point(*id, *touch, *at / self.viewport.zoom),
            Input::Pad(pad) => return self.feed_pad(*pad),
            Input::Inspect(at) => {
                let control = self.frame.control_at(*at / self.viewport.zoom).filter(|control| control.inspectable);
                return control.map(|control| control.id.clone()).is_some_and(|id| self.route(Gesture::Hold(id)));
            }
            Input::Wheel(pixels) => {
                self.move_surface(self.clock.pointer, Vec2::Y * *pixels, Some(1.002_f32.powf(*pixels)));
                return false;
            }
            Input::Key(key) => self.press_key(*key),
            Input::Typed(_) if self.frame.field.is_none() => return false,
            Input::Typed(typing) => {
                (self.signals.typed, self.focus) = (Some(typing.clone()), None);
            }
            Input::Hidden => {
                self.gestures.cancel();
                self.signals.hidden = true;
            }
            Input::Activate(id) => {
                self.focus_on(id.clone());
                self.activate(id);
            }
            Input::Focus(id) => self.focus_on(id.clone()),
            Input::File(_) | Input::Copied(..) | Input::Invited(_) | Input::Line(_) | Input::Unsaved(_) => {}
            Input::System(_) | Input::Updated | Input::FullScreen => {}
        }
        true
    }

    pub(super) fn point(&mut self, id: Pointer, touch: Touch, at: Vec2) -> bool {
        self.clock.pointer = at;
        let landing = if touch == Touch::Down { self.land(at) } else { Landing::default() };
        let gesture = self.gestures.feed(id, touch, at, landing);
        gesture.is_some_and(|gesture| self.route(gesture))
    }

    fn land(&mut self, at: Vec2) -> Landing {
        self.focus_visible = false;
        self.scrolls.values_mut().for_each(|scroll| scroll.speed = 0.0);
        let control = self.frame.control_at(at);
        Landing {
            is_echo: self.echo.hears(at, control),
            zooms: self.frame.surface_at(at).is_some_and(|surface| self.cameras.contains_key(&surface.id)),
            draws: self.frame.dialog.is_none() && self.frame.drawing_area.is_some_and(|area| area.contains(at)),
            control: control.cloned(),
        }
    }

    pub(super) fn advance_gestures(&mut self) {
        if let Some(gesture) = self.gestures.wait(self.seconds) {
            self.route(gesture);
        }
    }

    pub(super) fn route(&mut self, gesture: Gesture) -> bool {
        match gesture {
            Gesture::Pan { from, by } => self.move_surface(from, by, None),
            Gesture::Pinch { at, by, factor } => {
                self.move_surface(at, by, None);
                self.move_surface(at, Vec2::ZERO, Some(factor));
            }
            Gesture::Tap { at, control, strayed } => {
                if !strayed || control.is_some() && self.frame.surface_at(at).is_none() {
                    self.echo.note_tap(at, control.clone());
                }
                self.tap(at, control, strayed);
                return true;
            }
            _ if self.frame.busy => {}
            Gesture::Hold(id) => {
                self.signals.held = Some(id);
                self.frame.unsettled = true;
                return true;
            }
            Gesture::Stroke(points) => {
                self.signals.stroke = Some(points);
                return true;
            }
            Gesture::Drop(drag) => {
                self.signals.dropped = Some(drag);
                return true;
            }
        }
        false
    }

    /// A tap counts only on the control that the press began on, so it cannot fall through to a new screen.
    fn tap(&mut self, at: Vec2, pressed: Option<String>, strayed: bool) {
        let released = self.frame.control_at(at).map(|control| control.id.clone());
        match pressed {
            _ if strayed && (self.frame.surface_at(at).is_some() || pressed.is_none()) => {}
            _ if self.frame.busy => self.signals.skip = true,
            Some(id) if !strayed || released.as_ref() == Some(&id) => self.activate(&id),
            None if released.is_none() => self.signals.tapped_nothing = Some(at),
            _ => {}
        }
    }

    pub(super) fn activate(&mut self, id: &str) {
        if self.frame.busy {
            self.signals.skip = true;
        } else if let Some(control) = self.frame.control(id) {
            let refusal = control.refusal.clone();
            self.cue(if refusal.is_some() { Cue::Refuse } else { Cue::Tap });
            match refusal {
                Some(reason) => self.toast(reason),
                None => self.signals.tapped = Some(id.to_owned()),
            }
        }
    }

    pub(super) fn press_key(&mut self, key: Key) {
        match key {
            Key::Next => self.focus_by(1),
            Key::Previous => self.focus_by(-1),
            Key::Arrow(direction) => self.focus_towards(direction),
            _ if self.frame.busy => self.signals.skip = true,
            Key::Letter(_) if self.frame.field.is_some() => {}
            Key::Space if self.frame.field.is_some() && self.focus.is_none() => {}
            Key::Accept if self.frame.field.is_some() && self.focus.is_none() => self.signals.entered = true,
            Key::Accept | Key::Space => match self.focus.clone().filter(|id| self.frame.control(id).is_some()) {
                Some(id) => self.activate(&id),
                None => self.focus_by(1),
            },
            Key::Back => self.signals.back = true,
            Key::Letter(letter) => {
                let control = self.frame.controls.iter().rfind(|control| control.shortcut == Some(letter));
                if let Some(id) = control.map(|control| control.id.clone()) {
                    self.activate(&id);
                }
            }
        }
    }

    /// Drags whatever lies under `at`. A camera takes `zoom`, where there is one, instead of `by`.
    pub(super) fn move_surface(&mut self, at: Vec2, by: Vec2, zoom: Option<f32>) {
        let Some(surface) = self.frame.surface_at(at) else { return };
        if let Some(scroll) = self.scrolls.get_mut(&surface.id) {
            scroll.drag(by.y);
        } else if let Some(camera) = self.cameras.get_mut(&surface.id) {
            match zoom {
                Some(factor) => camera.zoom_at(at - surface.rect.center(), factor),
                None => camera.pan(by),
            }
        }
    }
}
