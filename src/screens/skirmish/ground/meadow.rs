//! Open ground: its light and shade, and the small things that lie on it.

use super::land::{Cover, Land, Spot};
use crate::ui::{Color, Look, Rect, Ui, vec2};

const SUNLIGHT: Color = Color::hex(0xfff6b8);
/// In tiles, between one swell of the ground and the next.
const SWELL: i16 = 3;

pub fn draw(ui: &mut Ui, land: &Land) {
    let (ground, foliage, cell) = (land.scenery.ground, land.scenery.foliage, land.field.cell);
    ui.gradient(land.field.window, 0.0, ground.mix(SUNLIGHT, 0.16), ground.mix(foliage, 0.25));
    for spot in land.spots.iter().filter(|spot| spot.tile.0 % SWELL == 0 && spot.tile.1 % SWELL == 0) {
        let color = if spot.luck(1) < 0.5 { SUNLIGHT.alpha(0.2) } else { foliage.alpha(0.26) };
        let swell = Rect::around(spot.center, cell * (1.4 + spot.luck(2)), cell * 1.2);
        ui.glow(swell.shift(vec2(spot.luck(3) - 0.5, 0.0) * cell), cell, cell * 0.6, color);
    }
    for spot in land.spots.iter().filter(|spot| spot.cover == Cover::Open) {
        draw_litter(ui, land, spot);
    }
}

fn draw_litter(ui: &mut Ui, land: &Land, spot: &Spot) {
    let [common, scarce, rare] = land.country.litter;
    let sprite = match spot.luck(0) {
        ..0.42 => common,
        ..0.58 => scarce,
        ..0.68 => rare,
        _ => return,
    };
    let nudge = (vec2(spot.luck(4), spot.luck(5)) - 0.5) * land.field.cell * 0.3;
    let look = Look::tinted(land.scenery.foliage).mirrored(spot.luck(6) < 0.5).scaled(0.85);
    land.stamp(ui, sprite, spot.center + nudge, look);
}
