//! Fog of war: a bank of cloud, through which the lie of the land still shows.

use super::land::{Land, Spot};
use crate::ui::{Color, Look, Ui, vec2};

const CLOUD: Color = Color::hex(0xf3f0ff);
/// How pale a wood or a wall is that stands out of the cloud.
pub const PALLOR: f32 = 0.55;

pub fn draw(ui: &mut Ui, land: &Land) {
    let swell = ui.sway(7.0, 0.0) * 0.05;
    for spot in land.spots.iter().filter(|spot| spot.is_fogged && land.is_near(spot)) {
        draw_puff(ui, land, spot, swell);
    }
}

fn draw_puff(ui: &mut Ui, land: &Land, spot: &Spot, swell: f32) {
    let nudge = (vec2(spot.luck(8), spot.luck(9)) - 0.5) * vec2(0.3 + 4.0 * swell, 0.2) * land.field.cell;
    let look = Look { color: CLOUD, ..Look::PLAIN }.mirrored(spot.luck(6) < 0.5).scaled(1.5 + 0.3 * spot.luck(3));
    land.stamp(ui, "terrain.cloud", spot.center + nudge, look.faded(0.55));
}
