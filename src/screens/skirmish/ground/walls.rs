//! Walls, which join into one work with battlements around its outside.

use super::country::SHADOW;
use super::land::{Cover, Land, Spot};
use crate::ui::{Color, Look, Ui, theme, vec2};

const SUNLIT_STONE: Color = Color::hex(0xfff8e8);
const SUN_ON_WALK: f32 = 0.3;

/// The shadow and the outline go down before any wall, so that neither shows between two.
pub fn draw_footing(ui: &mut Ui, land: &Land, spot: &Spot) {
    let (rect, cell) = (land.field.tile(spot.tile), land.field.cell);
    ui.glow(rect.shift(vec2(0.2, 0.16) * cell), 0.0, cell * 0.06, SHADOW.alpha(0.35));
    ui.fill(rect.inset(-cell * 0.03), cell * 0.04, theme::INK.alpha(0.85));
}

pub fn draw(ui: &mut Ui, land: &Land, spot: &Spot, look: Look) {
    let look = Look { color: SUNLIT_STONE, ..look };
    let is_wall = |tile| land.cover(tile) == Cover::Wall;
    let in_front = spot.tile + land.down;
    land.stamp(ui, "terrain.wall_walk", spot.center, Look { flash: look.flash.max(SUN_ON_WALK), ..look });
    if !is_wall(spot.tile - land.down) {
        land.stamp(ui, "terrain.wall_back", spot.center, look);
    }
    for (beside, diagonal, is_right) in
        [(spot.tile - land.right, in_front - land.right, false), (spot.tile + land.right, in_front + land.right, true)]
    {
        let look = look.mirrored(is_right);
        if !is_wall(beside) {
            land.stamp(ui, "terrain.wall_side", spot.center, look);
        }
        // A wall's face takes the lower half of its tile, so the walk beside a face has an edge there too.
        if is_wall(in_front) && !(is_wall(beside) && is_wall(diagonal)) {
            land.stamp(ui, "terrain.wall_side", spot.center + vec2(0.0, land.field.cell / 2.0), look);
        }
    }
    if !is_wall(in_front) {
        land.stamp(ui, "terrain.wall_face", spot.center, look);
        let hanging = if spot.luck(1) < 0.3 { "terrain.wall_banner" } else { "terrain.wall_ivy" };
        let look = Look { tint: Some(land.country.foliage), ..look }.mirrored(spot.luck(2) < 0.5);
        land.stamp(ui, hanging, spot.center, look);
    }
}
