//! How the pencil's strokes look on the board, once drawn and as a preview.

use super::board::{Board, ROAD_WIDTH};
use super::hazards;
use crate::rules::content::siege::STROKES;
use crate::rules::siege::road::ROAD;
use crate::rules::siege::stretch::REACH;
use crate::rules::siege::{Stretch, Stroke, View};
use crate::rules::terms::Seat;
use crate::screens::pencil;
use crate::ui::scale::stroke::PLAIN;
use crate::ui::{Look, Rect, Ui, Vec2, theme, vec2};

const PREVIEW: f32 = 0.95;
/// A stroke that has done its work stays, but must not hide the battle.
const SETTLED: f32 = 0.7;
/// In cells.
const RING_RADIUS: f32 = 0.52;
const BOLD_RADIUS: f32 = 0.68;
const BOLD_WIDTH: f32 = 5.0;

pub fn draw_strokes(ui: &mut Ui, board: Board, view: &View) {
    for seat in Seat::BOTH {
        for drawn in view.field(seat).strokes.iter().filter(|drawn| !drawn.rubbed_out) {
            draw(ui, board, seat, drawn.stroke);
        }
    }
}

fn draw(ui: &mut Ui, board: Board, seat: Seat, stroke: Stroke) {
    let center = |cell| board.cell_rect(seat, cell).center();
    let radius = board.cell * RING_RADIUS;
    match stroke {
        Stroke::Copy { from, to } => {
            let heading = (center(to) - center(from)).normalize_or_zero();
            pencil::line(ui, &[center(from), center(to) - heading * radius], SETTLED);
            pencil::ring(ui, center(to), radius, SETTLED);
        }
        Stroke::Redraw { cell } | Stroke::Buy { cell, .. } | Stroke::Restore { cell } => {
            pencil::ring(ui, center(cell), radius, SETTLED);
        }
        Stroke::Gate { stretch } => {
            let [start, _, middle, _, end] = board.along(stretch, REACH / 2);
            let across = (end - start).perp().normalize_or_zero() * board.cell * ROAD_WIDTH * 0.8;
            pencil::line(ui, &[middle - across, middle + across], SETTLED);
        }
        Stroke::Slip { stretch } => {
            let landing = landing(board);
            pencil::line(ui, &[board.at(stretch.middle()), landing], SETTLED);
            pencil::ring(ui, landing, radius / 2.0, SETTLED);
        }
    }
}

/// All that the rules' sketch says would come of a stroke.
pub fn draw_preview(ui: &mut Ui, board: Board, view: &View, stroke: Stroke) {
    let sketch = view.sketch(board.seat, stroke);
    if let Some(cut) = sketch.cut {
        ui.clipped(board.arena, |ui| {
            ui.disc(board.at(cut), board.length(STROKES.cutting.reach), theme::RED.alpha(0.15))
        });
    }
    for (seat, cell, stack) in sketch.stacks {
        let rect = board.cell_rect(seat, cell);
        for place in 0..stack.count {
            let feet = rect.at(0.5, 0.85) + vec2((place - 1) as f32 * 0.24, 0.0) * rect.w;
            ui.figure(&stack.guardian.key(), feet, rect.h * 0.78, Look { flash: 0.1, ..Look::PLAIN }.faded(PREVIEW));
        }
    }
    for cell in sketch.redrawn {
        let rect = board.cell_rect(board.seat, cell);
        ui.sprite("icon.up", Rect::square(rect.at(0.8, 0.2), rect.w * 0.45));
    }
    for patch in sketch.patches {
        hazards::draw_patch(ui, board, patch, PREVIEW);
    }
    draw_bold(ui, board, stroke);
}

/// A stroke that waits for a yes, in gold over the dimmed field.
fn draw_bold(ui: &mut Ui, board: Board, stroke: Stroke) {
    let center = |cell| board.cell_rect(board.seat, cell).center();
    let (from, to) = match stroke {
        Stroke::Copy { from, to } => (Some(center(from)), center(to)),
        Stroke::Redraw { cell } | Stroke::Buy { cell, .. } | Stroke::Restore { cell } => (None, center(cell)),
        Stroke::Gate { stretch } => (None, board.at(stretch.middle())),
        Stroke::Slip { stretch } => (Some(board.at(stretch.middle())), landing(board)),
    };
    let radius = board.cell * BOLD_RADIUS;
    ui.ring(to, radius + PLAIN, BOLD_WIDTH + 2.0 * PLAIN, theme::INK);
    ui.ring(to, radius, BOLD_WIDTH, theme::GOLD);
    if let Some(from) = from {
        ui.arrow(from, to.move_towards(from, radius / 2.0), 0.18, BOLD_WIDTH * 1.6, theme::GOLD);
    }
}

/// Where raiders that slip come down.
fn landing(board: Board) -> Vec2 {
    board.at(ROAD.at(Stretch::STRAIGHT[0].along() - REACH / 2))
}
