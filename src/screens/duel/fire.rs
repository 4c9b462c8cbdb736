//! The flames of a huge score.

use crate::screens::common::scatter;
use crate::ui::scale::{radius, space};
use crate::ui::{Color, Look, Rect, Ui, vec2};

const TONGUE: f32 = 48.0;
const TONGUES_APART: f32 = 22.0;
/// In radians a second.
const FLICKER: f32 = 11.0;

/// Tongues that rise from the top of `rect`, to be drawn behind it. `heat` is from 0 to 1.
pub fn draw(ui: &mut Ui, rect: Rect, color: Color, heat: f32) {
    if heat <= 0.0 {
        return;
    }
    ui.glow(rect, radius::LARGE, space::ROOMY, color.alpha(0.75 * heat));
    let seconds = ui.drift();
    let count = (rect.w / TONGUES_APART).max(2.0) as i32;
    // The odd ones come last, so that they overlap both their neighbours.
    for tongue in (0..count).step_by(2).chain((1..count).step_by(2)) {
        let (along, pick) = (tongue as f32 / (count - 1) as f32, scatter(tongue, count));
        let flicker = (seconds * FLICKER * (0.7 + 0.6 * pick) + 9.0 * pick).sin();
        let tall = heat * (0.85 + 0.5 * pick + 0.25 * flicker);
        let root = rect.pad(TONGUE * 0.3, 0.0).at(along, 0.0) + vec2(0.0, space::GAP);
        let look = Look { scale: vec2(0.9, tall), angle: 0.3 * (along - 0.5) + 0.08 * flicker, ..Look::tinted(color) };
        let place = Rect::square(root - vec2(0.0, TONGUE * tall / 2.0), TONGUE);
        ui.sprite_with("duel.flame", place, look.mirrored(pick > 0.5));
    }
}
