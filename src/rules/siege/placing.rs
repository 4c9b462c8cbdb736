//! Where a guardian stands best.

use super::road::{self, CELL, CELLS, COLUMNS, HOST, ROAD};
use super::{Command, Field, View};
use crate::rules::content::Id;
use crate::rules::content::siege::{GuardianDef, StrikeEffect};
use crate::rules::terms::Seat;
use std::cmp::Reverse;
use std::sync::LazyLock;

/// What a guardian is roughly worth, by tier.
pub const WORTH: [i64; 6] = [10, 35, 120, 420, 900, 2000];
/// A stun on the shared straight holds raiders where both players can hit them.
const STUN_ON_STRAIGHT: i64 = 2;

pub fn worth(guardian: &GuardianDef) -> i64 {
    WORTH[guardian.tier as usize]
}

pub fn stuns(guardian: &GuardianDef) -> bool {
    guardian
        .attack
        .effects
        .iter()
        .chain(&guardian.skill.effects)
        .any(|effect| matches!(effect, StrikeEffect::Stun { .. }))
}

/// For each guardian and cell, how much of a lap is in range. The shared straight counts twice.
/// The fields mirror each other, so one table serves both.
static COVERAGE: LazyLock<Vec<(Id<GuardianDef>, [i64; CELLS])>> = LazyLock::new(|| {
    let covered = |guardian: &GuardianDef, cell| {
        let post = road::cell_center(HOST, cell);
        let steps = (0..ROAD.lap()).step_by(CELL as usize / 4);
        let in_range = steps.filter(|&along| ROAD.at(along).is_within(guardian.range, post)).count() as i64;
        if cell < COLUMNS && stuns(guardian) { in_range * STUN_ON_STRAIGHT } else { in_range }
    };
    Id::all().map(|guardian| (guardian, std::array::from_fn(|cell| covered(&guardian, cell)))).collect()
});

fn coverage(guardian: Id<GuardianDef>) -> &'static [i64; CELLS] {
    &COVERAGE.iter().find(|row| row.0 == guardian).expect("every guardian has a row").1
}

/// For each cell, how much a guardian would get done there.
fn fit(guardian: Id<GuardianDef>) -> [i64; CELLS] {
    coverage(guardian).map(|covered| covered.pow(2) * worth(&guardian) * 1000 / i64::from(guardian.range))
}

/// Whether a cell is within a tenth of the best for this guardian.
pub fn is_recommended(guardian: Id<GuardianDef>, cell: usize) -> bool {
    let covered = coverage(guardian);
    covered.iter().all(|&other| 10 * covered[cell] >= 9 * other)
}

/// A new guardian joins a stack if it can, or else takes `vacated` or the empty cell that suits it best.
pub(super) fn cell_for(field: &Field, guardian: Id<GuardianDef>, vacated: Option<usize>) -> Option<usize> {
    field.open_stack(guardian).or(vacated).or_else(|| {
        let covered = coverage(guardian);
        (0..CELLS).filter(|&cell| field.cells[cell].is_none()).min_by_key(|&cell| Reverse(covered[cell]))
    })
}

/// The move or swap that helps most, if any helps by a quarter. A marked cell is worth nothing.
pub fn best_move(view: &View, seat: Seat) -> Option<Command> {
    let field = view.field(seat);
    let mut fits = field.cells.map(|stack| stack.map_or([0; CELLS], |stack| fit(stack.guardian)));
    for mark in view.marks.iter().filter(|mark| mark.seat == seat) {
        fits.iter_mut().for_each(|fit| fit[mark.cell] = 0);
    }
    let gain =
        |(from, to): (usize, usize)| 4 * (fits[from][to] + fits[to][from]) - 5 * (fits[from][from] + fits[to][to]);
    let moves = field.stacks().flat_map(|(from, _)| (0..CELLS).map(move |to| (from, to)));
    moves.max_by_key(|&pair| gain(pair)).filter(|&pair| gain(pair) > 0).map(|(from, to)| Command::Move { from, to })
}
