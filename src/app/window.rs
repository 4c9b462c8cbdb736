//! Runs the app in a window or a page.

use super::{App, Request};
use crate::art::Renderer;
use crate::platform::{self, Host, Window};
use crate::screens::Prompt;
use crate::text::tr;
use std::path::PathBuf;

const EXPORT_NAME: &str = "three-roads-save.json";

pub struct Launch {
    pub save_dir: Option<PathBuf>,
    /// URL parameters, or the flags that stand for them.
    pub parameters: Vec<(String, String)>,
}

pub fn open(launch: Launch) {
    platform::open_window(Renderer::QUADS_PER_BATCH, async move {
        let window = Window::new();
        let mut app = App::new(platform::open_storage(launch.save_dir), Window::entropy());
        app.follow_link(&launch.parameters);
        match Renderer::new() {
            Ok(renderer) => run(app, window, renderer).await,
            Err(cause) => Host::fail(&tr!("no_graphics", cause = cause)),
        }
    });
}

async fn run(mut app: App, mut window: Window, mut renderer: Renderer) {
    while !window.closing() {
        let (framebuffer, pixel_ratio) = (window.framebuffer(), window.host.pixel_ratio());
        app.library.today = Window::today();
        app.frame(framebuffer / pixel_ratio, window.take_seconds(), window.take_inputs());
        renderer.draw(&app.ui.frame().shapes, framebuffer, pixel_ratio * app.ui.viewport.zoom);
        window.host.show(app.ui.mirror());
        for request in std::mem::take(&mut app.requests) {
            serve(&mut app, &mut window.host, request);
        }
        window.next_frame(app.ui.frame().animating).await;
    }
    app.library.flush();
}

fn serve(app: &mut App, host: &mut Host, request: Request) {
    match request {
        Request::Share(code) => {
            let copied = host.share(&code);
            app.ui.toast(tr!(if copied { "share.copied" } else { "share.not_copied" }, code = code));
        }
        Request::PickFile => host.pick_file(),
        Request::Export(text) => match host.export(EXPORT_NAME, &text) {
            Ok(Some(place)) => app.ui.toast(tr!("save.exported", place = place)),
            Ok(None) => {}
            Err(cause) => app.screens.prompt(Prompt::Problem { title: tr!("save.export_failed"), cause }),
        },
    }
}
