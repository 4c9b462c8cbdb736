//! Turns the time between frames into ticks. While two devices are in step it only shows their clock.

use crate::online::{Pace, Presence, START_SECONDS, Wish};
use crate::rules::siege::{Command, TICKS_PER_SECOND, View};
use crate::rules::terms::Seat;
use crate::ui::Ui;

/// A longer gap between frames slows the siege down and does not skip it ahead.
const LONGEST_FRAME: f32 = 0.25;

pub struct Clock {
    /// Those that are played on this screen.
    seats: Vec<Seat>,
    pub paused: bool,
    pub speed: u32,
    /// How far the next tick has come, from 0 to 1.
    phase: f32,
    /// Since the first of two players began.
    opening_seconds: f32,
    pub pace: Option<Pace>,
    /// A room decides when time passes.
    is_led: bool,
    /// What the player has just asked of the friend.
    pub wish: Option<Wish>,
}

impl Clock {
    pub fn new(view: &View, seats: &[Seat]) -> Clock {
        let paused = seats.iter().all(|&seat| view.has_begun(seat));
        let (seats, pace, wish) = (seats.to_vec(), None, None);
        Clock { seats, paused, speed: 1, phase: 0.0, opening_seconds: 0.0, pace, is_led: false, wish }
    }

    pub fn phase(&self) -> f32 {
        self.phase
    }

    pub fn follow(&mut self, presence: &Presence) {
        (self.pace, self.is_led) = (presence.pace, presence.pace.is_some() || presence.is_holding);
        if let Some(Pace { agreed, phase, .. }) = self.pace {
            (self.paused, self.speed, self.phase) = (agreed.pause, agreed.speed, phase);
        }
    }

    /// While a friend asks for more speed, this agrees to it.
    pub fn next_speed(&mut self) {
        let next = |speed| if speed == 4 { 1 } else { speed * 2 };
        match self.pace {
            Some(Pace { own, theirs, .. }) if theirs.speed > own.speed => {
                self.wish = Some(Wish { speed: theirs.speed, ..own });
            }
            Some(Pace { own, .. }) => self.wish = Some(Wish { speed: next(own.speed), ..own }),
            None => self.speed = next(self.speed),
        }
    }

    pub fn toggle_pause(&mut self) {
        match self.pace {
            Some(Pace { own, .. }) => self.wish = Some(Wish { pause: !own.pause, ..own }),
            None => self.paused ^= true,
        }
    }

    /// `held` stops it without pausing it.
    pub fn run(&mut self, ui: &mut Ui, view: &View, held: bool) -> Option<Command> {
        let begun = self.seats.iter().filter(|&&seat| view.has_begun(seat)).count();
        self.paused |= ui.was_hidden() && begun > 0;
        if held || ui.paused || self.paused || self.is_led || begun == 0 || view.outcome.is_some() {
            return None;
        }
        ui.keep_animating();
        self.opening_seconds += ui.seconds;
        if begun < self.seats.len() && self.opening_seconds < START_SECONDS as f32 {
            return None;
        }
        let due = self.phase + ui.seconds.min(LONGEST_FRAME) * (self.speed * TICKS_PER_SECOND) as f32;
        self.phase = due.fract();
        if due < 1.0 { None } else { Some(Command::Wait { ticks: due as u32 }) }
    }
}
