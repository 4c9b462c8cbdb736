//! One texture for every sprite and glyph on screen, filled on demand.

use super::shelves::{Full, Shelves, Slot};
use super::stamp::Picture;
use macroquad::texture::{Image, Texture2D};

pub const SIDE: u16 = 2048;

pub struct Atlas {
    pub texture: Texture2D,
    pub shelves: Shelves,
}

impl Atlas {
    pub fn new() -> Atlas {
        Atlas { texture: crate::platform::blank_texture(SIDE.into()), shelves: Shelves::new(SIDE) }
    }

    /// `None` is a picture with no ink, such as a space.
    pub fn slot(&mut self, picture: Picture) -> Result<Option<Slot>, Full> {
        if let Some(slot) = self.shelves.find(picture) {
            return Ok(slot);
        }
        let Some(raster) = picture.rasterise() else {
            self.shelves.add_blank(picture);
            return Ok(None);
        };
        let slot = self.shelves.add(picture, raster.size, raster.offset)?;
        let [x, y, w, h] = [slot.texels.x, slot.texels.y, slot.texels.w, slot.texels.h].map(|value| value as i32);
        let image = Image { width: w as u16, height: h as u16, bytes: raster.pixels.into_flattened() };
        self.texture.update_part(&image, x, y, w, h);
        Ok(Some(slot))
    }
}
