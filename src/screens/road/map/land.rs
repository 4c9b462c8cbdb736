//! The inked landscape under the places: fields, the river and its bridges, the roads, and the ground held.

use super::plan::{Plan, Road};
use crate::rules::content::walker::Stance;
use crate::rules::holding::Holding;
use crate::screens::common::Scenery;
use crate::screens::pencil;
use crate::text::name;
use crate::ui::scale::{radius, space, stroke};
use crate::ui::{Color, Look, Rect, Slab, Style, Ui, Vec2, theme, vec2};

const FIELD: f32 = 62.0;
const DOODLE: f32 = 38.0;
const DOODLE_SPACING: f32 = 40.0;
const ROAD_WIDTH: f32 = 8.0;
const RIVER_WIDTH: f32 = 15.0;
const RIVER_STEPS: usize = 28;
const BRIDGE: Vec2 = vec2(28.0, 15.0);
const PLANKS: Color = Color::hex(0xb9824a);
const CHARRED: Color = Color::hex(0x3d302c);
/// The region's name and the ground held lie in the page's first margin, on either side of the road.
const LEGEND: Vec2 = vec2(100.0, 36.0);
const LEGEND_DISTANCE: [f32; 2] = [26.0, 56.0];

fn holding_sprite(holding: Holding) -> String {
    format!("map.{}", <&str>::from(holding.ground))
}

/// It fills `paper`, which runs on under the poster and the note.
pub fn draw(ui: &mut Ui, plan: &Plan, paper: Rect) {
    let scenery = Scenery::of(plan.run.route.region);
    let roads = plan.roads();
    let mut lines = plan.roads_off_the_page();
    lines.extend(roads.iter().map(|road| road.points.clone()));
    let river: Vec<Vec2> = (0..=RIVER_STEPS).map(|step| plan.river(step as f32 / RIVER_STEPS as f32 * 1.1)).collect();

    draw_fields(ui, plan, paper, &scenery);
    let water = scenery.water.mix(theme::SLIP, 0.45);
    ui.polyline(&river, RIVER_WIDTH + stroke::BOLD, scenery.water.darker(0.35));
    ui.polyline(&river, RIVER_WIDTH, water);
    dashes(ui, &river, stroke::THIN, water.lighter(0.7));
    for (width, color) in [(ROAD_WIDTH + stroke::BOLD, theme::FADED_INK), (ROAD_WIDTH, theme::SLIP)] {
        lines.iter().for_each(|points| ui.polyline(points, width, color));
    }
    for road in &roads {
        mark_road(ui, plan, road);
        if road.from.is_some() && road.to.0 == plan.far_bank() {
            draw_bridge(ui, plan, road, &river);
        }
    }
    lines.push(river);
    draw_doodles(ui, plan, paper, &lines.concat(), &scenery);
}

/// The cells of a grid that is fixed to the page and covers `paper`, each with a point somewhere in it.
fn scattered(plan: &Plan, paper: Rect, spacing: f32) -> Vec<((i32, i32), Vec2)> {
    let corner = plan.page.at(0.0, 0.0);
    let first = ((paper.at(0.0, 0.0) - corner) / spacing).floor().as_ivec2();
    let last = ((paper.at(1.0, 1.0) - corner) / spacing).ceil().as_ivec2();
    let point = |column: i32, row: i32| {
        let stray = vec2(plan.luck(column * 31, row), plan.luck(column * 31 + 1, row)) * 0.5;
        ((column * 31, row), corner + (vec2(column as f32, row as f32) + stray) * spacing)
    };
    (first.y..=last.y).flat_map(|row| (first.x..=last.x).map(move |column| point(column, row))).collect()
}

fn draw_fields(ui: &mut Ui, plan: &Plan, paper: Rect, scenery: &Scenery) {
    let fields = &plan.run.route.region.fields;
    for ((column, row), center) in scattered(plan, paper, FIELD) {
        let luck = |salt: i32| plan.luck(column + salt, row);
        if luck(2) < 0.72 {
            let scale = vec2(0.7 + 0.4 * luck(3), 0.5 + 0.35 * luck(4));
            let look = Look { angle: luck(5) - 0.5, scale, ..Look::tinted(scenery.ground) };
            let sprite = &fields[(luck(6) * fields.len() as f32) as usize];
            ui.sprite_with(sprite, Rect::square(center, FIELD), look.faded(0.26 + 0.2 * luck(7)));
        }
    }
}

fn draw_doodles(ui: &mut Ui, plan: &Plan, paper: Rect, lines: &[Vec2], scenery: &Scenery) {
    let doodles = &plan.run.route.region.scenery;
    let places: Vec<Vec2> = plan.spots().map(|spot| plan.point(spot) + vec2(0.0, space::GAP)).collect();
    let legends = [0.2, 0.8].map(|across| legend(plan, across).inset(-space::ROOMY));
    for ((column, row), center) in scattered(plan, paper, DOODLE_SPACING) {
        let luck = |salt: i32| plan.luck(column + salt, row);
        let is_taken = lines.iter().any(|point| point.distance(center) < DOODLE * 0.62)
            || places.iter().any(|point| point.distance(center) < plan.side)
            || legends.iter().any(|legend| legend.contains(center));
        if !is_taken && luck(8) < 0.8 {
            let sprite = if luck(8) < 0.56 { &doodles[(luck(9) * doodles.len() as f32) as usize] } else { "map.grass" };
            let look = Look::tinted(scenery.foliage.mix(theme::PAPER, 0.2)).mirrored(luck(10) < 0.5);
            ui.sprite_with(sprite, Rect::square(center, DOODLE), look);
        }
    }
}

fn dashes(ui: &mut Ui, points: &[Vec2], width: f32, color: Color) {
    for pair in points.windows(2) {
        ui.line(pair[0], pair[0].lerp(pair[1], 0.4), width, color);
    }
}

/// The way that was walked is dotted in red, and the ways that are open now are dashed.
fn mark_road(ui: &mut Ui, plan: &Plan, road: &Road) {
    let route = &plan.run.route;
    let is_walked = |(row, index): (usize, usize)| route.path.get(row) == Some(&index);
    if road.from.is_none_or(is_walked) && is_walked(road.to) {
        road.points.iter().for_each(|&point| ui.disc(point, stroke::PLAIN, theme::RED_INK));
    } else if road.from == route.spot() && route.ways().contains(&road.to.1) {
        dashes(ui, &road.points, stroke::PLAIN, theme::RED);
    } else {
        dashes(ui, &road.points, stroke::THIN, theme::BRASS.alpha(0.7));
    }
}

fn draw_bridge(ui: &mut Ui, plan: &Plan, road: &Road, river: &[Vec2]) {
    let from_the_water = |pair: &&[Vec2]| {
        let middle = pair[0].midpoint(pair[1]);
        river.iter().map(|point| point.distance(middle) as i32).min()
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
        let deck = Rect::around(center, BRIDGE.x, BRIDGE.y);
        for (rect, color) in [(deck.inset(-stroke::THIN), theme::SEPIA), (deck, PLANKS)] {
            ui.slab(Slab { angle: along.to_angle(), ..Slab::new(rect, space::HAIR, color) });
        }
        [-0.25, 0.0, 0.25].into_iter().for_each(|share| ui.polyline(&plank(share), stroke::THIN, theme::FADED_INK));
    }
}

fn legend(plan: &Plan, across: f32) -> Rect {
    let across = if plan.upright { across } else { across + (across - 0.5) * 0.4 };
    Rect::around(plan.at(LEGEND_DISTANCE[usize::from(!plan.upright)], across), LEGEND.x, LEGEND.y)
}

/// The region's name, and the ground held or else a compass.
pub fn draw_legend(ui: &mut Ui, plan: &Plan) {
    let title = legend(plan, 0.8);
    ui.glow(title.pad(-space::TIGHT, space::HAIR), radius::LARGE, space::GAP, theme::PAPER);
    let style = Style::QUOTE.size(24.0).color(theme::RED_INK).centered().tilted(-0.08);
    ui.text(title, &name(plan.run.route.region), style);
    ui.line(title.at(0.15, 1.0), title.at(0.9, 0.84), stroke::THIN, theme::RED_INK);

    let ground = legend(plan, 0.2);
    let holdings = &plan.run.holdings;
    if holdings.is_empty() {
        ui.sprite_with("map.compass", Rect::square(ground.center(), DOODLE), Look::PLAIN.faded(0.7));
    }
    for (rect, &holding) in ground.columns(holdings.len().max(1), 0.0).zip(holdings) {
        ui.sprite(&holding_sprite(holding), Rect::square(rect.center(), DOODLE));
    }
}
