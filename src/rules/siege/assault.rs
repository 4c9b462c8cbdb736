//! Bosses that attack the board: they mark cells, and strike them after a warning.

use super::executor::Executor;
use super::{Event, Mark};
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

/// The higher a stack's tier, the likelier it is marked.
fn mark_cell(siege: &mut Executor, seat: Seat, rng: &mut Rng) {
    let view = siege.view();
    let open: Vec<_> = view.field(seat).stacks().filter(|&(cell, _)| !view.is_marked(seat, cell)).collect();
    if let Some(&(cell, stack)) = rng.weighted(&open, |(_, stack)| (stack.guardian.tier as u32 + 1).pow(2)) {
        siege.emit(Event::CellMarked { seat, cell, guardian: stack.guardian });
    }
}
