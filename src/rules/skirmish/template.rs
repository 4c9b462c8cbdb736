//! Turns a map template into terrain and places to stand.

use super::reach::{UNREACHED, flood};
use super::{Grid, Tile};
use crate::rules::content::company::MoveType;
use crate::rules::content::run::RegionId;
use crate::rules::content::skirmish::{FORCES, SKIRMISH, TemplateDef, TerrainDef, TerrainId};
use crate::rules::random::Rng;
use crate::rules::require;
use crate::rules::terms::Goal;
use strum::VariantArray;

const START: char = 'P';
const POST: char = 'E';
const SEAT: char = 'B';
const GATE: char = 'R';
const EXIT: char = 'X';
const COVER: char = '?';
const OBSTACLE: char = '!';

pub(super) struct Layout {
    pub map: Grid<TerrainId>,
    symbols: Grid<char>,
}

impl Layout {
    /// With plain ground wherever the template leaves the terrain to chance.
    fn bare(template: &TemplateDef, goal: Goal, mirrored: bool) -> Result<Layout, String> {
        let known = |symbol| {
            [START, POST, SEAT, GATE, COVER, OBSTACLE].contains(&symbol) || TerrainDef::with_symbol(symbol).is_some()
        };
        let written = Grid::from_rows(&template.rows, |symbol| known(symbol).then_some(symbol))?;
        let symbols = written.map(|Tile(x, y)| written[Tile(if mirrored { written.width - 1 - x } else { x }, y)]);
        let map = symbols.map(|tile| match symbols[tile] {
            SEAT if goal == Goal::Seize => SKIRMISH.throne,
            EXIT if goal != Goal::Escape => SKIRMISH.ground,
            symbol => TerrainDef::with_symbol(symbol).unwrap_or(SKIRMISH.ground),
        });
        Ok(Layout { map, symbols })
    }

    pub fn roll(template: &TemplateDef, goal: Goal, region: RegionId, rng: &mut Rng) -> Layout {
        let mut layout = Layout::bare(template, goal, rng.percent(50)).expect("templates are validated");
        for tile in layout.map.tiles() {
            let choices = match layout.symbols[tile] {
                COVER => &region.cover,
                OBSTACLE => &region.obstacles,
                _ => continue,
            };
            layout.map[tile] = rng.pick(choices).copied().unwrap_or(SKIRMISH.ground);
            if layout.symbols[tile] == OBSTACLE && !layout.is_connected() {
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
        let all = self.marked(START);
        let mut starts = all.clone();
        starts.sort_by_key(|start| all.iter().map(|other| other.distance(*start)).sum::<i32>());
        starts
    }

    pub fn posts(&self) -> Vec<Tile> {
        self.marked(POST)
    }

    pub fn gates(&self) -> Vec<Tile> {
        self.marked(GATE)
    }

    pub fn seat(&self) -> Option<Tile> {
        self.marked(SEAT).first().copied()
    }

    /// Whether every kind of unit can get from a start to every marked place.
    fn is_connected(&self) -> bool {
        let places = [START, POST, SEAT, GATE, EXIT].map(|marker| self.marked(marker)).concat();
        MoveType::VARIANTS.iter().all(|&move_type| {
            let costs = flood(&self.map, move_type, places.iter().copied().take(1), 10_000, &self.map.filled(false));
            places.iter().all(|&place| costs[place] != UNREACHED)
        })
    }
}

pub fn validate_template(template: &TemplateDef) -> Result<(), String> {
    let layout = Layout::bare(template, Goal::Rout, false)?;
    require(!template.rows.concat().contains(SKIRMISH.throne.symbol), "a throne is written B")?;
    require(layout.is_connected(), "some kind of unit cannot reach every P, E, B, R and X")?;
    let starts = template.acts.iter().map(|&act| FORCES.of(act).deploy + 1).max().ok_or("it is in no act")?;
    require(layout.starts().len() >= starts, &format!("it needs {starts} P: one more than its acts deploy"))?;
    let posts = template.acts.iter().map(|&act| FORCES.of(act).count[1] + 3).max().unwrap_or(0);
    require(layout.posts().len() as i32 >= posts, &format!("it needs {posts} E: three more than its acts field"))?;
    require(layout.marked(SEAT).len() == 1 && layout.gates().len() >= 2, "it needs one B and at least two R")?;
    require(!template.goals.contains(&Goal::Escape) || !layout.marked(EXIT).is_empty(), "an escape needs an X")
}
