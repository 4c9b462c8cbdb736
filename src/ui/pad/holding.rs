//! What one pad holds down: dead zones, and steps that repeat.

use crate::platform::{Pad, PadButton};
use crate::ui::{Vec2, vec2};

const DEAD_ZONE: f32 = 0.25;
/// A stick steps beyond the first and lets go within the second, so that it cannot flutter on one edge.
const STEP_BEYOND: f32 = 0.55;
const LET_GO_WITHIN: f32 = 0.35;
const FIRST_REPEAT_SECONDS: f32 = 0.4;
const REPEAT_SECONDS: f32 = 0.11;
/// The share of a stick's speed at which the d-pad moves the cursor.
const D_PAD_SPEED: f32 = 0.4;

/// A move of the focus.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Towards(Vec2),
    /// In drawing order.
    By(isize),
}

#[derive(Default)]
pub struct Holding {
    pad: Pad,
    step: Option<Step>,
    seconds_to_repeat: f32,
}

impl Holding {
    /// Returns the pad as it was, and the step that has just begun.
    pub fn change_to(&mut self, pad: Pad) -> (Pad, Option<Step>) {
        let before = std::mem::replace(&mut self.pad, pad);
        let step = self.wanted_step();
        let is_new = std::mem::replace(&mut self.step, step) != step;
        if is_new {
            self.seconds_to_repeat = FIRST_REPEAT_SECONDS;
        }
        (before, step.filter(|_| is_new))
    }

    /// The window may never hear that a stick was released.
    pub fn let_go(&mut self) {
        *self = Holding::default();
    }

    pub fn repeat(&mut self, seconds: f32) -> Option<Step> {
        let step = self.step?;
        self.seconds_to_repeat -= seconds;
        (self.seconds_to_repeat <= 0.0).then(|| {
            self.seconds_to_repeat = REPEAT_SECONDS;
            step
        })
    }

    /// Something is held that goes on acting, so the loop must not sleep.
    pub fn is_moving(&self) -> bool {
        self.step.is_some() || self.steering() != Vec2::ZERO || self.scrolling() != Vec2::ZERO || self.zooming() != 0.0
    }

    pub fn steering(&self) -> Vec2 {
        eased(self.pad.left_stick) + self.d_pad() * D_PAD_SPEED
    }

    pub fn scrolling(&self) -> Vec2 {
        eased(self.pad.right_stick)
    }

    /// 1 to zoom in, and -1 to zoom out.
    pub fn zooming(&self) -> f32 {
        self.between(PadButton::LeftTrigger, PadButton::RightTrigger)
    }

    fn between(&self, less: PadButton, more: PadButton) -> f32 {
        f32::from(self.pad.holds(more)) - f32::from(self.pad.holds(less))
    }

    fn d_pad(&self) -> Vec2 {
        vec2(self.between(PadButton::Left, PadButton::Right), self.between(PadButton::Up, PadButton::Down))
    }

    fn wanted_step(&self) -> Option<Step> {
        let shoulders = self.between(PadButton::LeftShoulder, PadButton::RightShoulder);
        let push = if self.d_pad() == Vec2::ZERO { self.pad.left_stick } else { self.d_pad() };
        match self.step {
            _ if shoulders != 0.0 => Some(Step::By(shoulders as isize)),
            Some(Step::Towards(direction)) if push.dot(direction) > LET_GO_WITHIN => self.step,
            _ if push.length() < STEP_BEYOND => None,
            _ if push.x.abs() > push.y.abs() => Some(Step::Towards(Vec2::X * push.x.signum())),
            _ => Some(Step::Towards(Vec2::Y * push.y.signum())),
        }
    }
}

/// Slow near the dead zone, for fine aim.
fn eased(stick: Vec2) -> Vec2 {
    let push = ((stick.length() - DEAD_ZONE) / (1.0 - DEAD_ZONE)).clamp(0.0, 1.0);
    stick.normalize_or_zero() * push * push
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stick_steps_once_past_its_dead_zone_and_repeats_after_a_pause() {
        let mut holding = Holding::default();
        let right = Some(Step::Towards(Vec2::X));
        let mut push = |x| holding.change_to(Pad { left_stick: vec2(x, 0.0), ..Pad::default() }).1;
        assert_eq!([0.3, 0.6, 0.5, 0.6, 0.0, 1.0].map(&mut push), [None, right, None, None, None, right]);
        assert_eq!([0.3, 0.15, 0.05, 0.1].map(|seconds| holding.repeat(seconds)), [None, right, None, right]);
        holding.let_go();
        assert!(!holding.is_moving());
    }
}
