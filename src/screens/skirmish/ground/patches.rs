//! Ground that joins up with its like: water, sand, ice, lava, dry grass, bog, and the floors of woods, ranges and yards.
//!
//! An outline is pieced together around the points where four tiles meet, from white sprites. It is painted in
//! several coats, each in its own colour and a little further in, which makes the banks.

use super::country::{Country, SHADOW};
use super::land::{Cover, Land, Spot};
use crate::rules::skirmish::Tile;
use crate::ui::{Color, Look, Rect, Ui, Vec2, vec2};
use std::f32::consts::FRAC_PI_2;

const DEEP: Color = Color::hex(0x1660c8);

/// From the lowest to the highest.
const PATCHES: [Cover; 10] = [
    Cover::Wheat,
    Cover::Mountain,
    Cover::Wood,
    Cover::Yard,
    Cover::Grass,
    Cover::Bog,
    Cover::Sand,
    Cover::Ice,
    Cover::Lava,
    Cover::Water,
];

/// A part of an outline, with the quarter turns that put it in place.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Piece {
    /// Only the top left tile is in the patch.
    Cape(u8),
    /// The two top tiles are.
    Shore(u8),
    /// All but the top left one are.
    Bay(u8),
    Whole,
}

/// The pieces for four tiles, listed clockwise from the top left.
fn pieces(inside: [bool; 4]) -> impl Iterator<Item = Piece> {
    (0..4u8).filter_map(move |turns| match [0, 1, 2, 3].map(|step| inside[usize::from((turns + step) % 4)]) {
        [true, false, _, false] => Some(Piece::Cape(turns)),
        [true, true, false, false] => Some(Piece::Shore(turns)),
        [false, true, true, true] => Some(Piece::Bay(turns)),
        [true, true, true, true] if turns == 0 => Some(Piece::Whole),
        _ => None,
    })
}

/// Each coat's colour, and how far inside the tiles' edge it stops, in tiles.
fn coats(cover: Cover, country: &Country) -> Vec<(Color, f32)> {
    let (&Country { ground, road, water, .. }, hex) = (country, Color::hex);
    match cover {
        Cover::Water => vec![
            (country.shade(), -0.1),
            (road, -0.065),
            (road.mix(hex(0x6a4022), 0.75), 0.015),
            (water.lighter(0.8), 0.055),
            (water, 0.1),
        ],
        Cover::Sand => vec![
            (hex(0xf0d898).mix(ground, 0.65), -0.07),
            (hex(0xf0d898).mix(ground, 0.3), -0.01),
            (hex(0xf8e2a0), 0.06),
        ],
        Cover::Ice => vec![(hex(0x6fa6cf), -0.01), (hex(0xf4fdff), 0.025), (hex(0x9fe4fb), 0.075)],
        Cover::Lava => {
            vec![(ground.darker(0.3), -0.05), (hex(0x3d2530), 0.01), (hex(0xd63c22), 0.075), (hex(0xff7f27), 0.13)]
        }
        Cover::Grass => vec![(hex(0xb08d3a).mix(ground, 0.3), -0.02), (hex(0xf0c94e), 0.04)],
        Cover::Bog => vec![(ground.darker(0.3), -0.04), (hex(0x8a7c40), 0.02), (hex(0x56693c), 0.1)],
        Cover::Wheat => vec![(hex(0xb5852f), 0.06), (hex(0xebc252), 0.1)],
        Cover::Wood => vec![(ground.mix(SHADOW, 0.15), 0.0), (ground.mix(SHADOW, 0.4), 0.1)],
        Cover::Mountain => vec![(ground.mix(hex(0x857a80), 0.3), 0.08)],
        _ => vec![(ground.mix(road, 0.4), -0.04), (ground.mix(road, 0.8), 0.03)],
    }
}

pub fn draw(ui: &mut Ui, land: &Land) {
    let clockwise = [Tile(0, 0), land.right, land.right + land.down, land.down];
    let around = |spot: &Spot| clockwise.map(|step| land.cover(spot.tile + step).beneath());
    let meetings: Vec<_> = land.spots.iter().map(|spot| (spot, around(spot))).collect();
    for cover in PATCHES {
        let mut outline = Vec::new();
        for (spot, covers) in meetings.iter().filter(|(_, covers)| covers.contains(&cover)) {
            outline.extend(pieces(covers.map(|other| other == cover)).map(|piece| (*spot, piece)));
        }
        let coats = coats(cover, land.country);
        for (index, &coat) in coats.iter().enumerate() {
            let is_top = index + 1 == coats.len();
            for &(spot, piece) in outline.iter().filter(|&&(_, piece)| is_top || piece != Piece::Whole) {
                draw_piece(ui, land, spot, piece, coat);
            }
        }
    }
    for spot in &land.spots {
        draw_surface(ui, land, spot);
    }
}

/// `spot` is the top left of the four tiles.
fn draw_piece(ui: &mut Ui, land: &Land, spot: &Spot, piece: Piece, (color, inset): (Color, f32)) {
    let cell = land.field.cell;
    let meeting = spot.center + cell / 2.0;
    // A curve is scaled about the middle of the tile that it goes round.
    let (sprite, turns, scale, shift) = match piece {
        Piece::Whole => return ui.fill(Rect::square(meeting, cell + 1.0), 0.0, color),
        Piece::Cape(turns) => ("terrain.cape", turns, 1.0 - 2.0 * inset, Vec2::splat(-inset)),
        Piece::Bay(turns) => ("terrain.bay", turns, 1.0 + 2.0 * inset, Vec2::splat(inset)),
        Piece::Shore(turns) => {
            // One bank swells where the other dips, so that a river winds.
            let runs_across = turns % 2 == 0;
            let step = if runs_across { land.right } else { land.down };
            let is_even = (spot.tile.0 * step.0 + spot.tile.1 * step.1) % 2 == 0;
            let sprite = if is_even == (turns < 2) { "terrain.shore_swell" } else { "terrain.shore_dip" };
            (sprite, turns, 1.0, vec2(0.0, -inset))
        }
    };
    let angle = f32::from(turns) * FRAC_PI_2;
    let look = Look { color, angle, ..Look::PLAIN }.scaled(scale);
    land.stamp(ui, sprite, meeting + Vec2::from_angle(angle).rotate(shift) * cell, look);
}

fn draw_surface(ui: &mut Ui, land: &Land, spot: &Spot) {
    let is_wet = |tile| land.cover(tile).beneath() == Cover::Water;
    let flows = |step| is_wet(spot.tile + step) || is_wet(spot.tile - step);
    let look = Look::PLAIN.mirrored(spot.luck(1) < 0.5);
    let nudge = vec2(0.0, spot.luck(2) - 0.5) * land.field.cell * 0.14;
    match spot.cover {
        Cover::Water => {
            let angle = if flows(land.down) && !flows(land.right) { FRAC_PI_2 } else { 0.0 };
            draw_depth(ui, land, spot);
            let lap = Vec2::from_angle(angle) * ui.sway(3.0, spot.luck(4)) * land.field.cell * 0.05;
            let look = Look { angle, ..look }.scaled(0.8).faded(0.6 + 0.4 * spot.luck(3));
            land.stamp(ui, "terrain.ripple", spot.center + nudge + lap, look);
            if spot.luck(5) < 0.25 {
                land.stamp(ui, "terrain.lilies", spot.center - nudge, Look::PLAIN.mirrored(spot.luck(6) < 0.5));
            }
        }
        Cover::Sand => land.stamp(ui, "terrain.dunes", spot.center + nudge, look),
        Cover::Ice if spot.luck(3) < 0.45 => land.stamp(ui, "terrain.glints", spot.center + nudge * 2.0, Look::PLAIN),
        Cover::Lava => land.stamp(ui, "terrain.crust", spot.center + nudge, look),
        Cover::Grass => land.stamp(ui, "terrain.stalks", spot.center + nudge, look),
        Cover::Bog => land.stamp(ui, "terrain.bubbles", spot.center + nudge, look),
        Cover::Wheat => land.stamp(ui, "terrain.wheat", spot.center, Look::PLAIN),
        _ => {}
    }
}

/// Darkens the middle of a tile, and the way to each like tile to its right and in front.
fn draw_depth(ui: &mut Ui, land: &Land, spot: &Spot) {
    let (cell, color) = (land.field.cell, land.country.water.mix(DEEP, 0.6));
    let reach = |step| if land.cover(spot.tile + step).beneath() == spot.cover { cell * 0.75 } else { 0.0 };
    let (across, down) = (reach(land.right), reach(land.down));
    let is_open = land.cover(spot.tile + land.right + land.down).beneath() == spot.cover;
    let run = vec2(across, if across > 0.0 && !is_open { 0.0 } else { down });
    let deep = Rect::around(spot.center + run / 2.0, run.x + cell * 0.36, run.y + cell * 0.36);
    ui.glow(deep, cell * 0.18, cell * 0.16, color.alpha(0.55));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn four_tiles_get_the_pieces_that_cover_those_inside() {
        let of = |inside: [u8; 4]| pieces(inside.map(|tile| tile == 1)).collect::<Vec<_>>();
        assert_eq!(of([0, 0, 0, 0]), []);
        assert_eq!(of([0, 0, 1, 0]), [Piece::Cape(2)]);
        assert_eq!(of([0, 1, 0, 1]), [Piece::Cape(1), Piece::Cape(3)]);
        assert_eq!(of([1, 0, 0, 1]), [Piece::Shore(3)]);
        assert_eq!(of([1, 0, 1, 1]), [Piece::Bay(1)]);
        assert_eq!(of([1, 1, 1, 1]), [Piece::Whole]);
    }
}
