//! How a duel went, for the dialog that ends it.

use crate::rules::duel::View;
use crate::text::{describe, tr};
use crate::ui::scale::space::{GAP, SNUG, TIGHT};
use crate::ui::{Column, Style, Ui, theme};

const PICTURE: f32 = 36.0;
const FIGURE: f32 = 26.0;
const ACROSS: usize = 2;

pub fn show(ui: &mut Ui, column: &mut Column, view: &View) {
    let tiles = [
        ("icon.sword", tr!("duel.summary.best"), describe::siege::amount(view.best_strike.into())),
        ("icon.hourglass", tr!("duel.summary.turns"), view.turn.to_string()),
        ("icon.heart", tr!("duel.summary.left"), format!("{} / {}", view.kit.hp, view.kit.max_hp)),
        ("icon.down", tr!("duel.summary.lost"), view.hp_lost.to_string()),
    ];
    let width = (column.width() - GAP) / ACROSS as f32 - PICTURE - 3.0 * SNUG;
    for pair in tiles.chunks(ACROSS) {
        let caption = pair.iter().map(|(_, name, _)| ui.text_height(name, Style::SMALL, width)).fold(0.0, f32::max);
        for (tile, (sprite, name, figure)) in column.take(FIGURE + caption + GAP).columns(ACROSS, GAP).zip(pair) {
            ui.well(tile);
            let mut inside = tile.pad(SNUG, TIGHT);
            ui.sprite(sprite, inside.cut_left(PICTURE));
            inside.cut_left(SNUG);
            ui.text(inside.cut_top(FIGURE), figure, Style::LABEL.size(22.0));
            ui.text(inside, name, Style::SMALL);
        }
    }
    if view.gold > 0 {
        let said = format!("{}: {}", tr!("duel.summary.gold"), view.gold);
        column.remark(ui, "icon.gold", &said, Style::BODY.color(theme::GOLD));
    }
}
