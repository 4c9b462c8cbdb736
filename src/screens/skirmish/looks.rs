//! The picture and the colour of a fighter, and the pictures of what lies on the board, wherever they are shown.

use crate::rules::content::skirmish::{PLACES, STROKES};
use crate::rules::die::DieChange;
use crate::rules::holding::Ground;
use crate::rules::skirmish::{ConditionKind, Fighter, Figure, OverlayKind, Place, Team};
use crate::screens::pencil;
use crate::text::describe::people;
use crate::ui::{Color, Look, theme};

pub fn sprite(fighter: &Fighter) -> String {
    match (fighter.boss, fighter.lieutenant, fighter.guardian) {
        (Some(boss), ..) => boss.key(),
        (_, Some(lieutenant), _) => lieutenant.figure.clone(),
        (.., Some(guardian)) => guardian.key(),
        _ => people::figure_of(&fighter.unit),
    }
}

/// A person's face, or else the whole figure.
pub fn portrait(fighter: &Fighter) -> String {
    fighter.unit.person.map_or_else(|| sprite(fighter), people::face)
}

pub fn team_color(team: Team) -> Color {
    if team == Team::Player { theme::BLUE } else { theme::RED }
}

/// Enemies face the other way.
pub fn look(fighter: &Fighter) -> Look {
    Look::tinted(team_color(fighter.team)).mirrored(fighter.team == Team::Enemy)
}

pub fn condition_icon(kind: ConditionKind) -> &'static str {
    match kind {
        ConditionKind::Sealed => "icon.lock",
        ConditionKind::Bought => "icon.gold",
        ConditionKind::Burning => "icon.fire",
        ConditionKind::Exposed => "skill.weak_point",
        ConditionKind::Hobbled => "art.hamstring",
        ConditionKind::Disarmed => "art.disarm",
        ConditionKind::Dazzled => "skill.evil_eye",
        ConditionKind::Blooded => "skill.bloodlust",
        ConditionKind::Winded => "skill.momentum",
        ConditionKind::Poisoned => "icon.poison",
        ConditionKind::Tithed => "power.tithe",
        ConditionKind::Shielded => "icon.shield",
        ConditionKind::Rallied => "icon.up",
        ConditionKind::Hasted => "icon.boot",
        ConditionKind::Bandaged => "icon.plus",
        ConditionKind::Hunted => "power.hounds",
        ConditionKind::Bulwark => "power.bulwark",
        ConditionKind::ShieldBearer => "icon.armor",
        ConditionKind::Shaken => "icon.stun",
        ConditionKind::Risen => "power.requiem",
        ConditionKind::Summoned => "icon.charm",
        ConditionKind::Barrier => "icon.shield",
        ConditionKind::Indebted => "stake.debt",
    }
}

pub fn worn_icon(change: DieChange) -> String {
    match change {
        DieChange::Element(element) => format!("icon.{}", element.as_str()),
        DieChange::Face(_) | DieChange::Material(_) => "icon.die".to_owned(),
    }
}

pub fn overlay_sprite(kind: OverlayKind) -> &'static str {
    match kind {
        OverlayKind::Wall => "overlay.wall",
        OverlayKind::Seal => "icon.lock",
        OverlayKind::Spring => "icon.heart",
        OverlayKind::Herbs => "overlay.herbs",
        OverlayKind::Snare(_) => "overlay.snare",
        OverlayKind::Fire(_) => "icon.fire",
        OverlayKind::Rock(_) => "power.rockfall",
        OverlayKind::Blast(_) => "overlay.blast",
        OverlayKind::Blank(_) => "terrain.blank",
    }
}

pub fn figure_sprite(figure: Figure) -> String {
    match (figure, figure.stance()) {
        (Figure::Wall, _) => overlay_sprite(OverlayKind::Wall).to_owned(),
        (Figure::Wood, _) => STROKES.wood.key(),
        (Figure::Bridge, _) => STROKES.bridge.key(),
        (_, Some(stance)) => pencil::sprite(stance),
        (_, None) => "pencil.plain".to_owned(),
    }
}

pub fn place_sprite(place: Place) -> String {
    match place.holding.ground {
        Ground::Village => PLACES.village.key(),
        Ground::Fort => PLACES.fort.key(),
        Ground::Ashes => PLACES.ashes.key(),
    }
}
