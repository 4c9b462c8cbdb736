//! Fog of war: a bank of cloud, through which the lie of the land still shows.

use super::land::{Cover, Land, Spot};
use crate::ui::{Color, Look, Ui, vec2};

const CLOUD: Color = Color::hex(0xdfe4f8);
const VEIL: f32 = 0.72;
/// How a wood or a wall looks that stands out of the cloud.
pub const DIMMED: Look = Look { color: Color::hex(0xd5dafa), grey: 0.5, flash: 0.3, ..Look::PLAIN };

pub fn draw(ui: &mut Ui, land: &Land) {
    let fogged = || land.spots.iter().filter(|spot| spot.is_fogged);
    let window = land.field.window;
    let is_at_edge = |spot: &Spot| spot.tile.neighbours().into_iter().any(|tile| !land.is_fogged(tile));
    for spot in fogged().filter(|spot| !is_at_edge(spot)) {
        // It thins towards the horizon.
        let rect = land.field.tile(spot.tile).intersect(window);
        let thickness = |y: f32| CLOUD.alpha(VEIL * ((y - window.y) / land.field.cell * 4.0).min(1.0));
        ui.gradient(rect, 0.0, thickness(rect.y), thickness(rect.bottom()));
    }
    for spot in fogged().filter(|spot| land.field.is_near(spot.center)) {
        if is_at_edge(spot) {
            let cell = land.field.cell;
            ui.glow(land.field.tile(spot.tile), cell * 0.2, cell * 0.2, CLOUD.alpha(VEIL));
        } else if spot.luck(7) < 0.25 && spot.cover == Cover::Open {
            draw_puff(ui, land, spot, Look::PLAIN.scaled(1.0 + 0.5 * spot.luck(3)).faded(0.7));
        }
    }
    // Water and the like must not be hidden, since they decide where one can step.
    for spot in fogged().filter(|spot| land.field.is_near(spot.center) && is_at_edge(spot)) {
        let opacity = if matches!(spot.cover, Cover::Open | Cover::Wood | Cover::Mountain) { 1.0 } else { 0.35 };
        draw_puff(ui, land, spot, Look::PLAIN.scaled(1.35 + 0.25 * spot.luck(3)).faded(opacity));
    }
}

fn draw_puff(ui: &mut Ui, land: &Land, spot: &Spot, look: Look) {
    let drift = vec2(ui.sway(7.0, spot.luck(4)) * 0.06, 0.0);
    let nudge = ((vec2(spot.luck(8), spot.luck(9)) - 0.5) * 0.2 + drift) * land.field.cell;
    land.stamp(ui, "terrain.cloud", spot.center + nudge, look.mirrored(spot.luck(6) < 0.5));
}
