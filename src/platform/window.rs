//! A window whose loop sleeps until there is input or the game asks for a frame.

use super::collector::Collector;
use super::{Host, Input, WindowShape};
use macroquad::conf::{Conf, UpdateTrigger};
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::math::{UVec2, Vec2};
use macroquad::miniquad::{self, date, window};
use macroquad::texture::Texture2D;

/// Frames further apart than this slow the game down and do not skip it ahead.
const LONGEST_FRAME_SECONDS: f64 = 0.1;
const SECONDS_PER_DAY: f64 = 86_400.0;

/// `paint_icon` makes a square of RGBA with so many pixels to a side.
pub fn open_window(
    quads_per_batch: usize,
    shape: WindowShape,
    paint_icon: fn(usize) -> Vec<u8>,
    game: impl Future<Output = ()> + 'static,
) {
    let wake_on_input = UpdateTrigger {
        key_down: true,
        mouse_down: true,
        mouse_up: true,
        mouse_motion: true,
        mouse_wheel: true,
        touch: true,
        specific_key: None,
    };
    // Every field is named, because the defaults bring miniquad's logo into the download.
    let conf = Conf {
        miniquad_conf: miniquad::conf::Conf {
            window_title: "Three Roads".to_owned(),
            window_width: shape.size[0],
            window_height: shape.size[1],
            high_dpi: true,
            icon: if Host::HAS_WINDOW { icon(paint_icon) } else { None },
            platform: miniquad::conf::Platform { blocking_event_loop: true, ..Default::default() },
            fullscreen: shape.full_screen,
            sample_count: 1,
            window_resizable: true,
        },
        update_on: Some(wake_on_input),
        draw_call_vertex_capacity: quads_per_batch * 4 + 1,
        draw_call_index_capacity: quads_per_batch * 6 + 1,
        default_filter_mode: miniquad::FilterMode::Linear,
    };
    macroquad::Window::from_config(conf, game);
}

fn icon(paint: fn(usize) -> Vec<u8>) -> Option<miniquad::conf::Icon> {
    Some(miniquad::conf::Icon {
        small: paint(16).try_into().ok()?,
        medium: paint(32).try_into().ok()?,
        big: paint(64).try_into().ok()?,
    })
}

pub struct Window {
    pub host: Host,
    subscriber: usize,
    /// When the last frame began, if the game asked for this one.
    awake_since: Option<f64>,
}

impl Window {
    pub fn new() -> Window {
        macroquad::input::simulate_mouse_with_touch(false);
        Window { host: Host::new(), subscriber: register_input_subscriber(), awake_since: None }
    }

    /// Wall-clock microseconds, wrapped: a seed for a run that the player gave none.
    pub fn entropy() -> u32 {
        (date::now() * 1e6) as u64 as u32
    }

    /// Days since 1 January 1970, by the player's own calendar.
    pub fn today() -> u32 {
        ((date::now() + f64::from(Host::seconds_ahead_of_utc())) / SECONDS_PER_DAY) as u32
    }

    pub fn framebuffer(&self) -> Vec2 {
        Vec2::from(window::screen_size()).max(Vec2::ONE)
    }

    /// As `open_window` takes it: in points on macOS, and elsewhere in pixels.
    pub fn size(&self) -> [i32; 2] {
        let size = self.framebuffer() / if cfg!(target_os = "macos") { self.host.pixel_ratio() } else { 1.0 };
        size.round().as_ivec2().into()
    }

    pub fn set_full_screen(&self, on: bool) {
        window::set_fullscreen(on);
    }

    pub fn take_inputs(&mut self) -> Vec<Input> {
        let mut collector = Collector { inputs: Vec::new(), pixel_ratio: self.host.pixel_ratio() };
        repeat_all_miniquad_input(&mut collector, self.subscriber);
        collector.inputs.extend(self.host.take_inputs());
        collector.inputs
    }

    /// The time since the last frame: what the game should play, and what it is too slow to. Sleep does not count.
    pub fn take_seconds(&mut self) -> (f32, f32) {
        let now = date::now();
        let passed = self.awake_since.replace(now).map_or(0.0, |last| (now - last).max(0.0));
        let played = passed.min(LONGEST_FRAME_SECONDS);
        (played as f32, (passed - played) as f32)
    }

    pub async fn next_frame(&mut self, keep_awake: bool) {
        if keep_awake {
            window::schedule_update();
        } else {
            self.awake_since = None;
        }
        self.host.pace();
        macroquad::window::next_frame().await;
    }
}

/// A texture with no pixels uploaded. What it holds is undefined until they are.
pub fn blank_texture(size: UVec2) -> Texture2D {
    let shape = miniquad::TextureParams { width: size.x, height: size.y, ..Default::default() };
    // SAFETY: the game has one thread, and the borrow of macroquad's context ends with this statement.
    Texture2D::from_miniquad_texture(
        unsafe { macroquad::window::get_internal_gl() }.quad_context.new_render_texture(shape),
    )
}
