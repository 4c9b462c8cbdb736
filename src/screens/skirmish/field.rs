//! Where the board's tiles lie on the screen, and which of them can be tapped.

use super::highlights::Highlights;
use super::selection::Selection;
use crate::rules::skirmish::{Board, Fighter, FighterId, Plan, Team, Tile, TurnLeft};
use crate::text::describe::{company::standing, join, skirmish, skirmish_ground, skirmish_stakes};
use crate::text::{name, tr, word};
use crate::ui::{Control, Rect, Ui, Vec2, theme, vec2};

const CAMERA: &str = "skirmish";
const LARGEST_CELL: f32 = 96.0;
/// In cells.
const EDGE_ROOM: f32 = 0.3;

pub struct Field {
    pub window: Rect,
    /// The whole board, which may overflow the window.
    pub rect: Rect,
    pub cell: f32,
    /// In landscape the board lies on its side, with the company on the left.
    turned: bool,
    rows: i16,
}

pub enum Touched {
    Tap(Tile),
    Hold(FighterId),
}

impl Field {
    pub fn new(ui: &mut Ui, board: &Board, window: Rect) -> Field {
        let mut field =
            Field { window, rect: window, cell: 1.0, turned: !ui.viewport.portrait, rows: board.map.height };
        let size = vec2(board.map.width.into(), board.map.height.into());
        let size = if field.turned { vec2(size.y, size.x) } else { size };
        let smallest = (window.size() / size).min_element().max(theme::MIN_CELL / ui.viewport.zoom.max(1.0));
        let start = board.team(Team::Player).next().map_or(size / 2.0, |leader| field.place(leader.at) + 0.5);
        // Along an axis that pans, there is room past the edge for hats and raised weapons.
        let margin = Vec2::select((size * smallest).cmpgt(window.size() + 1.0), Vec2::splat(EDGE_ROOM), Vec2::ZERO);
        let padded =
            ui.camera(CAMERA, window, size + 2.0 * margin, smallest..=LARGEST_CELL.max(smallest), start + margin);
        field.cell = padded.w / (size.x + 2.0 * margin.x);
        field.rect = padded.pad(margin.x * field.cell, margin.y * field.cell);
        field
    }

    fn place(&self, Tile(column, row): Tile) -> Vec2 {
        if self.turned { vec2((self.rows - 1 - row).into(), column.into()) } else { vec2(column.into(), row.into()) }
    }

    pub fn center(&self, tile: Tile) -> Vec2 {
        self.rect.at(0.0, 0.0) + (self.place(tile) + 0.5) * self.cell
    }

    /// The middle of the body of a figure that stands on a tile.
    pub fn chest(&self, tile: Tile) -> Vec2 {
        self.center(tile) - vec2(0.0, self.cell * 0.15)
    }

    /// The window together with the `sky` above it.
    pub fn under(&self, sky: Rect) -> Rect {
        Rect { y: self.window.y - sky.h, h: self.window.h + sky.h, ..self.window }
    }

    /// Whether what stands at a point is on this side of the horizon.
    pub fn is_near(&self, point: Vec2) -> bool {
        point.y + self.cell * 0.3 > self.window.y
    }

    pub fn tile(&self, tile: Tile) -> Rect {
        Rect::square(self.center(tile), self.cell)
    }

    pub fn nearest_tile(&self, board: &Board, point: Vec2) -> Tile {
        let tiles = board.map.tiles();
        tiles.min_by_key(|&tile| self.center(tile).distance_squared(point) as i32).expect("a map has tiles")
    }

    /// Pans until a tile and its neighbours are in view.
    pub fn reveal(&self, ui: &mut Ui, tile: Tile) {
        ui.reveal(
            CAMERA,
            self.window,
            self.tile(tile).inset(-self.cell).intersect(self.rect.inset(-EDGE_ROOM * self.cell)).inset(1.0),
        );
    }

    /// A panel grown to `height` over the board, at the end that keeps a plan's fighters in view.
    pub fn clear_of(&self, plan: Plan, board: &Board, panel: Rect, height: f32) -> Rect {
        let low = Rect { y: panel.bottom() - height, h: height, ..panel };
        let target = plan.action.target().and_then(|id| board.fighter(id)).map_or(plan.from, |target| target.at);
        let hides = |tile| self.tile(tile).bottom() > low.y;
        if hides(plan.from) || hides(target) { Rect { y: self.window.y + 4.0, ..low } } else { low }
    }

    fn tile_control(&self, tile: Tile, label: String) -> Control {
        Control::new(format!("tile-{}-{}", tile.0, tile.1), label, self.tile(tile)).cell()
    }

    /// Units and tiles in reach are controls, and with the pencil in hand every tile is. Any other tile can be tapped to be looked at.
    pub fn controls(&self, ui: &mut Ui, board: &Board, highlights: &Highlights, panel: Rect) -> Option<Touched> {
        let mut touched = None;
        let in_view = |tile: Tile| self.tile(tile).intersect(panel).is_empty();
        if let Selection::Draw(stroke) = highlights.selection {
            for tile in board.map.tiles().filter(|&tile| board.sees(tile) && in_view(tile)) {
                let label = board.at(tile).map_or_else(|| tile_label(board, tile), label);
                if ui.control(self.tile_control(tile, label).selected(stroke.tiles.contains(&tile))) {
                    touched = Some(Touched::Tap(tile));
                }
            }
            return touched;
        }
        for fighter in board.fighters.iter().filter(|fighter| in_view(fighter.at)) {
            let id = format!("{}-{}", if fighter.team == Team::Player { "unit" } else { "foe" }, fighter.id.0);
            let label = if highlights.targets.contains(&fighter.id) {
                tr!("map.reachable", label = label(fighter))
            } else {
                label(fighter)
            };
            let control = Control::new(&id, label, self.tile(fighter.at)).cell().inspectable();
            if ui.control(control.selected(highlights.selection.unit() == Some(fighter.id))) {
                touched = Some(Touched::Tap(fighter.at));
            } else if ui.held(&id) {
                touched = Some(Touched::Hold(fighter.id));
            }
        }
        let mut tiles: Vec<Tile> = highlights.reach.iter().flat_map(|reach| reach.stops.iter().copied()).collect();
        if highlights.selection.unit().is_none() {
            tiles.extend(board.place.map(|place| place.at));
            tiles.extend(board.cargo.map(|cargo| cargo.at));
            tiles.extend(board.tempting_tile().filter(|tile| !tiles.contains(tile)));
        }
        for tile in tiles.into_iter().filter(|&tile| board.at(tile).is_none() && in_view(tile)) {
            let mut label = tile_label(board, tile);
            if highlights.danger[tile] {
                label = tr!("skirmish.danger_label", label = label);
            }
            if ui.control(self.tile_control(tile, label)) {
                touched = Some(Touched::Tap(tile));
            }
        }
        let point = ui.tapped_nothing().filter(|&point| self.window.contains(point) && !panel.contains(point));
        touched.or_else(|| {
            board.map.tiles().find(|&tile| point.is_some_and(|point| self.tile(tile).contains(point))).map(Touched::Tap)
        })
    }
}

fn tile_label(board: &Board, tile: Tile) -> String {
    let terrain = tr!("skirmish.tile_label", tile = skirmish::tile(tile), terrain = name(board.map[tile]));
    let stake = board.place.filter(|place| place.at == tile).map(|place| skirmish_ground::stake(board, place));
    let cargo = board.cargo.filter(|cargo| cargo.at == tile).map(|cargo| skirmish_stakes::cargo(board.goal, cargo));
    let lure = match board.temptation {
        Some(temptation) if board.tempting_tile() == Some(tile) => Some(skirmish_stakes::temptation(board, temptation)),
        _ => None,
    };
    join(
        [terrain]
            .into_iter()
            .chain(stake)
            .chain(cargo)
            .chain(lure)
            .chain(board.overlays_at(tile).map(skirmish_ground::overlay)),
        ". ",
    )
}

fn label(fighter: &Fighter) -> String {
    let affix = fighter.affix.map(name);
    let (unit, name, tile) = (&fighter.unit, skirmish::fighter_name(fighter), skirmish::tile(fighter.at));
    let label = tr!(
        "skirmish.unit_label",
        name = name,
        standing = standing(unit),
        hp = unit.hp,
        max = unit.max_hp(),
        tile = tile
    );
    let conditions = fighter.conditions.iter().map(|condition| word("skirmish.condition", condition.kind));
    let label = join([label].into_iter().chain(affix).chain(conditions), ", ");
    match (fighter.team, fighter.turn_left) {
        (Team::Enemy, _) => tr!("skirmish.foe_label", label = label),
        (Team::Player, TurnLeft::Spent) => tr!("skirmish.done_label", label = label),
        (Team::Player, _) => label,
    }
}
