//! Maps the rules' board onto the screen.

use crate::rules::siege::Stretch;
use crate::rules::siege::road::{self, CELL, CELLS, HEIGHT, HOST, Point, ROAD, VERGE, WIDTH};
use crate::rules::terms::Seat;
use crate::ui::{Rect, Vec2, theme, vec2};

/// In cells.
pub const ROAD_WIDTH: f32 = 0.78;
/// The share of any spare height that goes to the sky, above an upright board.
const SKY_SHARE: f32 = 0.8;
pub const UPRIGHT: Vec2 = vec2(WIDTH as f32 / CELL as f32, HEIGHT as f32 / CELL as f32);
/// Room in cells above the board: for the heads of raiders at least, and at most for the horizon of a board on its side.
const HEADROOM: (f32, f32) = (0.25, 1.5);
/// Room in cells at the two sides together, for raiders that are wider than the road.
const SIDE_ROOM: f32 = 0.4;
/// Neither takes room that would make a cell smaller than this.
const ROOMY_CELL: f32 = 45.0;

#[derive(Clone, Copy)]
pub struct Board {
    pub rect: Rect,
    /// The side of a cell.
    pub cell: f32,
    /// Whose field is the own one.
    pub seat: Seat,
    /// Whose field lies at the foot, or on the right when the board is on its side.
    pub near: Seat,
    /// It is seen from across the table, so its left and right have changed places.
    pub is_turned: bool,
    /// Only the own half of it is seen here.
    pub is_half: bool,
    pub upright: bool,
    pub arena: Rect,
}

impl Board {
    pub fn upright_height(width: f32) -> f32 {
        width * UPRIGHT.y / UPRIGHT.x
    }

    pub fn fit(mut arena: Rect, upright: bool, seat: Seat) -> Board {
        let cells = if upright { UPRIGHT } else { vec2(UPRIGHT.y, UPRIGHT.x) };
        let headroom =
            if upright { HEADROOM.0 } else { (arena.h / ROOMY_CELL - cells.y).clamp(HEADROOM.0, HEADROOM.1) };
        let cell = (arena.size() / (cells + vec2(0.0, headroom))).min_element();
        let cell = cell.min((arena.w / (cells.x + SIDE_ROOM)).max(ROOMY_CELL));
        let whole = arena;
        arena.cut_top(cell * headroom);
        let mut rect = arena.centered(cells.x * cell, cells.y * cell);
        rect.y = arena.y + (arena.h - rect.h) * SKY_SHARE;
        Board { rect, cell, seat, near: seat, is_turned: false, is_half: false, upright, arena: whole }
    }

    /// Those whose fields are seen.
    pub fn seats(self) -> impl Iterator<Item = Seat> {
        Seat::BOTH.into_iter().filter(move |&seat| !self.is_half || seat == self.seat)
    }

    pub fn length(self, distance: i32) -> f32 {
        distance as f32 * self.cell / CELL as f32
    }

    pub fn at(self, point: Point) -> Vec2 {
        let y = if self.near == HOST { point.y } else { HEIGHT - point.y };
        let x = if self.is_turned { WIDTH - point.x } else { point.x };
        let (across, down) = if self.upright { (x, y) } else { (y, x) };
        vec2(self.rect.x + self.length(across), self.rect.y + self.length(down))
    }

    pub fn cell_rect(self, seat: Seat, cell: usize) -> Rect {
        Rect::square(self.at(road::cell_center(seat, cell)), self.cell)
    }

    /// All the cells of a field.
    pub fn lawn(self, seat: Seat) -> Rect {
        let [first, last] = [0, CELLS - 1].map(|cell| self.cell_rect(seat, cell).center());
        let span = (last - first).abs() + self.cell;
        Rect::around(first.midpoint(last), span.x, span.y)
    }

    /// A place for a token at the corner behind a field that has no portal, as far off the road as there is room.
    pub fn corner(self, seat: Seat) -> Rect {
        let outward = if seat == HOST { HEIGHT + CELL / 3 } else { -CELL / 3 };
        self.token_at(Point { x: WIDTH - CELL / 3, y: outward })
    }

    /// Big enough to tap, and as near to `point` as the arena allows.
    pub fn token_at(self, point: Point) -> Rect {
        square_within(self.arena.inset(1.0), self.at(point), self.cell.max(theme::MIN_CONTROL))
    }

    /// A point so far outside the middle of a stretch, away from the fields.
    pub fn beside(self, stretch: Stretch, cells: f32) -> Vec2 {
        let Point { x, y } = stretch.middle();
        let by = (cells * CELL as f32) as i32;
        if (VERGE..WIDTH - VERGE).contains(&x) {
            self.at(Point { x, y: y + by * (y - HEIGHT / 2).signum() })
        } else {
            self.at(Point { x: x + by * (x - WIDTH / 2).signum(), y })
        }
    }

    /// Points along the road, from so far before the middle of a stretch to as far after it.
    pub fn along(self, stretch: Stretch, reach: i32) -> [Vec2; 5] {
        [-2, -1, 0, 1, 2].map(|step| self.at(ROAD.at(stretch.along() + step * reach / 2)))
    }

    /// The part of a token that lies outside the fields and within `room`, if that is enough to tap.
    pub fn clear_of_fields(self, token: Rect, room: Rect) -> Option<Rect> {
        let fields = self.rect.inset(self.length(VERGE));
        let mut clear = token;
        let center = token.center();
        if center.x < fields.x {
            clear.x = token.x.min(fields.x - token.w);
        } else if center.x > fields.right() {
            clear.x = token.x.max(fields.right());
        } else if center.y < fields.y {
            clear.y = token.y.min(fields.y - token.h);
        } else {
            clear.y = token.y.max(fields.bottom());
        }
        Some(clear.intersect(room)).filter(|clear| clear.size().min_element() >= theme::MIN_CELL)
    }

    pub fn own_cell_at(self, point: Vec2) -> Option<usize> {
        (0..CELLS).find(|&cell| self.cell_rect(self.seat, cell).contains(point))
    }
}

/// A square as near to `center` as `room` allows.
pub fn square_within(room: Rect, center: Vec2, side: f32) -> Rect {
    Rect::square(center.max(room.at(0.0, 0.0) + side / 2.0).min(room.at(1.0, 1.0) - side / 2.0), side)
}
