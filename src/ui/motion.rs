//! Tweens, ambient motion that settles, and the playing out of events.

use super::{Ui, Vec2};
use crate::sound::Effect;
use std::collections::VecDeque;

/// Ambient motion fades out between these times after the last input, so that the loop can sleep.
const SETTLING: std::ops::Range<f32> = 6.0..8.0;

/// A tap this soon after a command is the tail of a double tap, and skips nothing.
const DOUBLE_TAP_SECONDS: f32 = 0.3;

pub mod ease {
    pub fn out(t: f32) -> f32 {
        1.0 - (1.0 - t.clamp(0.0, 1.0)).powi(3)
    }

    /// Overshoots a little, and comes back.
    pub fn pop(t: f32) -> f32 {
        let rest = t.clamp(0.0, 1.0) - 1.0;
        1.0 + 2.7 * rest.powi(3) + 1.7 * rest.powi(2)
    }

    /// From 0 up to 1 and back.
    pub fn arc(t: f32) -> f32 {
        (t.clamp(0.0, 1.0) * std::f32::consts::PI).sin()
    }
}

#[derive(Default)]
pub(super) struct Clock {
    now: f32,
    idle: f32,
    /// Time that slows to a halt as ambient motion settles.
    drifted: f32,
    /// Where the mouse or a finger last was.
    pub pointer: Vec2,
}

impl Clock {
    pub fn advance(&mut self, seconds: f32) {
        self.now = (self.now + seconds) % 3600.0;
        self.idle += seconds;
        self.drifted = (self.drifted + seconds * self.liveliness()) % 3600.0;
    }

    /// From 1 down to 0 as the player stays idle.
    fn liveliness(&self) -> f32 {
        ((SETTLING.end - self.idle) / (SETTLING.end - SETTLING.start)).clamp(0.0, 1.0)
    }

    pub fn wake(&mut self) {
        self.idle = 0.0;
    }
}

pub(super) struct Tween {
    value: f32,
    pub used: bool,
}

impl Ui {
    /// Asks for another frame after this one.
    pub fn keep_animating(&mut self) {
        self.frame.animating = true;
    }

    /// The player has done nothing for so long that ambient motion has settled.
    pub fn is_idle(&self) -> bool {
        self.clock.idle >= SETTLING.end
    }

    /// Counts time that no pass was given, so that ambient motion settles as soon on a slow device as on any.
    pub fn idle_for(&mut self, seconds: f32) {
        self.clock.idle += seconds;
    }

    /// Whether the screen is playing out a command. Whatever is drawn over it takes taps all the same.
    pub fn take_busy(&mut self) -> bool {
        std::mem::take(&mut self.frame.busy)
    }

    /// Marks the screen as playing out a command.
    pub fn set_busy(&mut self) {
        self.frame.busy = true;
        self.frame.animating = true;
    }

    /// `amount` of a lunge, a shake or a bounce, or none of it with reduced motion.
    pub fn lively(&self, amount: f32) -> f32 {
        if self.calm { 0.0 } else { amount }
    }

    /// How far a movement has come, from 0 to 1. With reduced motion it is over as soon as it begins.
    pub fn progress(&self, share: f32) -> f32 {
        if self.calm { 1.0 } else { share }
    }

    /// Swings between -1 and 1 every `period` seconds, and comes to rest at 0 when the player is idle.
    pub fn sway(&mut self, period: f32, phase: f32) -> f32 {
        let strength = self.lively(self.clock.liveliness());
        self.frame.animating |= strength > 0.0;
        ((self.clock.now / period + phase) * std::f32::consts::TAU).sin() * strength
    }

    /// Seconds for what travels on and on, such as snow or smoke. They slow to a halt when the player is idle.
    pub fn drift(&mut self) -> f32 {
        self.frame.animating |= self.lively(self.clock.liveliness()) > 0.0;
        self.lively(self.clock.drifted)
    }

    /// A value that glides to `target`. It starts there, and is forgotten after a pass that does not ask for it.
    pub fn tween(&mut self, id: &str, target: f32) -> f32 {
        self.tween_from(id, target, target)
    }

    /// Runs evenly from 0 to 1 in the `seconds` after `id` is first asked for. It is forgotten as a tween is.
    pub fn arrival(&mut self, id: &str, seconds: f32) -> f32 {
        let tween = self.tweens.entry(id.to_owned()).or_insert(Tween { value: 0.0, used: true });
        *tween =
            Tween { value: if self.calm { 1.0 } else { (tween.value + self.seconds / seconds).min(1.0) }, used: true };
        self.frame.animating |= tween.value < 1.0;
        tween.value
    }

    pub fn tween_from(&mut self, id: &str, start: f32, target: f32) -> f32 {
        let tween = self.tweens.entry(id.to_owned()).or_insert(Tween { value: start, used: true });
        tween.used = true;
        tween.value += (target - tween.value) * (1.0 - (-14.0 * self.seconds).exp());
        if self.calm || (target - tween.value).abs() < 0.004 {
            tween.value = target;
        } else {
            self.frame.animating = true;
        }
        tween.value
    }
}

/// Plays steps one after another, keeping the screen busy. A tap finishes them all.
pub struct Playback<Step> {
    steps: VecDeque<(Step, f32)>,
    /// Each with the value of `elapsed` at which it is heard.
    cues: Vec<(Effect, f32)>,
    elapsed: f32,
    /// How long it has been playing without a break.
    age: f32,
}

impl<Step> Default for Playback<Step> {
    fn default() -> Self {
        Playback { steps: VecDeque::new(), cues: Vec::new(), elapsed: 0.0, age: 0.0 }
    }
}

impl<Step> Playback<Step> {
    pub fn push(&mut self, step: Step, seconds: f32) {
        self.steps.push_back((step, seconds));
    }

    /// Each effect is heard so many seconds into the step that is pushed next.
    pub fn cue(&mut self, effects: impl IntoIterator<Item = (Effect, f32)>) {
        let queued: f32 = self.steps.iter().map(|(_, seconds)| seconds).sum();
        self.cues.extend(effects.into_iter().map(|(effect, delay)| (effect, queued + delay)));
    }

    pub fn is_playing(&self) -> bool {
        !self.steps.is_empty()
    }

    /// The step being played, and how far along it is, from 0 to 1.
    pub fn current(&self) -> Option<(&Step, f32)> {
        self.steps.front().map(|(step, seconds)| (step, (self.elapsed / seconds.max(1e-6)).min(1.0)))
    }

    /// Call once a pass. Returns the steps that have just finished.
    pub fn advance(&mut self, ui: &mut Ui) -> Vec<Step> {
        self.age += ui.seconds;
        self.elapsed +=
            if ui.signals.skip && self.age >= DOUBLE_TAP_SECONDS { f32::INFINITY } else { ui.seconds * ui.pace };
        let mut finished = Vec::new();
        while let Some((step, seconds)) = self.steps.pop_front_if(|(_, seconds)| *seconds <= self.elapsed) {
            self.elapsed -= seconds;
            self.cues.iter_mut().for_each(|(_, due)| *due -= seconds);
            finished.push(step);
        }
        let heard_until = if self.is_playing() { self.elapsed } else { f32::INFINITY };
        self.cues.extract_if(.., |(_, due)| *due <= heard_until).for_each(|(effect, _)| ui.cue(effect));
        if self.is_playing() {
            ui.set_busy();
        } else {
            (self.elapsed, self.age) = (0.0, 0.0);
        }
        finished
    }
}
