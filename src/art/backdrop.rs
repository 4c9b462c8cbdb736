//! Scenery's textures. Painting one sharply would stall a frame, so a rough one stands in for a moment.

use super::deadline::Deadline;
use super::raster::Easel;
use super::{Sprite, Vec2};
use macroquad::texture::Texture2D;

/// Scenery is soft, and needs less than a phone's full density.
const SHARP_PIXELS: f32 = 1.4e6;
const ROUGH_PIXELS: f32 = 6e4;
/// More than any screen shows at once.
const KEPT: usize = 4;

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
    /// Every picture is painted on this one easel, so that memory does not fill with holes of their size.
    easel: Easel,
    /// With the size that it is being painted at.
    on_easel: Option<(Key, Vec2)>,
    /// This frame shows a rough picture, so another frame is needed.
    pub is_rough: bool,
    /// This frame goes without one, for lack of time.
    pub is_behind: bool,
    /// This frame has painted a rough picture. While a window is being resized, every frame does.
    has_painted: bool,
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
        self.is_rough = false;
        self.is_behind = false;
        self.has_painted = false;
    }

    /// The rough picture, if it is ready by the deadline, or the sharp one.
    pub fn texture(&mut self, sprite: Sprite, size: Vec2, focus: f32, deadline: Deadline) -> Option<Texture2D> {
        let key = Key { sprite, focus, size: at_most(SHARP_PIXELS, size.round()) };
        // While a window is being resized, each size is shown only once, and is not worth keeping.
        // One that this frame shows at another size is kept, though.
        let is_outgrown = |kept: &Backdrop| kept.frame != self.frame && kept.key == Key { size: kept.key.size, ..key };
        let exact = self.kept.iter().position(|kept| kept.key == key);
        let known = exact.or_else(|| self.kept.iter().position(is_outgrown));
        let backdrop = match known.map(|index| self.kept.remove(index)) {
            Some(kept) if kept.key == key => Some(kept),
            _ if self.is_behind => None,
            _ => self.paint(key, at_most(ROUGH_PIXELS, key.size), deadline),
        };
        self.is_behind |= backdrop.is_none();
        let backdrop = Backdrop { frame: self.frame, ..backdrop? };
        self.is_rough |= !backdrop.sharp;
        let texture = backdrop.texture.clone();
        self.kept.drain(..(self.kept.len() + 1).saturating_sub(KEPT));
        self.kept.push(backdrop);
        Some(texture)
    }

    /// Goes on with the sharp version of a picture that this frame shows rough. The next frame may show it.
    pub fn sharpen(&mut self, deadline: Deadline) {
        if self.has_painted {
            return;
        }
        let Some(index) = self.kept.iter().position(|kept| !kept.sharp && kept.frame == self.frame) else { return };
        let key = self.kept[index].key;
        if let Some(sharp) = self.paint(key, key.size, deadline) {
            self.kept[index] = sharp;
        }
    }

    fn paint(&mut self, key: Key, size: Vec2, deadline: Deadline) -> Option<Backdrop> {
        if self.on_easel.replace((key, size)) != Some((key, size)) {
            self.easel.set_up(key.sprite, size, key.focus, SHARP_PIXELS as usize);
        }
        self.has_painted = true;
        let finished = self.easel.paint_until(deadline);
        finished.then(|| Backdrop { key, texture: upload(&self.easel), sharp: size == key.size, frame: self.frame })
    }
}
