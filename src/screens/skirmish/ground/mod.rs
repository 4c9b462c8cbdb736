//! The board's terrain as one landscape, painted afresh from the map, and the marks that lie on it.

mod area;
mod country;
mod fog;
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
use crate::rules::content::run::RegionId;
use crate::rules::skirmish::Board;
use crate::screens::weather;
use crate::ui::{Rect, Ui};
use country::Country;
use land::Land;

/// In cells: how far down from the horizon the land is lost in its haze.
const HAZE: f32 = 0.55;
/// The part of the backdrop that is kept, which is its foot.
const HORIZON_FOCUS: f32 = 1.0;

/// `sky` lies just above the field's window, and what stands near the horizon rises into it.
pub fn draw(ui: &mut Ui, field: &Field, board: &Board, region: RegionId, sky: Rect) {
    let country = Country::of(region);
    let land = Land::new(field, board, country);
    if !sky.is_empty() {
        ui.backdrop(country.horizon, sky, HORIZON_FOCUS);
    }
    ui.clipped(field.window, |ui| {
        meadow::draw(ui, &land);
        track::draw(ui, &land);
        patches::draw(ui, &land);
        standing::draw_footings(ui, &land);
        draw_grid(ui, field);
        if !sky.is_empty() {
            ui.gradient(Rect { h: field.cell * HAZE, ..field.window }, 0.0, country.sunlit, country.sunlit.alpha(0.0));
        }
    });
    let scene = field.under(sky);
    ui.clipped(scene, |ui| {
        fog::draw(ui, &land);
        standing::draw(ui, &land);
        weather::draw(ui, region, scene);
    });
    ui.clipped(field.window, |ui| marks::draw(ui, field, board));
}

fn draw_grid(ui: &mut Ui, field: &Field) {
    let (board, color) = (field.rect, country::SHADOW.alpha(0.07));
    let lines = |length: f32| (1..(length / field.cell).round() as i16).map(|line| f32::from(line) * field.cell - 0.5);
    for across in lines(board.w) {
        ui.fill(Rect { x: board.x + across, w: 1.0, ..board }, 0.0, color);
    }
    for down in lines(board.h) {
        ui.fill(Rect { y: board.y + down, h: 1.0, ..board }, 0.0, color);
    }
    // The land runs on past the board, and lies in shade where nobody can walk.
    let mut beyond = field.window;
    let ends =
        [beyond.cut_top((board.y - beyond.y).max(0.0)), beyond.cut_bottom((beyond.bottom() - board.bottom()).max(0.0))];
    let sides =
        [beyond.cut_left((board.x - beyond.x).max(0.0)), beyond.cut_right((beyond.right() - board.right()).max(0.0))];
    ends.into_iter().chain(sides).for_each(|strip| ui.fill(strip, 0.0, country::SHADOW.alpha(0.16)));
}
