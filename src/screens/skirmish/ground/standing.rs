//! What stands on the ground: bridges, woods, ranges and buildings.

use super::country::SHADOW;
use super::land::{Cover, Land, Spot};
use super::{fog, walls};
use crate::rules::skirmish::{Grid, Tile};
use crate::ui::{Color, Look, Rect, Ui, vec2};
use std::f32::consts::FRAC_PI_2;

const ROCK: Color = Color::hex(0xb9a79e);
/// Buildings are drawn larger than their tiles.
const BUILDING: f32 = 1.22;

/// What lies flat: bridges, and the shadows of all that stands. The sun is to the upper left.
pub fn draw_footings(ui: &mut Ui, land: &Land) {
    for spot in &land.spots {
        match spot.cover {
            Cover::Bridge => {
                let turn = land.field.center(spot.tile + span(&land.covers, spot.tile)) - spot.center;
                let angle = if turn.x.abs() > turn.y.abs() { FRAC_PI_2 } else { 0.0 };
                land.stamp(ui, "terrain.bridge", spot.center, Look { angle, ..Look::PLAIN }.scaled(1.12));
            }
            Cover::Wall => walls::draw_footing(ui, land, spot),
            Cover::Wood | Cover::Mountain | Cover::Yard => {
                let cell = land.field.cell;
                let shadow = Rect::around(spot.center + vec2(0.2, 0.3) * cell, cell * 1.1, cell * 0.5);
                ui.glow(shadow, cell, cell * 0.08, SHADOW.alpha(0.28));
            }
            _ => {}
        }
    }
}

pub fn draw(ui: &mut Ui, land: &Land) {
    let (foliage, rock) = (land.country.foliage, ROCK.mix(land.country.ground, 0.15));
    for spot in land.spots.iter().filter(|spot| land.field.is_near(spot.center)) {
        let plain = if spot.is_fogged { fog::DIMMED } else { Look::PLAIN };
        let tinted = |tint| Look { tint: Some(tint), ..plain };
        match spot.cover {
            Cover::Wood => draw_mass(ui, land, spot, land.country.wood, tinted(foliage)),
            Cover::Mountain => {
                let peak = if spot.luck(7) < 0.5 { "terrain.peak" } else { "terrain.twin_peak" };
                draw_mass(ui, land, spot, [peak, "terrain.ridge"], tinted(rock).scaled(1.3));
            }
            Cover::Wall => walls::draw(ui, land, spot, plain),
            Cover::Yard => {
                let center = spot.center - vec2(0.0, land.field.cell * (BUILDING - 1.0) / 2.0);
                let rect = Rect::square(center, land.field.cell * BUILDING);
                ui.sprite_with(&land.map[spot.tile].key(), rect, tinted(foliage));
            }
            Cover::Other => land.stamp(ui, &land.map[spot.tile].key(), spot.center, tinted(foliage)),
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
fn draw_mass(ui: &mut Ui, land: &Land, spot: &Spot, [body, joint]: [&str; 2], look: Look) {
    let cell = land.field.cell;
    let joins = |tile| land.cover(tile) == spot.cover;
    let (behind, beside) = (joins(spot.tile - land.down), joins(spot.tile + land.right));
    let shaded = Look { color: Color::WHITE.darker(0.12), ..look };
    let gaps = [
        (behind && beside && joins(spot.tile + land.right - land.down), vec2(0.5, -0.5)),
        (behind, vec2(spot.luck(3) * 0.6 - 0.3, -0.5)),
        (beside, vec2(0.5, -0.08)),
    ];
    for (_, place) in gaps.into_iter().filter(|&(is_joined, _)| is_joined) {
        land.stamp(ui, joint, spot.center + place * cell, shaded);
    }
    let scale = look.scale * vec2(1.0, 0.92 + 0.2 * spot.luck(1));
    let nudge = vec2((spot.luck(2) - 0.5) * 0.16, (1.0 - scale.y) * 0.4) * cell;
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
