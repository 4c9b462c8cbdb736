//! The roads and their bridges, with the route so far in red ink.

use super::plan::{Plan, Road};
use crate::rules::content::walker::Stance;
use crate::screens::pencil;
use crate::ui::scale::{radius, space, stroke};
use crate::ui::{Color, Look, Rect, Ui, Vec2, theme, vec2};

const ROAD_WIDTH: f32 = 8.0;
const ROUTE_WIDTH: f32 = 4.5;
const BRIDGE: Vec2 = vec2(35.0, 16.0);
const CHARRED: Color = Color::hex(0x3d302c);

pub fn draw(ui: &mut Ui, plan: &Plan, paper: Rect) {
    let shows = |points: &[Vec2]| points.iter().any(|&point| paper.inset(-plan.side).contains(point));
    let mut roads = plan.roads();
    roads.retain(|road| shows(&road.points));
    let ends = plan.roads_off_the_page();
    for (width, color) in [(ROAD_WIDTH + 2.0 * stroke::PLAIN, theme::SEPIA), (ROAD_WIDTH, theme::SLIP)] {
        let lines = ends.iter().filter(|points| shows(points)).chain(roads.iter().map(|road| &road.points));
        lines.for_each(|points| ui.polyline(points, width, color));
    }
    let river = plan.river_course();
    for road in roads.iter().filter(|road| road.from.is_some() && road.to.0 == plan.far_bank()) {
        draw_bridge(ui, plan, road, &river);
    }
    ink_route(ui, &ends[0]);
    roads.iter().for_each(|road| mark(ui, plan, road));
}

pub fn ink_route(ui: &mut Ui, points: &[Vec2]) {
    ui.polyline(points, ROUTE_WIDTH, theme::RED);
}

/// The way that was walked is one red line, and the ways that are open now are dashed.
fn mark(ui: &mut Ui, plan: &Plan, road: &Road) {
    let route = &plan.run.route;
    let is_walked = |(row, index): (usize, usize)| route.path.get(row) == Some(&index);
    if road.from.is_none_or(is_walked) && is_walked(road.to) {
        ink_route(ui, &road.points);
    } else if road.from == route.spot() && route.ways().contains(&road.to.1) {
        for pair in road.points.windows(2) {
            ui.line(pair[0], pair[0].lerp(pair[1], 0.35), stroke::BOLD, theme::RED);
        }
    }
}

fn draw_bridge(ui: &mut Ui, plan: &Plan, road: &Road, river: &[Vec2]) {
    let from_the_water = |pair: &&[Vec2]| {
        let middle = pair[0].midpoint(pair[1]);
        river
            .windows(2)
            .flat_map(|reach| [reach[0], reach[0].midpoint(reach[1])])
            .map(|point| point.distance(middle) as i32)
            .min()
    };
    let Some(&[near, far]) = road.points.windows(2).min_by_key(from_the_water) else { return };
    let center = near.midpoint(far);
    let along = (far - near).normalize_or_zero();
    let plank = |share: f32| {
        let middle = center + along * BRIDGE.x * share;
        [middle - along.perp() * BRIDGE.y / 2.0, middle + along.perp() * BRIDGE.y / 2.0]
    };
    let route = &plan.run.route;
    let is_the_last = route.powers.across_the_river() == Some(road.to);
    let is_mended = is_the_last && route.rewriting.mended;
    if route.burnt_bridge() == Some(road.to) {
        ui.line(center - along * space::TIGHT, center + along * space::TIGHT, BRIDGE.y, CHARRED);
        [-0.45, 0.45].into_iter().for_each(|share| ui.polyline(&plank(share), stroke::BOLD, CHARRED));
        let flicker = Look::PLAIN.scaled(1.0 + 0.08 * ui.sway(0.7, 0.0));
        ui.sprite_with("icon.fire", Rect::square(center - vec2(0.0, space::SNUG), BRIDGE.x), flicker);
    } else if is_mended && plan.run.loadout.stance == Some(Stance::Accept) {
        for share in [-0.3, 0.0, 0.3] {
            ui.disc(center + along * BRIDGE.x * share, radius::SMALL, theme::SLATE.lighter(0.4));
        }
    } else if is_mended && plan.run.loadout.stance == Some(Stance::Record) {
        [-0.45, -0.15, 0.15, 0.45].into_iter().for_each(|share| pencil::line(ui, &plank(share), 1.0));
    } else {
        let look = Look { angle: along.to_angle(), ..Look::PLAIN };
        ui.sprite_with("map.bridge", Rect::square(center, BRIDGE.x), look);
    }
}
