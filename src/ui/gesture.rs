//! Recognises taps, long presses, drags, pinches and strokes in the pointers' movements.

use super::{Control, Vec2};
use crate::platform::{Pointer, Touch};

/// A press that moves further than this is a drag.
const SLOP: f32 = 10.0;
/// The least distance between the points of a stroke, and how many it keeps.
const TRAIL_STEP: f32 = 4.0;
const LONGEST_TRAIL: usize = 400;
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
    Stroke(Vec<Vec2>),
}

struct Press {
    pointer: Pointer,
    from: Vec2,
    at: Vec2,
    control: Option<Control>,
    seconds: f32,
    strayed: bool,
    /// It began on something that zooms.
    may_pinch: bool,
    /// Where it has been, if it began where the pencil draws.
    trail: Option<Vec<Vec2>>,
    /// It may still be held or dragged, but is no tap.
    is_echo: bool,
    /// It became a long press, part of a pinch or a resting thumb, so its release means nothing.
    spent: bool,
}

/// What a press begins on.
#[derive(Default)]
pub(super) struct Landing {
    pub control: Option<Control>,
    pub zooms: bool,
    pub draws: bool,
    /// It is the second half of a double tap.
    pub is_echo: bool,
}

#[derive(Default)]
pub(super) struct Gestures {
    presses: Vec<Press>,
}

impl Gestures {
    pub fn feed(&mut self, pointer: Pointer, touch: Touch, at: Vec2, landing: Landing) -> Option<Gesture> {
        let known = self.presses.iter().position(|press| press.pointer == pointer);
        match touch {
            Touch::Down => {
                self.presses.retain(|press| press.pointer != pointer);
                // A finger that is already down is resting, or about to pinch.
                self.presses.iter_mut().for_each(|press| press.spent = true);
                let Landing { control, zooms: may_pinch, draws, is_echo } = landing;
                let (from, seconds, strayed, spent) = (at, 0.0, false, false);
                let trail = if draws { Some(vec![at]) } else { None };
                self.presses.push(Press {
                    pointer,
                    from,
                    at,
                    control,
                    seconds,
                    strayed,
                    may_pinch,
                    trail,
                    is_echo,
                    spent,
                });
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
        let press = &mut self.presses[index];
        press.strayed |= at.distance(press.from) > SLOP;
        press.extend_trail();
        let is_partner = |&other: &usize| other != index && self.presses[other].may_pinch;
        let partner = (0..self.presses.len()).rfind(is_partner).filter(|_| self.presses[index].may_pinch);
        if let Some(partner) = partner.filter(|&partner| self.presses[index].strayed || self.presses[partner].strayed) {
            [index, partner].into_iter().for_each(|finger| self.presses[finger].spent = true);
            let other = self.presses[partner].at;
            let factor = at.distance(other).max(1.0) / last.distance(other).max(1.0);
            return Some(Gesture::Pinch { at: at.midpoint(other), by: (at - last) / 2.0, factor });
        }
        let press = &self.presses[index];
        (press.strayed && press.drag().is_none() && press.trail.is_none())
            .then_some(Gesture::Pan { from: press.from, by: at - last })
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
        let press = self.presses.last().filter(|press| !press.spent && !press.strayed)?;
        press.control.as_ref().map(|control| control.id.as_str())
    }

    pub fn drag(&self) -> Option<Drag> {
        self.presses.last()?.drag()
    }

    pub fn trail(&self) -> Option<&[Vec2]> {
        self.presses.last()?.stroke()
    }
}

impl Press {
    fn extend_trail(&mut self) {
        if let Some(trail) = &mut self.trail
            && trail.len() < LONGEST_TRAIL
            && trail.last().is_none_or(|last| last.distance(self.at) >= TRAIL_STEP)
        {
            trail.push(self.at);
        }
    }

    fn stroke(&self) -> Option<&[Vec2]> {
        if self.strayed && !self.spent { self.trail.as_deref() } else { None }
    }

    fn may_become_long(&self) -> bool {
        !self.spent && !self.strayed && self.control.as_ref().is_some_and(|control| control.inspectable)
    }

    fn drag(&self) -> Option<Drag> {
        let control = self
            .control
            .as_ref()
            .filter(|control| control.draggable && self.strayed && !self.spent && self.trail.is_none())?;
        Some(Drag { id: control.id.clone(), at: self.at })
    }

    fn released(mut self, at: Vec2) -> Option<Gesture> {
        self.at = at;
        self.strayed |= at.distance(self.from) > SLOP;
        self.extend_trail();
        if let Some(stroke) = self.stroke() {
            return Some(Gesture::Stroke(stroke.to_vec()));
        }
        match self.drag() {
            Some(drag) => Some(Gesture::Drop(drag)),
            None if self.spent || self.is_echo => None,
            None => Some(Gesture::Tap { at, control: self.control.map(|control| control.id), strayed: self.strayed }),
        }
    }
}
