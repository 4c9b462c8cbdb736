use crate::art::{Rect, Vec2, vec2};

/// The least room that a layout may count on, upright and on its side.
const SMALLEST: [Vec2; 2] = [vec2(360.0, 640.0), vec2(780.0, 390.0)];
/// Windows larger than this magnify the layout and do not spread it out.
const ROOMIEST: [Vec2; 2] = [vec2(400.0, 780.0), vec2(1000.0, 600.0)];

/// The least room for two who face each other, and for two side by side.
const FACING: Vec2 = vec2(585.0, 768.0);
const SIDE_BY_SIDE: Vec2 = vec2(780.0, 560.0);

/// The window, in the layout units that screens work in. On a phone a unit is a CSS pixel.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub rect: Rect,
    /// CSS pixels to a layout unit.
    pub zoom: f32,
    pub portrait: bool,
}

impl Viewport {
    pub fn new(css_size: Vec2) -> Viewport {
        let portrait = css_size.x < css_size.y * 1.1;
        let fit = |sizes: [Vec2; 2]| (css_size / sizes[usize::from(!portrait)]).min_element();
        let zoom = fit(SMALLEST).min(1.0) * fit(ROOMIEST).max(1.0);
        Viewport { rect: Rect::new(0.0, 0.0, css_size.x / zoom, css_size.y / zoom), zoom, portrait }
    }

    /// Upright for two who face each other. `None` if the window is too small for two.
    pub fn for_two(css_size: Vec2) -> Option<Viewport> {
        let portrait = css_size.x < css_size.y;
        let fit = |size: Vec2| (css_size / size).min_element();
        let zoom = if portrait { fit(FACING) } else { fit(ROOMIEST[1]).max(1.0) };
        let rect = Rect::new(0.0, 0.0, css_size.x / zoom, css_size.y / zoom);
        (fit(if portrait { FACING } else { SIDE_BY_SIDE }) >= 1.0).then_some(Viewport { rect, zoom, portrait })
    }
}
