//! What covers each tile in view, on the board and beyond it.

use super::country::Country;
use crate::rules::content::skirmish::{SKIRMISH, TerrainId};
use crate::rules::skirmish::{Board, Grid, Tile};
use crate::screens::common::scatter;
use crate::screens::skirmish::field::Field;
use crate::ui::{Look, Rect, Ui, Vec2, vec2};

/// How many tiles a wood or a range runs on past the edge of the board.
const RUN_ON: i32 = 2;
/// Beyond the board, this many columns on each side of the middle are left open for the track.
const TRACK_ROOM: i16 = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cover {
    Open,
    Wood,
    Mountain,
    Wall,
    Water,
    Bridge,
    Sand,
    Ice,
    Lava,
    Grass,
    Bog,
    /// Only beyond the board, where it cannot be taken for a terrain.
    Wheat,
    /// A building, drawn as its own sprite on a trodden yard.
    Yard,
    /// Open ground with nothing on it, under a terrain that a layer above draws.
    Bare,
    /// Any other terrain, drawn as its own sprite on open ground.
    Other,
}

impl Cover {
    pub fn of(terrain: TerrainId) -> Cover {
        match terrain.as_str() {
            _ if terrain == SKIRMISH.ground => Cover::Open,
            "forest" => Cover::Wood,
            "mountain" => Cover::Mountain,
            "wall" => Cover::Wall,
            "water" => Cover::Water,
            "bridge" => Cover::Bridge,
            "sand" => Cover::Sand,
            "ice" => Cover::Ice,
            "dry_grass" => Cover::Grass,
            "bog" => Cover::Bog,
            "lava" => Cover::Lava,
            "village" | "fort" | "throne" => Cover::Yard,
            "drawn_wood" | "brambles" | "ashes" | "blank" => Cover::Bare,
            _ => Cover::Other,
        }
    }

    /// Water runs on under a bridge.
    pub fn beneath(self) -> Cover {
        if self == Cover::Bridge { Cover::Water } else { self }
    }
}

#[derive(Clone, Copy)]
pub struct Spot {
    pub tile: Tile,
    pub center: Vec2,
    pub cover: Cover,
    pub is_fogged: bool,
}

impl Spot {
    /// A fixed number from 0 to 1, and another for each `roll`.
    pub fn luck(&self, roll: i32) -> f32 {
        scatter(i32::from(self.tile.0) + 97 * roll, self.tile.1.into())
    }
}

pub struct Land<'a> {
    pub field: &'a Field,
    pub map: &'a Grid<TerrainId>,
    board: &'a Board,
    pub country: &'a Country,
    pub covers: Grid<Cover>,
    /// The tiles in view and a rim around them, from the back of the picture to the front.
    pub spots: Vec<Spot>,
    /// The steps on the map that go right and down on the screen, since the board may lie on its side.
    pub right: Tile,
    pub down: Tile,
}

impl<'a> Land<'a> {
    pub fn new(field: &'a Field, board: &'a Board, country: &'a Country) -> Land<'a> {
        let map = &board.map;
        let origin = field.center(Tile(0, 0));
        let axes = [Tile(1, 0), Tile(0, 1)].map(|step| (field.center(step) - origin) / field.cell);
        let on_map = |cells: Vec2| Tile(cells.dot(axes[0]).round() as i16, cells.dot(axes[1]).round() as i16);
        let mut land = Land {
            field,
            map,
            board,
            country,
            covers: map.map(|tile| Cover::of(map[tile])),
            spots: Vec::new(),
            right: on_map(Vec2::X),
            down: on_map(Vec2::Y),
        };
        let first = ((field.window.at(0.0, 0.0) - origin) / field.cell).floor();
        let last = ((field.window.at(1.0, 1.0) - origin) / field.cell).ceil();
        for row in first.y as i16..=last.y as i16 {
            for column in first.x as i16..=last.x as i16 {
                let tile = on_map(vec2(column.into(), row.into()));
                let is_fogged = land.is_fogged(tile);
                land.spots.push(Spot { tile, center: field.center(tile), cover: land.cover(tile), is_fogged });
            }
        }
        land
    }

    fn nearest_on_board(&self, tile: Tile) -> Tile {
        Tile(tile.0.clamp(0, self.map.width - 1), tile.1.clamp(0, self.map.height - 1))
    }

    pub fn is_fogged(&self, tile: Tile) -> bool {
        !self.board.sees(self.nearest_on_board(tile))
    }

    pub fn cover(&self, tile: Tile) -> Cover {
        let edge = self.nearest_on_board(tile);
        match (self.covers[edge], tile.distance(edge)) {
            (cover, 0) => cover,
            (Cover::Water | Cover::Bridge, _) => Cover::Water,
            (cover @ (Cover::Wood | Cover::Mountain), ..=RUN_ON) => cover,
            _ => self.outskirts(tile),
        }
    }

    fn outskirts(&self, tile: Tile) -> Cover {
        // Every other row of plots is shifted, so that they do not line up.
        let row = tile.1.div_euclid(2);
        let plot = scatter((tile.0 + row).div_euclid(3).into(), row.into());
        if (tile.0 - self.map.width / 2).abs() <= TRACK_ROOM {
            Cover::Open
        } else if plot < 0.3 && self.country.is_farmed {
            Cover::Wheat
        } else if plot > 0.42 && scatter(tile.1.into(), tile.0.into()) < 0.85 {
            Cover::Wood
        } else {
            Cover::Open
        }
    }

    /// Every sprite is drawn a tile wide and resized by its look, so that each is rasterised only once.
    pub fn stamp(&self, ui: &mut Ui, sprite: &str, center: Vec2, look: Look) {
        ui.sprite_with(sprite, Rect::square(center, self.field.cell), look);
    }
}

#[cfg(test)]
pub fn covers(rows: &[&str]) -> Grid<Cover> {
    use crate::rules::content::skirmish::TerrainDef;
    let rows: Vec<String> = rows.iter().map(|&row| row.to_owned()).collect();
    Grid::from_rows(&rows, |symbol| TerrainDef::with_symbol(symbol).map(Cover::of)).unwrap()
}
