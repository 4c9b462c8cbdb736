//! Turns. A turn begins once both devices' parts of it are here, and each part is sent some turns ahead.

use super::message::Turn;
use super::tempo::TURNS_PER_SECOND;
use std::collections::VecDeque;

/// A part has so many turns to cross, which is 400 ms.
const DELAY: usize = 2;
const TURNS_PER_HASH: u32 = 5;
/// How much faster a device runs while the other is ahead.
const CATCHING_UP: f32 = 1.25;

pub enum Step {
    Wait(u32),
    /// The own part and the friend's. Answer with `Lockstep::begin`.
    Turn(Turn, Turn),
}

pub struct Lockstep {
    /// The call that began it.
    pub call: u32,
    own: VecDeque<Turn>,
    theirs: VecDeque<Turn>,
    turns: u32,
    /// How far the present turn has come. It is over at 1.
    progress: f32,
    ticks: u32,
    ticks_done: u32,
    /// For which it has been waiting for the friend's part.
    pub stalled_seconds: f32,
}

impl Lockstep {
    pub fn new(call: u32) -> Lockstep {
        let empty = VecDeque::from(vec![Turn::default(); DELAY]);
        let (own, theirs) = (empty.clone(), empty);
        Lockstep { call, own, theirs, turns: 0, progress: 1.0, ticks: 0, ticks_done: 0, stalled_seconds: 0.0 }
    }

    /// Returns whether the friend could have sent it, which they cannot do far ahead of this device.
    pub fn receive(&mut self, turn: Turn) -> bool {
        self.theirs.push_back(turn);
        self.theirs.len() <= 2 * DELAY
    }

    pub fn pass(&mut self, seconds: f32) {
        let pace = if self.theirs.len() > DELAY { CATCHING_UP } else { 1.0 };
        self.progress += seconds * TURNS_PER_SECOND as f32 * pace;
        let is_stalled = self.progress >= 1.0 && self.theirs.is_empty();
        self.stalled_seconds = if is_stalled { self.stalled_seconds + seconds } else { 0.0 };
    }

    fn ticks_due(&self) -> f32 {
        self.progress.min(1.0) * self.ticks as f32
    }

    /// How far the next tick has come, from 0 to 1.
    pub fn phase(&self) -> f32 {
        self.ticks_due().fract()
    }

    pub fn next_step(&mut self) -> Option<Step> {
        let due = self.ticks_due() as u32;
        if due > self.ticks_done {
            return Some(Step::Wait(due - std::mem::replace(&mut self.ticks_done, due)));
        }
        if self.progress < 1.0 {
            return None;
        }
        let Some(theirs) = self.theirs.pop_front() else {
            self.progress = 1.0;
            return None;
        };
        Some(Step::Turn(self.own.pop_front()?, theirs))
    }

    pub fn is_hash_due(&self) -> bool {
        self.turns.is_multiple_of(TURNS_PER_HASH)
    }

    /// Begins a turn of so many ticks. `sent` is this device's part of a later one.
    pub fn begin(&mut self, ticks: u32, sent: Turn) {
        self.own.push_back(sent);
        self.turns = self.turns.wrapping_add(1);
        (self.progress, self.ticks, self.ticks_done) = (self.progress - 1.0, ticks, 0);
    }

    /// The own parts that have been sent and have yet to be carried out.
    pub fn sent(&self) -> impl Iterator<Item = &Turn> {
        self.own.iter()
    }
}
