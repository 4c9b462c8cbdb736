//! Where each of two players has their half of the screen. Either half holds its field, a table and two wings.

use crate::rules::siege::HOST;
use crate::rules::terms::Seat;
use crate::screens::siege::board::{Board, UPRIGHT};
use crate::screens::siege::controls::ROOMY_TABLE;
use crate::ui::{Rect, Viewport};

/// The least that a wing needs across, and the most that it takes.
const WING_WIDTHS: (f32, f32) = (124.0, 170.0);
const TABLE_HEIGHTS: (f32, f32) = (200.0, 250.0);
/// In cells, above a board on its side.
const HEADROOM: f32 = 0.25;

/// One player's half, in its own coordinates.
pub struct Half {
    /// Where it lies on the screen.
    pub area: Rect,
    pub board: Board,
    /// For the time, and for what is the player's own.
    pub wings: [Rect; 2],
    pub table: Rect,
}

pub struct Layout {
    pub board: Board,
    /// By seat.
    pub halves: [Half; 2],
}

impl Layout {
    pub fn of(viewport: Viewport) -> Layout {
        if viewport.portrait { facing(viewport.rect) } else { side_by_side(viewport.rect) }
    }
}

fn facing(screen: Rect) -> Layout {
    let own = Rect { h: screen.h / 2.0, ..screen };
    let cell = ((own.w - 2.0 * WING_WIDTHS.0) / UPRIGHT.x).min((own.h - TABLE_HEIGHTS.0) * 2.0 / UPRIGHT.y);
    let size = UPRIGHT * cell;
    let mut scene = own;
    let table = scene.cut_bottom((own.h - size.y / 2.0).min(TABLE_HEIGHTS.1));
    let (mut arena, wing) = (scene, ((own.w - size.x) / 2.0).min(WING_WIDTHS.1));
    let wings = [arena.cut_left(wing), arena.cut_right(wing)];
    let whole = Board {
        rect: screen.centered(size.x, size.y),
        cell,
        seat: HOST,
        near: HOST,
        is_turned: false,
        is_half: false,
        upright: true,
        arena: screen.centered(arena.w, 2.0 * arena.h),
    };
    let half = |seat| {
        let rect = Rect { y: -size.y / 2.0, ..whole.rect };
        let board = Board { rect, seat, near: seat, is_turned: seat != HOST, is_half: true, arena, ..whole };
        Half { area: Rect { y: if seat == HOST { own.h } else { 0.0 }, ..own }, board, wings, table }
    };
    Layout { board: whole, halves: Seat::BOTH.map(half) }
}

fn side_by_side(screen: Rect) -> Layout {
    let own = Rect { w: screen.w / 2.0, ..screen };
    let mut scene = own;
    let table = scene.cut_bottom((own.h * 0.4).clamp(ROOMY_TABLE, TABLE_HEIGHTS.1));
    let wing = WING_WIDTHS.1;
    let cell = ((own.w - wing) * 2.0 / UPRIGHT.y).min(scene.h / (UPRIGHT.x + HEADROOM));
    let arena = Rect { h: scene.h, ..screen }.pad(wing, 0.0);
    let mut rect = arena.centered(UPRIGHT.y * cell, UPRIGHT.x * cell);
    rect.y = (rect.y + cell * HEADROOM).min(arena.bottom() - rect.h);
    let near = HOST.other();
    let whole = Board { rect, cell, seat: HOST, near, is_turned: false, is_half: false, upright: false, arena };
    let half = |seat| {
        let (mut arena, x) = (scene, if seat == HOST { 0.0 } else { own.w });
        let wings = if seat == HOST { arena.cut_left(wing) } else { arena.cut_right(wing) };
        let board = Board { rect: Rect { x: rect.x - x, ..rect }, seat, is_half: true, arena, ..whole };
        let [upper, lower] = [0.0, 0.5].map(|down| Rect { y: wings.h * down, h: wings.h / 2.0, ..wings });
        Half { area: Rect { x, ..own }, board, wings: [upper, lower], table }
    };
    Layout { board: whole, halves: Seat::BOTH.map(half) }
}
