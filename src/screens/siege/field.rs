//! The guardians on both fields, and choosing and moving them.

use super::board::Board;
use super::effects::{Bearing, SiegeEffects};
use super::focus::{Step, Tray};
use super::orders::Orders;
use super::widgets::badge;
use super::{stacks, talents};
use crate::rules::siege::road::{self, CELLS};
use crate::rules::siege::{Command, Field, Stack, View, placing};
use crate::rules::terms::Seat;
use crate::text::describe::siege as describe;
use crate::text::{name, tr, word};
use crate::ui::scale::{space, stroke};
use crate::ui::{Control, Drag, Rect, Ui, theme, vec2};

pub fn cell_id(mine: bool, cell: usize) -> String {
    format!("{}-{cell}", if mine { "cell" } else { "ally" })
}

fn own_cell(id: &str) -> Option<usize> {
    id.strip_prefix("cell-")?.parse().ok()
}

pub fn draw(ui: &mut Ui, board: Board, effects: &SiegeEffects, tray: &mut Tray, orders: &mut Orders) {
    let view = orders.view;
    let dragged = ui.dragging().and_then(|drag| Some((own_cell(&drag.id)?, board.own_cell_at(drag.at))));
    match (dragged, *tray) {
        (Some((from, over)), _) => draw_reach(ui, board, view, board.seat, from, over.unwrap_or(from)),
        (None, Tray::Guardian(seat, cell, _)) => draw_reach(ui, board, view, seat, cell, cell),
        _ => {}
    }
    let mut places: Vec<_> = board.seats().flat_map(|seat| (0..CELLS).map(move |cell| (seat, cell))).collect();
    places.sort_by_key(|&(seat, cell)| board.cell_rect(seat, cell).y as i32);
    for (seat, cell) in places {
        let away = [dragged.map(|(from, _)| from), effects.awaited_cell()];
        let lifted = seat == board.seat && away.contains(&Some(cell));
        if !lifted && let Some(stack) = view.field(seat).stack(cell) {
            stacks::draw(ui, board.cell_rect(seat, cell), stack, effects.bearing(seat, cell));
        }
        if !tray.is_drawing() && *tray != Tray::Pointing {
            offer_cell(ui, board, tray, orders, seat, cell);
        }
    }
    if matches!(*tray, Tray::Guardian(..)) {
        talents::draw_figures(ui, board, view);
    }
    stacks::draw_badges(ui, board, view);
    let held = match *tray {
        Tray::Guardian(seat, cell, _) if seat == board.seat => Some(cell),
        _ => None,
    };
    // The stars know only the road, and would mislead about a talent that has cells of its own.
    if let Some(stack) = dragged.map(|(from, _)| from).or(held).and_then(|cell| view.field(board.seat).stack(cell))
        && !stack.guardian.talent.is_some_and(|talent| talent.cares_where())
    {
        for cell in (0..CELLS).filter(|&cell| placing::is_recommended(view, stack.guardian, cell)) {
            let rect = board.cell_rect(board.seat, cell);
            badge(ui, rect.at(0.82, 0.82), 7.5, "icon.star", theme::GREEN);
        }
    }
    let dropped = ui.dropped().and_then(|drag| Some((own_cell(&drag.id)?, board.own_cell_at(drag.at)?)));
    if let Some((from, to)) = dropped.filter(|(from, to)| from != to) {
        move_stack(ui, tray, orders, from, to);
    }
    let is_across = |drag: &Drag| view.players() == 2 && board.lawn(board.seat.other()).contains(drag.at);
    if let Some(cell) = ui.dropped().filter(is_across).and_then(|drag| own_cell(&drag.id)) {
        match orders.check(&Command::Send { cell }) {
            Ok(()) => orders.commands.push(Command::Send { cell }),
            Err(refusal) => ui.toast(describe::refusal(refusal)),
        }
    }
}

fn offer_cell(ui: &mut Ui, board: Board, tray: &mut Tray, orders: &mut Orders, seat: Seat, cell: usize) {
    let stack = orders.view.field(seat).stack(cell);
    let rect = board.cell_rect(seat, cell);
    let mine = seat == board.seat;
    let moving = match *tray {
        Tray::Guardian(owner, from, Step::Moving) if mine && owner == seat => Some(from),
        _ => None,
    };
    let field = orders.view.field(seat);
    if stack.is_none() && (moving.is_none() || field.is_closed(cell)) {
        return;
    }
    let label = cell_label(field, mine, cell);
    if moving.is_some() {
        ui.fill(rect.inset(space::TIGHT), rect.w * 0.2, theme::CREAM.alpha(0.22));
    }
    let chosen = matches!(*tray, Tray::Guardian(owner, at, _) if (owner, at) == (seat, cell));
    let control = Control::new(cell_id(mine, cell), label, rect).cell().selected(chosen);
    if ui.control(if mine && stack.is_some() { control.draggable() } else { control }) {
        match moving {
            _ if chosen => *tray = Tray::Waves,
            Some(from) => move_stack(ui, tray, orders, from, cell),
            None => *tray = Tray::Guardian(seat, cell, Step::Looking),
        }
    }
}

fn move_stack(ui: &mut Ui, tray: &mut Tray, orders: &mut Orders, from: usize, to: usize) {
    if let Err(refusal) = orders.check(&Command::Move { from, to }) {
        return ui.toast(describe::refusal(refusal));
    }
    orders.commands.push(Command::Move { from, to });
    if matches!(*tray, Tray::Guardian(..)) {
        *tray = Tray::Guardian(orders.seat, to, Step::Looking);
    }
}

pub fn draw_dragged(ui: &mut Ui, board: Board, view: &View) {
    if let Some(drag) = ui.dragging()
        && let Some(stack) = own_cell(&drag.id).and_then(|cell| view.field(board.seat).stack(cell))
    {
        // Above the finger, which would hide it.
        let rect = Rect::square(drag.at - vec2(0.0, board.cell * 0.4), board.cell);
        ui.beyond_pane(|ui| stacks::draw(ui, rect, stack, Bearing::default()));
    }
}

pub fn cell_label(field: &Field, mine: bool, cell: usize) -> String {
    let who = match field.stack(cell) {
        Some(stack) => stack_label(mine, cell, stack),
        None => tr!("siege.empty_cell", place = describe::place(cell)),
    };
    match field.trouble(cell) {
        Some(trouble) => format!("{who}, {}", describe::trouble(trouble.kind)),
        None => who,
    }
}

fn stack_label(mine: bool, cell: usize, Stack { guardian, count, .. }: Stack) -> String {
    let name = if mine { name(guardian) } else { tr!("siege.partners", name = name(guardian)) };
    tr!(
        "siege.cell",
        name = name,
        count = count,
        tier = word("siege.tier", guardian.tier),
        place = describe::place(cell)
    )
}

/// The range, the aura and the talent that the guardian in `cell` would have at `post`.
fn draw_reach(ui: &mut Ui, board: Board, view: &View, seat: Seat, cell: usize, post: usize) {
    let Some(stack @ Stack { guardian, .. }) = view.field(seat).stack(cell) else { return };
    let (rect, radius) = (board.cell_rect(seat, post), board.length(view.field(seat).range(post, &guardian)));
    ui.clipped(board.arena, |ui| {
        ui.disc(rect.center(), radius, theme::GOLD.alpha(0.2));
        ui.ring(rect.center(), radius, stroke::PLAIN, theme::GOLD.alpha(0.7));
    });
    for near in (0..CELLS).filter(|&near| guardian.aura.is_some() && road::are_neighbours(post, near)) {
        ui.fill(board.cell_rect(seat, near).inset(3.0), rect.w * 0.2, theme::GOLD.alpha(0.45));
    }
    talents::draw_reach(ui, board, view, seat, stack, post);
    ui.glow(rect, rect.w * 0.2, space::GAP, theme::GOLD.alpha(0.8));
    ui.outline(rect, rect.w * 0.2, stroke::BOLD, theme::GOLD);
}
