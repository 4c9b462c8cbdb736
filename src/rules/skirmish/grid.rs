use crate::rules::content::skirmish::{TerrainDef, TerrainId};
use serde::{Deserialize, Serialize};
use std::ops::{Add, Index, IndexMut, Sub};

const LONGEST_SIDE: usize = 32;

/// A column and a row, from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Tile(pub i16, pub i16);

impl Tile {
    pub fn distance(self, other: Tile) -> i32 {
        (i32::from(self.0) - i32::from(other.0)).abs() + (i32::from(self.1) - i32::from(other.1)).abs()
    }

    /// The distance when a step may also cross a corner.
    pub fn span(self, other: Tile) -> i32 {
        (i32::from(self.0) - i32::from(other.0)).abs().max((i32::from(self.1) - i32::from(other.1)).abs())
    }

    /// The next tile on the way to `other`, which may lie across a corner.
    pub fn step_towards(self, other: Tile) -> Tile {
        self + Tile((other.0 - self.0).signum(), (other.1 - self.1).signum())
    }

    pub fn neighbours(self) -> [Tile; 4] {
        [Tile(0, -1), Tile(-1, 0), Tile(1, 0), Tile(0, 1)].map(|step| self + step)
    }

    /// The tile on the far side of `other`.
    pub fn beyond(self, other: Tile) -> Tile {
        other + (other - self)
    }
}

impl Add for Tile {
    type Output = Tile;

    fn add(self, other: Tile) -> Tile {
        Tile(self.0 + other.0, self.1 + other.1)
    }
}

impl Sub for Tile {
    type Output = Tile;

    fn sub(self, other: Tile) -> Tile {
        Tile(self.0 - other.0, self.1 - other.1)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Grid<T> {
    pub width: i16,
    pub height: i16,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    pub fn from_rows(rows: &[String], cell: impl Fn(char) -> Option<T>) -> Result<Grid<T>, String> {
        let width = rows.first().map_or(0, |row| row.chars().count());
        if width == 0 || width.max(rows.len()) > LONGEST_SIDE || rows.iter().any(|row| row.chars().count() != width) {
            return Err(format!("a map must be a rectangle of at most {LONGEST_SIDE} tiles a side"));
        }
        let parse = |symbol| cell(symbol).ok_or_else(|| format!("no terrain has the symbol {symbol:?}"));
        let cells = rows.iter().flat_map(|row| row.chars()).map(parse).collect::<Result<_, _>>()?;
        Ok(Grid { width: width as i16, height: rows.len() as i16, cells })
    }

    /// A grid of the same size.
    pub fn map<U>(&self, cell: impl FnMut(Tile) -> U) -> Grid<U> {
        Grid { width: self.width, height: self.height, cells: self.tiles().map(cell).collect() }
    }

    pub fn filled<U: Clone>(&self, cell: U) -> Grid<U> {
        Grid { width: self.width, height: self.height, cells: vec![cell; self.cells.len()] }
    }

    pub fn contains(&self, tile: Tile) -> bool {
        (0..self.width).contains(&tile.0) && (0..self.height).contains(&tile.1)
    }

    pub fn get(&self, tile: Tile) -> Option<&T> {
        self.contains(tile).then(|| &self[tile])
    }

    pub fn tiles(&self) -> impl Iterator<Item = Tile> + use<T> {
        let width = self.width;
        (0..self.height).flat_map(move |row| (0..width).map(move |column| Tile(column, row)))
    }

    /// The tiles from `nearest` to `furthest` steps away from `center`.
    pub fn ring(&self, center: Tile, [nearest, furthest]: [i32; 2]) -> impl Iterator<Item = Tile> {
        let reach = furthest as i16;
        let diamond =
            (-reach..=reach).flat_map(move |dy| (dy.abs() - reach..=reach - dy.abs()).map(move |dx| Tile(dx, dy)));
        diamond
            .map(move |step| center + step)
            .filter(move |&tile| self.contains(tile) && tile.distance(center) >= nearest)
    }

    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.cells.iter()
    }
}

impl<T> IntoIterator for Grid<T> {
    type Item = T;
    type IntoIter = std::vec::IntoIter<T>;

    fn into_iter(self) -> Self::IntoIter {
        self.cells.into_iter()
    }
}

impl<T> Index<Tile> for Grid<T> {
    type Output = T;

    fn index(&self, tile: Tile) -> &T {
        &self.cells[(tile.1 * self.width + tile.0) as usize]
    }
}

impl<T> IndexMut<Tile> for Grid<T> {
    fn index_mut(&mut self, tile: Tile) -> &mut T {
        &mut self.cells[(tile.1 * self.width + tile.0) as usize]
    }
}

/// Terrain is saved as rows of symbols.
impl Serialize for Grid<TerrainId> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let symbols = |row: &[TerrainId]| row.iter().map(|terrain| terrain.symbol).collect::<String>();
        serializer.collect_seq(self.cells.chunks(self.width as usize).map(symbols))
    }
}

impl<'de> Deserialize<'de> for Grid<TerrainId> {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Grid::from_rows(&Vec::deserialize(deserializer)?, TerrainDef::with_symbol).map_err(serde::de::Error::custom)
    }
}
