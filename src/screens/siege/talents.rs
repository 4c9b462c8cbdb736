//! The Mythics' talents on the board: the cells that each acts on, and what it comes to now.

use super::board::Board;
use crate::rules::content::siege::{Gain, Talent};
use crate::rules::siege::layout::{self, gain_of};
use crate::rules::siege::road::CELLS;
use crate::rules::siege::{Stack, View};
use crate::rules::terms::Seat;
use crate::text::describe::siege as describe;
use crate::ui::scale::space;
use crate::ui::{Color, Rect, Style, Ui, theme};

const FIGURE_HEIGHT: f32 = 15.0;

fn color(talent: Talent) -> Color {
    match gain_of(talent) {
        Some(Gain::Damage) => theme::RED.lighter(0.25),
        Some(Gain::Haste) => theme::TEAL.lighter(0.3),
        Some(Gain::Range) => theme::SKY,
        None if talent.is_of_the_purse() => theme::GOLD,
        None => theme::PURPLE.lighter(0.3),
    }
}

/// The cells that a Mythic's talent would act on or count from `post`, and whose field they are in.
fn reach(view: &View, seat: Seat, post: usize, stack: Stack, talent: Talent) -> (Seat, Vec<usize>) {
    let all = 0..CELLS;
    match talent {
        Talent::Mirror { .. } => (seat, all.filter(|&cell| view.field(seat).layout().is_mirrored(cell)).collect()),
        Talent::Roams { .. } => (seat, all.filter(|&cell| stack.has_trodden(cell)).collect()),
        Talent::Mines { .. } => (seat, all.filter(|&cell| layout::is_in_back_row(cell)).collect()),
        Talent::Ferries { .. } => (seat.other(), layout::column_of(post).collect()),
        _ => (seat, talent.zone().into_iter().flat_map(|zone| layout::zone_cells(zone, post)).collect()),
    }
}

/// Tints the ground of each cell that a talent of the own field reaches.
pub fn draw_ground(ui: &mut Ui, board: Board, view: &View) {
    let mut tinted = [[false; CELLS]; 2];
    for (post, stack, talent) in view.field(board.seat).layout().talents() {
        let (seat, cells) = reach(view, board.seat, post, stack, talent);
        for cell in cells {
            if !std::mem::replace(&mut tinted[seat as usize][cell], true) {
                ui.fill(board.cell_rect(seat, cell).inset(space::HAIR), board.cell * 0.2, color(talent).alpha(0.25));
            }
        }
    }
}

/// For the stack that is chosen or dragged, as if it stood at `post`.
pub fn draw_reach(ui: &mut Ui, board: Board, view: &View, seat: Seat, stack: Stack, post: usize) {
    let Some(talent) = stack.guardian.talent else { return };
    let (seat, cells) = reach(view, seat, post, stack, talent);
    for cell in cells {
        ui.fill(board.cell_rect(seat, cell).inset(space::HAIR), board.cell * 0.2, color(talent).alpha(0.65));
    }
}

pub fn draw_figures(ui: &mut Ui, board: Board, view: &View) {
    for (cell, stack, talent) in view.field(board.seat).layout().talents() {
        // A dazed stack shows its seconds there, and a marked one the boss's.
        if !stack.is_awake() || view.is_marked(board.seat, cell) {
            continue;
        }
        let Some(figure) = describe::talent_figure(view, board.seat, cell) else { continue };
        let center = board.cell_rect(board.seat, cell).at(0.5, 0.8);
        let plate =
            Rect::around(center, ui.text_width(&figure, Style::BADGE).min(board.cell) + space::TIGHT, FIGURE_HEIGHT);
        ui.fill(plate.inset(-1.0), FIGURE_HEIGHT / 2.0, color(talent));
        ui.fill(plate, FIGURE_HEIGHT / 2.0, theme::INK);
        ui.text_at(center, &figure, Style::BADGE, 1.0);
    }
}
