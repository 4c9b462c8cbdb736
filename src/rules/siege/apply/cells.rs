//! What strokes, orders and powers do to a field's cells.

use crate::rules::siege::field::MOST_STROKES;
use crate::rules::siege::road::are_neighbours;
use crate::rules::siege::{Drawn, Field, Stroke, Trouble, TroubleKind};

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
            && let Some(stack) = &mut self.cells[ended.cell]
        {
            stack.dazed = stack.dazed.max(daze);
        }
    }
}
