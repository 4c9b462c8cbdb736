//! Turns the time between frames into ticks.

use crate::rules::siege::{Command, TICKS_PER_SECOND, View};
use crate::rules::terms::Seat;
use crate::ui::Ui;

/// A longer gap between frames slows the siege down and does not skip it ahead.
const LONGEST_FRAME: f32 = 0.25;

pub struct Clock {
    seat: Seat,
    pub paused: bool,
    pub speed: u32,
    /// How far the next tick has come, from 0 to 1.
    phase: f32,
}

impl Clock {
    pub fn new(view: &View, seat: Seat) -> Clock {
        Clock { seat, paused: has_begun(view, seat), speed: 1, phase: 0.0 }
    }

    pub fn phase(&self) -> f32 {
        self.phase
    }

    pub fn next_speed(&mut self) {
        self.speed = if self.speed == 4 { 1 } else { self.speed * 2 };
    }

    /// `held` stops it without pausing it.
    pub fn run(&mut self, ui: &mut Ui, view: &View, held: bool) -> Option<Command> {
        self.paused |= ui.was_hidden() && has_begun(view, self.seat);
        if held || ui.paused || self.paused || !has_begun(view, self.seat) || view.outcome.is_some() {
            return None;
        }
        ui.keep_animating();
        let due = self.phase + ui.seconds.min(LONGEST_FRAME) * (self.speed * TICKS_PER_SECOND) as f32;
        self.phase = due.fract();
        if due < 1.0 { None } else { Some(Command::Wait { ticks: due as u32 }) }
    }
}

/// A new siege waits for the seat's first guardian, for as long as there are coins to summon one.
pub fn has_begun(view: &View, seat: Seat) -> bool {
    let field = view.field(seat);
    view.tick > 0 || field.summons > 0 || field.stacks().next().is_some() || view.check(seat, &Command::Summon).is_err()
}
