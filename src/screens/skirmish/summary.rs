//! How the battle ended, and what it took.

use super::looks::place_sprite;
use crate::rules::skirmish::{Board, Place};
use crate::rules::terms::Outcome;
use crate::text::describe::{self, company::unit_name, join, road::gold};
use crate::text::{tr, word};
use crate::ui::scale::space::{GAP, HAIR, TIGHT};
use crate::ui::{Column, Style, Ui};

const TALLY_PICTURE: f32 = 40.0;
const VALUE: Style = Style::NAME.centered();
const CAPTION: Style = Style::SMALL.centered();

pub fn show(ui: &mut Ui, column: &mut Column, board: &Board) {
    let is_lost = board.outcome == Some(Outcome::Lost);
    let mut tallies = vec![("icon.hourglass".to_owned(), board.turn.to_string(), tr!("skirmish.summary.turns"))];
    if is_lost {
        let cause = match board.cargo {
            _ if board.has_lost_leader() => "leader_fell",
            Some(cargo) if cargo.hp == 0 => "wrecked",
            _ => "retreated",
        };
        column.text(ui, &word("skirmish.summary", cause), Style::BODY.centered());
    } else {
        tallies.insert(0, ("stake.chest".to_owned(), gold(board.gold), tr!("skirmish.summary.gold")));
    }
    if let Some((place, holding)) = board.place.zip(board.holding()) {
        tallies.push((
            place_sprite(Place { holding, ..place }),
            describe::place(holding.name),
            word("skirmish.summary", holding.ground),
        ));
    }
    draw_tallies(ui, column, &tallies);
    if let Some(temptation) = board.temptation {
        column.text(ui, &describe::skirmish_stakes::temptation(board, temptation), CAPTION);
    }
    let fallen = join(board.departed.iter().filter(|unit| unit.hp == 0).map(unit_name), ", ");
    if !fallen.is_empty() {
        column.remark(ui, "icon.skull", &format!("{}: {fallen}", tr!("skirmish.summary.fallen")), Style::BODY.bold());
    }
}

/// Side by side, each a picture, a value and what it is.
fn draw_tallies(ui: &mut Ui, column: &mut Column, tallies: &[(String, String, String)]) {
    let width = column.width() / tallies.len() as f32 - GAP - TIGHT;
    let (mut value_height, mut caption_height) = (0.0_f32, 0.0_f32);
    for (_, value, caption) in tallies {
        value_height = value_height.max(ui.text_height(value, VALUE, width));
        caption_height = caption_height.max(ui.text_height(caption, CAPTION, width));
    }
    let row = column.take(TALLY_PICTURE + value_height + caption_height + GAP);
    for (cell, (sprite, value, caption)) in row.columns(tallies.len(), TIGHT).zip(tallies) {
        ui.well(cell);
        let mut inside = cell.pad(HAIR, TIGHT);
        ui.sprite(sprite, inside.cut_top(TALLY_PICTURE));
        ui.text(inside.cut_top(value_height), value, VALUE);
        ui.text(inside, caption, CAPTION);
    }
}
