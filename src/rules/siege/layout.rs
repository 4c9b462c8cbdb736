//! Who stands where on a field, and what the Mythics' talents make of that.

use super::road::{CELLS, COLUMNS, ROWS, are_neighbours};
use super::{Field, Stack};
use crate::rules::content::siege::{Gain, Talent, Tier, Zone};
use std::sync::LazyLock;
use strum::VariantArray;

/// A field's cells alone, so that a move can be tried out on a copy.
#[derive(Clone, Copy)]
pub struct Layout<'a>(pub &'a [Option<Stack>; CELLS]);

/// By zone and cell. Weighing a field's moves looks these up thousands of times.
static ZONES: LazyLock<Vec<[Vec<usize>; CELLS]>> = LazyLock::new(|| {
    let cells = |zone, from| (0..CELLS).filter(|&cell| cell != from && is_in_zone(zone, from, cell)).collect();
    Zone::VARIANTS.iter().map(|&zone| std::array::from_fn(|from| cells(zone, from))).collect()
});

/// The cells of a zone, as seen from `from`.
pub fn zone_cells(zone: Zone, from: usize) -> impl Iterator<Item = usize> {
    ZONES[zone as usize][from].iter().copied()
}

fn is_in_zone(zone: Zone, from: usize, cell: usize) -> bool {
    let rows = (from / COLUMNS).abs_diff(cell / COLUMNS);
    let columns = (from % COLUMNS).abs_diff(cell % COLUMNS);
    match zone {
        Zone::Around => are_neighbours(from, cell),
        Zone::Sides => rows == 0 && columns == 1,
        Zone::Row => rows == 0,
        Zone::Column => columns == 0,
        Zone::Leaps => rows * columns == 2,
        Zone::Corners => [0, COLUMNS - 1, CELLS - COLUMNS, CELLS - 1].contains(&cell),
    }
}

/// The cell as far from the other end of its row.
pub fn mirrored(cell: usize) -> usize {
    cell - cell % COLUMNS + (COLUMNS - 1 - cell % COLUMNS)
}

pub fn column_of(cell: usize) -> impl Iterator<Item = usize> {
    (cell % COLUMNS..CELLS).step_by(COLUMNS)
}

pub fn is_in_back_row(cell: usize) -> bool {
    cell / COLUMNS == ROWS - 1
}

/// Two cells change places, which wakes a sleeper in either.
pub(super) fn swap(cells: &mut [Option<Stack>; CELLS], from: usize, to: usize) {
    cells.swap(from, to);
    for cell in [from, to] {
        if let Some(stack) = &mut cells[cell]
            && matches!(stack.guardian.talent, Some(Talent::Sleeps { .. }))
        {
            stack.growth = 0;
        }
    }
}

impl Field {
    pub fn layout(&self) -> Layout<'_> {
        Layout(&self.cells)
    }
}

impl<'a> Layout<'a> {
    pub fn talents(self) -> impl Iterator<Item = (usize, Stack, Talent)> + 'a {
        self.0.iter().enumerate().filter_map(|(cell, stack)| {
            let stack = stack.as_ref()?;
            stack.guardian.talent.map(|talent| (cell, *stack, talent))
        })
    }

    pub fn stacks_in(self, zone: Zone, from: usize) -> impl Iterator<Item = (usize, Stack)> + 'a {
        zone_cells(zone, from).filter_map(move |cell| Some((cell, self.0[cell]?)))
    }

    pub fn empty_in(self, zone: Zone, from: usize) -> i32 {
        zone_cells(zone, from).filter(|&cell| self.0[cell].is_none()).count() as i32
    }

    /// For each cell, the percent that all the talents add.
    pub fn gains(self, wanted: Gain) -> [i32; CELLS] {
        let mut gains = [0; CELLS];
        for (from, stack, talent) in self.talents() {
            if gain_of(talent) == Some(wanted) {
                let percent = self.percent(from, stack, talent);
                self.for_each_helped(from, talent, |cell| gains[cell] += percent);
            }
        }
        gains
    }

    /// What a talent adds to each stack that it helps.
    pub fn percent(self, from: usize, stack: Stack, talent: Talent) -> i32 {
        match talent {
            Talent::Lends { percent, .. } | Talent::Mirror { percent } => percent,
            Talent::Solitude { percent } => percent * self.empty_in(Zone::Around, from),
            Talent::Swarm { percent } => percent * self.stacks_in(Zone::Around, from).map(|it| it.1.count).sum::<i32>(),
            Talent::Spectrum { percent } => {
                let tiers = self.stacks_in(Zone::Row, from).map(|(_, other)| other.guardian.tier);
                let seen = tiers.chain([stack.guardian.tier]).fold(0u8, |seen, tier| seen | 1 << tier as u8);
                percent * seen.count_ones() as i32
            }
            Talent::Roams { percent } => percent * stack.trodden.count_ones() as i32,
            Talent::Sleeps { percent, .. } | Talent::Devours { percent } | Talent::Answers { percent, .. } => {
                percent * stack.growth
            }
            _ => 0,
        }
    }

    pub(super) fn for_each_helped(self, from: usize, talent: Talent, mut help: impl FnMut(usize)) {
        match talent {
            Talent::Lends { zone, .. } => zone_cells(zone, from).for_each(help),
            Talent::Spectrum { .. } => zone_cells(Zone::Row, from).chain([from]).for_each(help),
            Talent::Mirror { .. } => (0..CELLS).filter(|&cell| self.is_mirrored(cell)).for_each(help),
            _ => help(from),
        }
    }

    /// A Legendary or better stands in the column that faces this cell of the other field.
    pub fn answers(self, cell: usize) -> bool {
        self.facing(cell).any(|(_, stack)| stack.guardian.tier >= Tier::Legendary)
    }

    /// A stack of the same tier stands as far from the other end of its row.
    pub fn is_mirrored(self, cell: usize) -> bool {
        match (&self.0[cell], &self.0[mirrored(cell)]) {
            (Some(stack), Some(twin)) => stack.guardian.tier == twin.guardian.tier,
            _ => false,
        }
    }

    fn is_beside(self, cell: usize, talent: Talent) -> bool {
        self.stacks_in(Zone::Around, cell).any(|(_, stack)| stack.guardian.talent == Some(talent))
    }

    pub fn is_sheltered(self, cell: usize) -> bool {
        self.0[cell].is_some_and(|stack| stack.guardian.talent == Some(Talent::Shelters))
            || self.is_beside(cell, Talent::Shelters)
    }

    /// Three of a kind can merge anywhere, and two beside a forge.
    pub fn can_merge(self, cell: usize) -> bool {
        let Some(stack) = self.0[cell] else { return false };
        stack.can_merge()
            || (stack.count == 2 && stack.guardian.tier.merged().is_some() && self.is_beside(cell, Talent::Forges))
    }

    /// Whom a devourer in this cell would eat.
    pub fn prey(self, from: usize) -> Option<(usize, Stack)> {
        let edible = self.stacks_in(Zone::Column, from).filter(|(_, stack)| !stack.guardian.tier.stands_alone());
        edible.min_by_key(|(_, stack)| stack.guardian.tier)
    }

    /// The stacks that a nest in this cell would add to.
    pub fn nestlings(self, from: usize, up_to: Tier) -> impl Iterator<Item = Stack> + 'a {
        self.stacks_in(Zone::Sides, from).map(|(_, stack)| stack).filter(move |stack| stack.guardian.tier <= up_to)
    }

    /// The other field's stacks that face a cell, when this is the other field.
    pub fn facing(self, cell: usize) -> impl Iterator<Item = (usize, Stack)> + 'a {
        column_of(cell).filter_map(move |cell| Some((cell, self.0[cell]?)))
    }
}

pub fn gain_of(talent: Talent) -> Option<Gain> {
    use Talent::*;
    match talent {
        Lends { gain, .. } => Some(gain),
        Swarm { .. } => Some(Gain::Haste),
        Answers { .. } => Some(Gain::Damage),
        Solitude { .. } | Spectrum { .. } | Mirror { .. } | Roams { .. } | Sleeps { .. } | Devours { .. } => {
            Some(Gain::Damage)
        }
        _ => None,
    }
}
