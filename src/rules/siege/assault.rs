//! Bosses that attack the board: they mark cells, and strike them after a warning.

use super::road::{CELLS, COLUMNS};
use super::{Event, Field, View};
use crate::rules::content::Id;
use crate::rules::content::siege::{Assault, GuardianDef, Harm, Tally, Tier, WAVES};
use crate::rules::random::Rng;
use crate::rules::terms::Seat;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mark {
    pub side: Seat,
    pub cell: usize,
    /// Who stood there when it was marked.
    pub guardian: Id<GuardianDef>,
}

impl View {
    pub fn assault(&self) -> Option<Assault> {
        self.boss()?.kind.assault
    }

    /// Until the marked cells are struck.
    pub fn ticks_to_assault(&self) -> Option<u32> {
        self.assault().map(|assault| assault.period - self.wave_tick % assault.period)
    }

    pub fn is_marked(&self, side: Seat, cell: usize) -> bool {
        self.marks.iter().any(|mark| (mark.side, mark.cell) == (side, cell))
    }

    pub(super) fn advance_assault(&mut self, rng: &mut Rng, events: &mut Vec<Event>) {
        let Some((assault, ticks)) = self.assault().zip(self.ticks_to_assault()) else { return self.marks.clear() };
        if ticks == WAVES.warning_ticks {
            Seat::BOTH.into_iter().for_each(|side| self.mark(side, assault.cells, rng));
            events.push(Event::Marked);
        } else if ticks == 1 {
            for Mark { side, cell, guardian } in std::mem::take(&mut self.marks) {
                let field = &mut self.fields[side as usize];
                let victim = field.stack(cell).map(|stack| stack.guardian);
                if victim != Some(guardian) {
                    field.count(Tally::Dodges);
                }
                field.suffer(cell, assault);
                events.push(Event::Assaulted { side, cell, victim });
            }
        }
    }

    /// The higher a stack's tier, the likelier it is marked.
    fn mark(&mut self, side: Seat, cells: usize, rng: &mut Rng) {
        for _ in 0..cells {
            let open: Vec<_> = self.field(side).stacks().filter(|&(cell, _)| !self.is_marked(side, cell)).collect();
            if let Some(&(cell, stack)) = rng.weighted(&open, |(_, stack)| (stack.guardian.tier as u32 + 1).pow(2)) {
                self.marks.push(Mark { side, cell, guardian: stack.guardian });
            }
        }
    }
}

impl Field {
    fn suffer(&mut self, cell: usize, assault: Assault) {
        let Some(stack) = &mut self.cells[cell] else { return };
        stack.dazed = stack.dazed.max(assault.daze);
        let guardian = stack.guardian;
        match assault.harm {
            Harm::Drain => stack.mana = 0,
            Harm::Smash if guardian.tier <= Tier::Epic => self.remove_one(guardian, Some(cell)),
            Harm::Hurl => self.cells.swap(cell, CELLS - COLUMNS + cell % COLUMNS),
            Harm::Daze | Harm::Smash => {}
        }
    }
}
