//! The figures on the board.

use super::animation::Animation;
use super::field::Field;
use super::looks::{condition_icon, look, sprite, team_color, worn_icon};
use super::motion::Pose;
use super::selection::Selection;
use crate::rules::die::DieChange;
use crate::rules::skirmish::{Board, ConditionKind, Fighter, Role, Team, TurnLeft};
use crate::screens::cards::weapon_icon;
use crate::ui::scale::{icon, stroke};
use crate::ui::{Look, Rect, Slab, Ui, Vec2, theme, vec2};
use std::f32::consts::FRAC_PI_4;

/// No more fit down the side of a tile. The fighter's sheet has them all.
const MOST_ICONS: usize = 3;

pub fn draw(ui: &mut Ui, field: &Field, animation: &Animation, selection: Selection) {
    let board = animation.board();
    let mut posed: Vec<(&Fighter, Pose)> =
        board.fighters.iter().map(|fighter| (fighter, animation.pose(ui, field, fighter))).collect();
    let ghost = selection.fighter(board).zip(if let Selection::Aim(plan) = selection { Some(plan) } else { None });
    posed.sort_by_key(|(_, pose)| pose.center.y as i32);
    for (fighter, pose) in &posed {
        draw_figure(ui, field.cell, fighter, pose);
    }
    if let Some((fighter, plan)) = ghost.filter(|(fighter, plan)| plan.from != fighter.at) {
        let pose = Pose { opacity: 0.7, ..Pose::at(field.center(plan.from)) };
        draw_figure(ui, field.cell, fighter, &pose);
    }
    for (fighter, pose) in posed.iter().filter(|(_, pose)| pose.opacity > 0.5) {
        draw_badges(ui, Rect::square(pose.center, field.cell), fighter);
    }
    draw_bonds(ui, field, board);
    if let Some(target) = ghost.and_then(|(_, plan)| board.fighter(plan.action.target()?)) {
        let pulse = ui.sway(0.9, 0.0) * 1.5;
        ui.outline(field.tile(target.at).inset(-1.0 - pulse), 9.0, stroke::BOLD, theme::CREAM);
    }
    animation.draw_missile(ui, field);
}

fn draw_figure(ui: &mut Ui, cell: f32, fighter: &Fighter, pose: &Pose) {
    let done = fighter.team == Team::Player && fighter.turn_left == TurnLeft::Spent;
    let breath = if done { 0.0 } else { ui.sway(1.5, f32::from(fighter.id.0) * 0.37) * 0.025 };
    let mut look = look(fighter).faded(pose.opacity);
    look.scale.x = pose.facing.unwrap_or(look.scale.x);
    look = Look { scale: look.scale * vec2(1.0 - breath, 1.0 + breath), flash: pose.flash, angle: pose.lean, ..look };
    if done {
        look = Look { grey: 0.9, color: look.color.darker(0.15), ..look };
    }
    let feet = pose.center + vec2(0.0, cell * 0.36 - pose.hop);
    if fighter.is_commander() {
        ui.glow(Rect::around(feet, cell * 0.9, cell * 0.3), cell, 5.0, theme::RED.alpha(pose.opacity));
    }
    ui.figure(&sprite(fighter), feet, cell * if fighter.boss.is_some() { 1.2 } else { 1.02 }, look);
    if fighter.is(ConditionKind::Sealed) {
        ui.disc(pose.center, cell * 0.56, theme::PURPLE.lighter(0.4).alpha(0.35));
        ui.ring(pose.center, cell * 0.56, stroke::PLAIN, theme::CREAM);
    }
}

/// A heart lies between two bonded people who stand side by side.
fn draw_bonds(ui: &mut Ui, field: &Field, board: &Board) {
    for one in board.people() {
        let beside = board.people().filter(|other| other.id > one.id && other.at.distance(one.at) == 1);
        for other in beside.filter(|other| board.are_bonded(one, other)) {
            ui.sprite("icon.heart", Rect::square(field.center(one.at).midpoint(field.center(other.at)), icon::SMALL));
        }
    }
}

/// A friend's weapon shows in a circle, and a foe's in a diamond.
fn draw_badges(ui: &mut Ui, tile: Rect, fighter: &Fighter) {
    let (unit, color, side) = (&fighter.unit, team_color(fighter.team), tile.w * 0.33);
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
        ui.sprite(&emblem, Rect::square(tile.at(0.14, 0.16), side * 1.1));
    }
    let statuses = fighter.statuses.iter().map(|&(status, _)| format!("icon.{}", <&str>::from(status)));
    let conditions = fighter.conditions.iter().map(|condition| condition_icon(condition.kind).to_owned());
    let affix = fighter.affix.map(|affix| affix.key());
    for (index, icon) in affix.into_iter().chain(statuses).chain(conditions).take(MOST_ICONS).enumerate() {
        ui.sprite(&icon, Rect::square(tile.at(0.86, 0.16 + 0.26 * index as f32), side * 1.1));
    }
}
