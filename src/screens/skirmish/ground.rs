//! The terrain, and the marks that lie on it.

use super::field::Field;
use super::highlights::Highlights;
use super::selection::Selection;
use crate::rules::content::skirmish::SKIRMISH;
use crate::rules::skirmish::{Board, Grid, Plan, Tile};
use crate::screens::common::{Scenery, scatter};
use crate::ui::scale::{radius, space, stroke};
use crate::ui::{Color, Look, Rect, Style, Ui, theme};
use std::f32::consts::FRAC_PI_2;

const DETAILS: [&str; 5] = ["terrain.tuft", "terrain.tuft", "terrain.tuft", "terrain.flowers", "terrain.pebbles"];
const REACH: Color = Color::hex(0x4aa3ff);
const DANGER: Color = Color::hex(0xc2185b);

pub fn draw(ui: &mut Ui, field: &Field, board: &Board, scenery: &Scenery) {
    ui.fill(field.window, 0.0, scenery.ground.darker(0.62));
    ui.fill(field.rect.inset(-3.0), radius::SMALL, theme::INK);
    ui.clipped(field.rect, |ui| {
        ui.fill(field.rect, 0.0, scenery.ground);
        for tile in board.map.tiles().filter(|tile| (tile.0 + tile.1) % 2 == 0) {
            ui.fill(field.tile(tile), 0.0, scenery.ground.darker(0.055));
        }
        draw_water(ui, field, board, scenery);
        for tile in board.map.tiles() {
            draw_feature(ui, field, board, tile, scenery);
        }
        for tile in board.map.tiles().filter(|&tile| !board.sees(tile)) {
            ui.fill(field.tile(tile), 0.0, Color::hex(0x2b2d4a).alpha(0.58));
        }
    });
    for tile in board.goal_tiles() {
        let pulse = 0.75 + 0.25 * ui.sway(1.6, 0.0);
        ui.outline(field.tile(tile).inset(1.0), radius::MEDIUM, stroke::BOLD, theme::GOLD.alpha(pulse));
    }
    for &tile in &board.marked {
        ui.fill(field.tile(tile).inset(1.5), radius::MEDIUM, theme::ORANGE.alpha(0.6));
        ui.sprite("icon.target", field.tile(tile).inset(space::HAIR));
    }
    for arrival in board.arrivals.iter().rev() {
        let rect = field.tile(arrival.fighter.at);
        ui.fill(rect.inset(space::TIGHT), rect.w, theme::RED.darker(0.45));
        ui.sprite_with(
            &arrival.fighter.unit.class.key(),
            rect.inset(space::SNUG),
            Look::tinted(theme::RED).mirrored(true).faded(0.45),
        );
        ui.sprite("icon.hourglass", Rect::square(rect.at(0.3, 0.72), 16.0));
        ui.text_at(rect.at(0.66, 0.72), &arrival.turn.to_string(), Style::BADGE.size(14.0), 1.0);
    }
}

/// Water runs on past the edge of the map, and under bridges.
fn is_wet(board: &Board, tile: Tile) -> bool {
    let nearest = Tile(tile.0.clamp(0, board.map.width - 1), tile.1.clamp(0, board.map.height - 1));
    matches!(board.map[nearest].as_str(), "water" | "bridge")
}

/// Rounded slabs over every wet tile, pair and square join into one shore.
fn draw_water(ui: &mut Ui, field: &Field, board: &Board, scenery: &Scenery) {
    let mut pools = Vec::new();
    for corner in (-1..board.map.height).flat_map(|row| (-1..board.map.width).map(move |column| Tile(column, row))) {
        let all_wet = |far: &Tile| {
            [Tile(0, 0), Tile(far.0, 0), Tile(0, far.1), *far].iter().all(|&step| is_wet(board, corner + step))
        };
        let spans = if all_wet(&Tile(1, 1)) { &[Tile(1, 1)][..] } else { &[Tile(0, 0), Tile(1, 0), Tile(0, 1)] };
        for far in spans.iter().copied().filter(all_wet) {
            let (from, to) = (field.center(corner), field.center(corner + far));
            let size = (to - from).abs() + field.cell;
            pools.push(Rect::around(from.midpoint(to), size.x, size.y));
        }
    }
    for (inset, color) in [(0.5, theme::INK), (2.8, scenery.water.lighter(0.45)), (5.0, scenery.water)] {
        pools.iter().for_each(|pool| ui.fill(pool.inset(inset), field.cell * 0.32 - inset, color));
    }
}

fn draw_feature(ui: &mut Ui, field: &Field, board: &Board, tile: Tile, scenery: &Scenery) {
    let (rect, terrain, luck) = (field.tile(tile), board.map[tile], scatter(tile.0.into(), tile.1.into()));
    let look = Look::tinted(scenery.foliage);
    match terrain.as_str() {
        _ if terrain == SKIRMISH.ground => {
            if let Some(detail) = DETAILS.get((luck * 11.0) as usize) {
                ui.sprite_with(detail, rect.inset(rect.w * 0.12), look.faded(0.8));
            }
        }
        "water" => ui.sprite_with(
            "terrain.ripple",
            rect.inset(rect.w * 0.16),
            look.mirrored(luck > 0.5).faded(0.4 + luck / 2.0),
        ),
        "bridge" => {
            let flows_across =
                |side: &Tile| is_wet(board, *side) && (field.center(*side) - rect.center()).y.abs() < 1.0;
            let angle = if tile.neighbours().iter().any(flows_across) { 0.0 } else { FRAC_PI_2 };
            ui.sprite_with(&terrain.key(), rect, Look { angle, ..look }.scaled(1.06));
        }
        "forest" if luck > 0.5 => ui.sprite_with("terrain.forest_b", rect, look),
        _ => ui.sprite_with(&terrain.key(), rect, look),
    }
}

fn tint(ui: &mut Ui, field: &Field, tile: Tile, color: Color) {
    let rect = field.tile(tile).inset(1.5);
    ui.fill(rect, 7.0, color.alpha(0.5));
    ui.outline(rect, 7.0, 1.5, color.lighter(0.6).alpha(0.85));
}

fn zone(ui: &mut Ui, field: &Field, tiles: &Grid<bool>, color: Color) {
    for tile in tiles.tiles().filter(|&tile| tiles[tile]) {
        let rect = field.tile(tile);
        ui.fill(rect, 0.0, color.alpha(0.12));
        for [from, to] in [[(0.0, 0.5), (0.5, 0.0)], [(0.0, 1.0), (1.0, 0.0)], [(0.5, 1.0), (1.0, 0.5)]] {
            ui.line(rect.at(from.0, from.1), rect.at(to.0, to.1), 1.5, color.alpha(0.45));
        }
        for outside in tile.neighbours().into_iter().filter(|&other| tiles.get(other) == Some(&false)) {
            let (middle, along) = (
                field.center(tile).midpoint(field.center(outside)),
                (field.center(outside) - field.center(tile)).perp() / 2.0,
            );
            ui.line(middle - along, middle + along, 3.0, color);
        }
    }
}

pub fn highlight(ui: &mut Ui, field: &Field, board: &Board, highlights: &Highlights, shows_danger: bool) {
    let &Highlights { selection, ref danger, ref alternatives, .. } = highlights;
    let looked_at = if let Selection::Look(tile) = selection { Some(tile) } else { None };
    if shows_danger {
        zone(ui, field, danger, DANGER);
    }
    if let Some(threat) = &highlights.threat {
        zone(ui, field, threat, if shows_danger { theme::AMBER } else { DANGER });
    }
    if let Some(tile) = looked_at.or(selection.fighter(board).map(|fighter| fighter.at)) {
        ui.outline(field.tile(tile), radius::MEDIUM, stroke::BOLD, theme::CREAM);
    }
    let (Some(fighter), Some(reach)) = (selection.fighter(board), &highlights.reach) else { return };
    for &tile in &reach.stops {
        let mut from_here = alternatives.iter().filter(|plan| plan.from == tile).peekable();
        let color = match from_here.peek() {
            None => REACH,
            Some(_) => {
                if from_here.any(|plan| matches!(selection, Selection::Aim(aimed) if aimed.action == plan.action)) {
                    theme::GOLD
                } else {
                    theme::MUTED
                }
            }
        };
        tint(ui, field, tile, color);
        if danger[tile] {
            let corner = field.tile(tile).at(0.2, 0.2);
            ui.disc(corner, 5.0, theme::CREAM);
            ui.disc(corner, 3.6, theme::RED);
        }
    }
    for target in highlights.targets.iter().filter_map(|&id| board.fighter(id)) {
        tint(ui, field, target.at, if target.team == fighter.team { theme::GOOD } else { Color::hex(0xff3b30) });
    }
    if let Selection::Aim(Plan { from, .. }) = selection
        && from != fighter.at
    {
        arrow(ui, field, &reach.path(from));
    }
}

fn arrow(ui: &mut Ui, field: &Field, path: &[Tile]) {
    let mut points: Vec<_> = path.iter().map(|&tile| field.center(tile)).collect();
    let [.., before, tip] = &mut points[..] else { return };
    let heading = *tip - *before;
    *tip -= heading * 0.42;
    let tip = *tip;
    ui.polyline(&points, field.cell * 0.24, theme::INK);
    ui.polyline(&points, field.cell * 0.14, theme::CREAM);
    let look = Look { angle: heading.to_angle(), ..Look::PLAIN };
    ui.sprite_with("icon.pointer", Rect::square(tip, field.cell * 0.5), look);
}
