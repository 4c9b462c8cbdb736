//! How a stack looks in its cell, with its badges and a boss's marks.

use super::board::Board;
use super::effects::Pose;
use super::widgets::{badge, tier_color};
use crate::rules::content::siege::{Tier, WAVES};
use crate::rules::siege::{Stack, TICKS_PER_SECOND, View};
use crate::text::describe::siege as describe;
use crate::ui::scale::stroke;
use crate::ui::{Color, Look, Rect, Slab, Style, Ui, Vec2, ease, theme, vec2};

/// For each size of stack: the figures' height, and where each stands from the cell's middle, in cells.
const FORMATIONS: [(f32, &[Vec2]); 3] = [
    (1.04, &[vec2(0.0, 0.32)]),
    (0.86, &[vec2(0.17, 0.2), vec2(-0.16, 0.36)]),
    (0.76, &[vec2(0.0, 0.1), vec2(0.22, 0.36), vec2(-0.22, 0.37)]),
];

/// Of a Mythic or an Immortal, in cells.
const GREAT_HEIGHT: f32 = 1.2;

pub fn draw(ui: &mut Ui, rect: Rect, stack: Stack, pose: Pose) {
    let (color, side) = (tier_color(stack.guardian.tier), rect.w);
    if stack.guardian.tier.stands_alone() {
        ui.glow(rect.inset(side * 0.1), side * 0.4, side * 0.2, color.alpha(0.8));
    }
    if stack.roused > 0 {
        ui.glow(rect.inset(side * 0.12), side * 0.4, side * 0.16, theme::GOLD.lighter(0.3).alpha(0.75));
    }
    let plinth = Rect::around(rect.at(0.5, 0.76), side * 0.9, side * 0.38);
    ui.fill(plinth.inset(-1.2), side * 0.22, color.darker(0.65));
    ui.gradient(plinth, side * 0.19, color.lighter(0.15), color.darker(0.15));

    let (height, spots) = FORMATIONS[stack.count as usize - 1];
    let height = if stack.guardian.tier.stands_alone() { GREAT_HEIGHT } else { height };
    let grey = if stack.is_awake() { 0.0 } else { 0.85 };
    let sprite = stack.guardian.key();
    for (index, spot) in spots.iter().enumerate() {
        let lunge = if pose.strikes % spots.len() == index { ui.lively(ease::arc(pose.striking)) } else { 0.0 };
        let breath = 0.025 * ui.sway(1.6, (rect.x + rect.y) * 0.013 + index as f32 * 0.3) - 0.08 * lunge;
        let scale =
            vec2(1.0 - breath, 1.0 + breath) * (1.0 - 0.7 * (1.0 - ease::pop(ui.progress(1.0 - pose.arriving))));
        let look = Look { scale, grey, flash: pose.arriving, ..Look::PLAIN }.mirrored(pose.aim.x < 0.0);
        ui.figure(&sprite, rect.center() + (*spot + pose.aim * lunge * 0.14) * side, height * side, look);
    }
    draw_rank(ui, rect, stack.guardian.tier);
    if stack.hexed {
        ui.ring(rect.center(), side * 0.48, stroke::BOLD, theme::PURPLE.lighter(0.3));
        ui.sprite("power.hex", Rect::square(rect.at(0.5, 0.3), side * 0.6));
    } else if stack.dazed > 0 {
        let spin = Look { angle: ui.lively(stack.dazed as f32 * 0.3), ..Look::PLAIN };
        ui.sprite_with("icon.stun", Rect::square(rect.at(0.5, 0.2), side * 0.5), spin);
        ui.text_at(rect.at(0.5, 0.7), &describe::clock(stack.dazed as u32), Style::BADGE, 1.0);
    }
    let gauge = Rect::around(rect.at(0.5, 0.95), side * 0.56, 3.0);
    ui.fill(gauge.inset(-0.8), 2.3, theme::INK.alpha(0.8));
    ui.fill(Rect { w: gauge.w * stack.mana_percent() as f32 / 100.0, ..gauge }, 1.5, Color::hex(0x6fe3ff));
}

/// A pip for each tier above Common, so that the plinth's colour is not the only sign.
fn draw_rank(ui: &mut Ui, cell: Rect, tier: Tier) {
    let side = cell.w * 0.095;
    for (rim, color) in [(1.2, theme::INK), (0.0, tier_color(tier).lighter(0.45))] {
        for pip in 0..tier as u8 {
            let rect = Rect::square(cell.at(0.1, 0.86 - 0.15 * f32::from(pip)), side + 2.0 * rim);
            ui.slab(Slab { angle: std::f32::consts::FRAC_PI_4, ..Slab::new(rect, 0.5, color) });
        }
    }
}

/// Which of the seat's own stacks can merge or evolve, and which the tracked recipe takes.
pub fn draw_badges(ui: &mut Ui, board: Board, view: &View) {
    let field = view.field(board.seat);
    for (cell, stack) in field.stacks() {
        let rect = board.cell_rect(board.seat, cell);
        let evolves = field.can_evolve(stack);
        if field.layout().can_merge(cell) || evolves {
            let corner = rect.at(0.84, 0.16) + vec2(0.0, 1.5 * ui.sway(0.7, 0.0));
            ui.outline(rect, board.cell * 0.2, 2.5, theme::CREAM);
            badge(ui, corner, 9.0, if evolves { "icon.evolve" } else { "icon.merge" }, theme::CREAM);
        }
        if field.is_ingredient(stack.guardian) {
            ui.outline(rect.inset(1.0), board.cell * 0.2, 2.5, theme::ORANGE.lighter(0.15));
            badge(ui, rect.at(0.17, 0.17), 9.5, "icon.recipe", theme::ORANGE);
        }
    }
}

/// The cells that the boss is about to strike: a warning sign, the seconds left, and a closing ring.
pub fn draw_marks(ui: &mut Ui, board: Board, view: &View) {
    let Some(ticks) = view.ticks_to_assault() else { return };
    let left = (ticks as f32 / WAVES.warning_ticks as f32).min(1.0);
    for mark in &view.marks {
        let rect = board.cell_rect(mark.seat, mark.cell);
        ui.fill(rect, rect.w * 0.2, theme::RED.alpha(0.55 - 0.3 * left));
        ui.outline(rect.inset(-1.5), rect.w * 0.22, 6.0, theme::INK);
        ui.outline(rect, rect.w * 0.2, stroke::BOLD, theme::RED.lighter(0.25));
        if mark.seat == board.seat {
            ui.ring(rect.center(), rect.w * (0.3 + ui.lively(0.9 * left)), 3.0, theme::CREAM);
        }
        ui.sprite("icon.warning", Rect::square(rect.at(0.2, 0.14), rect.w * 0.52));
        let seconds = ticks.div_ceil(TICKS_PER_SECOND).to_string();
        ui.text_at(rect.at(0.72, 0.68), &seconds, Style::BADGE.size(rect.w * 0.52), 1.0);
    }
}
