//! The pads of Windows and macOS, through gilrs.

use super::relay::Relay;
use crate::platform::pad::{Pad, PadButton};
use gilrs::{Axis, Button, Gamepad, GilrsBuilder};
use macroquad::math::vec2;

const BUTTONS: [(Button, PadButton); 13] = [
    (Button::South, PadButton::A),
    (Button::East, PadButton::B),
    (Button::West, PadButton::X),
    (Button::North, PadButton::Y),
    (Button::LeftTrigger, PadButton::LeftShoulder),
    (Button::RightTrigger, PadButton::RightShoulder),
    (Button::LeftTrigger2, PadButton::LeftTrigger),
    (Button::RightTrigger2, PadButton::RightTrigger),
    (Button::Start, PadButton::Start),
    (Button::DPadUp, PadButton::Up),
    (Button::DPadDown, PadButton::Down),
    (Button::DPadLeft, PadButton::Left),
    (Button::DPadRight, PadButton::Right),
];

pub fn watch(mut relay: Relay) {
    let Ok(mut gilrs) = GilrsBuilder::new().with_force_feedback(false).build() else { return };
    loop {
        if let Some(event) = gilrs.next_event_blocking(None) {
            let pad = gilrs.connected_gamepad(event.id).map(standard).unwrap_or_default();
            relay.report(Pad { number: event.id.into(), ..pad });
        }
    }
}

fn standard(gamepad: Gamepad) -> Pad {
    let stick = |across, up| vec2(gamepad.value(across), -gamepad.value(up));
    let sticks = Pad {
        left_stick: stick(Axis::LeftStickX, Axis::LeftStickY),
        right_stick: stick(Axis::RightStickX, Axis::RightStickY),
        ..Pad::default()
    };
    BUTTONS.into_iter().filter(|&(theirs, _)| gamepad.is_pressed(theirs)).fold(sticks, |pad, (_, ours)| pad.with(ours))
}
