//! Wakes the game's window on macOS.

use super::relay::Wake;
use objc2_app_kit::{NSApplication, NSEvent, NSEventModifierFlags, NSEventType, NSRunningApplication};

pub fn focused_window() -> Option<Wake> {
    NSRunningApplication::currentApplication().isActive().then(|| Box::new(wake) as Wake)
}

fn wake() {
    dispatch2::run_on_main(|main_thread| {
        macroquad::miniquad::window::schedule_update();
        let empty =
            NSEvent::otherEventWithType_location_modifierFlags_timestamp_windowNumber_context_subtype_data1_data2(
                NSEventType::ApplicationDefined,
                Default::default(),
                NSEventModifierFlags::empty(),
                0.0,
                0,
                None,
                0,
                0,
                0,
            );
        if let Some(event) = empty {
            NSApplication::sharedApplication(main_thread).postEvent_atStart(&event, false);
        }
    });
}
