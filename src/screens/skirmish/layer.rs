//! What the battle has laid over the landscape: drawn and ruined ground, overlays, graphite, and the place at stake.

use super::field::Field;
use super::looks::overlay_sprite;
use crate::rules::content::skirmish::{PLACES, STROKES};
use crate::rules::holding::Ground;
use crate::rules::skirmish::{Board, Figure, Overlay, OverlayKind, Stroke};
use crate::screens::pencil;
use crate::text::describe;
use crate::ui::scale::{icon, radius, space, stroke};
use crate::ui::{Look, Rect, Style, Ui, Vec2, theme, vec2};

/// The terrain that the landscape leaves bare.
const BRAMBLES: &str = "brambles";
/// Old strokes are fainter than one that is being drawn.
const OLD_GRAPHITE: f32 = 0.7;
/// In cells.
const RING_MARGIN: f32 = 0.56;
const LINE_OVERRUN: f32 = 0.4;
const NAME_TAG_HEIGHT: f32 = 17.0;
const RAID_ARROW_WIDTH: f32 = 4.0;

pub fn draw_ground(ui: &mut Ui, field: &Field, board: &Board) {
    for tile in board.map.tiles() {
        let terrain = board.map[tile];
        if [STROKES.wood, STROKES.blank, PLACES.ashes].contains(&terrain) || terrain.as_str() == BRAMBLES {
            let look = Look { grey: f32::from(!board.sees(tile)), ..Look::PLAIN };
            ui.sprite_with(&terrain.key(), field.tile(tile), look);
        }
    }
    for &stroke in &board.page.strokes {
        draw_stroke(ui, field, board, stroke, OLD_GRAPHITE);
    }
    for overlay in &board.overlays {
        draw_overlay(ui, field, board, overlay, 1.0);
    }
    if let Some(place) = board.place.filter(|place| place.is_open()) {
        ui.outline(field.tile(place.at).inset(stroke::THIN), radius::MEDIUM, stroke::PLAIN, theme::CREAM);
    }
}

pub fn draw_overlay(ui: &mut Ui, field: &Field, board: &Board, overlay: &Overlay, opacity: f32) {
    let rect = field.tile(overlay.at);
    let wash = match overlay.kind {
        OverlayKind::Blank(_) => return,
        OverlayKind::Seal => Some(theme::PURPLE),
        OverlayKind::Spring => Some(theme::SKY),
        OverlayKind::Fire(_) | OverlayKind::Rock(_) | OverlayKind::Blast(_) => Some(theme::ORANGE),
        OverlayKind::Wall | OverlayKind::Herbs | OverlayKind::Snare(_) => None,
    };
    if let Some(color) = wash {
        ui.fill(rect.inset(stroke::THIN), radius::MEDIUM, color.alpha(0.5 * opacity));
    }
    let picture = match overlay.kind {
        OverlayKind::Wall => rect,
        OverlayKind::Spring => Rect::square(rect.at(0.78, 0.78), icon::SMALL),
        _ => rect.inset(rect.w * 0.14),
    };
    ui.sprite_with(overlay_sprite(overlay.kind), picture, Look::PLAIN.faded(opacity));
    if let (OverlayKind::Wall, Some(until)) = (overlay.kind, overlay.until) {
        ui.text_at(rect.at(0.8, 0.45), &(until - board.turn).to_string(), Style::BADGE, 1.0);
    }
}

pub fn draw_stroke(ui: &mut Ui, field: &Field, board: &Board, Stroke { figure, tiles }: Stroke, opacity: f32) {
    let mut points: Vec<Vec2> = tiles.iter().map(|&tile| field.center(tile)).collect();
    if figure.is_line() && !points.is_empty() {
        // A line runs on to the far edges of its first and last tiles.
        let heading = |from: Vec2, to: Vec2| (to - from).try_normalize().unwrap_or(Vec2::X) * field.cell * LINE_OVERRUN;
        let last = points.len() - 1;
        let start = points[0] - heading(points[0], points[last.min(1)]);
        let end = points[last] + heading(points[last.saturating_sub(1)], points[last]);
        points.insert(0, start);
        points.push(end);
        return pencil::line(ui, &points, opacity);
    }
    let radius = field.cell * (board.stroke_radius(figure) as f32 * 1.1 + RING_MARGIN);
    for &point in &points {
        pencil::ring(ui, point, radius, opacity);
    }
    if let (Figure::Swap, &[from, to]) = (figure, &points[..]) {
        let rim = (to - from).normalize_or_zero() * radius.min(from.distance(to) / 2.0);
        pencil::line(ui, &[from + rim, to - rim], opacity);
    }
}

/// Over the figures: the place's flag and name, and the brigand's way to it.
pub fn draw_place(ui: &mut Ui, field: &Field, board: &Board) {
    let Some(place) = board.place else { return };
    let rect = field.tile(place.at);
    let corner = Rect::square(rect.at(0.12, 0.25), icon::SMALL);
    match board.brigand() {
        Some(brigand) if brigand.at == place.at => ui.sprite("icon.warning", corner),
        // Elsewhere the brigand's intent shows its way.
        Some(_) if !board.prologue => {}
        Some(brigand) => {
            let from = field.center(brigand.at);
            let rim = (rect.center() - from).normalize_or_zero() * field.cell * 0.4;
            ui.arrow(from + rim, rect.center() - rim, 0.12, RAID_ARROW_WIDTH, theme::RED.alpha(0.85));
        }
        None if place.visited => ui.sprite("icon.check", corner),
        None => {}
    }
    let color = match place.holding.ground {
        Ground::Ashes => theme::SLATE,
        _ if place.visited => theme::BLUE,
        _ => theme::WOOD,
    };
    let name = describe::place(place.holding.name);
    let width = ui.text_width(&name, Style::BADGE) / ui.text_scale + space::ROOMY;
    let mut tag = Rect::around(rect.at(0.5, 0.0) - vec2(0.0, space::TIGHT), width, NAME_TAG_HEIGHT);
    tag.x = tag.x.min(field.rect.right() - width).max(field.rect.x);
    tag.y = tag.y.max(field.rect.y);
    // It would hide the face of whoever stands there.
    if board.at(place.at).is_none() && !tag.intersect(field.window).is_empty() {
        ui.fill(tag.inset(-stroke::THIN), radius::SMALL, theme::INK);
        ui.fill(tag, radius::SMALL, color.darker(0.2));
        ui.text_at(tag.center(), &name, Style::BADGE, 1.0);
    }
}
