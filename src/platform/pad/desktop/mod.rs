//! The desktop's pads. Threads wait on them, so that the loop can sleep.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(not(target_os = "linux"))]
mod portable;
mod relay;
#[cfg(windows)]
mod windows;
#[cfg(target_os = "linux")]
mod x11;

#[cfg(target_os = "linux")]
use {linux::watch, x11::focused_window};
#[cfg(target_os = "macos")]
use {macos::focused_window, portable::watch};
#[cfg(windows)]
use {portable::watch, windows::focused_window};

use super::Pad;
use relay::Relay;
use std::sync::mpsc::{self, Receiver};

/// Gives each change of each pad, in order.
pub fn listen() -> Receiver<Pad> {
    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || watch(Relay::new(sender, focused_window)));
    receiver
}
