//! Open ground: its light and shade, its fields, and the small things that lie on it.

use super::land::{Cover, Land, Spot};
use crate::screens::common::scatter;
use crate::ui::{Look, Rect, Ui, vec2};

/// In tiles, between one swathe of light or shade and the next, and across a bed of flowers.
const SWATHE: i16 = 3;
const BED: i16 = 2;

pub fn draw(ui: &mut Ui, land: &Land) {
    let country = land.country;
    ui.gradient(land.field.window, 0.0, country.sunlit, country.ground);
    // Every other row is shifted, so that swathes do not line up.
    let is_swathe = |spot: &&Spot| spot.tile.1 % 2 == 0 && (spot.tile.0 + spot.tile.1 / 2).rem_euclid(SWATHE) == 0;
    for spot in land.spots.iter().filter(is_swathe) {
        draw_swathe(ui, land, spot);
    }
    for spot in land.spots.iter().filter(|spot| spot.cover == Cover::Open) {
        draw_litter(ui, land, spot);
    }
}

fn draw_swathe(ui: &mut Ui, land: &Land, spot: &Spot) {
    let (country, cell) = (land.country, land.field.cell);
    let light = country.sunlit.lighter(0.25);
    let (sprite, color) = match spot.luck(1) {
        ..0.22 if country.is_farmed => ("terrain.mown", light.alpha(0.38)),
        ..0.55 => ("terrain.swathe", light.alpha(0.42)),
        _ => ("terrain.swathe", country.shade().alpha(0.24)),
    };
    let center = spot.center + (vec2(spot.luck(2), spot.luck(3)) - 0.5) * cell;
    let look = Look { color, ..Look::PLAIN }.mirrored(spot.luck(4) < 0.5).scaled(1.4 + 0.5 * spot.luck(5));
    ui.sprite_with(sprite, Rect::square(center, 2.0 * cell), look);
}

fn draw_litter(ui: &mut Ui, land: &Land, spot: &Spot) {
    let country = land.country;
    let [common, scarce, rare] = country.litter;
    let is_in_bed = scatter(spot.tile.0.div_euclid(BED).into(), i32::from(spot.tile.1.div_euclid(BED)) + 31) < 0.2;
    let (sprite, tint) = match spot.luck(0) {
        ..0.7 if is_in_bed => ("terrain.blooms", country.bloom),
        ..0.42 => (common, country.shade()),
        ..0.6 => (scarce, country.foliage),
        ..0.72 => (rare, country.shade()),
        _ => return,
    };
    let nudge = (vec2(spot.luck(4), spot.luck(5)) - 0.5) * land.field.cell * 0.4;
    land.stamp(ui, sprite, spot.center + nudge, Look::tinted(tint).mirrored(spot.luck(6) < 0.5));
}
