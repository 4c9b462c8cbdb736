//! The picture that a run ends in: the company above, and the journal's last page beneath.

mod build;
mod route;
mod strokes;

use super::gathering::Gathering;
use crate::rules::code;
use crate::rules::run::{Run, Score};
use crate::text::describe::{career, join};
use crate::text::{name, tr, word};
use crate::ui::scale::space;
use crate::ui::{Rect, Style, Ui, Vec2, theme, vec2};

/// Of the whole picture as it is saved, in layout units.
pub const SIZE: Vec2 = vec2(380.0, 608.0);
const SCORE_HEIGHT: f32 = 46.0;
const FALLEN_LINE: f32 = 32.0;
const FOOT_HEIGHT: f32 = 38.0;
const MARGIN: f32 = 14.0;

/// The least height of all of it, with the scene beside the page.
pub fn height_on_its_side(run: &Run) -> f32 {
    page_height(run) + FOOT_HEIGHT + 2.0 * MARGIN
}

/// Draws all of it, upright or on its side as `rect` is.
pub fn draw(ui: &mut Ui, mut rect: Rect, run: &Run) {
    let mut page = if rect.h > rect.w { rect.cut_bottom(height_on_its_side(run)) } else { rect.cut_right(SIZE.x) };
    draw_scene(ui, rect, run, 0.0);
    ui.paper_beside(page, rect);
    page = page.inset(MARGIN);
    draw_foot(ui, page.cut_bottom(FOOT_HEIGHT), run);
    draw_page(ui, page, run);
}

/// The company where the road ended. The title keeps `margin` clear at each side.
pub fn draw_scene(ui: &mut Ui, rect: Rect, run: &Run, margin: f32) {
    let gathering = Gathering::of(run);
    gathering.stage(ui, rect, run.route.region, (&word("result", gathering.outcome), margin), 1.0);
}

pub fn page_height(run: &Run) -> f32 {
    let rows = [SCORE_HEIGHT, route::HEIGHT, strokes::height(run), build::height(run), fallen_height(run)];
    rows.iter().filter(|&&height| height > 0.0).map(|height| height + space::TIGHT).sum()
}

/// The score, the route, the strokes, the build and the fallen, on whatever paper lies beneath.
pub fn draw_page(ui: &mut Ui, mut rect: Rect, run: &Run) {
    type Row = fn(&mut Ui, Rect, &Run);
    let rows: [(f32, Row); 5] = [
        (SCORE_HEIGHT, draw_score),
        (route::HEIGHT, route::draw),
        (strokes::height(run), strokes::draw),
        (build::height(run), build::draw),
        (fallen_height(run), draw_fallen),
    ];
    for (height, draw) in rows.into_iter().filter(|row| row.0 > 0.0) {
        draw(ui, rect.cut_top(height), run);
        rect.cut_top(space::TIGHT);
    }
}

fn draw_score(ui: &mut Ui, rect: Rect, run: &Run) {
    let [mut left, mut right] = rect.split([1.0, 1.0], space::GAP);
    ui.text(left.cut_top(rect.h * 0.55), &word("mode", run.setup.mode), Style::HEADING);
    ui.text(left, &career::rung(run.setup.rung), Style::QUOTE.color(theme::MUTED));
    ui.plaque(right, theme::PANEL);
    right = right.pad(space::GAP, space::TIGHT);
    ui.text(right.cut_left(right.w * 0.38), &tr!("score.title"), Style::NAME.size(14.0));
    right.cut_left(space::TIGHT);
    ui.text(right, &Score::of(run).total().to_string(), Style::TITLE.size(28.0).right());
}

fn fallen_height(run: &Run) -> f32 {
    (run.roster.fallen.len() as f32 / 8.0).ceil() * FALLEN_LINE
}

fn draw_fallen(ui: &mut Ui, mut rect: Rect, run: &Run) {
    ui.sprite("picture.grave", rect.cut_left(FALLEN_LINE));
    let names = join(run.roster.fallen.iter().filter_map(|unit| unit.person).map(name), ", ");
    ui.text(rect.pad(space::TIGHT, 0.0), &tr!("picture.in_memory", names = names), Style::QUOTE.size(14.0));
}

fn draw_foot(ui: &mut Ui, mut rect: Rect, run: &Run) {
    // The logo is twice as wide as its box.
    ui.sprite("title.logo", Rect::square(rect.cut_left(2.0 * rect.h).center(), rect.h));
    ui.text(rect, &code::encode(run.setup), Style::LABEL.size(14.0).color(theme::SKY).right());
}
