//! A gamepad: what its buttons and sticks do, in a browser and on the desktop alike.

mod cursor;
mod hints;
mod holding;
mod keypad;
mod landing;

use super::gesture::Gesture;
use super::{Ui, Vec2};
use crate::platform::{Input, Key, Pad, PadButton, Touch, Typing};
use holding::{Holding, Step};
use std::collections::BTreeMap;

/// In layout units a second, with the stick pushed all the way.
const SCROLL_SPEED: f32 = 900.0;
/// How many times a trigger magnifies in a second.
const ZOOM_SPEED: f32 = 3.0;

#[derive(Default)]
pub(super) struct Pads {
    /// A pad gave the last input.
    in_use: bool,
    /// The screen has made room for the hints.
    has_hints: bool,
    /// By the pad's number. All of them work the one focus.
    held: BTreeMap<usize, Holding>,
    /// Where the free cursor is, while it is out.
    cursor: Option<Vec2>,
    keypad_is_open: bool,
    landing: landing::Landing,
}

impl Ui {
    /// Returns whether the screen must be laid out to answer it.
    pub(super) fn feed_pad(&mut self, pad: Pad) -> bool {
        let holding = self.pads.held.entry(pad.number).or_default();
        let (before, step) = holding.change_to(pad);
        let is_pressed = |button| pad.holds(button) && !before.holds(button);
        if !self.pads.in_use {
            if pad.buttons & !before.buttons == 0 && !holding.is_moving() {
                return false;
            }
            self.use_pad(true);
            // The player cannot know yet what A would press.
            if !self.focus_visible && !is_pressed(PadButton::Start) {
                return true;
            }
        }
        if let Some(step) = step {
            self.take_step(step);
        }
        if before.holds(PadButton::A) && !pad.holds(PadButton::A) {
            self.touch_at_cursor(Touch::Up);
        }
        let buttons = [PadButton::A, PadButton::B, PadButton::X, PadButton::Y, PadButton::Start];
        buttons.into_iter().filter(|&button| is_pressed(button)).for_each(|button| self.press_button(button));
        step.is_some() || pad.buttons != before.buttons
    }

    /// Any other device takes over from the pad, though a nudged mouse does not.
    pub(super) fn yield_pad_to(&mut self, input: &Input) {
        match input {
            Input::Pointer { touch: Touch::Down, .. } | Input::Inspect(_) | Input::Wheel(_) => self.use_pad(false),
            Input::Key(_) | Input::Typed(_) | Input::Activate(_) => self.use_pad(false),
            Input::Hidden => self.pads.held.values_mut().for_each(Holding::let_go),
            _ => {}
        }
        self.shows_keys &= !self.pads.in_use;
    }

    pub(super) fn use_pad(&mut self, in_use: bool) {
        if self.pads.in_use != in_use {
            self.put_cursor_away();
            self.pads.in_use = in_use;
            (self.pads.keypad_is_open, self.pads.landing) = Default::default();
            self.shows_keys &= !in_use;
        }
    }

    fn take_step(&mut self, step: Step) {
        match step {
            Step::Towards(_) if self.pads.cursor.is_some() => {}
            Step::Towards(direction) => self.focus_towards(direction),
            Step::By(places) => {
                self.put_cursor_away();
                self.focus_by(places);
            }
        }
        self.pads.landing.note_step();
    }

    fn press_button(&mut self, button: PadButton) {
        match button {
            PadButton::A if self.pads.cursor.is_some() => self.touch_at_cursor(Touch::Down),
            PadButton::A => self.press_focused(),
            PadButton::B if self.pads.cursor.is_some() => self.put_cursor_away(),
            PadButton::B if self.pads.keypad_is_open => self.pads.keypad_is_open = false,
            PadButton::B => self.press_key(Key::Back),
            PadButton::X if self.pads.keypad_is_open => self.signals.typed = Some(Typing::Erase),
            PadButton::X => {
                if let Some(id) = self.inspectable_by_pad() {
                    self.route(Gesture::Hold(id));
                }
            }
            PadButton::Y => self.toggle_cursor(),
            PadButton::Start if self.pads.keypad_is_open => self.enter_from_keypad(),
            PadButton::Start if self.frame.dialog == Some("menu") => self.press_key(Key::Back),
            // The menu also opens from a screen that has no button for it, and in the middle of an animation.
            PadButton::Start if self.frame.dialog.is_none() => self.signals.tapped = Some("menu".to_owned()),
            _ => {}
        }
    }

    fn press_focused(&mut self) {
        match self.focus.clone().filter(|id| self.frame.control(id).is_some()) {
            _ if self.frame.busy => self.signals.skip = true,
            _ if self.pads.landing.is_echo() => return,
            Some(id) => self.activate(&id),
            None => {}
        }
        self.pads.landing.note_press();
    }

    fn inspectable_by_pad(&self) -> Option<String> {
        let control = match self.pads.cursor {
            Some(at) => self.frame.control_at(at),
            None => self.frame.control(self.focus.as_ref()?),
        };
        control.filter(|control| control.inspectable).map(|control| control.id.clone())
    }

    /// Does what is held down, against the frame that the player is looking at.
    pub(super) fn advance_pads(&mut self) {
        // A new zoom would move the screen under a finger that has just taken over.
        if !self.gestures.is_down() {
            self.fit_hints();
        }
        if !self.pads.in_use {
            return;
        }
        let seconds = self.seconds;
        self.pads.landing.advance(seconds);
        let steps: Vec<Step> = self.pads.held.values_mut().filter_map(|holding| holding.repeat(seconds)).collect();
        steps.into_iter().for_each(|step| self.take_step(step));
        let sum = |of: fn(&Holding) -> Vec2| self.pads.held.values().map(of).sum::<Vec2>();
        let (steering, scrolling) = (sum(Holding::steering), sum(Holding::scrolling));
        let zooming: f32 = self.pads.held.values().map(Holding::zooming).sum();
        self.move_cursor(steering * seconds);
        if scrolling != Vec2::ZERO || zooming != 0.0 {
            self.move_surfaces(-scrolling * SCROLL_SPEED * seconds, ZOOM_SPEED.powf(zooming * seconds));
        }
        self.read_keypad();
    }

    /// Moves the list or board that has the focus, and those that no focus can enter. With neither, it moves all.
    fn move_surfaces(&mut self, by: Vec2, zoom: f32) {
        let focused = self.focus.as_ref().and_then(|id| self.frame.control(id));
        let place = self.pads.cursor.or(focused.map(|control| control.visible_rect().center()));
        let own = place.and_then(|place| self.frame.surface_at(place));
        for surface in &self.frame.surfaces {
            let is_prose = || !self.frame.usable_controls().any(|control| surface.rect.contains(control.clip.center()));
            let moves = own.is_none_or(|own| own.id == surface.id) || is_prose();
            if let Some(scroll) = self.scrolls.get_mut(&surface.id).filter(|_| moves) {
                scroll.drag(by.y);
            } else if let Some(camera) = self.cameras.get_mut(&surface.id) {
                if moves {
                    camera.pan(by);
                }
                let pivot = place.filter(|&place| surface.rect.contains(place)).unwrap_or(surface.rect.center());
                camera.zoom_at(pivot - surface.rect.center(), zoom);
            }
        }
        self.pads.landing.note_scroll();
    }

    /// Comes after the screen, and before the focus ring.
    pub(super) fn draw_for_pad(&mut self) {
        if self.pads.in_use {
            self.draw_keypad();
            self.land_focus();
            self.draw_cursor();
            self.frame.animating |= self.pads.landing.is_listening() || self.pads.held.values().any(Holding::is_moving);
        }
        self.draw_hints();
    }
}
