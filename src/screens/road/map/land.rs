//! The inked landscape under the places: the region's wash and fields, and the river.

use super::plan::Plan;
use crate::screens::common::Scenery;
use crate::ui::scale::{radius, space, stroke};
use crate::ui::{Look, Rect, Ui, Vec2, theme, vec2};

/// The side of a stretch of fields, wood or mountains, and the steps between them, in sides of a place.
const FIELD: f32 = 2.7;
const FIELD_STEP: Vec2 = vec2(2.3, 1.75);
/// How much of the region's colour is washed over the paper.
const WASH: f32 = 0.42;
/// Fields are paler than their drawings, so that the places stand out.
const FIELD_LOOK: Look = Look { flash: 0.44, color: theme::CREAM, ..Look::PLAIN };
/// The share of the land that is left as bare wash, where the eye can rest.
const FALLOW: f32 = 0.24;
const RIVER_WIDTH: f32 = 20.0;
/// How much the river swells and narrows.
const RIVER_SWELL: f32 = 4.0;

/// It fills `paper`, which runs on under the poster and the note.
pub fn draw(ui: &mut Ui, plan: &Plan, paper: Rect) {
    let scenery = Scenery::of(plan.run.route.region);
    ui.fill(paper, 0.0, theme::PAPER.mix(scenery.ground, WASH));
    draw_fields(ui, plan, paper);
    for center in plan.spots().map(|spot| plan.point(spot)) {
        let clearing = Rect::around(center + vec2(0.0, space::SNUG), plan.side * 1.5, plan.side * 1.35);
        ui.glow(clearing, plan.side, radius::LARGE, theme::PAPER.alpha(0.85));
    }
    draw_river(ui, &plan.river_course(), &scenery);
}

/// They lie in staggered rows that are fixed to the page, and the nearer overlap the further.
fn draw_fields(ui: &mut Ui, plan: &Plan, paper: Rect) {
    let fields = &plan.run.route.region.fields;
    let (corner, step) = (plan.page.at(0.0, 0.0), FIELD_STEP * plan.side);
    let first = ((paper.at(0.0, 0.0) - corner) / step).floor().as_ivec2();
    let last = ((paper.at(1.0, 1.0) - corner) / step).ceil().as_ivec2();
    for (row, column) in (first.y..=last.y).flat_map(|row| (first.x..=last.x).map(move |column| (row, column))) {
        let luck = |salt: i32| plan.luck(column * 31 + salt, row);
        if luck(3) < FALLOW {
            continue;
        }
        let stray = (vec2(luck(0), luck(1)) - 0.5) * 0.24 - vec2(row.rem_euclid(2) as f32 / 2.0 - 0.25, 0.0);
        let center = corner + (vec2(column as f32, row as f32) + stray) * step;
        // Neighbours in a row take turns, so that no two alike lie side by side.
        let turn = (column + (plan.luck(0, row) * 16.0) as i32).rem_euclid(fields.len() as i32);
        let look = FIELD_LOOK.scaled(0.92 + 0.2 * luck(2));
        ui.sprite_with(&fields[turn as usize], Rect::square(center, FIELD * plan.side), look);
    }
}

fn draw_river(ui: &mut Ui, course: &[Vec2], scenery: &Scenery) {
    let water = scenery.water.mix(theme::SLIP, 0.25);
    let coats = [
        (space::ROOMY, theme::PAPER.mix(scenery.ground, WASH / 2.0)),
        (stroke::BOLD, scenery.water.darker(0.5)),
        (0.0, water.lighter(0.4)),
        (-space::SNUG, water),
    ];
    for (extra, color) in coats {
        for (step, pair) in course.windows(2).enumerate() {
            ui.line(pair[0], pair[1], RIVER_WIDTH + RIVER_SWELL * (step as f32 * 0.4).sin() + extra, color);
        }
    }
    for (step, pair) in course.windows(2).enumerate().step_by(2) {
        let aside = (pair[1] - pair[0]).perp().normalize_or_zero() * (step as f32).sin() * space::TIGHT;
        ui.line(pair[0] + aside, pair[0].lerp(pair[1], 0.7) + aside, stroke::THIN, theme::CREAM);
    }
}
