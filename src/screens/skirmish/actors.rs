//! The figures on the board.

use super::animation::Animation;
use super::field::Field;
use super::looks::{condition_icon, look, sprite, team_color, worn_icon};
use super::motion::Bearing;
use super::selection::Selection;
use crate::rules::die::DieChange;
use crate::rules::skirmish::{Board, ConditionKind, Fighter, Role, Team, TurnLeft};
use crate::screens::cards::weapon_icon;
use crate::ui::scale::{icon, stroke};
use crate::ui::{Look, Pose, Rect, Slab, Ui, Vec2, theme, vec2};
use std::f32::consts::FRAC_PI_4;

/// No more fit down the side of a tile. The fighter's sheet has them all.
const TRACE: f32 = 0.25;
const MOST_ICONS: usize = 3;
/// The heights of figures, in cells. They overlap the row behind.
const FIGURE: f32 = 1.3;
const LIEUTENANT: f32 = 1.45;
const BOSS: f32 = 1.75;

pub fn draw(ui: &mut Ui, field: &Field, animation: &Animation, selection: Selection) {
    let board = animation.board();
    let mut figures: Vec<(&Fighter, Bearing)> =
        board.fighters.iter().map(|fighter| (fighter, animation.bearing(ui, field, fighter))).collect();
    let ghost = selection.fighter(board).zip(if let Selection::Aim(plan) = selection { Some(plan) } else { None });
    if let Some(target) = ghost.and_then(|(_, plan)| board.fighter(plan.action.target()?)) {
        let pulse = ui.sway(0.9, 0.0) * 1.5;
        ui.outline(field.tile(target.at).inset(-1.0 - pulse), 9.0, stroke::BOLD, theme::CREAM);
    }
    // One who would move first is shown where they would act, and leaves only a trace behind.
    if let Some((mover, plan)) = ghost.filter(|(fighter, plan)| plan.from != fighter.at) {
        figures
            .iter_mut()
            .filter(|(fighter, _)| fighter.id == mover.id)
            .for_each(|(_, bearing)| bearing.opacity = TRACE);
        figures.push((mover, Bearing::at(field.center(plan.from))));
    }
    figures.retain(|(_, bearing)| field.is_near(bearing.center));
    figures.sort_by_key(|(_, bearing)| bearing.center.y as i32);
    for (fighter, bearing) in &figures {
        draw_figure(ui, field.cell, fighter, bearing);
    }
    for (fighter, bearing) in figures.iter().filter(|(_, bearing)| bearing.opacity > 0.5) {
        draw_badges(ui, Rect::square(bearing.center, field.cell), fighter);
    }
    draw_bonds(ui, field, board);
}

fn draw_figure(ui: &mut Ui, cell: f32, fighter: &Fighter, bearing: &Bearing) {
    let done = fighter.team == Team::Player && fighter.turn_left == TurnLeft::Spent && bearing.pose == Pose::Stand;
    let breath = if done { 0.0 } else { ui.sway(1.5, f32::from(fighter.id.0) * 0.37) * 0.025 };
    let mut look = look(fighter).faded(bearing.opacity).posed(bearing.pose);
    look.scale.x = bearing.facing.unwrap_or(look.scale.x);
    look = Look { scale: look.scale * vec2(1.0 - breath, 1.0 + breath), flash: bearing.flash, ..look };
    if done {
        look = Look { grey: 0.9, color: look.color.darker(0.15), ..look };
    }
    let feet = bearing.center + vec2(0.0, cell * 0.32);
    let height = match fighter.boss {
        Some(_) => BOSS,
        None if fighter.lieutenant.is_some() => LIEUTENANT,
        None => FIGURE,
    } * cell;
    // A ring in the team's colour lifts the figure off the ground.
    let ring = Look { color: team_color(fighter.team).lighter(0.15), ..Look::PLAIN }.scaled(height / cell / FIGURE);
    ui.sprite_with("blow.ring", Rect::square(feet, cell), ring.faded(bearing.opacity));
    if fighter.is_commander() {
        ui.glow(Rect::around(feet, cell * 0.9, cell * 0.3), cell, 5.0, theme::RED.alpha(bearing.opacity));
    }
    ui.figure(&sprite(fighter), feet - vec2(0.0, bearing.hop), height, look);
    if fighter.is(ConditionKind::Sealed) {
        ui.disc(bearing.center, cell * 0.56, theme::PURPLE.lighter(0.4).alpha(0.35));
        ui.ring(bearing.center, cell * 0.56, stroke::PLAIN, theme::CREAM);
    }
}

/// A heart lies between two bonded people who stand side by side.
fn draw_bonds(ui: &mut Ui, field: &Field, board: &Board) {
    for one in board.people().filter(|one| field.is_near(field.center(one.at))) {
        let beside = board.people().filter(|other| other.id > one.id && other.at.distance(one.at) == 1);
        for other in beside.filter(|other| board.are_bonded(one, other)) {
            ui.sprite("icon.heart", Rect::square(field.center(one.at).midpoint(field.center(other.at)), icon::SMALL));
        }
    }
}

/// A friend's weapon shows in a circle, and a foe's in a diamond.
fn draw_badges(ui: &mut Ui, tile: Rect, fighter: &Fighter) {
    let (unit, color, side) = (&fighter.unit, team_color(fighter.team), tile.w * 0.29);
    let share = ui.tween(&format!("hp-{}", fighter.id.0), unit.hp as f32 / unit.max_hp() as f32);
    let fill = if share <= 0.25 { theme::GOLD } else { color.lighter(0.3) };
    ui.bar(Rect::new(tile.x + side * 1.1, tile.bottom() - 7.5, tile.w - side * 1.15, 7.0), share, fill);
    let badge = Rect::square(tile.at(0.0, 1.0) + Vec2::new(0.55, -0.5) * side, side);
    let (radius, angle, shrink) =
        if fighter.team == Team::Player { (side, 0.0, 0.0) } else { (1.5, FRAC_PI_4, side * 0.06) };
    for (inset, color) in [(-1.5, theme::INK), (0.0, color)] {
        ui.slab(Slab { angle, ..Slab::new(badge.inset(inset + shrink), radius, color) });
    }
    if let Some(kind) = unit.weapon().or(unit.items.first()).and_then(|item| item.def.weapon_kind()) {
        ui.sprite(&weapon_icon(kind), badge.inset(0.5));
    }
    let emblem = match fighter.worn.changes().max_by_key(|change| matches!(change, DieChange::Element(_))) {
        _ if fighter.boss.is_some() => Some("icon.skull".to_owned()),
        _ if fighter.lieutenant.is_some() => Some("icon.crown".to_owned()),
        _ if fighter.role == Role::Raid => Some("icon.spark_flame".to_owned()),
        _ if fighter.role == Role::Steal => Some("icon.bag".to_owned()),
        _ if fighter.role == Role::Wreck => Some("icon.anvil".to_owned()),
        worn => worn.map(worn_icon),
    };
    if let Some(emblem) = emblem {
        ui.sprite(&emblem, Rect::square(tile.at(0.08, 0.2), side * 1.1));
    }
    let statuses = fighter.statuses.iter().map(|&(status, _)| format!("icon.{}", <&str>::from(status)));
    let conditions = fighter.conditions.iter().map(|condition| condition_icon(condition.kind).to_owned());
    let affix = fighter.affix.map(|affix| affix.key());
    for (index, icon) in affix.into_iter().chain(statuses).chain(conditions).take(MOST_ICONS).enumerate() {
        ui.sprite(&icon, Rect::square(tile.at(0.92, 0.16 + 0.26 * index as f32), side * 1.1));
    }
}
