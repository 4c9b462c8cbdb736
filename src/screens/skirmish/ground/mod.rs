//! The board's terrain as one landscape, painted afresh from the map, and the marks that lie on it.

mod country;
mod highlight;
mod land;
mod marks;
mod meadow;
mod patches;
mod standing;
mod track;
mod walls;

pub use highlight::highlight;

use super::field::Field;
use crate::rules::skirmish::Board;
use crate::screens::common::Scenery;
use crate::ui::{Color, Rect, Ui, theme};
use land::Land;

const FOG: Color = Color::hex(0x2b2d4a);

pub fn draw(ui: &mut Ui, field: &Field, board: &Board, scenery: &Scenery) {
    let land = Land::new(field, &board.map, scenery);
    ui.clipped(field.window, |ui| {
        meadow::draw(ui, &land);
        track::draw(ui, &land);
        patches::draw(ui, &land);
        draw_grid(ui, field);
        standing::draw(ui, &land);
        for spot in land.spots.iter().filter(|spot| !board.sees(land.nearest_on_board(spot.tile))) {
            ui.fill(field.tile(spot.tile), 0.0, FOG.alpha(0.58));
        }
        dim_outskirts(ui, field);
    });
    marks::draw(ui, field, board);
}

fn draw_grid(ui: &mut Ui, field: &Field) {
    let (board, color) = (field.rect, theme::INK.alpha(0.1));
    let lines = |length: f32| (1..(length / field.cell).round() as i16).map(|line| f32::from(line) * field.cell - 0.5);
    for across in lines(board.w) {
        ui.fill(Rect { x: board.x + across, w: 1.0, ..board }, 0.0, color);
    }
    for down in lines(board.h) {
        ui.fill(Rect { y: board.y + down, h: 1.0, ..board }, 0.0, color);
    }
}

/// The land runs on past the board, in shade, so that nobody tries to walk there.
fn dim_outskirts(ui: &mut Ui, field: &Field) {
    let (mut rest, board) = (field.window, field.rect.intersect(field.window));
    let above = rest.cut_top(board.y - rest.y);
    let below = rest.cut_bottom(rest.bottom() - board.bottom());
    let left = rest.cut_left(board.x - rest.x);
    let right = rest.cut_right(rest.right() - board.right());
    for side in [above, below, left, right] {
        ui.fill(side, 0.0, theme::INK.alpha(0.3));
    }
}
