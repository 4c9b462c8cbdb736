//! The board's geometry, in thousandths of a cell. The road is walked and drawn from the same points.

use crate::rules::terms::Seat;
use serde::Serialize;
use std::sync::LazyLock;

/// The seat whose set-up gives the road. It has the captains, and its field is the lower one.
pub const HOST: Seat = Seat::Player;

pub const CELL: i32 = 1000;
pub const COLUMNS: usize = 6;
pub const ROWS: usize = 3;
pub const CELLS: usize = COLUMNS * ROWS;

/// The strip beside and between the fields, down whose middle the road runs.
pub const VERGE: i32 = 900;
pub const WIDTH: i32 = COLUMNS as i32 * CELL + 2 * VERGE;
pub const HEIGHT: i32 = 2 * ROWS as i32 * CELL + 3 * VERGE;

const TURN_RADIUS: i32 = 640;
/// The sines of a quarter turn in four steps, in thousandths.
const SINES: [i32; 5] = [0, 383, 707, 924, 1000];

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub fn distance_squared(self, other: Point) -> i32 {
        (self.x - other.x).pow(2) + (self.y - other.y).pow(2)
    }

    pub fn is_within(self, distance: i32, other: Point) -> bool {
        i64::from(self.distance_squared(other)) <= i64::from(distance).pow(2)
    }
}

/// Row 0 lies along the shared straight on both sides, so that the fields mirror each other.
pub fn cell_center(seat: Seat, cell: usize) -> Point {
    let from_straight = (VERGE + CELL) / 2 + (cell / COLUMNS) as i32 * CELL;
    let y = HEIGHT / 2 + if seat == HOST { from_straight } else { -from_straight };
    Point { x: VERGE + CELL / 2 + (cell % COLUMNS) as i32 * CELL, y }
}

pub fn are_neighbours(a: usize, b: usize) -> bool {
    a != b && (a / COLUMNS).abs_diff(b / COLUMNS) <= 1 && (a % COLUMNS).abs_diff(b % COLUMNS) <= 1
}

pub struct Road {
    /// The circuit, ending where it begins.
    pub points: Vec<Point>,
    /// How far along each point lies.
    distances: Vec<i32>,
}

pub static ROAD: LazyLock<Road> = LazyLock::new(Road::figure_eight);

impl Road {
    fn figure_eight() -> Road {
        let (left, right) = (VERGE / 2, WIDTH - VERGE / 2);
        let (middle, ends) = (HEIGHT / 2, [VERGE / 2, HEIGHT - VERGE / 2]);
        let corners = [
            (left, ends[1]),
            (left, middle),
            (right, middle),
            (right, ends[0]),
            (left, ends[0]),
            (left, middle),
            (right, middle),
            (right, ends[1]),
        ];
        let corner = |index: usize| corners[index % corners.len()];
        let turn = |index| rounded(corner(index + corners.len() - 1), corner(index), corner(index + 1));
        let mut points: Vec<Point> = (0..corners.len()).flat_map(turn).collect();
        // A lap begins in the middle of a turn, at the host's entrance.
        points.rotate_left(SINES.len() / 2);
        points.push(points[0]);
        let mut distances = vec![0];
        for (index, pair) in points.windows(2).enumerate() {
            distances.push(distances[index] + (pair[0].distance_squared(pair[1]) - 1).isqrt() + 1);
        }
        Road { points, distances }
    }

    pub fn lap(&self) -> i32 {
        self.distances[self.distances.len() - 1]
    }

    /// How far along the entrance beside a seat's field lies.
    pub fn entrance(&self, seat: Seat) -> i32 {
        if seat == HOST { 0 } else { self.lap() / 2 }
    }

    /// The seat whose half of the lap this is.
    pub fn seat_entered_at(&self, distance: i32) -> Seat {
        if distance < self.lap() / 2 { HOST } else { HOST.other() }
    }

    pub fn entrances(&self) -> [i32; 2] {
        Seat::BOTH.map(|seat| self.entrance(seat))
    }

    pub fn at(&self, distance: i32) -> Point {
        let distance = distance.rem_euclid(self.lap());
        let next = self.distances.partition_point(|&along| along <= distance);
        let (from, to) = (self.points[next - 1], self.points[next]);
        let (along, length) = (distance - self.distances[next - 1], self.distances[next] - self.distances[next - 1]);
        Point { x: from.x + (to.x - from.x) * along / length, y: from.y + (to.y - from.y) * along / length }
    }
}

/// The arc that replaces a right-angled corner.
fn rounded(before: (i32, i32), (x, y): (i32, i32), after: (i32, i32)) -> [Point; SINES.len()] {
    std::array::from_fn(|step| {
        let back = TURN_RADIUS * (1000 - SINES[step]) / 1000;
        let on = TURN_RADIUS * (1000 - SINES[SINES.len() - 1 - step]) / 1000;
        Point {
            x: x + (before.0 - x).signum() * back + (after.0 - x).signum() * on,
            y: y + (before.1 - y).signum() * back + (after.1 - y).signum() * on,
        }
    })
}
