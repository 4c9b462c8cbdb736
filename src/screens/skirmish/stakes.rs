//! The temptation and the cargo on the board, each with its clock.

use super::field::Field;
use crate::rules::content::skirmish::STAKES;
use crate::rules::skirmish::{Board, Lure, Tile};
use crate::rules::terms::Goal;
use crate::ui::scale::{icon, radius, space, stroke};
use crate::ui::{Color, Rect, Style, Ui, theme, vec2};

const TAG_WIDTH: f32 = 34.0;
const TAG_HEIGHT: f32 = 17.0;
/// In cells.
const RUT: f32 = 0.07;
const STOP: f32 = 0.2;

pub fn lure_sprite(lure: Lure) -> String {
    match lure {
        Lure::Stranger { person, .. } => format!("face.{}", person.as_str()),
        _ => format!("stake.{}", <&str>::from(lure)),
    }
}

pub fn cargo_sprite(goal: Goal) -> &'static str {
    if goal == Goal::Escort { "stake.wagon" } else { "stake.stores" }
}

/// Under the figures. `wagon_road` is the board's, which floods the map and so is kept by the caller.
pub fn draw(ui: &mut Ui, field: &Field, board: &Board, wagon_road: &[Tile]) {
    for (index, &tile) in wagon_road.iter().enumerate() {
        let opacity = if index < STAKES.wagon_pace { 1.0 } else { 0.5 };
        ui.disc(field.center(tile), field.cell * RUT + stroke::THIN, theme::CREAM.alpha(opacity));
        ui.disc(field.center(tile), field.cell * RUT, theme::BLUE.alpha(opacity));
    }
    if let Some(cargo) = board.cargo {
        ui.outline(field.tile(cargo.at).inset(stroke::THIN), radius::MEDIUM, stroke::PLAIN, theme::BLUE);
        ui.sprite(cargo_sprite(board.goal), field.tile(cargo.at));
    }
    let (Some(temptation), Some(tile)) = (board.open_temptation(), board.tempting_tile()) else { return };
    if let Lure::Caravan { stops, .. } = temptation.lure {
        for (turn, stop) in (1..).zip(stops).filter(|&(turn, _)| turn > board.turn.max(1)) {
            // A clock may hang into the top of the tile, and an arrival's turn stands on its right.
            let at = field.tile(stop).at(0.3, 0.72);
            ui.disc(at, field.cell * STOP + stroke::THIN, theme::GOLD);
            ui.disc(at, field.cell * STOP, theme::WOOD);
            ui.text_at(at, &turn.to_string(), Style::BADGE, 1.0);
        }
    }
    ui.outline(field.tile(tile).inset(stroke::THIN), radius::MEDIUM, stroke::PLAIN, theme::GOLD);
    if board.can_claim(tile) {
        ui.sprite(&lure_sprite(temptation.lure), field.tile(tile));
    }
}

/// Over the figures: the turns that are left, the cargo's HP, and whom the stranger would listen to.
pub fn draw_tags(ui: &mut Ui, field: &Field, board: &Board) {
    if let Some(cargo) = board.cargo {
        tag(ui, field, cargo.at, "icon.heart", cargo.hp, theme::BLUE);
    }
    if let (Some(place), Some(turn)) = (board.place, board.burning_turn())
        && !board.prologue
    {
        clock(ui, field, board, place.at, turn);
    }
    let (Some(temptation), Some(tile)) = (board.open_temptation(), board.tempting_tile()) else { return };
    let is_safe = matches!(temptation.lure, Lure::Chest { .. }) && !board.fog && board.thief().is_none();
    if !is_safe {
        clock(ui, field, board, tile, temptation.last_turn);
    }
    if let Lure::Stranger { friend, .. } = temptation.lure {
        let friend = board.people().find(|fighter| fighter.unit.person == Some(friend));
        for talker in friend.map(|friend| friend.at).into_iter().chain([tile]) {
            ui.sprite("icon.talk", Rect::square(field.tile(talker).at(0.85, 0.05), icon::SMALL + space::TIGHT));
        }
    }
}

/// It counts the player's turns that are left, this one included.
fn clock(ui: &mut Ui, field: &Field, board: &Board, tile: Tile, last_turn: i32) {
    let left = (last_turn - board.turn.max(1) + 1).max(1);
    tag(ui, field, tile, "icon.hourglass", left, if left == 1 { theme::RED } else { theme::WOOD });
}

fn tag(ui: &mut Ui, field: &Field, tile: Tile, sprite: &str, number: i32, color: Color) {
    let mut rect = Rect::around(field.tile(tile).at(0.5, 1.0) + vec2(0.0, space::SNUG), TAG_WIDTH, TAG_HEIGHT);
    rect.y = rect.y.min(field.rect.bottom() - TAG_HEIGHT);
    if rect.intersect(field.window).is_empty() {
        return;
    }
    ui.fill(rect.inset(-stroke::THIN), radius::SMALL, theme::INK);
    ui.fill(rect, radius::SMALL, color.darker(0.2));
    ui.sprite(sprite, rect.cut_left(TAG_HEIGHT));
    ui.text_at(rect.center(), &number.to_string(), Style::BADGE, 1.0);
}
