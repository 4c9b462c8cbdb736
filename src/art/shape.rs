//! What a screen may draw. Everything is in layout units, with no GL in reach.

use super::font::{self, Weight};
use super::{Color, Pose, Rect, Sprite, Vec2};

pub struct Placed {
    pub shape: Shape,
    pub clip: Rect,
}

#[derive(Clone)]
pub enum Shape {
    Slab(Slab),
    Sprite {
        sprite: Sprite,
        rect: Rect,
        look: Look,
    },
    Text(TextRun),
    /// Scenery cropped to cover `rect`. `focus` is the share of the spare height cut from the top.
    Backdrop {
        sprite: Sprite,
        rect: Rect,
        focus: f32,
    },
}

/// A rounded rectangle, which also makes circles, rings, lines, glows and shadows.
#[derive(Clone, Copy)]
pub struct Slab {
    pub rect: Rect,
    pub radius: f32,
    pub top: Color,
    pub bottom: Color,
    /// The width of an outline inside the edge; zero fills the shape.
    pub stroke: f32,
    pub blur: f32,
    pub angle: f32,
    /// The corners are cut straight across, by `radius`.
    pub cut: bool,
}

impl Slab {
    pub fn new(rect: Rect, radius: f32, color: Color) -> Slab {
        Slab { rect, radius, top: color, bottom: color, stroke: 0.0, blur: 0.0, angle: 0.0, cut: false }
    }

    /// How far its edge fades to each side, in pixels. Square corners get hard edges, so that tiles meet without a seam.
    pub(super) fn softness(&self, scale: f32) -> f32 {
        let edge = if self.radius == 0.0 && self.angle == 0.0 { 0.001 } else { 0.7 };
        edge + self.blur * scale
    }

    /// The colour that it paints at a point, made opaque, and its opacity there. A cut corner counts as a round one.
    pub fn paint_at(&self, point: Vec2) -> Option<(Color, f32)> {
        let from_center = point - self.rect.center();
        let local = if self.angle == 0.0 { from_center } else { Vec2::from_angle(-self.angle).rotate(from_center) };
        let half = self.rect.size() / 2.0;
        if local.x.abs() > half.x || local.y.abs() > half.y {
            return None;
        }
        let radius = self.radius.min(half.min_element());
        let corner = local.abs() - half + radius;
        let depth = radius - corner.max(Vec2::ZERO).length() - corner.max_element().min(0.0);
        if depth < 0.0 || (self.stroke > 0.0 && depth > self.stroke) {
            return None;
        }
        let [red, green, blue, alpha] = self.top.mix(self.bottom, local.y / self.rect.h + 0.5).0;
        Some((Color([red, green, blue, 255]), f32::from(alpha) / 255.0))
    }
}

/// How one use of a sprite differs from its drawing.
#[derive(Clone, Copy)]
pub struct Look {
    /// Replaces the sheet's tint colour.
    pub tint: Option<Color>,
    /// Multiplies every pixel; its alpha fades the sprite.
    pub color: Color,
    /// Animate this and not the rectangle, which would rasterise the sprite again at each size.
    pub scale: Vec2,
    pub angle: f32,
    /// From 0 to 1: towards white.
    pub flash: f32,
    /// From 0 to 1: towards grey.
    pub grey: f32,
    pub pose: Pose,
}

impl Look {
    pub const PLAIN: Look = Look {
        tint: None,
        color: Color::WHITE,
        scale: Vec2::ONE,
        angle: 0.0,
        flash: 0.0,
        grey: 0.0,
        pose: Pose::Stand,
    };

    pub fn tinted(tint: Color) -> Look {
        Look { tint: Some(tint), ..Look::PLAIN }
    }

    pub fn posed(self, pose: Pose) -> Look {
        Look { pose, ..self }
    }

    pub fn faded(self, opacity: f32) -> Look {
        Look { color: self.color.alpha(opacity), ..self }
    }

    pub fn mirrored(self, mirror: bool) -> Look {
        Look { scale: self.scale * Vec2::new(if mirror { -1.0 } else { 1.0 }, 1.0), ..self }
    }

    pub fn scaled(self, factor: f32) -> Look {
        Look { scale: self.scale * factor, ..self }
    }
}

/// One line of text.
#[derive(Clone)]
pub struct TextRun {
    pub text: String,
    /// The left end of the baseline.
    pub origin: Vec2,
    pub size: f32,
    /// Magnifies the rasterised glyphs, for animation.
    pub zoom: f32,
    pub weight: Weight,
    pub color: Color,
    pub outlined: bool,
    /// Turns the line about its middle.
    pub angle: f32,
}

impl TextRun {
    /// What it turns about.
    pub fn middle(&self) -> Vec2 {
        let em = self.size * self.zoom;
        self.origin + Vec2::new(font::width(&self.text, self.weight, em) / 2.0, -0.36 * em)
    }

    /// The box that its letters fill.
    pub fn ink(&self) -> Rect {
        let em = self.size * self.zoom;
        Rect::new(self.origin.x, self.origin.y - 0.75 * em, font::width(&self.text, self.weight, em), 0.9 * em)
    }
}
