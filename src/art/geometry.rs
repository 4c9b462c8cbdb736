//! Rectangles that lay screens out by having pieces cut off them.

pub use macroquad::math::{Vec2, vec2};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub w: f32,
    pub h: f32,
}

impl Rect {
    pub const fn new(x: f32, y: f32, w: f32, h: f32) -> Rect {
        Rect { x, y, w, h }
    }

    pub fn around(center: Vec2, w: f32, h: f32) -> Rect {
        Rect::new(center.x - w / 2.0, center.y - h / 2.0, w, h)
    }

    pub fn square(center: Vec2, side: f32) -> Rect {
        Rect::around(center, side, side)
    }

    pub fn right(self) -> f32 {
        self.x + self.w
    }

    pub fn bottom(self) -> f32 {
        self.y + self.h
    }

    pub fn size(self) -> Vec2 {
        vec2(self.w, self.h)
    }

    pub fn center(self) -> Vec2 {
        self.at(0.5, 0.5)
    }

    /// The point at these shares of the width and the height.
    pub fn at(self, across: f32, down: f32) -> Vec2 {
        vec2(self.x + self.w * across, self.y + self.h * down)
    }

    pub fn contains(self, point: Vec2) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    pub fn intersect(self, other: Rect) -> Rect {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let (right, bottom) = (self.right().min(other.right()), self.bottom().min(other.bottom()));
        Rect::new(x, y, (right - x).max(0.0), (bottom - y).max(0.0))
    }

    pub fn is_empty(self) -> bool {
        self.w <= 0.0 || self.h <= 0.0
    }

    /// Smaller by `margin` on every side; a negative margin grows it.
    pub fn inset(self, margin: f32) -> Rect {
        self.pad(margin, margin)
    }

    pub fn pad(self, sides: f32, ends: f32) -> Rect {
        Rect::new(self.x + sides, self.y + ends, self.w - 2.0 * sides, self.h - 2.0 * ends)
    }

    pub fn shift(self, by: Vec2) -> Rect {
        Rect { x: self.x + by.x, y: self.y + by.y, ..self }
    }

    /// In units that are `factor` times as small.
    pub fn scaled(self, factor: f32) -> Rect {
        Rect::new(self.x * factor, self.y * factor, self.w * factor, self.h * factor)
    }

    /// A rectangle of at most this size, in the middle of this one.
    pub fn centered(self, w: f32, h: f32) -> Rect {
        Rect::around(self.center(), w.min(self.w), h.min(self.h))
    }

    pub fn cut_top(&mut self, h: f32) -> Rect {
        let piece = Rect { h, ..*self };
        self.y += h;
        self.h -= h;
        piece
    }

    pub fn cut_bottom(&mut self, h: f32) -> Rect {
        self.h -= h;
        Rect { y: self.bottom(), h, ..*self }
    }

    pub fn cut_left(&mut self, w: f32) -> Rect {
        let piece = Rect { w, ..*self };
        self.x += w;
        self.w -= w;
        piece
    }

    pub fn cut_right(&mut self, w: f32) -> Rect {
        self.w -= w;
        Rect { x: self.right(), w, ..*self }
    }

    /// Side-by-side pieces with widths in proportion to `weights`.
    pub fn split<const N: usize>(mut self, weights: [f32; N], gap: f32) -> [Rect; N] {
        let unit = (self.w - gap * (N as f32 - 1.0)) / weights.iter().sum::<f32>();
        weights.map(|weight| {
            let piece = self.cut_left(unit * weight);
            self.cut_left(gap);
            piece
        })
    }

    pub fn columns(self, count: usize, gap: f32) -> impl Iterator<Item = Rect> {
        let w = (self.w - gap * (count as f32 - 1.0)) / count as f32;
        (0..count).map(move |index| Rect { x: self.x + (w + gap) * index as f32, w, ..self })
    }

    pub fn rows(self, count: usize, gap: f32) -> impl Iterator<Item = Rect> {
        let h = (self.h - gap * (count as f32 - 1.0)) / count as f32;
        (0..count).map(move |index| Rect { y: self.y + (h + gap) * index as f32, h, ..self })
    }
}
