//! Bosses that attack the board: they mark cells, and strike them after a warning.

use super::executor::Executor;
use super::{Event, Mark, arrival};
use crate::rules::content::siege::WAVES;
use crate::rules::random::Rng;
use crate::rules::terms::Seat;

/// `ticks_left` is how far off the assault was when this tick began.
pub(super) fn advance(siege: &mut Executor, ticks_left: u32, rng: &mut Rng) {
    let Some(assault) = siege.view().assault() else { return };
    if ticks_left == WAVES.warning_ticks {
        for seat in Seat::BOTH {
            (0..assault.cells).for_each(|_| mark_cell(siege, seat, rng));
        }
        siege.emit(Event::Marked);
    } else if ticks_left == 1 {
        for Mark { seat, cell, .. } in siege.view().marks.clone() {
            let victim = siege.view().field(seat).stack(cell).map(|stack| stack.guardian);
            siege.emit(Event::Assaulted { seat, cell, victim });
        }
    }
}

fn mark_cell(siege: &mut Executor, seat: Seat, rng: &mut Rng) {
    let view = siege.view();
    let field = view.field(seat);
    if let Some(cell) = arrival::pick_great_stack(field, |cell| !view.is_marked(seat, cell), rng)
        && let Some(stack) = field.stack(cell)
    {
        siege.emit(Event::CellMarked { seat, cell, guardian: stack.guardian });
    }
}
