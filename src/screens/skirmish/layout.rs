//! How the screen is shared between the sky, the board, the panel and the buttons.

use crate::ui::scale::space::GAP;
use crate::ui::{Rect, Ui, theme};

/// The height of the forecast, and of the panel where the screen has room to keep it that tall.
pub const FORECAST: f32 = 152.0;
const SHORT_PANEL: f32 = 84.0;
/// The most that is shown of the sky below the header, and over a wide window's board.
const HORIZON: f32 = 64.0;
const WIDE_HORIZON: f32 = 112.0;
/// A wide window shows the horizon only if it leaves the board this tall.
const LEAST_WIDE_BOARD: f32 = 420.0;
/// A first-act board is this many times as tall as it is wide.
const BOARD_SHAPE: f32 = 1.25;
/// A board this tall spares the rest, however wide the screen is.
const AMPLE_BOARD: f32 = 490.0;

pub struct Layout {
    /// Just above the board. It may be empty.
    pub sky: Rect,
    pub header: Rect,
    /// The boards that the panel and the buttons lie on.
    pub table: Rect,
    pub board: Rect,
    pub panel: Rect,
    /// A wide window's room for the company and the log.
    pub aside: Option<Rect>,
    pub buttons: Rect,
}

impl Layout {
    pub fn new(ui: &Ui) -> Layout {
        if ui.viewport.portrait { Layout::tall(ui.viewport.rect) } else { Layout::wide(ui.viewport.rect) }
    }

    fn tall(mut board: Rect) -> Layout {
        let header = board.cut_top(theme::HEADER);
        let mut table = board;
        let buttons = cut_buttons(&mut board);
        // What a first-act board leaves over goes to the panel, and then to the sky.
        let spare = board.h - (board.w * BOARD_SHAPE).min(AMPLE_BOARD) - GAP;
        let panel = board.cut_bottom(if spare >= FORECAST { FORECAST } else { SHORT_PANEL });
        board.cut_bottom(GAP);
        let horizon = board.cut_top((spare - panel.h).clamp(0.0, HORIZON));
        table.cut_top(board.bottom() - table.y);
        let sky = Rect { h: header.h + horizon.h, ..header };
        Layout { sky, header, table, board, panel: panel.pad(GAP, 0.0), aside: None, buttons }
    }

    fn wide(mut board: Rect) -> Layout {
        let table = board.cut_right(theme::SKIRMISH_PANEL);
        let sky = board.cut_top(if board.h >= LEAST_WIDE_BOARD + WIDE_HORIZON { WIDE_HORIZON } else { 0.0 });
        let mut side = table;
        let header = side.cut_top(theme::HEADER);
        let buttons = cut_buttons(&mut side);
        side = side.pad(GAP, 0.0);
        let panel = side.cut_top(FORECAST);
        side.cut_top(GAP);
        Layout { sky, header, table, board, panel, aside: Some(side), buttons }
    }
}

fn cut_buttons(room: &mut Rect) -> Rect {
    room.cut_bottom(theme::BUTTON_HEIGHT + 2.0 * GAP).inset(GAP)
}
