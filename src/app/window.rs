//! Runs the app in a window or a page.

use super::opening::Opening;
use super::{App, Request, picture};
use crate::art::{self, Deadline, Renderer};
use crate::platform::{self, Addresses, Host, Input, Speaker, Storage, Window, WindowShape};
use crate::rules::content;
use crate::screens::{Handover, Prompt};
use crate::sound::Mix;
use crate::text::{self, Language, tr};
use std::path::PathBuf;

/// While a screen opens, its pictures are painted until a frame has taken this long.
const FRAME_SECONDS: f64 = 0.03;

pub struct Launch {
    pub save_dir: Option<PathBuf>,
    /// URL parameters, or the flags that stand for them.
    pub parameters: Vec<(String, String)>,
    pub addresses: Addresses,
}

pub fn open(launch: Launch) {
    let storage = platform::open_storage(launch.save_dir.clone());
    let shape = WindowShape::recall(&*storage);
    platform::open_window(Renderer::QUADS_PER_BATCH, shape, art::app_icon, async move {
        let window = Window::new();
        take_packs();
        let mut app = App::new(platform::open_storage(launch.save_dir), Window::entropy(), Window::today());
        app.take(Input::System(window.host.system()));
        app.addresses = launch.addresses;
        app.follow_link(&launch.parameters);
        match Renderer::new() {
            Ok(renderer) => run(app, window, renderer, WindowKeeper { shape, storage, last_size: None }).await,
            Err(cause) => Host::fail(&tr!("no_graphics", cause = cause)),
        }
    });
}

/// Takes in whatever the page has fetched since it was last asked.
fn take_packs() {
    while let Some((name, pack)) = Host::next_pack() {
        match name.parse::<Language>() {
            Ok(language) => language.take_pack(String::from_utf8_lossy(&pack).into_owned()),
            Err(_) => {
                let taken = art::take_pack(&pack);
                // The page has checked it, and the game can do without.
                debug_assert_eq!(taken, Ok(()));
            }
        }
    }
}

/// Keeps the window's shape, and saves it as it changes.
struct WindowKeeper {
    shape: WindowShape,
    storage: Box<dyn Storage>,
    last_size: Option<[i32; 2]>,
}

/// The window may close while the loop sleeps. That drops the loop, and this with it.
struct SavedOnClose(App);

impl Drop for SavedOnClose {
    fn drop(&mut self) {
        self.0.take(Input::Hidden);
    }
}

impl WindowKeeper {
    fn follow(&mut self, window: &Window) {
        // A window may open at another size than was asked for, and saving that would change it on every start.
        let resized = self.last_size.replace(window.size()).is_some_and(|last| last != window.size());
        if Host::HAS_WINDOW && resized && !self.shape.full_screen {
            self.shape.size = window.size();
            self.shape.remember(&mut *self.storage);
        }
    }

    fn toggle_full_screen(&mut self, window: &Window) {
        self.shape.full_screen ^= true;
        window.set_full_screen(self.shape.full_screen);
        self.shape.remember(&mut *self.storage);
    }
}

async fn run(app: App, mut window: Window, mut renderer: Renderer, mut keeper: WindowKeeper) {
    let mut speaker = Speaker::open();
    let SavedOnClose(app) = &mut SavedOnClose(app);
    let (mut opening, mut unread) = (Opening::default(), content::unread());
    loop {
        let due = Deadline::after(FRAME_SECONDS);
        take_packs();
        let (framebuffer, pixel_ratio) = (window.framebuffer(), window.host.pixel_ratio());
        let (seconds, skipped_seconds) = window.take_seconds();
        app.ui.idle_for(skipped_seconds);
        let mut inputs = window.take_inputs();
        let is_quiet = inputs.is_empty() && !renderer.is_unfinished() && !app.ui.frame().screen.is_empty();
        app.turn_calendar(Window::today(), &mut inputs);
        app.guarded(|app| {
            app.frame(framebuffer / pixel_ratio, seconds, inputs);
            let is_opening = opening.goes_on(app.ui.frame(), seconds, renderer.is_behind());
            renderer.draw(&app.ui.frame().shapes, framebuffer, pixel_ratio * app.ui.viewport.zoom, due, is_opening);
        });
        app.ui.is_painting = renderer.is_behind();
        // One table in each quiet frame, so that no screen has to wait for them all.
        if is_quiet && let Some(table) = unread.pop() {
            table.read();
        }
        window.host.show(app.ui.mirror());
        keeper.follow(&window);
        sound(app, &mut speaker);
        for request in std::mem::take(&mut app.requests) {
            serve(app, &mut window, &mut keeper, request);
            // Whatever came of it shows only in the next frame.
            app.ui.keep_animating();
        }
        window.next_frame(app.ui.frame().animating || renderer.is_unfinished()).await;
    }
}

fn sound(app: &mut App, speaker: &mut Speaker) {
    let settings = app.saves.profile().settings;
    let mix = Mix::new(app.ui.frame().tune, settings.music_percent, settings.effects_percent);
    speaker.play(mix, &app.ui.take_cues(), settings.vibration);
}

fn serve(app: &mut App, window: &mut Window, keeper: &mut WindowKeeper, request: Request) {
    let host = &mut window.host;
    match request {
        Request::FullScreen => keeper.toggle_full_screen(window),
        Request::Share { lines, code } => host.share(&lines, &code),
        Request::Invite { lines, link } => host.invite(&lines, &link),
        Request::Dial(dial) => host.dial(dial),
        Request::PickFile => host.pick_file(),
        Request::Export(name, text) => tell_where(app, host.export(name, text.as_bytes())),
        Request::Picture(print, handover) => {
            let place = host.export_picture(picture::NAME, print.width, &print.pixels, handover == Handover::Share);
            tell_where(app, place);
        }
    }
}

/// There is no place to name if the player cancelled, or if another app has the file.
fn tell_where(app: &mut App, place: Result<Option<String>, String>) {
    match place {
        Ok(Some(place)) => {
            app.ui.toast(tr!(if Host::HAS_WINDOW { "save.exported" } else { "save.downloading" }, place = place))
        }
        Ok(None) => {}
        Err(cause) => {
            app.screens.prompt(Prompt::Problem { title: tr!("save.export_failed"), cause: text::cause(&cause) })
        }
    }
}
