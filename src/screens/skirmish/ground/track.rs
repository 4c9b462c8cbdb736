//! A dirt track from one end of the board to the other. It is only a picture.

use super::land::{Cover, Land};
use super::standing::span;
use crate::rules::skirmish::{Grid, Tile};
use crate::ui::{Color, Look, Rect, Ui, Vec2};

const EARTH: Color = Color::hex(0x9a6230);
/// In tiles.
const WIDTH: f32 = 0.44;
const VERGE: f32 = 0.09;
const WANDER: f32 = 0.16;
/// Straight strokes to a row.
const STROKES: u8 = 4;

pub fn draw(ui: &mut Ui, land: &Land) {
    let (field, ground, road) = (land.field, land.country.ground, land.country.road);
    let columns = course(&land.covers);
    let point = |row: i16| {
        let tile = Tile(columns[row.clamp(0, land.covers.height - 1) as usize], row);
        let is_at_bridge = (-1..=1).any(|step| land.cover(tile + Tile(0, step)) == Cover::Bridge);
        let wander = if is_at_bridge { 0.0 } else { WANDER * (f32::from(row) * 1.5).sin() };
        field.center(tile).lerp(field.center(tile + Tile(1, 0)), wander)
    };
    let rows = || land.spots.iter().map(|spot| spot.tile.1);
    let mut strokes: Vec<(Vec2, Vec2)> = Vec::new();
    for row in rows().min().unwrap_or(0)..=rows().max().unwrap_or(0) {
        let bend = point(row);
        let (from, to) = (bend.midpoint(point(row - 1)), bend.midpoint(point(row + 1)));
        let along = |step: u8| {
            let share = f32::from(step) / f32::from(STROKES);
            from.lerp(bend, share).lerp(bend.lerp(to, share), share)
        };
        strokes.extend((0..STROKES).map(|step| (along(step), along(step + 1))));
    }
    strokes.retain(|(from, _)| !Rect::square(*from, field.cell * 4.0).intersect(field.window).is_empty());
    // The ground is worn at both ends of every bridge, on the track or not.
    for spot in land.spots.iter().filter(|spot| spot.cover == Cover::Bridge) {
        let along = field.center(spot.tile + span(&land.covers, spot.tile)) - spot.center;
        let size = along.abs() * 1.4 + field.cell * 0.55;
        ui.glow(Rect::around(spot.center, size.x, size.y), field.cell, field.cell * 0.16, road.alpha(0.7));
    }
    for (verge, color) in [(VERGE, road.mix(EARTH, 0.45).mix(ground, 0.2)), (0.0, road)] {
        for &(from, to) in &strokes {
            ui.line(from, to, (WIDTH + verge) * field.cell, color);
        }
    }
    for (from, to) in strokes.into_iter().step_by(STROKES.into()) {
        land.stamp(ui, "terrain.ruts", from, Look { angle: (to - from).to_angle(), ..Look::PLAIN });
    }
}

/// The track's column in each row. It keeps close to one winding line, so a change to the map bends it only nearby.
fn course(covers: &Grid<Cover>) -> Vec<i16> {
    let toll = |tile: Tile| {
        let line = f32::from(covers.width - 1) / 2.0 + 1.3 * (f32::from(tile.1) * 0.6).cos();
        let going = match covers[tile] {
            Cover::Open | Cover::Bare | Cover::Bridge => 0.0,
            Cover::Water => 40.0,
            Cover::Wall | Cover::Mountain | Cover::Lava => 15.0,
            _ => 1.5,
        };
        going + (f32::from(tile.0) - line).abs()
    };
    // A sidestep cuts the corners of two other tiles, and a bridge is met head on.
    let sidestep = |from: Tile, to: Tile| {
        let is_rough = |tile| matches!(covers[tile], Cover::Water | Cover::Bridge | Cover::Wall | Cover::Mountain);
        if from.0 == to.0 {
            0.0
        } else if [from, to, Tile(from.0, to.1), Tile(to.0, from.1)].into_iter().any(is_rough) {
            8.0
        } else {
            0.3
        }
    };
    let mut totals = covers.map(toll);
    let mut next = covers.filled(0);
    for row in (0..covers.height - 1).rev() {
        for from in (0..covers.width).map(|column| Tile(column, row)) {
            let onward = |column| totals[Tile(column, row + 1)] + sidestep(from, Tile(column, row + 1));
            next[from] = cheapest((from.0 - 1).max(0)..(from.0 + 2).min(covers.width), &onward);
            let rest = onward(next[from]);
            totals[from] += rest;
        }
    }
    let mut columns = vec![cheapest(0..covers.width, &|column| totals[Tile(column, 0)])];
    for row in 0..covers.height - 1 {
        columns.push(next[Tile(columns[row as usize], row)]);
    }
    columns
}

fn cheapest(columns: std::ops::Range<i16>, cost: &dyn Fn(i16) -> f32) -> i16 {
    columns.min_by(|&a, &b| cost(a).total_cmp(&cost(b))).unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::super::land::covers;
    use super::*;

    #[test]
    fn the_track_goes_out_of_its_way_to_meet_a_bridge_head_on() {
        let columns = course(&covers(&["........", "........", "........", "~=~~~~~~", "........", "........"]));
        assert_eq!(columns[2..=4], [1, 1, 1]);
    }
}
