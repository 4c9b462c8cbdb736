//! One texture for every sprite and glyph on screen, filled on demand.

use super::font::Weight;
use super::{Color, Rect, Sprite, Vec2, raster};
use macroquad::texture::{Image, Texture2D};
use std::collections::HashMap;

pub const SIDE: u16 = 2048;
const UNREAD_RIM: f32 = raster::MARGIN / 2.0;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Key {
    Sprite { sprite: Sprite, pixels: u16, tint: Option<Color> },
    Glyph { character: char, weight: Weight, pixels: u16, halo: bool },
}

#[derive(Clone, Copy)]
pub struct Slot {
    pub texels: Rect,
    pub offset: Vec2,
}

pub struct Full;

pub struct Atlas {
    pub texture: Texture2D,
    packer: etagere::BucketedAtlasAllocator,
    /// `None` is a picture with no ink, such as a space.
    slots: HashMap<Key, Option<Slot>>,
}

impl Atlas {
    pub fn new() -> Atlas {
        Atlas {
            texture: crate::platform::blank_texture(SIDE.into()),
            packer: etagere::BucketedAtlasAllocator::new(etagere::size2(SIDE.into(), SIDE.into())),
            slots: HashMap::new(),
        }
    }

    pub fn evict_all(&mut self) {
        self.packer.clear();
        self.slots.clear();
    }

    pub fn slot(&mut self, key: Key) -> Result<Option<Slot>, Full> {
        if let Some(&slot) = self.slots.get(&key) {
            return Ok(slot);
        }
        let picture = match key {
            Key::Sprite { sprite, pixels, tint } => Some(raster::sprite(sprite, pixels.into(), tint)),
            Key::Glyph { character, weight, pixels, halo } => raster::glyph(character, weight, pixels.into(), halo),
        };
        let slot = picture.map(|picture| self.upload(picture)).transpose()?;
        self.slots.insert(key, slot);
        Ok(slot)
    }

    fn upload(&mut self, picture: raster::Raster) -> Result<Slot, Full> {
        let (w, h) = (picture.size.x as i32, picture.size.y as i32);
        let corner = self.packer.allocate(etagere::size2(w, h)).ok_or(Full)?.rectangle.min;
        let image = Image { width: w as u16, height: h as u16, bytes: picture.pixels.into_flattened() };
        self.texture.update_part(&image, corner.x, corner.y, w, h);
        // At its very edge the filter would read whatever an evicted picture left beside it. The rim is clear anyway.
        let texels = Rect::new(corner.x as f32, corner.y as f32, w as f32, h as f32).inset(UNREAD_RIM);
        Ok(Slot { texels, offset: picture.offset + UNREAD_RIM })
    }
}
