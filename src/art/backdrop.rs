//! Scenery's textures. Painting one sharply would stall a frame, so a rough one stands in for a moment.

use super::raster::Easel;
use super::{Sprite, Vec2};
use macroquad::miniquad::date;
use macroquad::texture::Texture2D;

/// Scenery is soft, and needs less than a phone's full density.
const SHARP_PIXELS: f32 = 1.4e6;
const ROUGH_PIXELS: f32 = 6e4;
/// More than any screen shows at once.
const KEPT: usize = 4;
/// A frame paints for as long as the rest of a frame takes, within these limits.
const PAINTING_SECONDS: std::ops::Range<f64> = 0.008..0.1;

#[derive(Clone, Copy, PartialEq)]
struct Key {
    sprite: Sprite,
    focus: f32,
    /// Of the sharp picture.
    size: Vec2,
}

struct Backdrop {
    key: Key,
    texture: Texture2D,
    sharp: bool,
    /// The frame that last showed it.
    frame: u64,
}

#[derive(Default)]
pub struct Backdrops {
    /// In the order that they were last shown.
    kept: Vec<Backdrop>,
    /// Every sharp picture is painted on this one easel, so that memory does not fill with holes of their size.
    easel: Easel,
    on_easel: Option<Key>,
    /// When a rough picture was last shown.
    rough_at: f64,
    /// This frame shows one, so another frame is needed.
    pub unfinished: bool,
    frame: u64,
}

fn at_most(pixels: f32, size: Vec2) -> Vec2 {
    (size * (pixels / (size.x * size.y)).sqrt().min(1.0)).floor().max(Vec2::ONE)
}

fn upload(Easel { raster, .. }: &Easel) -> Texture2D {
    Texture2D::from_rgba8(raster.size.x as u16, raster.size.y as u16, raster.pixels.as_flattened())
}

impl Backdrops {
    pub fn begin_frame(&mut self) {
        self.frame += 1;
        self.unfinished = false;
    }

    pub fn texture(&mut self, sprite: Sprite, size: Vec2, focus: f32) -> Texture2D {
        let key = Key { sprite, focus, size: at_most(SHARP_PIXELS, size.round()) };
        // While a window is being resized, each size is shown only once, and is not worth keeping.
        // One that this frame shows at another size is kept, though.
        let is_outgrown = |kept: &Backdrop| kept.frame != self.frame && kept.key == Key { size: kept.key.size, ..key };
        let exact = self.kept.iter().position(|kept| kept.key == key);
        let known = exact.or_else(|| self.kept.iter().position(is_outgrown));
        let backdrop = match known.map(|index| self.kept.remove(index)).filter(|kept| kept.key == key) {
            Some(kept) if kept.sharp || self.unfinished => kept,
            Some(kept) => self.sharpen(key).unwrap_or(kept),
            None => Backdrop::rough(key),
        };
        if !backdrop.sharp {
            (self.unfinished, self.rough_at) = (true, date::now());
        }
        let texture = backdrop.texture.clone();
        self.kept.drain(..(self.kept.len() + 1).saturating_sub(KEPT));
        self.kept.push(Backdrop { frame: self.frame, ..backdrop });
        texture
    }

    /// Goes on with the sharp picture, and returns it once it is finished.
    fn sharpen(&mut self, key: Key) -> Option<Backdrop> {
        let began = date::now();
        if self.on_easel.replace(key) != Some(key) {
            self.easel.set_up(key.sprite, key.size, key.focus, SHARP_PIXELS as usize);
        }
        let seconds = (began - self.rough_at).clamp(PAINTING_SECONDS.start, PAINTING_SECONDS.end);
        let finished = self.easel.paint_while(&|| date::now() - began < seconds);
        finished.then(|| Backdrop { key, texture: upload(&self.easel), sharp: true, frame: self.frame })
    }
}

impl Backdrop {
    fn rough(key: Key) -> Backdrop {
        let (mut easel, size) = (Easel::default(), at_most(ROUGH_PIXELS, key.size));
        easel.set_up(key.sprite, size, key.focus, 0);
        easel.paint_while(&|| true);
        Backdrop { key, texture: upload(&easel), sharp: size == key.size, frame: 0 }
    }
}
