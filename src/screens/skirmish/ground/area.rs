//! A set of tiles, drawn as one shape with a soft fill and an outline.

use crate::rules::skirmish::Tile;
use crate::screens::skirmish::field::Field;
use crate::ui::scale::stroke;
use crate::ui::{Color, Ui, Vec2};

/// How much is cut off an outer corner, in cells.
const CORNER: f32 = 0.1;
const CLOCKWISE: [Tile; 4] = [Tile(0, -1), Tile(1, 0), Tile(0, 1), Tile(-1, 0)];

pub fn draw(ui: &mut Ui, field: &Field, tiles: &[Tile], fill: Color, edge: Color) {
    for &tile in tiles {
        ui.fill(field.tile(tile), 0.0, fill);
    }
    let origin = field.center(Tile(0, 0));
    let [right, down] = [Tile(1, 0), Tile(0, 1)].map(|step| field.center(step) - origin);
    let lines = outline(tiles);
    // The pale core tells the outline from water and from dark ground.
    for (width, color) in [(stroke::BOLD + stroke::THIN, edge), (stroke::THIN * 1.5, edge.lighter(0.85))] {
        for line in &lines {
            let [from, to] = line.map(|point| origin + right * point.x + down * point.y);
            ui.line(from, to, width, color);
        }
    }
}

/// The lines round `tiles`, measured in tiles.
fn outline(tiles: &[Tile]) -> Vec<[Vec2; 2]> {
    let point = |tile: Tile| Vec2::new(tile.0.into(), tile.1.into());
    let mut lines = Vec::new();
    for &tile in tiles {
        let is_open = CLOCKWISE.map(|step| !tiles.contains(&(tile + step)));
        for side in (0..4).filter(|&side| is_open[side]) {
            let (before, after) = ((side + 3) % 4, (side + 1) % 4);
            let (out, along) = (point(CLOCKWISE[side]), point(CLOCKWISE[after]));
            let reach = |end: usize| if is_open[end] { 0.5 - CORNER } else { 0.5 };
            let middle = point(tile) + out / 2.0;
            let end = middle + along * reach(after);
            lines.push([middle - along * reach(before), end]);
            lines.extend(is_open[after].then_some([end, end + (along - out) * CORNER]));
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_outline_is_closed_and_does_not_part_neighbours() {
        let lines = outline(&[Tile(0, 0), Tile(1, 0), Tile(1, 1)]);
        assert!(lines.iter().all(|[_, end]| lines.iter().any(|[start, _]| start.distance(*end) < 0.01)));
        assert!(lines.iter().all(|[from, to]| from.midpoint(*to).distance(Vec2::new(0.5, 0.0)) > 0.4));
    }
}
