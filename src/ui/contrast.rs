//! WCAG contrast between a text and the shapes that it is drawn on.

use crate::art::{Color, Placed, Rect, Shape, Slab, TextRun, Vec2};

pub const LEAST: f32 = 4.5;
/// A slab at least this opaque hides the text beneath it.
const VEIL: f32 = 0.7;
/// A picture may have any colour, so it counts as both of these.
const ANY_COLOR: [Color; 2] = [Color::hex(0), Color::WHITE];

fn luminance(color: Color) -> f32 {
    let linear = |channel: usize| {
        let value = f32::from(color.0[channel]) / 255.0;
        if value <= 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) }
    };
    0.2126 * linear(0) + 0.7152 * linear(1) + 0.0722 * linear(2)
}

/// The colour that a slab paints at a point, made opaque, and its opacity there.
fn paint(slab: &Slab, point: Vec2) -> Option<(Color, f32)> {
    let local = Vec2::from_angle(-slab.angle).rotate(point - slab.rect.center());
    let half = slab.rect.size() / 2.0;
    let radius = slab.radius.min(half.min_element());
    let corner = local.abs() - half + radius;
    let depth = radius - corner.max(Vec2::ZERO).length() - corner.max_element().min(0.0);
    (depth >= 0.0 && (slab.stroke == 0.0 || depth <= slab.stroke)).then(|| {
        let [red, green, blue, alpha] = slab.top.mix(slab.bottom, local.y / slab.rect.h + 0.5).0;
        (Color([red, green, blue, 255]), f32::from(alpha) / 255.0)
    })
}

/// The darkest and the lightest that `shapes` can leave a point.
fn ground(shapes: &[Placed], point: Vec2) -> [Color; 2] {
    shapes.iter().filter(|placed| placed.clip.contains(point)).fold(ANY_COLOR, |under, placed| match &placed.shape {
        Shape::Slab(slab) => {
            paint(slab, point).map_or(under, |(color, opacity)| under.map(|under| under.mix(color, opacity)))
        }
        Shape::Sprite { rect, .. } if rect.centered(rect.h, rect.w).contains(point) => ANY_COLOR,
        Shape::Backdrop { rect, .. } if rect.contains(point) => ANY_COLOR,
        _ => under,
    })
}

/// The worst contrast along the middle of `ink`. An outlined text is read against its outline.
pub fn of_text(run: &TextRun, ink: Rect, beneath: &[Placed]) -> f32 {
    let text = luminance(run.color) + 0.05;
    let against = |ground: [Color; 2]| {
        let [darkest, lightest] = ground.map(|color| luminance(color) + 0.05);
        (text / lightest).max(darkest / text).max(1.0)
    };
    if run.outlined {
        return against([Color::INK; 2]);
    }
    [0.1, 0.5, 0.9].map(|across| against(ground(beneath, ink.at(across, 0.5)))).into_iter().fold(f32::MAX, f32::min)
}

pub fn is_veiled(shapes: &[Placed], area: Rect) -> bool {
    shapes.iter().any(|placed| match &placed.shape {
        Shape::Slab(slab) => paint(slab, area.center()).is_some_and(|(_, opacity)| opacity >= VEIL),
        _ => false,
    })
}
