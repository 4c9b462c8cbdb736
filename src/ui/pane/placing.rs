//! Where a pane lies on the screen, and how what it draws gets there.

use crate::art::{Placed, Rect, Shape, Vec2};
use std::f32::consts::PI;

#[derive(Clone, Copy, Default)]
pub struct Place {
    pub area: Rect,
    pub turned: bool,
}

impl Place {
    fn point(self, inner: Vec2) -> Vec2 {
        if self.turned { self.area.at(1.0, 1.0) - inner } else { self.area.at(0.0, 0.0) + inner }
    }

    pub fn inner_point(self, outer: Vec2) -> Vec2 {
        if self.turned { self.area.at(1.0, 1.0) - outer } else { outer - self.area.at(0.0, 0.0) }
    }

    pub fn rect(self, inner: Rect) -> Rect {
        Rect::around(self.point(inner.center()), inner.w, inner.h)
    }

    pub fn shape(self, placed: &Placed, screen: Rect) -> Placed {
        let turn = if self.turned { PI } else { 0.0 };
        let mut shape = placed.shape.clone();
        match &mut shape {
            Shape::Slab(slab) => {
                slab.rect = self.rect(slab.rect);
                // A slab is the same upside down but for its colours, and with an angle it would lose its hard edges.
                if self.turned {
                    (slab.top, slab.bottom) = (slab.bottom, slab.top);
                }
            }
            Shape::Sprite { rect, look, .. } => (*rect, look.angle) = (self.rect(*rect), look.angle + turn),
            Shape::Text(run) => {
                run.origin += self.point(run.middle()) - run.middle();
                run.angle += turn;
            }
            Shape::Backdrop { rect, .. } => *rect = self.rect(*rect),
        }
        Placed { shape, clip: self.rect(placed.clip).intersect(screen) }
    }
}
