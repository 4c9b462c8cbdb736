//! Two whole apps, and a relay between them that a test can slow, cut and tamper with.

use crate::app::Request;
use crate::app::driver::Driver;
use crate::platform::{Dial, Heard, Input, MemoryStorage};
use crate::rules::random::Rng;
use crate::rules::siege::Siege;
use std::collections::VecDeque;

pub const FRAME: f32 = 0.05;
pub const HOST_LINK: &str = "room=TESTROOM&mode=lane&seats=2&seed=3";
pub const GUEST_LINK: &str = "room=TESTROOM";

#[derive(Default)]
struct Wire {
    is_connected: bool,
    /// Nothing gets through, and neither end is told.
    is_dead: bool,
    /// With when each arrives.
    coming: VecDeque<(f32, Heard)>,
}

pub struct Friends {
    /// The host and the guest.
    pub sides: [Driver; 2],
    wires: [Wire; 2],
    /// From one device to the other: the least, and the most that is added at random.
    pub delay: (f32, f32),
    /// It has no frames, as a hidden tab has none.
    pub is_asleep: [bool; 2],
    /// All that each has sent.
    pub sent: [Vec<String>; 2],
    /// All that each has announced.
    pub told: [String; 2],
    frames: u32,
    rng: Rng,
}

impl Friends {
    pub fn of(sides: [Driver; 2]) -> Friends {
        let (wires, sent, told) = Default::default();
        Friends { sides, wires, delay: (0.05, 0.0), is_asleep: [false; 2], sent, told, frames: 0, rng: Rng::seeded(1) }
    }

    pub fn arriving() -> Friends {
        Friends::of([HOST_LINK, GUEST_LINK].map(|link| Driver::visit_online(MemoryStorage::default(), link)))
    }

    /// In step, each with a first guardian.
    pub fn playing() -> Friends {
        let mut friends = Friends::arriving();
        friends.begin();
        friends
    }

    pub fn begin(&mut self) {
        self.until_together();
        (0..2).for_each(|side| self.tap(side, "summon"));
        self.pass(1.0);
    }

    fn post(&mut self, side: usize, heard: Heard) {
        let due = self.frames as f32 * FRAME + self.delay.0 + self.delay.1 * self.rng.below(101) as f32 / 100.0;
        if self.wires[side].is_connected && !self.wires[side].is_dead {
            self.wires[side].coming.push_back((due, heard));
        }
    }

    fn notify(&mut self, side: usize, notice: &str) {
        self.post(side, Heard::Notice(notice.to_owned()));
    }

    fn carry(&mut self, side: usize, dial: Dial) {
        let other = 1 - side;
        match dial {
            Dial::HangUp if self.wires[side].is_dead => self.wires[side].is_connected = false,
            _ if self.wires[side].is_dead => {}
            Dial::Connect(_) => {
                self.wires[side] = Wire { is_connected: true, ..Wire::default() };
                self.notify(side, &format!("seat {side}"));
                self.notify(side, if self.wires[other].is_connected { "met FRIEND" } else { "alone" });
                self.notify(other, "met FRIEND");
            }
            Dial::Send(text) if self.wires[side].is_connected => {
                self.sent[side].push(text.clone());
                self.post(other, Heard::Message(text));
            }
            Dial::HangUp if self.wires[side].is_connected => {
                self.wires[side] = Wire::default();
                self.notify(other, "alone");
            }
            Dial::Send(_) | Dial::HangUp => {}
        }
    }

    pub fn step(&mut self) {
        self.frames += 1;
        for side in (0..2).filter(|&side| !self.is_asleep[side]).collect::<Vec<_>>() {
            if self.frames.is_multiple_of(20) {
                self.notify(side, "beat");
            }
            let (now, coming) = (self.frames as f32 * FRAME, &mut self.wires[side].coming);
            let due = coming.iter().take_while(|(due, _)| *due <= now).count();
            let inputs = coming.drain(..due).map(|(_, heard)| Input::Line(heard)).collect();
            self.sides[side].frame(FRAME, inputs);
            let words = self.sides[side].ui().mirror().status;
            if !self.told[side].ends_with(&words) {
                self.told[side].push_str(&words);
            }
            for request in std::mem::take(&mut self.sides[side].app.requests) {
                if let Request::Dial(dial) = request {
                    self.carry(side, dial);
                }
            }
        }
    }

    pub fn pass(&mut self, seconds: f32) {
        (0..(seconds / FRAME).round() as u32).for_each(|_| self.step());
    }

    /// Returns the seconds that it took.
    pub fn until(&mut self, what: &str, holds: impl Fn(&Friends) -> bool) -> f32 {
        let start = self.frames;
        while !holds(self) {
            assert!(self.frames - start < 20_000, "{what} never comes: {:?}, {:?}", self.rooms(), self.told);
            self.step();
        }
        (self.frames - start) as f32 * FRAME
    }

    pub fn until_together(&mut self) -> f32 {
        let is_ready = |side: &Driver| !side.ui().frame().busy;
        self.until("a meeting", |friends| friends.rooms() == ["playing"; 2] && friends.sides.iter().all(is_ready))
    }

    /// No time passes.
    pub fn tap(&mut self, side: usize, id: &str) {
        let touch = self.sides[side].touch(id);
        self.sides[side].frame(0.0, touch);
    }

    /// Tells a side something that the other never said.
    pub fn whisper(&mut self, side: usize, heard: Heard) {
        self.sides[side].frame(0.0, vec![Input::Line(heard)]);
    }

    /// Both the relay and the side know of it.
    pub fn cut(&mut self, side: usize) {
        self.carry(side, Dial::HangUp);
        self.whisper(side, Heard::Closed(1006));
    }

    pub fn set_dead(&mut self, side: usize, is_dead: bool) {
        self.wires[side].is_dead = is_dead;
    }

    /// With no chance to save.
    pub fn reload(&mut self, side: usize) {
        self.carry(side, Dial::HangUp);
        self.sides[side] = Driver::visit_online(self.sides[side].storage.clone(), "");
    }

    pub fn rooms(&self) -> [&'static str; 2] {
        self.sides.each_ref().map(|side| side.ui().mirror().room.unwrap_or_default())
    }

    pub fn ticks(&self) -> [u32; 2] {
        self.sides.each_ref().map(|side| side.game().tick())
    }

    pub fn hashes(&self) -> [String; 2] {
        self.sides.each_ref().map(|side| side.game().whole_siege().map(Siege::hash).unwrap())
    }

    /// Pauses both, so that they stand on the same tick, and compares them.
    pub fn assert_alike(&mut self) {
        (0..2).for_each(|side| self.tap(side, "pause"));
        self.pass(2.0);
        let [host, guest] = self.hashes();
        assert_eq!(host, guest, "at ticks {:?}", self.ticks());
        self.tap(0, "unpause");
        self.pass(2.0);
    }
}
