//! Builds a stroke tile by tile.

use crate::rules::content::skirmish::STROKES;
use crate::rules::skirmish::{Board, Figure, Stroke, Tile};

/// What the pencil is ready to draw when it is picked up.
pub fn first_figure(board: &Board) -> Option<Figure> {
    let figures = board.figures();
    if figures.contains(&Figure::Bridge) && board.is_cut_off() {
        Some(Figure::Bridge)
    } else {
        figures.first().copied()
    }
}

/// A line grows to a tapped tile, or is cut back to just before it. Any other figure picks the tile, or drops it.
pub fn with_tap(board: &Board, Stroke { figure, tiles }: Stroke, tile: Tile) -> Stroke {
    let most = board.most_tiles(figure);
    let mut tiles = tiles.to_vec();
    match tiles.iter().position(|&taken| taken == tile) {
        Some(index) if figure.is_line() => tiles.truncate(index),
        Some(index) => drop(tiles.remove(index)),
        None if figure.is_line() => extend(&mut tiles, tile),
        None => tiles.push(tile),
    }
    if tiles.len() > most {
        tiles = vec![tile];
    }
    fitted(board, figure, tiles)
}

/// Adds the tiles from the line's end to `to`, unless the line would run into itself.
pub fn extend(line: &mut Vec<Tile>, to: Tile) {
    while !line.contains(&to) {
        let next = line.last().map_or(to, |end| end.step_towards(to));
        if line.contains(&next) {
            return;
        }
        line.push(next);
    }
}

/// A line that is mostly over water is a bridge, and spends none of its length on the banks.
pub fn fitted(board: &Board, mut figure: Figure, mut tiles: Vec<Tile>) -> Stroke {
    let is_wet = |tile: &Tile| board.map[*tile] == STROKES.water;
    let water = tiles.iter().filter(|tile| is_wet(tile)).count();
    if matches!(figure, Figure::Wall | Figure::Wood) && water > 0 && water * 3 >= tiles.len() {
        figure = Figure::Bridge;
    }
    if figure == Figure::Bridge && water > 0 {
        tiles = tiles.into_iter().skip_while(|tile| !is_wet(tile)).take_while(is_wet).collect();
    }
    tiles.truncate(board.most_tiles(figure));
    Stroke::new(figure, &tiles)
}
