//! Recognises taps, long presses, drags and pinches in the pointers' movements.

use super::{Control, Vec2};
use crate::platform::{Pointer, Touch};

/// A press that moves further than this is a drag.
const SLOP: f32 = 10.0;
const LONG_PRESS_SECONDS: f32 = 0.45;

#[derive(Clone, Debug, PartialEq)]
pub struct Drag {
    /// The control that it began on.
    pub id: String,
    pub at: Vec2,
}

pub(super) enum Gesture {
    /// `control` is what lay under the press when it began.
    Tap {
        at: Vec2,
        control: Option<String>,
        strayed: bool,
    },
    Hold(String),
    Pan {
        from: Vec2,
        by: Vec2,
    },
    Pinch {
        at: Vec2,
        by: Vec2,
        factor: f32,
    },
    Drop(Drag),
}

struct Press {
    pointer: Pointer,
    from: Vec2,
    at: Vec2,
    control: Option<Control>,
    seconds: f32,
    strayed: bool,
    /// It became a long press or part of a pinch, so its release means nothing.
    spent: bool,
}

#[derive(Default)]
pub(super) struct Gestures {
    presses: Vec<Press>,
}

impl Gestures {
    pub fn feed(&mut self, pointer: Pointer, touch: Touch, at: Vec2, under: Option<&Control>) -> Option<Gesture> {
        let known = self.presses.iter().position(|press| press.pointer == pointer);
        match touch {
            Touch::Down => {
                self.presses.retain(|press| press.pointer != pointer);
                self.presses.iter_mut().for_each(|press| press.spent = true);
                let (control, spent) = (under.cloned(), !self.presses.is_empty());
                self.presses.push(Press { pointer, from: at, at, control, seconds: 0.0, strayed: false, spent });
                None
            }
            Touch::Move => self.moved(known?, at),
            Touch::Up => self.presses.remove(known?).released(at),
            Touch::Cancel => {
                self.presses.remove(known?);
                None
            }
        }
    }

    fn moved(&mut self, index: usize, at: Vec2) -> Option<Gesture> {
        let last = std::mem::replace(&mut self.presses[index].at, at);
        if self.presses.len() == 2 {
            let other = self.presses[1 - index].at;
            let factor = at.distance(other).max(1.0) / last.distance(other).max(1.0);
            return Some(Gesture::Pinch { at: at.midpoint(other), by: (at - last) / 2.0, factor });
        }
        let press = &mut self.presses[index];
        press.strayed |= at.distance(press.from) > SLOP;
        (press.strayed && press.drag().is_none()).then_some(Gesture::Pan { from: press.from, by: at - last })
    }

    pub fn wait(&mut self, seconds: f32) -> Option<Gesture> {
        let press = self.presses.iter_mut().find(|press| press.may_become_long())?;
        press.seconds += seconds;
        press.spent = press.seconds >= LONG_PRESS_SECONDS;
        press.control.as_ref().filter(|_| press.spent).map(|control| Gesture::Hold(control.id.clone()))
    }

    pub fn is_waiting(&self) -> bool {
        self.presses.iter().any(Press::may_become_long)
    }

    pub fn is_down(&self) -> bool {
        !self.presses.is_empty()
    }

    pub fn cancel(&mut self) {
        self.presses.clear();
    }

    pub fn pressed_control(&self) -> Option<&str> {
        let press = self.presses.first().filter(|press| !press.spent && !press.strayed)?;
        press.control.as_ref().map(|control| control.id.as_str())
    }

    pub fn drag(&self) -> Option<Drag> {
        self.presses.first()?.drag()
    }
}

impl Press {
    fn may_become_long(&self) -> bool {
        !self.spent && !self.strayed && self.control.as_ref().is_some_and(|control| control.inspectable)
    }

    fn drag(&self) -> Option<Drag> {
        let control = self.control.as_ref().filter(|control| control.draggable && self.strayed && !self.spent)?;
        Some(Drag { id: control.id.clone(), at: self.at })
    }

    fn released(mut self, at: Vec2) -> Option<Gesture> {
        self.at = at;
        self.strayed |= at.distance(self.from) > SLOP;
        match self.drag() {
            Some(drag) => Some(Gesture::Drop(drag)),
            None if self.spent => None,
            None => Some(Gesture::Tap { at, control: self.control.map(|control| control.id), strayed: self.strayed }),
        }
    }
}
