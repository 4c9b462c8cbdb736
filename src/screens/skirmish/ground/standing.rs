//! What stands on the ground: bridges, woods, ranges and buildings.

use super::land::{Cover, Land, Spot};
use super::walls;
use crate::rules::skirmish::{Grid, Tile};
use crate::ui::{Color, Look, Ui, vec2};
use std::f32::consts::FRAC_PI_2;

const ROCK: Color = Color::hex(0xab9d9c);

pub fn draw(ui: &mut Ui, land: &Land) {
    for spot in &land.spots {
        match spot.cover {
            Cover::Bridge => {
                let turn = land.field.center(spot.tile + span(&land.covers, spot.tile)) - spot.center;
                let angle = if turn.x.abs() > turn.y.abs() { FRAC_PI_2 } else { 0.0 };
                land.stamp(ui, "terrain.bridge", spot.center, Look { angle, ..Look::PLAIN });
            }
            Cover::Wall => walls::draw_footing(ui, land, spot),
            _ => {}
        }
    }
    let (foliage, rock) = (land.scenery.foliage, ROCK.mix(land.scenery.ground, 0.15));
    for spot in &land.spots {
        match spot.cover {
            Cover::Wood => draw_mass(ui, land, spot, [land.country.wood, land.country.tree], foliage),
            Cover::Mountain => {
                let peak = if spot.luck(7) < 0.5 { "terrain.peak" } else { "terrain.twin_peak" };
                draw_mass(ui, land, spot, [peak, "terrain.ridge"], rock);
            }
            Cover::Wall => walls::draw(ui, land, spot),
            Cover::Yard | Cover::Other => {
                land.stamp(ui, &land.map[spot.tile].key(), spot.center, Look::tinted(foliage));
            }
            _ => {}
        }
    }
}

/// The step along a bridge's deck, which leads to dry land if it can, and else to more bridge.
pub fn span(covers: &Grid<Cover>, bridge: Tile) -> Tile {
    let footing = |tile| match covers.get(tile) {
        None | Some(Cover::Water) => 0,
        Some(Cover::Bridge | Cover::Wall | Cover::Mountain) => 1,
        Some(_) => 2,
    };
    let ends = |step| footing(bridge + step) + footing(bridge - step);
    if ends(Tile(1, 0)) > ends(Tile(0, 1)) { Tile(1, 0) } else { Tile(0, 1) }
}

/// A tile of a wood or a range, with a `joint` in each gap to the like tiles behind it and to its right.
fn draw_mass(ui: &mut Ui, land: &Land, spot: &Spot, [body, joint]: [&str; 2], tint: Color) {
    let cell = land.field.cell;
    let joins = |tile| land.cover(tile) == spot.cover;
    let (behind, beside) = (joins(spot.tile - land.down), joins(spot.tile + land.right));
    let look = Look::tinted(tint);
    let shaded = Look { color: Color::WHITE.darker(0.12), ..look };
    let gaps = [
        (behind && beside && joins(spot.tile + land.right - land.down), vec2(0.5, -0.5)),
        (behind, vec2(-0.2, -0.45)),
        (behind, vec2(0.22, -0.38)),
        (beside, vec2(0.5, -0.08)),
    ];
    for (_, place) in gaps.into_iter().filter(|&(is_joined, _)| is_joined) {
        land.stamp(ui, joint, spot.center + place * cell, shaded);
    }
    let scale = vec2(1.0, 0.94 + 0.12 * spot.luck(1));
    let nudge = vec2(spot.luck(2) - 0.5, 0.0) * cell * 0.1;
    land.stamp(ui, body, spot.center + nudge, Look { scale, ..look });
}

#[cfg(test)]
mod tests {
    use super::super::land::covers;
    use super::*;

    #[test]
    fn a_bridge_lies_across_its_river() {
        let middle = |rows| span(&covers(rows), Tile(1, 1));
        assert_eq!(middle(&["...", "~=~", "..."]), Tile(0, 1));
        assert_eq!(middle(&[".~.", ".=.", ".~."]), Tile(1, 0));
        assert_eq!(middle(&["...", "===", "..."]), Tile(0, 1));
        assert_eq!(middle(&["~~~", "===", "~~~"]), Tile(1, 0));
    }
}
