//! Turning what has been drawn upright, such as a card of a fan.

use super::{Rect, Ui, Vec2};
use crate::art::Shape;

/// What is scaled below this is left out.
const SPECK: f32 = 0.1;

impl Ui {
    /// Turns and scales, as one piece, all that has been drawn from the shape numbered `first` on.
    pub(super) fn turn_from(&mut self, first: usize, pivot: Vec2, angle: f32, scale: f32) {
        let moved = |point: Vec2| pivot + Vec2::from_angle(angle).rotate(point - pivot) * scale;
        let resized = |rect: Rect| Rect::around(moved(rect.center()), rect.w * scale, rect.h * scale);
        if scale < SPECK {
            return self.frame.shapes.truncate(first);
        }
        for placed in &mut self.frame.shapes[first..] {
            if placed.clip != self.clip {
                placed.clip = resized(placed.clip).intersect(self.clip);
            }
            match &mut placed.shape {
                Shape::Slab(slab) => (slab.rect, slab.angle) = (resized(slab.rect), slab.angle + angle),
                Shape::Sprite { rect, look, .. } => {
                    *rect = Rect::around(moved(rect.center()), rect.w, rect.h);
                    (look.scale, look.angle) = (look.scale * scale, look.angle + angle);
                }
                Shape::Text(run) => {
                    let middle = run.ink().center();
                    run.origin = moved(middle) + (run.origin - middle) * scale;
                    (run.zoom, run.angle) = (run.zoom * scale, run.angle + angle);
                }
                Shape::Backdrop { .. } => {}
            }
        }
    }
}
