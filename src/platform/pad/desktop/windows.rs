//! Finds and wakes the game's window on Windows.

use super::relay::Wake;

const WM_NULL: u32 = 0;

#[link(name = "user32")]
unsafe extern "system" {
    safe fn GetForegroundWindow() -> isize;
    safe fn GetWindowThreadProcessId(window: isize, process: &mut u32) -> u32;
    fn PostMessageW(window: isize, message: u32, first: usize, second: isize) -> i32;
}

pub fn focused_window() -> Option<Wake> {
    let (window, mut process) = (GetForegroundWindow(), 0);
    GetWindowThreadProcessId(window, &mut process);
    if process != std::process::id() {
        return None;
    }
    Some(Box::new(move || {
        macroquad::miniquad::window::schedule_update();
        // SAFETY: this message carries nothing, and any thread may post it.
        unsafe { PostMessageW(window, WM_NULL, 0, 0) };
    }))
}
