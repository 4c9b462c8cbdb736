//! The marks of goals, of a coming barrage and of arrivals.

use crate::rules::skirmish::Board;
use crate::screens::skirmish::field::Field;
use crate::ui::scale::{radius, space, stroke};
use crate::ui::{Look, Rect, Style, Ui, theme};

pub fn draw(ui: &mut Ui, field: &Field, board: &Board) {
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
