//! Linux's pads, through evdev. gilrs would need libudev's headers to build.

use super::relay::Relay;
use crate::platform::pad::{Pad, PadButton};
use evdev::{AbsoluteAxisCode as Axis, AttributeSetRef, Device, KeyCode};
use inotify::{Inotify, WatchMask};
use macroquad::math::vec2;
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::thread::{self, JoinHandle};
use std::{fs, io};

const DEVICES: &str = "/dev/input";
/// Sony's and Nintendo's drivers name the face buttons by place. Others go by an Xbox pad's letters, which swaps two.
const VENDORS_BY_PLACE: [u16; 2] = [0x054c, 0x057e];

const KEYS: [(KeyCode, PadButton); 11] = [
    (KeyCode::BTN_SOUTH, PadButton::A),
    (KeyCode::BTN_EAST, PadButton::B),
    (KeyCode::BTN_TL, PadButton::LeftShoulder),
    (KeyCode::BTN_TR, PadButton::RightShoulder),
    (KeyCode::BTN_TL2, PadButton::LeftTrigger),
    (KeyCode::BTN_TR2, PadButton::RightTrigger),
    (KeyCode::BTN_START, PadButton::Start),
    (KeyCode::BTN_DPAD_UP, PadButton::Up),
    (KeyCode::BTN_DPAD_DOWN, PadButton::Down),
    (KeyCode::BTN_DPAD_LEFT, PadButton::Left),
    (KeyCode::BTN_DPAD_RIGHT, PadButton::Right),
];

/// Gives each pad a thread, now and as it is plugged in.
pub fn watch(relay: Relay) {
    // A new device becomes readable a moment after it appears.
    let changes = WatchMask::CREATE | WatchMask::ATTRIB;
    let mut inotify = Inotify::init().ok().filter(|inotify| inotify.watches().add(DEVICES, changes).is_ok());
    let mut readers: BTreeMap<PathBuf, JoinHandle<()>> = BTreeMap::new();
    loop {
        readers.retain(|_, reader| !reader.is_finished());
        for path in fs::read_dir(DEVICES).into_iter().flatten().flatten().map(|entry| entry.path()) {
            if !readers.contains_key(&path)
                && let Some(number) = path.to_str().and_then(|path| path.rsplit_once("/event")?.1.parse().ok())
                && let Ok(device) = Device::open(&path)
                && device.supported_keys().is_some_and(|keys| keys.contains(KeyCode::BTN_SOUTH))
            {
                let relay = relay.clone();
                readers.insert(path, thread::spawn(move || follow(device, number, relay)));
            }
        }
        if inotify.as_mut().is_none_or(|inotify| inotify.read_events_blocking(&mut [0; 1024]).is_err()) {
            return;
        }
    }
}

/// Ends when the pad is unplugged.
fn follow(mut device: Device, number: usize, mut relay: Relay) {
    while let Ok(pad) = next_state(&mut device) {
        relay.report(Pad { number, ..pad });
    }
    relay.report(Pad { number, ..Pad::default() });
}

fn next_state(device: &mut Device) -> io::Result<Pad> {
    device.fetch_events()?.for_each(drop);
    let axes = device.get_absinfo()?.filter(|(_, info)| info.maximum() > info.minimum()).map(|(axis, info)| {
        let [value, least, most] = [info.value(), info.minimum(), info.maximum()].map(|value| value as f32);
        (axis, 2.0 * (value - least) / (most - least) - 1.0)
    });
    Ok(standard(device.input_id().vendor(), &device.get_key_state()?, &axes.collect::<Vec<_>>()))
}

/// Each of the `axes` runs from -1 to 1.
fn standard(vendor: u16, keys: &AttributeSetRef<KeyCode>, axes: &[(Axis, f32)]) -> Pad {
    let find = |wanted: Axis| axes.iter().find(|(axis, _)| *axis == wanted).map(|&(_, value)| value);
    let value = |axis| find(axis).unwrap_or(0.0);
    // Over Bluetooth, many pads have their right stick where others have their triggers.
    let [right_x, right_y, left_trigger, right_trigger] = match find(Axis::ABS_RX) {
        Some(_) => [Axis::ABS_RX, Axis::ABS_RY, Axis::ABS_Z, Axis::ABS_RZ],
        None => [Axis::ABS_Z, Axis::ABS_RZ, Axis::ABS_BRAKE, Axis::ABS_GAS],
    }
    .map(value);
    let [x, y] = if VENDORS_BY_PLACE.contains(&vendor) {
        [KeyCode::BTN_WEST, KeyCode::BTN_NORTH]
    } else {
        [KeyCode::BTN_NORTH, KeyCode::BTN_WEST]
    };
    let by_key = KEYS.into_iter().chain([(x, PadButton::X), (y, PadButton::Y)]);
    let by_axis = [
        (left_trigger > 0.0, PadButton::LeftTrigger),
        (right_trigger > 0.0, PadButton::RightTrigger),
        (value(Axis::ABS_HAT0Y) < -0.5, PadButton::Up),
        (value(Axis::ABS_HAT0Y) > 0.5, PadButton::Down),
        (value(Axis::ABS_HAT0X) < -0.5, PadButton::Left),
        (value(Axis::ABS_HAT0X) > 0.5, PadButton::Right),
    ];
    let left_stick = vec2(value(Axis::ABS_X), value(Axis::ABS_Y));
    let sticks = Pad { left_stick, right_stick: vec2(right_x, right_y), ..Pad::default() };
    let buttons = by_key.map(|(key, button)| (keys.contains(key), button)).chain(by_axis);
    buttons.filter(|&(is_down, _)| is_down).fold(sticks, |pad, (_, button)| pad.with(button))
}

#[cfg(test)]
mod tests {
    use super::*;
    use evdev::AttributeSet;

    #[test]
    fn pads_of_different_makes_come_out_in_the_standard_layout() {
        let wanted = Pad { right_stick: vec2(1.0, 0.0), ..Pad::default() };
        let wanted = wanted.with(PadButton::X).with(PadButton::Up).with(PadButton::RightTrigger);
        let wired = [(Axis::ABS_RX, 1.0), (Axis::ABS_Z, -1.0), (Axis::ABS_RZ, 1.0), (Axis::ABS_HAT0Y, -1.0)];
        let wireless = [(Axis::ABS_Z, 1.0), (Axis::ABS_BRAKE, -1.0), (Axis::ABS_GAS, 1.0), (Axis::ABS_HAT0Y, -1.0)];
        let [north, west] = [KeyCode::BTN_NORTH, KeyCode::BTN_WEST].map(|key| AttributeSet::from_iter([key]));
        assert_eq!(standard(0x045e, &north, &wired), wanted);
        assert_eq!(standard(0x045e, &north, &wireless), wanted);
        assert_eq!(standard(0x054c, &west, &wired), wanted);
    }
}
