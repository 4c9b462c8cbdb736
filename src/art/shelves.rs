//! Which picture lies where in the atlas. When room runs out, those that have gone longest unused make way.

use super::stamp::Picture;
use super::{Rect, Vec2};
use etagere::{AllocId, AtlasAllocator, size2};
use macroquad::math::UVec2;
use std::collections::HashMap;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slot {
    pub texels: Rect,
    /// Where its top left pixel lies, from the design box's corner or the glyph's origin.
    pub offset: Vec2,
}

/// The pictures of this one frame leave no room for another.
#[derive(Debug, PartialEq)]
pub struct Full;

struct Kept {
    /// `None` for a picture with no ink.
    place: Option<(AllocId, Slot)>,
    last_frame: u64,
}

pub struct Shelves {
    packer: AtlasAllocator,
    kept: HashMap<Picture, Kept>,
    frame: u64,
    /// The texels of the pictures that this frame has used.
    area_in_use: f32,
}

impl Shelves {
    pub fn new(size: UVec2) -> Shelves {
        let packer = AtlasAllocator::new(size2(size.x as i32, size.y as i32));
        Shelves { packer, kept: HashMap::new(), frame: 0, area_in_use: 0.0 }
    }

    pub fn begin_frame(&mut self) {
        self.frame += 1;
        self.area_in_use = 0.0;
    }

    /// The share of the atlas that this frame has used.
    pub fn share_in_use(&self) -> f32 {
        self.area_in_use / self.packer.size().area() as f32
    }

    /// Lets a frame that found only scraps of room pack its pictures afresh.
    pub fn clear(&mut self) {
        self.packer.clear();
        self.kept.clear();
    }

    /// Marks a picture as used, if it is here. The inner `None` is a picture with no ink.
    pub fn find(&mut self, picture: Picture) -> Option<Option<Slot>> {
        let kept = self.kept.get_mut(&picture)?;
        let slot = kept.place.map(|(_, slot)| slot);
        if kept.last_frame != self.frame {
            kept.last_frame = self.frame;
            self.area_in_use += slot.map_or(0.0, |slot| slot.texels.size().element_product());
        }
        Some(slot)
    }

    pub fn add_blank(&mut self, picture: Picture) {
        self.kept.insert(picture, Kept { place: None, last_frame: self.frame });
    }

    pub fn add(&mut self, picture: Picture, size: Vec2, offset: Vec2) -> Result<Slot, Full> {
        let room = loop {
            match self.packer.allocate(size2(size.x as i32, size.y as i32)) {
                Some(room) => break room,
                None => self.evict_stalest()?,
            }
        };
        let corner = room.rectangle.min;
        let slot = Slot { texels: Rect::new(corner.x as f32, corner.y as f32, size.x, size.y), offset };
        self.kept.insert(picture, Kept { place: Some((room.id, slot)), last_frame: self.frame });
        self.area_in_use += size.element_product();
        Ok(slot)
    }

    /// Evicts all that were last used in the earliest frame, unless that is this one.
    fn evict_stalest(&mut self) -> Result<(), Full> {
        let earliest = self.kept.values().map(|kept| kept.last_frame).min().unwrap_or(self.frame);
        if earliest == self.frame {
            return Err(Full);
        }
        for (_, stale) in self.kept.extract_if(|_, kept| kept.last_frame == earliest) {
            if let Some((id, _)) = stale.place {
                self.packer.deallocate(id);
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::art::font::Weight;

    const QUARTER: Vec2 = Vec2::splat(128.0);

    fn letter(character: char) -> Picture {
        Picture::Glyph { character, weight: Weight::Bold, pixels: 128, halo: false }
    }

    fn filled_over_four_frames() -> Shelves {
        let mut shelves = Shelves::new(UVec2::splat(256));
        for character in "abcd".chars() {
            shelves.begin_frame();
            shelves.add(letter(character), QUARTER, Vec2::ZERO).unwrap();
        }
        shelves
    }

    #[test]
    fn the_picture_that_has_gone_longest_unused_makes_way() {
        let mut shelves = filled_over_four_frames();
        let first = shelves.find(letter('a'));
        shelves.begin_frame();
        shelves.add(letter('e'), QUARTER, Vec2::ZERO).unwrap();
        let kept: String = "abcde".chars().filter(|&character| shelves.find(letter(character)).is_some()).collect();
        assert_eq!(kept, "acde");
        assert_eq!(shelves.find(letter('a')), first);
    }

    #[test]
    fn a_picture_of_the_frame_that_is_being_drawn_never_makes_way() {
        let mut shelves = filled_over_four_frames();
        shelves.begin_frame();
        assert!("abcd".chars().all(|character| shelves.find(letter(character)).is_some()));
        assert_eq!(shelves.add(letter('e'), QUARTER, Vec2::ZERO), Err(Full));
        assert_eq!(shelves.share_in_use(), 1.0);
    }
}
