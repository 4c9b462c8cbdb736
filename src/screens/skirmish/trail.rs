//! Turns a finger's trail into a stroke.

use super::field::Field;
use super::tracing::{extend, fitted};
use crate::rules::skirmish::{Board, Figure, Stroke, Team, Tile};
use crate::screens::pencil;

/// A line takes a tile only if it passes this near to its middle, in cells, so that a slanted line cuts corners.
const CATCH: f32 = 0.46;
/// How often a trail is sampled, in cells.
const SAMPLE: f32 = 0.2;

pub fn stroke_of(board: &Board, field: &Field, figure: Figure, trail: &pencil::Stroke) -> Stroke {
    let tile_at = |point| field.nearest_tile(board, point);
    let mut crossed: Vec<Tile> = vec![tile_at(trail.start())];
    for point in trail.along(field.cell * SAMPLE) {
        let tile = tile_at(point);
        if field.center(tile).distance(point) <= field.cell * CATCH {
            extend(&mut crossed, tile);
        }
    }
    let middle = tile_at(trail.middle());
    let is_foe = |tile: &Tile| board.at(*tile).is_some_and(|fighter| fighter.team == Team::Enemy);
    let tiles = match figure {
        Figure::Seal | Figure::Redraw => vec![middle],
        Figure::Bribe if trail.is_ring() && is_foe(&middle) => vec![middle],
        Figure::Bribe => crossed.into_iter().filter(is_foe).collect(),
        Figure::Swap => {
            let mut ends = vec![tile_at(trail.start()), tile_at(trail.end())];
            ends.dedup();
            ends
        }
        Figure::Wall if trail.is_ring() && board.at(middle).is_some() => board.fence(middle),
        _ => crossed,
    };
    fitted(board, figure, tiles)
}
