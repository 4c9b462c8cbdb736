//! WCAG contrast between a text and the shapes that it is drawn on.

use crate::art::{Color, Placed, Rect, Shape, TextRun, Vec2};

pub const LEAST: f32 = 4.5;
/// A slab at least this opaque hides the text beneath it.
const VEIL: f32 = 0.7;
/// A picture may have any colour, so it counts as both of these.
const ANY_COLOR: [Color; 2] = [Color::hex(0), Color::WHITE];

/// A sprite fills the square in its place, or less of it while it is scaled down, as on a card that is being dealt.
fn as_drawn(place: Rect, scale: Vec2) -> Rect {
    let size = scale.abs().min(Vec2::ONE) * place.size().min_element();
    Rect::around(place.center(), size.x, size.y)
}

/// The darkest and the lightest that `shapes` can leave a point.
fn ground(shapes: &[Placed], point: Vec2) -> [Color; 2] {
    shapes.iter().filter(|placed| placed.clip.contains(point)).fold(ANY_COLOR, |under, placed| match &placed.shape {
        Shape::Slab(slab) => {
            slab.paint_at(point).map_or(under, |(color, opacity)| under.map(|under| under.mix(color, opacity)))
        }
        Shape::Sprite { rect, look, .. } if as_drawn(*rect, look.scale).contains(point) => ANY_COLOR,
        Shape::Backdrop { rect, .. } if rect.contains(point) => ANY_COLOR,
        _ => under,
    })
}

/// The worst contrast along the middle of `ink`. An outlined text is read against its outline.
pub fn of_text(run: &TextRun, ink: Rect, clip: Rect, beneath: &[Placed]) -> f32 {
    let text = run.color.luminance() + 0.05;
    let against = |ground: [Color; 2]| {
        let [darkest, lightest] = ground.map(|color| color.luminance() + 0.05);
        (text / lightest).max(darkest / text).max(1.0)
    };
    if run.outlined {
        return against([Color::INK; 2]);
    }
    // A tilted line is read where its letters are, unless they have tilted out of sight there.
    let middle = run.ink().center();
    let along = |across: f32| {
        let tilted = middle + Vec2::from_angle(run.angle).rotate(ink.at(across, 0.5) - middle);
        if clip.contains(tilted) { tilted } else { ink.at(across, 0.5) }
    };
    [0.1, 0.5, 0.9].map(|across| against(ground(beneath, along(across)))).into_iter().fold(f32::MAX, f32::min)
}

pub fn is_veiled(shapes: &[Placed], area: Rect) -> bool {
    shapes.iter().any(|placed| match &placed.shape {
        Shape::Slab(slab) => slab.paint_at(area.center()).is_some_and(|(_, opacity)| opacity >= VEIL),
        _ => false,
    })
}
