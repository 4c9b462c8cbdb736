//! Shapes and sprites.

use super::{Color, Look, Rect, Slab, Ui, Vec2, theme, vec2};
use crate::art::{Placed, Shape, Sprite};

/// Where a figure's feet are, as a share of its box's height.
const FEET: f32 = 118.0 / 128.0;
/// A slab that is more opaque than this decides the colour of the text on it.
const SOLID: f32 = 0.5;
/// The size at which a sprite is rasterised before it is stretched.
const STRETCHED_SIDE: f32 = 160.0;

impl Ui {
    pub(super) fn push(&mut self, shape: Shape) {
        self.frame.shapes.push(Placed { shape, clip: self.clip });
    }

    pub fn slab(&mut self, slab: Slab) {
        if !slab.rect.is_empty() {
            self.push(Shape::Slab(slab));
        }
    }

    pub fn fill(&mut self, rect: Rect, radius: f32, color: Color) {
        self.slab(Slab::new(rect, radius, color));
    }

    pub fn gradient(&mut self, rect: Rect, radius: f32, top: Color, bottom: Color) {
        self.slab(Slab { bottom, ..Slab::new(rect, radius, top) });
    }

    pub fn outline(&mut self, rect: Rect, radius: f32, stroke: f32, color: Color) {
        self.slab(Slab { stroke, ..Slab::new(rect, radius, color) });
    }

    pub fn glow(&mut self, rect: Rect, radius: f32, blur: f32, color: Color) {
        self.slab(Slab { blur, ..Slab::new(rect, radius, color) });
    }

    pub fn disc(&mut self, center: Vec2, radius: f32, color: Color) {
        self.fill(Rect::square(center, radius * 2.0), radius, color);
    }

    pub fn ring(&mut self, center: Vec2, radius: f32, stroke: f32, color: Color) {
        self.outline(Rect::square(center, radius * 2.0), radius, stroke, color);
    }

    /// A line with round ends.
    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, color: Color) {
        let rect = Rect::around(from.midpoint(to), from.distance(to) + width, width);
        self.slab(Slab { angle: (to - from).to_angle(), ..Slab::new(rect, width / 2.0, color) });
    }

    pub fn polyline(&mut self, points: &[Vec2], width: f32, color: Color) {
        for pair in points.windows(2) {
            self.line(pair[0], pair[1], width, color);
        }
    }

    /// Whether what has been drawn at `point` is as light as paper.
    pub(super) fn is_light_at(&self, point: Vec2) -> bool {
        // A list's clip is left out, so that a line keeps its colour while it scrolls out of view.
        let inside = point.clamp(self.clip.at(0.0, 0.0), self.clip.at(1.0, 1.0).max(self.clip.at(0.0, 0.0)));
        let solid = self.frame.shapes.iter().rev().find_map(|placed| match &placed.shape {
            Shape::Slab(slab) if placed.clip == self.clip => slab.paint_at(point).filter(|paint| paint.1 > SOLID),
            Shape::Slab(slab) if placed.clip.contains(inside) => slab.paint_at(inside).filter(|paint| paint.1 > SOLID),
            _ => None,
        });
        solid.is_some_and(|(color, _)| color.luminance() > theme::LIGHT_GROUND)
    }

    fn find_sprite(&mut self, name: &str) -> Option<Sprite> {
        let sprite = Sprite::named(name);
        if sprite.is_none() {
            self.frame.faults.push(format!("no sprite is named {name}"));
        }
        sprite
    }

    /// Draws a sprite in the largest square that fits `rect`.
    pub fn sprite(&mut self, name: &str, rect: Rect) {
        self.sprite_with(name, rect, Look::PLAIN);
    }

    pub fn sprite_with(&mut self, name: &str, rect: Rect, look: Look) {
        if let Some(sprite) = self.find_sprite(name)
            && !rect.inset(-rect.w * look.scale.abs().max_element().max(1.0) / 2.0).intersect(self.clip).is_empty()
        {
            let look = if self.calm { look.posed(look.pose.stilled()) } else { look };
            self.push(Shape::Sprite { sprite, rect, look });
        }
    }

    /// Stretches a soft sprite, such as rays, over all of `rect`.
    pub fn stretched(&mut self, name: &str, rect: Rect, look: Look) {
        let side = rect.size().min_element().clamp(1.0, STRETCHED_SIDE);
        self.sprite_with(
            name,
            Rect::square(rect.center(), side),
            Look { scale: look.scale * rect.size() / side, ..look },
        );
    }

    /// Stands a figure on `feet`, which stay put when `look` squashes or stretches it.
    pub fn figure(&mut self, name: &str, feet: Vec2, height: f32, look: Look) {
        let center = feet - vec2(0.0, height * (FEET - 0.5) * look.scale.y);
        self.sprite_with(name, Rect::square(center, height), look);
    }

    /// Covers `rect` with scenery. `focus` picks what a wide crop keeps: 0 the sky, 1 the ground.
    pub fn backdrop(&mut self, name: &str, rect: Rect, focus: f32) {
        if let Some(sprite) = self.find_sprite(name) {
            self.push(Shape::Backdrop { sprite, rect, focus });
        }
    }
}
