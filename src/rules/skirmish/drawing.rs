//! The pencil draws, and the Eraser rubs out.

use super::changes::{lay, remove_overlays};
use super::effect::carry_out;
use super::executor::Executor;
use super::{Board, Event, Overlay, OverlayKind, Stroke, Tile};
use crate::rules::content::skirmish::STROKES;

pub fn draw(exec: &mut Executor, stroke: Stroke) {
    let Ok(sketch) = exec.board().sketch(stroke) else { return };
    exec.emit(Event::Drew { stroke, price: sketch.price });
    for effect in sketch.effects {
        carry_out(exec, effect);
    }
    // The prologue cannot be won without a bridge, so no other stroke may use the pencil up.
    if exec.board().prologue && exec.board().is_cut_off() {
        recharge_if_spent(exec);
    }
}

/// Rubs out the tiles, and every stroke that crosses them. A spent pencil gets a charge to answer with.
pub fn erase(exec: &mut Executor, tiles: &[Tile]) {
    exec.emit(Event::Erased(tiles.to_vec()));
    remove_overlays(exec, &|overlay| tiles.contains(&overlay.at) && !overlay.is_blank());
    for &tile in tiles {
        if exec.board().can_be_erased(tile) {
            lay(exec, &[Overlay::lasting(tile, OverlayKind::Blank(exec.board().map[tile]))]);
            exec.emit(Event::TerrainChanged { tile, terrain: STROKES.blank });
        }
    }
    recharge_if_spent(exec);
}

fn recharge_if_spent(exec: &mut Executor) {
    let pencil = &exec.board().page.pencil;
    if pencil.is_in_hand() && pencil.charges == 0 {
        exec.emit(Event::Recharged);
    }
}

impl Board {
    pub(super) fn can_be_erased(&self, tile: Tile) -> bool {
        self.is_soft(tile) && self.blanks().count() < STROKES.most_blanks
    }
}
