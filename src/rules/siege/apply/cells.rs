//! What strokes, orders, powers, talents and assaults do to a field's cells.

use crate::rules::content::siege::{Assault, Harm, Talent, Tier, Upgrade};
use crate::rules::siege::field::MOST_STROKES;
use crate::rules::siege::road::{CELLS, COLUMNS, are_neighbours};
use crate::rules::siege::stack::MOST_GROWTH;
use crate::rules::siege::{Drawn, Field, Stroke, Trouble, TroubleKind, layout};

impl Field {
    /// A merge also tears up the brambles around it.
    pub(super) fn clear_for_merge(&mut self, cell: usize) {
        self.cells[cell] = None;
        self.troubles.retain(|trouble| trouble.kind != TroubleKind::Brambles || !are_neighbours(cell, trouble.cell));
    }

    pub(super) fn draw(&mut self, stroke: Stroke) {
        self.pencil.spend();
        if let Stroke::Restore { .. } = stroke {
            self.restore();
        }
        if self.strokes.len() == MOST_STROKES {
            self.strokes.remove(0);
        }
        self.strokes.push(Drawn { stroke, rubbed_out: false });
    }

    fn restore(&mut self) {
        for trouble in std::mem::take(&mut self.troubles) {
            match trouble.kind {
                TroubleKind::Blank(stack) => self.cells[trouble.cell] = stack,
                _ => self.troubles.push(trouble),
            }
        }
        self.strokes.iter_mut().for_each(|drawn| drawn.rubbed_out = false);
    }

    /// A hex does not outlast the blank, since its hexer may be slain meanwhile.
    pub(super) fn rub_out(&mut self, cell: usize) {
        let mut stack = self.cells[cell].take();
        if let Some(stack) = &mut stack {
            stack.hexed = false;
        }
        self.troubles.retain(|trouble| trouble.cell != cell);
        self.troubles.push(Trouble { cell, kind: TroubleKind::Blank(stack) });
    }

    pub(super) fn rouse(&mut self, cell: usize, ticks: i32) {
        if let Some(stack) = &mut self.cells[cell] {
            stack.roused = stack.roused.max(ticks);
        }
    }

    pub(super) fn kindle(&mut self) {
        self.cells.iter_mut().flatten().for_each(|stack| stack.mana = stack.skill_cost());
    }

    pub(super) fn cleanse(&mut self) {
        self.troubles.retain(|trouble| trouble.is_blank());
        self.cells.iter_mut().flatten().for_each(|stack| stack.dazed = 0);
        self.unhex();
    }

    pub(super) fn hex(&mut self, cell: usize) {
        if let Some(stack) = &mut self.cells[cell] {
            stack.hexed = true;
        }
    }

    pub(super) fn unhex(&mut self) {
        self.cells.iter_mut().flatten().for_each(|stack| stack.hexed = false);
    }

    pub(super) fn end_trouble(&mut self, ended: Trouble) {
        self.troubles.retain(|&trouble| trouble != ended);
        if let TroubleKind::Snare { daze } | TroubleKind::Rock { daze, .. } = ended.kind
            && !self.layout().is_sheltered(ended.cell)
        {
            self.daze(ended.cell, daze);
        }
    }

    pub(super) fn daze(&mut self, cell: usize, ticks: i32) {
        if let Some(stack) = &mut self.cells[cell] {
            stack.dazed = stack.dazed.max(ticks);
        }
    }

    pub(super) fn grow(&mut self, cell: usize, by: i32) {
        let Some(stack) = &mut self.cells[cell] else { return };
        match stack.guardian.talent {
            Some(Talent::Roams { .. }) => stack.trodden |= 1 << cell,
            _ => stack.growth = (stack.growth + by).min(MOST_GROWTH),
        }
    }

    /// What an assault does to the stack that it strikes. What it does beyond that comes as events of its own.
    pub(super) fn suffer(&mut self, cell: usize, assault: Assault) {
        if self.layout().is_sheltered(cell) {
            return;
        }
        let Some(stack) = &mut self.cells[cell] else { return };
        stack.dazed = stack.dazed.max(assault.daze);
        let guardian = stack.guardian;
        match assault.harm {
            Harm::Drain => stack.mana = 0,
            Harm::Smash if guardian.tier <= Tier::Epic => self.remove_one(guardian, Some(cell)),
            Harm::Hurl => self.throw(cell, CELLS - COLUMNS + cell % COLUMNS),
            Harm::Swing => self.throw(cell, layout::mirrored(cell)),
            Harm::Seize => self.revoke(Upgrade::of(guardian.tier)),
            Harm::Daze | Harm::Smash | Harm::Infest { .. } | Harm::Flood { .. } | Harm::Freeze | Harm::Wall { .. } => {}
        }
    }

    fn throw(&mut self, from: usize, to: usize) {
        if from != to && !self.is_closed(to) {
            layout::swap(&mut self.cells, from, to);
        }
    }
}
