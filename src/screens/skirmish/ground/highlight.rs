//! Where a unit can go, whom it can reach, and where it would be in danger.

use crate::rules::skirmish::{Board, Grid, Plan, Tile};
use crate::screens::skirmish::{field::Field, highlights::Highlights, selection::Selection};
use crate::ui::scale::{radius, stroke};
use crate::ui::{Color, Look, Rect, Ui, theme};

const REACH: Color = Color::hex(0x2468ff);
const DANGER: Color = Color::hex(0xc2185b);

fn tint(ui: &mut Ui, field: &Field, tile: Tile, color: Color) {
    let rect = field.tile(tile).inset(1.5);
    ui.fill(rect, 7.0, color.alpha(0.44));
    // The pale edge tells a blue tile from water.
    ui.outline(rect, 7.0, 2.0, color.lighter(0.75).alpha(0.9));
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
