//! One texture for every sprite and glyph on screen, filled on demand.

use super::deadline::Deadline;
use super::raster::Easel;
use super::shelves::{Full, Shelves, Slot};
use super::stamp::Picture;
use macroquad::math::{UVec2, uvec2};
use macroquad::texture::{Image, Texture2D};

/// A phone's screens overflow half of this, and packing afresh means painting everything again.
pub const SIZE: UVec2 = uvec2(2048, 4096);

pub struct Atlas {
    pub texture: Texture2D,
    pub shelves: Shelves,
    /// The picture that a frame ran out of time for.
    on_easel: Option<(Picture, Easel)>,
    /// This frame goes without a picture, for lack of time.
    pub is_behind: bool,
}

impl Atlas {
    pub fn new() -> Atlas {
        let texture = crate::platform::blank_texture(SIZE);
        Atlas { texture, shelves: Shelves::new(SIZE), on_easel: None, is_behind: false }
    }

    /// `None` is a picture with no ink, such as a space, or one that must wait for another frame.
    pub fn slot(&mut self, picture: Picture, deadline: Deadline) -> Result<Option<Slot>, Full> {
        if let Some(slot) = self.shelves.find(picture) {
            return Ok(slot);
        }
        if self.is_behind || deadline.has_passed() {
            self.is_behind = true;
            return Ok(None);
        }
        let begun = self.on_easel.take_if(|(begun, _)| *begun == picture).map(|(_, easel)| easel);
        let Some(mut easel) = begun.or_else(|| picture.set_up()) else {
            self.shelves.add_blank(picture);
            return Ok(None);
        };
        if !easel.paint_until(deadline) {
            self.on_easel = Some((picture, easel));
            self.is_behind = true;
            return Ok(None);
        }
        let raster = easel.raster;
        let slot = self.shelves.add(picture, raster.size, raster.offset)?;
        let [x, y, w, h] = [slot.texels.x, slot.texels.y, slot.texels.w, slot.texels.h].map(|value| value as i32);
        let image = Image { width: w as u16, height: h as u16, bytes: raster.pixels.into_flattened() };
        self.texture.update_part(&image, x, y, w, h);
        Ok(Some(slot))
    }
}
