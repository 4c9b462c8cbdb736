//! How each mode is pictured.

use crate::rules::terms::Mode;
use crate::screens::common;
use crate::text::word;
use crate::ui::scale::space;
use crate::ui::{Color, Column, Plate, Style, Ui, theme};

const FRONTISPIECE: f32 = 104.0;

pub fn color(mode: Mode) -> Color {
    match mode {
        Mode::Journey => theme::TEAL,
        Mode::ShortRoad => theme::GREEN,
        Mode::WarRoad => theme::RED,
        Mode::DiceRoad => theme::BLUE,
        Mode::LanternRoad => theme::AMBER,
    }
}

fn picture(mode: Mode) -> &'static str {
    match mode {
        Mode::Journey | Mode::ShortRoad => common::mode_sprite(mode),
        Mode::WarRoad => "title.war_road",
        Mode::DiceRoad => "title.dice_road",
        Mode::LanternRoad => "title.lantern_road",
    }
}

pub fn plate(id: String, name: String, mode: Mode) -> Plate {
    Plate::new(id, name, picture(mode), color(mode))
}

/// The mode's picture, taped in beside what it is about.
pub fn frontispiece(ui: &mut Ui, column: &mut Column, mode: Mode) {
    let (about, width) = (word("title.about", mode), column.width() - FRONTISPIECE - space::ROOMY);
    let mut row = column.take(ui.text_height(&about, Style::QUOTE, width).max(FRONTISPIECE));
    let print = row.cut_left(FRONTISPIECE).centered(FRONTISPIECE, FRONTISPIECE);
    ui.note(print);
    ui.sunburst(print.inset(space::GAP), color(mode));
    ui.sprite(picture(mode), print.inset(space::ROOMY + space::TIGHT));
    ui.text(row.cut_right(width), &about, Style::QUOTE);
}
