//! The pencil's best strokes, each sketched again on a slip.

use crate::rules::run::{Keepsake, Run, Stroke};
use crate::rules::skirmish::{self, Tile};
use crate::rules::{duel, siege};
use crate::screens::skirmish::figure_sprite;
use crate::text::{name, word};
use crate::ui::scale::{radius, space, stroke};
use crate::ui::{Rect, Style, Ui, Vec2, theme, vec2};

const HEIGHT: f32 = 72.0;
const LINE: f32 = 15.0;
const WIDEST: f32 = 170.0;
const THING: f32 = 30.0;

pub fn height(run: &Run) -> f32 {
    if run.progress.diary.keepsakes.is_empty() { 0.0 } else { HEIGHT }
}

pub fn draw(ui: &mut Ui, rect: Rect, run: &Run) {
    let keepsakes = &run.progress.diary.keepsakes;
    let row = rect.centered(WIDEST * keepsakes.len() as f32, rect.h);
    for (mut slip, Keepsake { stroke, region, boss, .. }) in row.columns(keepsakes.len(), space::TIGHT).zip(keepsakes) {
        ui.fill(slip, radius::SMALL, theme::SLIP);
        ui.outline(slip, radius::SMALL, stroke::THIN, theme::BRASS);
        slip = slip.inset(space::HAIR);
        let (battle, figure) = stroke.kind();
        let what = word(&format!("picture.stroke.{}", <&str>::from(battle)), figure);
        let place = name(*region);
        ui.text(slip.cut_bottom(LINE), &place, Style::SMALL.size(theme::MIN_TEXT).centered());
        ui.text(slip.cut_bottom(LINE), &what, Style::NAME.size(13.0).centered());
        if let Some(boss) = boss {
            ui.sprite(&boss.key(), slip.cut_right(slip.h));
        }
        sketch(ui, slip, stroke);
    }
}

fn sketch(ui: &mut Ui, rect: Rect, drawn: &Stroke) {
    let in_a_row = |count: i16| (0..count).map(|across| Tile(across, 0)).collect();
    let (thing, tiles): (String, Vec<Tile>) = match drawn {
        Stroke::Skirmish(skirmish::Stroke { figure, tiles }) => (figure_sprite(*figure), tiles.to_vec()),
        Stroke::Duel(duel::Stroke { figure: duel::Figure::Dodge, .. }) => ("icon.sword".to_owned(), in_a_row(1)),
        Stroke::Duel(duel::Stroke { on, .. }) => ("icon.die".to_owned(), in_a_row(on.len().min(3) as i16)),
        Stroke::Siege(siege::Stroke::Buy { guardian, .. }) => (guardian.key(), in_a_row(1)),
        Stroke::Siege(siege::Stroke::Gate { .. }) => ("siege.gate".to_owned(), in_a_row(1)),
        Stroke::Siege(siege::Stroke::Copy { .. }) => ("icon.lantern".to_owned(), in_a_row(2)),
        Stroke::Siege(_) => ("icon.lantern".to_owned(), in_a_row(1)),
    };
    let (places, side) = fitted(&tiles, rect);
    ui.polyline(&places, stroke::PLAIN, theme::RED);
    places.iter().for_each(|&place| ui.sprite(&thing, Rect::square(place, side)));
    match places[..] {
        [only] => ui.pencil_ring(Rect::square(only, rect.h * 1.1)),
        [first, last] => ui.arrow(first, last, -0.25, stroke::PLAIN, theme::RED),
        _ => {}
    }
}

/// Where the tiles lie within `rect`, turned if they are taller than wide, and the side of each.
fn fitted(tiles: &[Tile], rect: Rect) -> (Vec<Vec2>, f32) {
    let mut points: Vec<Vec2> = tiles.iter().map(|tile| vec2(tile.0.into(), tile.1.into())).collect();
    let corners = |points: &[Vec2]| {
        let first = points.first().copied().unwrap_or_default();
        (points.iter().copied().fold(first, Vec2::min), points.iter().copied().fold(first, Vec2::max))
    };
    let (least, most) = corners(&points);
    if most.y - least.y > most.x - least.x {
        points.iter_mut().for_each(|point| *point = point.perp());
    }
    let (least, most) = corners(&points);
    let step = (rect.size() / (most - least + 1.0)).min_element().min(THING);
    let places = points.iter().map(|&point| rect.center() + (point - least.midpoint(most)) * step).collect();
    (places, step.max(THING * 0.7))
}
