//! The guardians on both fields, and choosing and moving them.

use super::board::Board;
use super::effects::Pose;
use super::{Orders, SiegeScreen, Step, Tray, badge, stacks};
use crate::rules::siege::road::{self, CELLS};
use crate::rules::siege::{Command, Stack, View, placing};
use crate::rules::terms::Seat;
use crate::text::describe::siege as describe;
use crate::text::{name, tr, word};
use crate::ui::{Color, Control, Rect, Ui, theme, vec2};

fn cell_id(side: Seat, cell: usize) -> String {
    format!("{}-{cell}", if side == Seat::Player { "cell" } else { "ally" })
}

fn own_cell(id: &str) -> Option<usize> {
    id.strip_prefix("cell-")?.parse().ok()
}

impl SiegeScreen {
    pub(super) fn draw_fields(&mut self, ui: &mut Ui, orders: &mut Orders) {
        let (view, board) = (orders.view, self.board);
        let dragged = ui.dragging().and_then(|drag| Some((own_cell(&drag.id)?, board.own_cell_at(drag.at))));
        match (dragged, self.tray) {
            (Some((from, over)), _) => draw_reach(ui, board, view, Seat::Player, from, over.unwrap_or(from)),
            (None, Tray::Guardian(side, cell, _)) => draw_reach(ui, board, view, side, cell, cell),
            _ => {}
        }
        let mut places: Vec<_> =
            Seat::BOTH.into_iter().flat_map(|side| (0..CELLS).map(move |cell| (side, cell))).collect();
        places.sort_by_key(|&(side, cell)| board.cell_rect(side, cell).y as i32);
        for (side, cell) in places {
            let lifted = side == Seat::Player && dragged.is_some_and(|(from, _)| from == cell);
            if let Some(stack) = view.field(side).stack(cell).filter(|_| !lifted) {
                stacks::draw(ui, board.cell_rect(side, cell), stack, self.effects.pose(side, cell));
            }
            self.offer_cell(ui, orders, side, cell);
        }
        stacks::draw_badges(ui, board, view);
        let held = match self.tray {
            Tray::Guardian(Seat::Player, cell, _) => Some(cell),
            _ => None,
        };
        if let Some(stack) =
            dragged.map(|(from, _)| from).or(held).and_then(|cell| view.field(Seat::Player).stack(cell))
        {
            for cell in (0..CELLS).filter(|&cell| placing::is_recommended(stack.guardian, cell)) {
                let rect = board.cell_rect(Seat::Player, cell);
                ui.outline(rect.inset(2.5), rect.w * 0.17, 2.5, theme::GOOD.lighter(0.4));
                badge(ui, rect.at(0.82, 0.82), 7.5, "icon.star", theme::GREEN);
            }
        }
        let dropped = ui.dropped().and_then(|drag| Some((own_cell(&drag.id)?, board.own_cell_at(drag.at)?)));
        if let Some((from, to)) = dropped.filter(|(from, to)| from != to) {
            self.move_stack(orders, from, to);
        }
    }

    fn offer_cell(&mut self, ui: &mut Ui, orders: &mut Orders, side: Seat, cell: usize) {
        let (stack, rect) = (orders.view.field(side).stack(cell), self.board.cell_rect(side, cell));
        let moving = match self.tray {
            Tray::Guardian(Seat::Player, from, Step::Moving) if side == Seat::Player => Some(from),
            _ => None,
        };
        let label = match stack {
            Some(stack) => stack_label(side, cell, stack),
            None if moving.is_some() => tr!("siege.empty_cell", place = describe::place(cell)),
            None => return,
        };
        if moving.is_some() {
            ui.outline(rect.inset(2.0), rect.w * 0.2, 2.0, theme::CREAM.alpha(0.8));
        }
        let chosen = matches!(self.tray, Tray::Guardian(at_side, at, _) if (at_side, at) == (side, cell));
        let control = Control::new(cell_id(side, cell), label, rect).cell().selected(chosen);
        if ui.control(if side == Seat::Player && stack.is_some() { control.draggable() } else { control }) {
            match moving {
                _ if chosen => self.tray = Tray::Waves,
                Some(from) => self.move_stack(orders, from, cell),
                None => self.tray = Tray::Guardian(side, cell, Step::Looking),
            }
        }
    }

    fn move_stack(&mut self, orders: &mut Orders, from: usize, to: usize) {
        orders.commands.push(Command::Move { from, to });
        if matches!(self.tray, Tray::Guardian(..)) {
            self.tray = Tray::Guardian(Seat::Player, to, Step::Looking);
        }
    }

    pub(super) fn draw_dragged(&self, ui: &mut Ui, view: &View) {
        if let Some(drag) = ui.dragging()
            && let Some(stack) = own_cell(&drag.id).and_then(|cell| view.field(Seat::Player).stack(cell))
        {
            // Above the finger, which would hide it.
            let rect = Rect::square(drag.at - vec2(0.0, self.board.cell * 0.4), self.board.cell);
            stacks::draw(ui, rect, stack, Pose::default());
        }
    }
}

fn stack_label(side: Seat, cell: usize, Stack { guardian, count, .. }: Stack) -> String {
    let name = if side == Seat::Player { name(guardian) } else { tr!("siege.partners", name = name(guardian)) };
    tr!(
        "siege.cell",
        name = name,
        count = count,
        tier = word("siege.tier", guardian.tier),
        place = describe::place(cell)
    )
}

/// The range and the aura that the guardian in `cell` would have at `post`.
fn draw_reach(ui: &mut Ui, board: Board, view: &View, side: Seat, cell: usize, post: usize) {
    let Some(Stack { guardian, .. }) = view.field(side).stack(cell) else { return };
    let (rect, radius) = (board.cell_rect(side, post), board.length(view.field(side).range(&guardian)));
    ui.clipped(board.rect, |ui| {
        ui.disc(rect.center(), radius, Color::WHITE.alpha(0.2));
        ui.ring(rect.center(), radius, 2.5, Color::WHITE.alpha(0.85));
    });
    for near in (0..CELLS).filter(|&near| guardian.aura.is_some() && road::are_neighbours(post, near)) {
        ui.fill(board.cell_rect(side, near).inset(3.0), rect.w * 0.2, theme::GOLD.alpha(0.45));
    }
    ui.outline(rect, rect.w * 0.2, 3.0, theme::GOLD);
}
