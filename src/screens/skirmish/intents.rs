//! Shows what each foe means to do: a dotted way to where it is heading, and an arrow from there to its target.

use super::field::Field;
use super::selection::Selection;
use crate::rules::skirmish::{Aim, Board, Intent, Tile};
use crate::ui::scale::{icon, stroke};
use crate::ui::{Color, Look, Rect, Ui, theme};

/// In cells.
const DOT_SPACING: f32 = 0.26;
const FOOTPRINT: f32 = 0.16;
const RIM: f32 = 0.34;
const ARROW_WIDTH: f32 = 7.0;
const ARROW_BEND: f32 = 0.14;
/// The intents that the player is not asking about stay in the background.
const FAINT: f32 = 0.35;

fn color(aim: Aim) -> Color {
    match aim {
        Aim::Wait | Aim::March => theme::CREAM,
        Aim::Aid(_) => theme::GOOD,
        Aim::Hex(_) => theme::PURPLE,
        Aim::Burn | Aim::Rob | Aim::Wreck => theme::ORANGE,
        Aim::Attack(_) | Aim::Kill(_) | Aim::Shoot(_) => theme::RED,
    }
}

fn opacity(board: &Board, selection: Selection, intent: &Intent) -> f32 {
    let subject = match selection {
        Selection::Nothing => return 1.0,
        // The attack would change them, and they would cross the faces of its fighters.
        Selection::Aim(_) => return 0.0,
        Selection::Look(tile) => board.at(tile).map(|fighter| fighter.id),
        _ => selection.unit(),
    };
    if subject.is_some() && [Some(intent.unit), intent.aim.target()].contains(&subject) { 1.0 } else { FAINT }
}

fn aimed_tile(board: &Board, aim: Aim) -> Option<Tile> {
    match aim {
        Aim::Wreck => board.cargo.map(|cargo| cargo.at),
        Aim::Rob => board.tempting_tile(),
        _ => board.fighter(aim.target()?).map(|target| target.at),
    }
}

/// Under the figures.
pub fn draw_ways(ui: &mut Ui, field: &Field, board: &Board, intents: &[Intent], selection: Selection) {
    for intent in intents {
        let Some(foe) = board.fighter(intent.unit).filter(|foe| foe.at != intent.to) else { continue };
        let opacity = opacity(board, selection, intent);
        let (ink, paint) = (theme::INK.alpha(0.6 * opacity), color(intent.aim).alpha(opacity));
        let (from, to) = (field.center(foe.at), field.center(intent.to));
        let dots = (from.distance(to) / field.cell / DOT_SPACING).round() as i16;
        for dot in 1..dots {
            let point = from.lerp(to, f32::from(dot) / f32::from(dots));
            ui.disc(point, stroke::BOLD + stroke::THIN, ink);
            ui.disc(point, stroke::BOLD, paint);
        }
        ui.disc(to, field.cell * FOOTPRINT, ink);
        ui.disc(to, field.cell * FOOTPRINT - stroke::THIN, paint);
    }
}

/// Over the figures. A skull marks one of the company who would fall.
pub fn draw_aims(ui: &mut Ui, field: &Field, board: &Board, intents: &[Intent], selection: Selection) {
    for intent in intents {
        let Some(tile) = aimed_tile(board, intent.aim) else { continue };
        let opacity = opacity(board, selection, intent);
        if tile != intent.to {
            let from = field.center(intent.to);
            let tip = field.center(tile) - (field.center(tile) - from).normalize_or_zero() * field.cell * RIM;
            ui.arrow(from, tip, ARROW_BEND, ARROW_WIDTH, color(intent.aim).alpha(opacity));
        }
        if matches!(intent.aim, Aim::Kill(_)) && opacity > 0.0 {
            let badge = Rect::square(field.tile(tile).at(0.5, -0.45), icon::SMALL);
            ui.disc(badge.center(), badge.w * 0.65, theme::RED.alpha(opacity));
            ui.sprite_with("icon.skull", badge, Look::PLAIN.faded(opacity));
        }
    }
}
