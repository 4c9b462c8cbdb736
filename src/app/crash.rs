//! Goes on after a panic, on the desktop. In a browser the page does that, in `web/page/failure.js`.

use super::{App, Request};
use crate::platform::Host;
use crate::rules::code;
use crate::screens::Screens;
use crate::ui::Ui;
use std::env::consts::{ARCH, OS};

impl App {
    /// Does a frame's `work`. If that panics, the game goes back to its last save and shows a report.
    pub(super) fn guarded(&mut self, work: impl FnOnce(&mut App)) {
        let Err(panic) = Host::attempt(|| work(self)) else { return };
        if self.screens.has_stopped() {
            return Host::fail(&panic);
        }
        let (screen, dialog) = (self.ui.frame().screen, self.ui.frame().dialog.unwrap_or_default());
        let run = self.saves.playing().map(|game| code::encode(game.setup())).unwrap_or_default();
        let version = env!("CARGO_PKG_VERSION");
        self.screens = Screens::stopped(format!("{panic}\nthree-roads {version} {OS} {ARCH}\n{screen} {dialog} {run}"));
        self.ui = Ui::new(self.ui.viewport);
        // A command may be half applied. But while nothing can be saved, that is the only game there is.
        if !self.saves.is_failing() {
            self.saves.reclaim();
        }
        self.ui.keep_animating();
    }

    /// With the recording of the run on screen, unless making that is what panics.
    pub(super) fn copy_report(&mut self, report: String) {
        let mut recording = None;
        Host::attempt(|| recording = self.saves.recording()).ok();
        self.requests.push(Request::Share { lines: report, code: recording.unwrap_or_default() });
    }
}
