//! How the road's hazards and the cells' troubles look.

use super::board::{Board, ROAD_WIDTH, square_within};
use super::looks::BLANK;
use super::scenery::LANTERN_LIGHT;
use crate::rules::content::siege::Hazard;
use crate::rules::siege::stretch::REACH;
use crate::rules::siege::{Patch, TICKS_PER_SECOND, Trouble, TroubleKind, View};
use crate::rules::terms::Seat;
use crate::screens::common::scatter;
use crate::ui::scale::stroke;
use crate::ui::{Color, Look, Rect, Style, Ui, Vec2, theme, vec2};

/// In cells.
const FORD_LENGTH: f32 = 2.2;
const FROST: Color = Color::hex(0xcfeeff);
const MIST: Color = Color::hex(0xdfe3f2);
const EMBER: Color = Color::hex(0xff6a2b);

/// What lies under the raiders. A preview has less `opacity`.
pub fn draw_patch(ui: &mut Ui, board: Board, patch: Patch, opacity: f32) {
    let cell = board.cell;
    let width = cell * ROAD_WIDTH;
    // The round ends of a band make up the rest of the stretch.
    let band = board.along(patch.stretch, REACH * 5 / 8);
    let [start, _, middle, _, end] = band;
    let look = Look::PLAIN.faded(opacity);
    let strew = |ui: &mut Ui, sprite: &str, size: f32| {
        for (index, point) in board.along(patch.stretch, REACH * 3 / 4).into_iter().enumerate() {
            let side = (end - start).perp().normalize_or_zero() * if index % 2 == 0 { 0.22 } else { -0.22 };
            let look = look.scaled(1.0 + 0.06 * ui.sway(0.6, index as f32 * 0.3)).mirrored(index % 2 == 0);
            ui.sprite_with(sprite, Rect::square(point + side * cell, size * cell), look);
        }
    };
    match patch.hazard {
        Hazard::Ford(_) => {
            let look = Look { angle: (end - start).to_angle().rem_euclid(std::f32::consts::PI), ..look };
            ui.sprite_with("siege.ford", Rect::square(middle, cell * FORD_LENGTH), look);
        }
        Hazard::Ashes(_) | Hazard::Fire(_) => {
            ui.line(start, end, width, EMBER.alpha(0.35 * opacity));
            strew(ui, "siege.fire", if matches!(patch.hazard, Hazard::Fire(_)) { 0.55 } else { 0.26 });
        }
        Hazard::Gap => draw_tear(ui, start, end, width, theme::NIGHT),
        Hazard::Stalls(_) => {
            for point in [start, end] {
                let feet = point - middle + board.beside(patch.stretch, 0.36);
                ui.sprite("siege.stall", square_within(board.arena, feet, cell * 0.7));
            }
        }
        Hazard::Briars(_) => strew(ui, "siege.briars", 0.52),
        Hazard::Frost(_) => {
            ui.line(start, end, width, FROST.alpha(0.55));
            strew(ui, "icon.ice", 0.3);
        }
        Hazard::Glare(_) => {
            ui.glow(Rect::square(middle, cell * 1.5), cell, cell * 0.5, LANTERN_LIGHT.lighter(0.5).alpha(0.6))
        }
        Hazard::Slip => draw_tear(ui, start, end, width, theme::PURPLE.darker(0.5)),
        Hazard::Gate => ui.sprite_with("siege.gate", Rect::square(middle + vec2(0.1, -0.15) * cell, cell * 1.1), look),
        Hazard::Mist(_) => {}
    }
}

/// A hole torn in the road, with `depth` at the bottom of it.
fn draw_tear(ui: &mut Ui, start: Vec2, end: Vec2, width: f32, depth: Color) {
    let (along, size) = (end - start, vec2(start.distance(end) + width / 2.0, width * 1.2));
    let look = Look { angle: along.to_angle(), scale: size / width, ..Look::tinted(depth) };
    ui.sprite_with("siege.tear", Rect::square(start.midpoint(end), width), look);
}

/// What lies over the raiders: mist, and the seconds that a passing hazard has left.
pub fn draw_over(ui: &mut Ui, board: Board, view: &View, hazards: &[Patch]) {
    for (index, patch) in hazards.iter().enumerate() {
        if let Hazard::Mist(_) = patch.hazard {
            for (puff, point) in board.along(patch.stretch, REACH * 3 / 4).into_iter().enumerate() {
                let drift = vec2(0.1 * ui.sway(3.0, puff as f32 * 0.3), scatter(puff as i32, 5) * 0.2) * board.cell;
                let wisp = Rect::square(point + drift, board.cell);
                ui.glow(wisp, wisp.w, board.cell * 0.5, MIST.alpha(0.4));
            }
        }
        let is_newest_there = hazards[index + 1..].iter().all(|later| later.stretch != patch.stretch);
        if let Some(until) = patch.until
            && is_newest_there
        {
            draw_seconds(
                ui,
                board.at(patch.stretch.middle()) + vec2(0.1, 0.2) * board.cell,
                until.saturating_sub(view.tick),
            );
        }
    }
}

fn draw_seconds(ui: &mut Ui, at: Vec2, ticks: u32) {
    ui.text_at(at, &ticks.div_ceil(TICKS_PER_SECOND).to_string(), Style::BADGE.size(16.0), 1.0);
}

/// What lies in the cells, under the guardians.
pub fn draw_troubles(ui: &mut Ui, board: Board, view: &View) {
    for seat in Seat::BOTH {
        for &Trouble { cell, kind } in &view.field(seat).troubles {
            let rect = board.cell_rect(seat, cell);
            let corner = rect.w * 0.2;
            match kind {
                TroubleKind::Snare { .. } => ui.sprite("siege.snare", rect.inset(rect.w * 0.08)),
                TroubleKind::Brambles => ui.sprite("siege.briars", rect),
                TroubleKind::Fire { .. } => {
                    ui.fill(rect, corner, EMBER.alpha(0.55));
                    let look = Look::PLAIN.scaled(1.0 + 0.06 * ui.sway(0.5, cell as f32 * 0.3));
                    ui.sprite_with("siege.fire", rect.shift(vec2(0.0, -rect.h * 0.1)), look);
                }
                TroubleKind::Water { .. } => ui.sprite("siege.flood", rect),
                TroubleKind::Wall { .. } => ui.sprite("siege.walled", rect),
                TroubleKind::Rock { .. } => {
                    ui.fill(rect, corner, theme::RED.alpha(0.45));
                    ui.outline(rect, corner, stroke::BOLD, theme::RED.lighter(0.25));
                }
                TroubleKind::Blank(stack) => {
                    ui.fill(rect.inset(stroke::THIN), corner, BLANK);
                    if let Some(stack) = stack {
                        ui.sprite_with(&stack.guardian.key(), rect, Look { grey: 1.0, ..Look::PLAIN }.faded(0.25));
                    }
                }
            }
        }
    }
}

/// The rocks that are about to land, over the guardians.
pub fn draw_falling_rocks(ui: &mut Ui, board: Board, view: &View) {
    for seat in Seat::BOTH {
        for trouble in &view.field(seat).troubles {
            if let TroubleKind::Rock { lands_at, .. } = trouble.kind {
                let rect = board.cell_rect(seat, trouble.cell);
                ui.sprite("terrain.rock", Rect::square(rect.at(0.3, 0.05), rect.w * 0.7));
                draw_seconds(ui, rect.at(0.78, 0.25), lands_at.saturating_sub(view.tick));
            }
        }
    }
}
