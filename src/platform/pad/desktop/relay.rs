//! Passes a pad's changes on to the loop, and wakes it.

use crate::platform::pad::Pad;
use macroquad::math::Vec2;
use std::collections::BTreeMap;
use std::sync::mpsc::Sender;

/// A stick at rest trembles within this, which must not wake the loop.
const NOISE: f32 = 0.2;
const STICK_STEPS: f32 = 20.0;

/// Makes the window run a frame. miniquad's own request waits for the window's next event.
pub type Wake = Box<dyn FnOnce()>;

#[derive(Clone)]
pub struct Relay {
    sender: Sender<Pad>,
    /// `None` while another program has the focus.
    focused_window: fn() -> Option<Wake>,
    sent: BTreeMap<usize, Pad>,
}

impl Relay {
    pub fn new(sender: Sender<Pad>, focused_window: fn() -> Option<Wake>) -> Relay {
        Relay { sender, focused_window, sent: BTreeMap::new() }
    }

    pub fn report(&mut self, pad: Pad) {
        let at_rest = Pad { number: pad.number, ..Pad::default() };
        let pad = Pad { left_stick: steadied(pad.left_stick), right_stick: steadied(pad.right_stick), ..pad };
        let sent = self.sent.entry(pad.number).or_insert(at_rest);
        if pad == *sent {
            return;
        }
        let wake = (self.focused_window)();
        let pad = if wake.is_some() { pad } else { at_rest };
        if std::mem::replace(sent, pad) != pad
            && self.sender.send(pad).is_ok()
            && let Some(wake) = wake
        {
            wake();
        }
    }
}

fn steadied(stick: Vec2) -> Vec2 {
    let steady = |axis: f32| if axis.abs() < NOISE { 0.0 } else { (axis * STICK_STEPS).round() / STICK_STEPS };
    stick.to_array().map(steady).into()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::PadButton;
    use std::sync::mpsc;

    #[test]
    fn only_real_changes_are_passed_on_and_only_to_a_window_in_focus() {
        let (sender, receiver) = mpsc::channel();
        let mut relay = Relay::new(sender, || Some(Box::new(|| {})));
        let (rest, pressed) = (Pad::default(), Pad::default().with(PadButton::A));
        for pad in [Pad { left_stick: Vec2::splat(0.1), ..rest }, pressed, pressed] {
            relay.report(pad);
        }
        relay.focused_window = || None;
        for pad in [pressed.with(PadButton::B), rest, pressed] {
            relay.report(pad);
        }
        assert_eq!(receiver.try_iter().collect::<Vec<_>>(), [pressed, rest]);
    }
}
