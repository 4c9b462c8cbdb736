//! What a field's layout is worth to its Mythics' talents, in the units in which `placing` weighs a move.

use super::layout::{self, Layout, gain_of, is_in_back_row};
use super::road::CELLS;
use super::{Stack, View};
use crate::rules::content::siege::{Talent, Tier, Zone};
use crate::rules::terms::Seat;

/// `placing` squares the road that a cell covers, so a percent of damage must count twice to weigh as much.
const GAIN_WEIGHT: i64 = 2;
/// Each of these is worth this percent of what the Mythic does in its best cell.
const NEW_CELL: i64 = 70;
const CHEAP_MEAL: i64 = 50;
const MINE: i64 = 110;
const NESTLING_TIER: i64 = 25;
const PAIR_AT_FORGE: i64 = 15;
const FALLOW_CELL: i64 = 15;
const RIDER: i64 = 10;
/// The percent of a stack's work that shelter saves.
const SHELTER: i64 = 15;

/// For the stack now in each cell, how much it would get done in every cell.
pub(super) type Fits = [[i64; CELLS]; CELLS];

pub(super) struct Talents<'a> {
    cells: &'a [Option<Stack>; CELLS],
    other: Layout<'a>,
    fits: &'a Fits,
    /// Those that care who stands where, with the cell of each and what it does in its best cell.
    talents: Vec<(usize, Talent, i64)>,
    now: i64,
}

impl<'a> Talents<'a> {
    /// `None` if no move could matter to any.
    pub fn of(view: &'a View, seat: Seat, fits: &'a Fits) -> Option<Talents<'a>> {
        let field = view.field(seat);
        let caring = field.layout().talents().filter(|(.., talent)| talent.cares_where());
        let best = |cell: usize| fits[cell].into_iter().max().unwrap_or(0);
        let talents: Vec<_> = caring.map(|(cell, _, talent)| (cell, talent, best(cell))).collect();
        if talents.is_empty() {
            return None;
        }
        let other = view.field(seat.other()).layout();
        let unweighed = Talents { cells: &field.cells, other, fits, talents, now: 0 };
        Some(Talents { now: unweighed.worth(&field.cells, |cell| cell), ..unweighed })
    }

    /// It is the change in one sum for the whole field, so moves that gain can never go round in a circle.
    pub fn gain(&self, from: usize, to: usize) -> i64 {
        let mut cells = *self.cells;
        layout::swap(&mut cells, from, to);
        let swapped = |cell| match cell {
            _ if cell == from => to,
            _ if cell == to => from,
            _ => cell,
        };
        self.worth(&cells, swapped) - self.now
    }

    /// `swapped` takes a cell to where its stack has gone, and back.
    fn worth(&self, cells: &[Option<Stack>; CELLS], swapped: impl Fn(usize) -> usize) -> i64 {
        let layout = Layout(cells);
        let fit = |cell: usize| self.fits[swapped(cell)][cell];
        let mut worth = 0;
        for &(was, talent, best) in &self.talents {
            let cell = swapped(was);
            let Some(stack) = cells[cell] else { continue };
            if gain_of(talent).is_some() {
                let percent = GAIN_WEIGHT * i64::from(layout.percent(cell, stack, talent));
                layout.for_each_helped(cell, talent, |helped| worth += fit(helped) * percent);
            }
            if talent == Talent::Shelters {
                worth += layout::zone_cells(Zone::Around, cell).map(fit).sum::<i64>() * SHELTER;
            }
            worth += best * self.promise(layout, cell, stack, talent);
        }
        worth / 100
    }

    /// What a talent stands to gain in this cell as the wave ends.
    fn promise(&self, layout: Layout, cell: usize, stack: Stack, talent: Talent) -> i64 {
        match talent {
            Talent::Roams { .. } if !stack.has_trodden(cell) => NEW_CELL,
            Talent::Mines { .. } if is_in_back_row(cell) => MINE,
            Talent::Devours { .. } => match layout.prey(cell) {
                Some((_, prey)) if prey.guardian.tier <= Tier::Rare => CHEAP_MEAL,
                Some(_) => -CHEAP_MEAL,
                None => 0,
            },
            Talent::Nests { up_to } => {
                layout.nestlings(cell, up_to).map(|nestling| NESTLING_TIER * (nestling.guardian.tier as i64 + 1)).sum()
            }
            Talent::Forges => {
                let pairs = layout.stacks_in(Zone::Around, cell).filter(|(_, stack)| stack.count == 2);
                PAIR_AT_FORGE * pairs.filter(|(_, stack)| stack.guardian.tier.merged().is_some()).count() as i64
            }
            Talent::Fallow { .. } => FALLOW_CELL * i64::from(layout.empty_in(Zone::Row, cell)),
            Talent::Ferries { .. } => self.other.facing(cell).map(|(_, stack)| RIDER * i64::from(stack.count)).sum(),
            Talent::Answers { .. } if self.other.answers(cell) => NEW_CELL,
            _ => 0,
        }
    }
}
