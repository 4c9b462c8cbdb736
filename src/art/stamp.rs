//! Breaks sprites and text into the pictures that they are made of, for the renderer and the printer alike.

use super::figure::Cutting;
use super::font::{self, Weight};
use super::raster::{self, Easel};
use super::{Color, Look, Pose, Rect, SPRITE_UNITS, Shape, Sprite, TextRun, Vec2, rig, vec2};
use macroquad::math::{Affine2, Mat2};

/// Sprites are rasterised at sizes this far apart, so that zooming needs few pictures.
const SIZE_STEP: f32 = 1.19;
/// A larger sprite is magnified, since it would stall a frame and crowd the atlas.
const MOST_PIXELS: f32 = 800.0;
/// A fainter figure moves in one piece, since its parts would show through each other.
const LEAST_SOLID: u8 = 216;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Picture {
    Sprite { sprite: Sprite, pixels: u16, tint: Option<Color> },
    Cutting { cutting: Cutting, pixels: u16, tint: Option<Color> },
    Glyph { character: char, weight: Weight, pixels: u16, halo: bool },
}

impl Picture {
    /// `None` if it has no ink, as a space has none.
    pub fn set_up(self) -> Option<Easel> {
        match self {
            Picture::Sprite { sprite, pixels, tint } => Some(Easel::for_sprite(sprite, pixels.into(), tint)),
            Picture::Cutting { cutting, pixels, tint } => Easel::for_cutting(cutting, pixels.into(), tint),
            Picture::Glyph { character, weight, pixels, halo } => {
                raster::glyph(character, weight, pixels.into(), halo).map(Easel::finished)
            }
        }
    }
}

/// One use of a picture.
pub struct Stamp {
    pub picture: Picture,
    /// From the picture's pixels to the device's.
    pub placement: Affine2,
    pub color: Color,
    pub flash: f32,
    pub grey: f32,
}

pub struct Stamper {
    /// Device pixels to a layout unit.
    pub scale: f32,
    /// Below 1, pictures have less than the device's density.
    pub detail: f32,
}

impl Stamper {
    /// Adds a shape's stamps to `stamps`. A slab or a backdrop has none.
    pub fn stamp(&self, shape: &Shape, stamps: &mut Vec<Stamp>) {
        match shape {
            Shape::Sprite { sprite, rect, look } => self.sprite(*sprite, *rect, look, stamps),
            Shape::Text(run) => {
                if run.outlined {
                    self.glyphs(run, true, stamps);
                }
                self.glyphs(run, false, stamps);
            }
            Shape::Slab(_) | Shape::Backdrop { .. } => {}
        }
    }

    fn sprite(&self, sprite: Sprite, rect: Rect, look: &Look, stamps: &mut Vec<Stamp>) {
        let side = rect.size().min_element() * self.scale;
        let wanted = (side.min(MOST_PIXELS) * self.detail).max(1.0);
        let pixels = SIZE_STEP.powf(wanted.log(SIZE_STEP).ceil()).round();
        let center = rect.center() * self.scale;
        let placement = Affine2::from_scale_angle_translation(look.scale * side / pixels, look.angle, center)
            * Affine2::from_translation(Vec2::splat(-pixels / 2.0));
        let Look { tint, color, flash, grey, pose, .. } = *look;
        let mut stamp = |picture, placement| stamps.push(Stamp { picture, placement, color, flash, grey });
        if pose == Pose::Stand {
            return stamp(Picture::Sprite { sprite, pixels: pixels as u16, tint }, placement);
        }
        for (cutting, motion) in rig::posed(sprite, pose, color.0[3] >= LEAST_SOLID) {
            let motion = Affine2 { translation: motion.translation * pixels / SPRITE_UNITS, ..motion };
            stamp(Picture::Cutting { cutting, pixels: pixels as u16, tint }, placement * motion);
        }
    }

    fn glyphs(&self, run: &TextRun, halo: bool, stamps: &mut Vec<Stamp>) {
        let opacity = f32::from(run.color.0[3]) / 255.0;
        let color = if halo { Color::INK.alpha(opacity) } else { run.color };
        let pixels = (run.size * self.scale * self.detail).round().max(1.0) as u16;
        let em = run.size * run.zoom;
        let turn = Vec2::from_angle(run.angle);
        let lean = Mat2::from_cols(turn, turn.perp()) * (run.zoom / self.detail);
        let middle = run.middle();
        let turned = |point: Vec2| middle + turn.rotate(point - middle);
        let mut pen = run.origin;
        for character in run.text.chars() {
            if let Some(symbol) = font::symbol(character) {
                let rect = Rect::square(turned(pen + vec2(font::SYMBOL_EMS / 2.0, -0.36) * em), run.size);
                let color = if character == '→' { run.color } else { Color::WHITE.alpha(opacity) };
                if !halo {
                    self.sprite(
                        symbol,
                        rect,
                        &Look { color, angle: run.angle, ..Look::PLAIN }.scaled(run.zoom),
                        stamps,
                    );
                }
            } else {
                let origin = turned(pen) * self.scale;
                let origin = if run.angle == 0.0 { origin.round() } else { origin };
                let picture = Picture::Glyph { character, weight: run.weight, pixels, halo };
                let placement = Affine2::from_mat2_translation(lean, origin);
                stamps.push(Stamp { picture, placement, color, flash: 0.0, grey: 0.0 });
            }
            pen.x += font::advance(character, run.weight) * em;
        }
    }
}
