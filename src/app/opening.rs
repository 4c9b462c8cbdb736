//! Tells the frames in which a screen or a dialog is opening, and may still lack pictures.

use crate::ui::Frame;

/// After this long, whatever is left is painted at once.
const LONGEST_SECONDS: f32 = 3.0;

#[derive(Default)]
pub struct Opening {
    /// The screen and the dialog of the last frame.
    shown: Option<(&'static str, Option<&'static str>)>,
    seconds_left: f32,
}

impl Opening {
    /// `was_behind` says whether the last frame lacked pictures. A visit's first frame has no fade to hide that behind.
    pub fn goes_on(&mut self, frame: &Frame, seconds: f32, was_behind: bool) -> bool {
        let now = (frame.screen, frame.dialog);
        self.seconds_left = match self.shown.replace(now) {
            Some(before) if before != now => LONGEST_SECONDS,
            _ if was_behind => self.seconds_left - seconds,
            _ => 0.0,
        };
        self.seconds_left > 0.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pictures_wait_only_from_a_change_of_screen_until_they_have_caught_up_or_taken_too_long() {
        let mut opening = Opening::default();
        let mut step = |screen, was_behind| {
            let mut frame = Frame::default();
            frame.screen = screen;
            opening.goes_on(&frame, 0.6 * LONGEST_SECONDS, was_behind)
        };
        assert_eq!([step("title", false), step("map", false), step("map", true)], [false, true, true]);
        assert_eq!([step("map", false), step("duel", false)], [false, true]);
        assert_eq!([step("duel", true), step("duel", true)], [true, false]);
    }
}
