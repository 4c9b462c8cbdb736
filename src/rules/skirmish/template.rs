//! Turns a map template into terrain and places to stand.

use super::reach::{UNREACHED, flood};
use super::{Grid, Tile};
use crate::rules::content::company::MoveType;
use crate::rules::content::run::RegionId;
use crate::rules::content::skirmish::{SKIRMISH, TemplateDef, TerrainDef, TerrainId};
use crate::rules::random::Rng;
use crate::rules::terms::Goal;
use strum::VariantArray;

pub(super) struct Layout {
    pub map: Grid<TerrainId>,
    symbols: Grid<char>,
}

impl Layout {
    /// With plain ground wherever the template leaves the terrain to chance.
    fn bare(template: &TemplateDef, goal: Goal, mirrored: bool, is_swapped: bool) -> Layout {
        let written = Grid::from_rows(&template.drawing(is_swapped), Some).expect("templates are validated");
        let symbols = written.map(|Tile(x, y)| written[Tile(if mirrored { written.width - 1 - x } else { x }, y)]);
        let has_exit = symbols.iter().any(|&symbol| symbol == TemplateDef::EXIT);
        let map = symbols.map(|tile| match symbols[tile] {
            TemplateDef::SEAT if goal == Goal::Seize => SKIRMISH.throne,
            TemplateDef::SEAT if goal.has_exits() && !has_exit => SKIRMISH.exit,
            TemplateDef::EXIT if !goal.has_exits() => SKIRMISH.ground,
            symbol => TerrainDef::with_symbol(symbol).unwrap_or(SKIRMISH.ground),
        });
        Layout { map, symbols }
    }

    pub fn roll(template: &TemplateDef, goal: Goal, region: RegionId, rng: &mut Rng) -> Layout {
        let mirrored = rng.percent(50);
        let is_swapped = template.either.is_some() && rng.percent(50);
        let mut layout = Layout::bare(template, goal, mirrored, is_swapped);
        for tile in layout.map.tiles() {
            let choices = match layout.symbols[tile] {
                TemplateDef::COVER => &region.cover,
                TemplateDef::OBSTACLE => &region.obstacles,
                _ => continue,
            };
            layout.map[tile] = rng.pick(choices).copied().unwrap_or(SKIRMISH.ground);
            if layout.symbols[tile] == TemplateDef::OBSTACLE && !layout.is_connected() {
                layout.map[tile] = SKIRMISH.ground;
            }
        }
        layout
    }

    fn marked(&self, marker: char) -> Vec<Tile> {
        self.symbols.tiles().filter(|&tile| self.symbols[tile] == marker).collect()
    }

    /// Middlemost first.
    pub fn starts(&self) -> Vec<Tile> {
        let all = self.marked(TemplateDef::START);
        let mut starts = all.clone();
        starts.sort_by_key(|start| all.iter().map(|other| other.distance(*start)).sum::<i32>());
        starts
    }

    pub fn posts(&self) -> Vec<Tile> {
        self.marked(TemplateDef::POST)
    }

    pub fn gates(&self) -> Vec<Tile> {
        self.marked(TemplateDef::GATE)
    }

    pub fn seat(&self) -> Option<Tile> {
        self.marked(TemplateDef::SEAT).first().copied()
    }

    /// Whether every kind of unit can get from a start to every marked place.
    fn is_connected(&self) -> bool {
        let places = [TemplateDef::START, TemplateDef::POST, TemplateDef::SEAT, TemplateDef::GATE, TemplateDef::EXIT]
            .map(|marker| self.marked(marker))
            .concat();
        MoveType::VARIANTS.iter().all(|&move_type| {
            let costs = flood(&self.map, move_type, places.iter().copied().take(1), 10_000, &self.map.filled(false));
            places.iter().all(|&place| costs[place] != UNREACHED)
        })
    }
}
