//! Bosses that attack the board: they mark cells, and strike them after a warning.

use super::executor::Executor;
use super::road::{self, COLUMNS, ROAD};
use super::{Event, Mark, Trouble, TroubleKind, arrival, quirks};
use crate::rules::content::siege::{Assault, Harm, Marking, WAVES, Zone};
use crate::rules::random::Rng;
use crate::rules::terms::Seat;

/// `ticks_left` is how far off the assault was when this tick began.
pub(super) fn advance(siege: &mut Executor, ticks_left: u32, rng: &mut Rng) {
    let Some(assault) = siege.view().assault() else { return };
    if ticks_left == WAVES.warning_ticks {
        for seat in Seat::BOTH {
            (0..assault.cells).for_each(|_| mark_cell(siege, seat, assault.marks, rng));
        }
        siege.emit(Event::Marked);
    } else if ticks_left == 1 {
        for Mark { seat, cell, .. } in siege.view().marks.clone() {
            let victim = siege.view().field(seat).stack(cell).map(|stack| stack.guardian);
            let is_sheltered = siege.view().field(seat).layout().is_sheltered(cell);
            siege.emit(Event::Assaulted { seat, cell, victim });
            if !is_sheltered {
                spread_harm(siege, seat, cell, assault, victim.is_some());
            }
        }
    }
}

fn mark_cell(siege: &mut Executor, seat: Seat, marking: Marking, rng: &mut Rng) {
    let view = siege.view();
    let field = view.field(seat);
    let first = view.marks.iter().find(|mark| mark.seat == seat).map(|mark| mark.cell);
    let may = |cell: usize| {
        let is_in_line = match (marking, first) {
            (Marking::Row, Some(first)) => first / COLUMNS == cell / COLUMNS,
            (Marking::Column, Some(first)) => first % COLUMNS == cell % COLUMNS,
            _ => true,
        };
        is_in_line && !view.is_marked(seat, cell)
    };
    let cell = if marking == Marking::Weakest {
        let unmarked = field.stacks().filter(|&(cell, _)| may(cell));
        unmarked.min_by_key(|(_, stack)| (stack.guardian.tier, stack.count)).map(|(cell, _)| cell)
    } else {
        arrival::pick_great_stack(field, may, rng)
    };
    if let Some(cell) = cell
        && let Some(stack) = field.stack(cell)
    {
        siege.emit(Event::CellMarked { seat, cell, guardian: stack.guardian });
    }
}

/// What an assault does beyond the stack that it strikes.
fn spread_harm(siege: &mut Executor, seat: Seat, cell: usize, assault: Assault, has_struck: bool) {
    let view = siege.view();
    let field = view.field(seat);
    let is_clear = field.trouble(cell).is_none();
    let troubled = |kind| Event::Troubled { seat, trouble: Trouble { cell, kind } };
    match assault.harm {
        Harm::Infest { raider: kind, count } if has_struck => {
            let health = view.health_of(kind, view.wave);
            for rank in 0..count as i32 {
                let entrance = (ROAD.entrance(seat) - rank * road::CELL / 2).rem_euclid(ROAD.lap());
                siege.emit(Event::Entered { kind, health, entrance });
            }
        }
        Harm::Freeze if has_struck => {
            for (near, _) in field.layout().stacks_in(Zone::Around, cell).collect::<Vec<_>>() {
                quirks::daze(siege, seat, near, assault.daze);
            }
        }
        Harm::Flood { ticks, percent } if is_clear => {
            siege.emit(troubled(TroubleKind::Water { until: view.tick + ticks, percent }));
        }
        Harm::Wall { ticks } if is_clear && !has_struck => {
            siege.emit(troubled(TroubleKind::Wall { until: view.tick + ticks }));
        }
        _ => {}
    }
}
