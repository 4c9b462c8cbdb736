//! Maps the rules' board onto the screen, and draws the ground that it lies on.

use crate::rules::siege::road::{self, CELL, CELLS, COLUMNS, HEIGHT, HOST, Point, ROAD, WIDTH};
use crate::rules::terms::Seat;
use crate::screens::common::{Scenery, scatter};
use crate::text::tr;
use crate::ui::{Look, Rect, Style, Ui, Vec2, theme, vec2};

/// In cells.
const ROAD_WIDTH: f32 = 0.66;
const UPRIGHT: Vec2 = vec2(WIDTH as f32 / CELL as f32, HEIGHT as f32 / CELL as f32);
/// Room in cells for the heads of raiders on the topmost road.
const HEADROOM: f32 = 0.25;
const TREES: [&str; 5] = ["terrain.pine", "terrain.oak", "terrain.bush", "terrain.pine", "terrain.rock"];

#[derive(Clone, Copy)]
pub struct Board {
    pub rect: Rect,
    /// The side of a cell.
    pub cell: f32,
    /// Whose field is the own one. It lies at the foot, or on the right when the board is on its side.
    pub seat: Seat,
    upright: bool,
    arena: Rect,
}

impl Board {
    pub fn upright_height(width: f32) -> f32 {
        width * UPRIGHT.y / UPRIGHT.x
    }

    pub fn fit(mut arena: Rect, upright: bool, seat: Seat) -> Board {
        let cells = if upright { UPRIGHT } else { vec2(UPRIGHT.y, UPRIGHT.x) };
        let cell = (arena.size() / (cells + vec2(0.0, HEADROOM))).min_element();
        let whole = arena;
        arena.cut_top(cell * HEADROOM);
        Board { rect: arena.centered(cells.x * cell, cells.y * cell), cell, seat, upright, arena: whole }
    }

    pub fn length(self, distance: i32) -> f32 {
        distance as f32 * self.cell / CELL as f32
    }

    pub fn at(self, point: Point) -> Vec2 {
        let y = if self.seat == HOST { point.y } else { HEIGHT - point.y };
        let (across, down) = if self.upright { (point.x, y) } else { (y, point.x) };
        vec2(self.rect.x + self.length(across), self.rect.y + self.length(down))
    }

    pub fn cell_rect(self, seat: Seat, cell: usize) -> Rect {
        Rect::square(self.at(road::cell_center(seat, cell)), self.cell)
    }

    /// A place for a token at the corner behind a field that has no portal, as far off the road as there is room.
    pub fn corner(self, seat: Seat) -> Rect {
        let outward = if seat == HOST { HEIGHT + CELL / 3 } else { -CELL / 3 };
        self.token_at(Point { x: WIDTH - CELL / 3, y: outward })
    }

    /// Big enough to tap, and as near to `point` as the arena allows.
    pub fn token_at(self, point: Point) -> Rect {
        let (center, size, room) = (self.at(point), self.cell.max(theme::MIN_CONTROL), self.arena.inset(1.0));
        Rect::square(center.max(room.at(0.0, 0.0) + size / 2.0).min(room.at(1.0, 1.0) - size / 2.0), size)
    }

    /// Where a captain's token can be tapped: a cell's worth of it that is clear of the host's cells.
    pub fn behind_host_field(self, token: Rect) -> Rect {
        let last = self.cell_rect(HOST, CELLS - 1);
        match (self.upright, self.seat == HOST) {
            (true, true) => {
                let y = token.y.max(last.bottom());
                Rect { y, h: (token.bottom() - y).max(theme::MIN_CELL), ..token }
            }
            (false, true) => {
                let x = token.x.max(last.right());
                Rect { x, w: (token.right() - x).max(theme::MIN_CELL), ..token }
            }
            (true, false) => {
                let bottom = token.bottom().min(last.y);
                let h = (bottom - token.y).max(theme::MIN_CELL);
                Rect { y: bottom - h, h, ..token }
            }
            (false, false) => {
                let right = token.right().min(last.x);
                let w = (right - token.x).max(theme::MIN_CELL);
                Rect { x: right - w, w, ..token }
            }
        }
    }

    pub fn own_cell_at(self, point: Vec2) -> Option<usize> {
        (0..CELLS).find(|&cell| self.cell_rect(self.seat, cell).contains(point))
    }

    pub fn draw_ground(self, ui: &mut Ui, arena: Rect, scenery: &Scenery) {
        ui.gradient(arena, 0.0, scenery.ground.darker(0.14), scenery.ground.darker(0.04));
        ui.clipped(arena, |ui| self.draw_surroundings(ui, arena, scenery));
        self.draw_road(ui, scenery);
        Seat::BOTH.into_iter().for_each(|seat| self.draw_lawn(ui, seat, scenery));
        for entrance in ROAD.entrances() {
            let feet = self.at(ROAD.at(entrance)) + vec2(0.0, 0.32 * self.cell);
            ui.figure("terrain.portal", feet, self.cell * 1.15, Look::PLAIN);
        }
    }

    /// Trees and flowers in whatever room the board leaves.
    fn draw_surroundings(self, ui: &mut Ui, arena: Rect, scenery: &Scenery) {
        let (step, look) = (self.cell * 0.8, Look::tinted(scenery.foliage));
        for row in 0..(arena.h / step) as i32 + 2 {
            for column in 0..(arena.w / step) as i32 + 2 {
                let jitter = vec2(scatter(column, row), scatter(row + 40, column)) - 0.5;
                let feet = vec2(arena.x, arena.y) + (vec2(column as f32, row as f32 + 0.3) + jitter * 0.6) * step;
                let pick = scatter(column + 90, row);
                let clear_of_board =
                    !self.rect.pad(-0.25 * step, -0.3 * step).shift(vec2(0.0, 0.3 * step)).contains(feet);
                if clear_of_board && pick < 0.62 {
                    ui.figure(TREES[(pick * 8.0) as usize], feet, self.cell * 1.05, look);
                } else if !self.rect.contains(feet) {
                    ui.figure(if pick < 0.8 { "terrain.tuft" } else { "terrain.flowers" }, feet, step, look);
                }
            }
        }
    }

    fn draw_road(self, ui: &mut Ui, scenery: &Scenery) {
        let points: Vec<Vec2> = ROAD.points.iter().map(|&point| self.at(point)).collect();
        ui.polyline(&points, self.cell * ROAD_WIDTH + 5.0, scenery.road.darker(0.5));
        ui.polyline(&points, self.cell * ROAD_WIDTH, scenery.road);
        let worn = scenery.road.darker(0.13);
        for (index, along) in (0..ROAD.lap()).step_by(CELL as usize * 2 / 3).enumerate() {
            let stray = vec2(scatter(along, 1), scatter(along, 2)) - 0.5;
            let size = self.cell * (0.07 + 0.03 * (index % 3) as f32);
            ui.fill(
                Rect::around(self.at(ROAD.at(along)) + stray * self.cell * 0.4, size * 1.6, size),
                size / 2.0,
                worn,
            );
        }
    }

    fn draw_lawn(self, ui: &mut Ui, seat: Seat, scenery: &Scenery) {
        let grass = if seat == self.seat {
            scenery.ground.lighter(0.1)
        } else {
            scenery.ground.mix(theme::TEAL, 0.3).darker(0.08)
        };
        for cell in 0..CELLS {
            let shade = if (cell + cell / COLUMNS).is_multiple_of(2) { 0.1 } else { 0.02 };
            ui.gradient(
                self.cell_rect(seat, cell).inset(1.5),
                self.cell * 0.2,
                grass.lighter(shade + 0.04),
                grass.lighter(shade),
            );
        }
        let back_row =
            self.cell_rect(seat, CELLS - COLUMNS).center().midpoint(self.cell_rect(seat, CELLS - 1).center());
        let owner = if seat == self.seat { tr!("siege.you") } else { tr!("siege.partner") };
        let style = Style::LABEL.size(self.cell * if self.upright { 0.4 } else { 0.26 });
        ui.text_at(back_row, &owner, style.outlined().color(grass.lighter(0.55)), 1.0);
    }
}
