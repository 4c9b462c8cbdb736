//! Where a unit can go, whom it can reach, and where it would be in danger.

use super::area;
use crate::rules::skirmish::{Board, Grid, Plan, Tile};
use crate::screens::skirmish::{field::Field, highlights::Highlights, selection::Selection};
use crate::ui::scale::{radius, stroke};
use crate::ui::{Color, Look, Rect, Ui, theme};

const REACH: Color = Color::hex(0x1f66e8);
const REACH_FILL: Color = Color::hex(0x70d0ff);
const DANGER: Color = Color::hex(0xd81b4a);

/// One tile that stands out from the reach: a target, or a place to act from.
fn tint(ui: &mut Ui, field: &Field, tile: Tile, color: Color) {
    let rect = field.tile(tile).inset(stroke::BOLD);
    ui.fill(rect, radius::LARGE, color.alpha(0.6));
    ui.outline(rect, radius::LARGE, stroke::PLAIN, color.lighter(0.75));
}

/// Danger is hatched.
fn zone(ui: &mut Ui, field: &Field, zone: &Grid<bool>, color: Color) {
    let tiles: Vec<Tile> = zone.tiles().filter(|&tile| zone[tile]).collect();
    for &tile in &tiles {
        ui.sprite_with("terrain.hatch", field.tile(tile), Look { color: color.alpha(0.13), ..Look::PLAIN });
    }
    area::draw(ui, field, &tiles, color.alpha(0.08), color);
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
    // A friend in the midst of the reach makes no hole in it.
    let is_amid = |tile: &Tile| tile.neighbours().iter().filter(|beside| reach.stops.contains(beside)).count() > 2;
    let friends = board.allies_of(fighter).map(|ally| ally.at).filter(is_amid);
    let tiles: Vec<Tile> = reach.stops.iter().copied().chain(friends).collect();
    area::draw(
        ui,
        field,
        &tiles,
        REACH_FILL.alpha(if matches!(selection, Selection::Aim(_)) { 0.15 } else { 0.4 }),
        REACH,
    );
    for &tile in &reach.stops {
        let mut from_here = alternatives.iter().filter(|plan| plan.from == tile).peekable();
        let can_act = from_here.peek().is_some();
        if can_act {
            let suits = from_here.any(|plan| matches!(selection, Selection::Aim(aimed) if aimed.action == plan.action));
            tint(ui, field, tile, if suits { theme::GOLD } else { theme::MUTED });
        }
        if matches!(selection, Selection::Aim(_)) && !can_act {
            continue;
        }
        // A safe tile has a small white pip, and one in danger a larger red dot.
        if danger[tile] {
            ui.disc(field.center(tile), 5.0, theme::CREAM);
            ui.disc(field.center(tile), 3.6, theme::RED);
        } else {
            ui.disc(field.center(tile), stroke::PLAIN, theme::CREAM);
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
