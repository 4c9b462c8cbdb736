//! The picture and the colour of a fighter, wherever it is shown.

use crate::rules::skirmish::{Fighter, Team};
use crate::ui::{Color, Look, theme};

pub fn sprite(fighter: &Fighter) -> String {
    fighter.boss.map_or_else(|| fighter.unit.class.key(), |boss| boss.key())
}

pub fn team_color(team: Team) -> Color {
    if team == Team::Player { theme::BLUE } else { theme::RED }
}

/// Enemies face the other way.
pub fn look(fighter: &Fighter) -> Look {
    Look::tinted(team_color(fighter.team)).mirrored(fighter.team == Team::Enemy)
}
