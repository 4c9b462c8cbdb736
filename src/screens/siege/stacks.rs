//! How a stack looks in its cell, with its badges and a boss's marks.

use super::board::Board;
use super::effects::Bearing;
use super::looks::GREAT_HEIGHT;
use super::widgets::{badge, base, tier_color};
use crate::rules::content::siege::WAVES;
use crate::rules::siege::{Stack, TICKS_PER_SECOND, View};
use crate::text::describe::siege as describe;
use crate::ui::scale::stroke;
use crate::ui::{Color, Look, Pose, Rect, Style, Ui, Vec2, ease, theme, vec2};

/// For each size of stack: the figures' height, and where each stands from the cell's middle, in cells.
const FORMATIONS: [(f32, &[Vec2]); 3] = [
    (0.98, &[vec2(0.0, 0.24)]),
    (0.74, &[vec2(0.15, 0.16), vec2(-0.14, 0.27)]),
    (0.64, &[vec2(0.0, 0.08), vec2(0.18, 0.27), vec2(-0.18, 0.28)]),
];

pub fn draw(ui: &mut Ui, rect: Rect, stack: Stack, bearing: Bearing) {
    let (color, side) = (tier_color(stack.guardian.tier), rect.w);
    if stack.guardian.tier.stands_alone() {
        ui.glow(rect.inset(side * 0.1), side * 0.4, side * 0.2, color.alpha(0.8));
    }
    if stack.roused > 0 {
        ui.glow(rect.inset(side * 0.12), side * 0.4, side * 0.16, theme::GOLD.lighter(0.3).alpha(0.75));
    }
    ui.sprite(&base(stack.guardian.tier), Rect::square(rect.at(0.5, 0.72), side * 0.92));

    let (height, spots) = FORMATIONS[stack.count as usize - 1];
    let height = if stack.guardian.tier.stands_alone() { GREAT_HEIGHT } else { height };
    let grey = if stack.is_awake() { 0.0 } else { 0.85 };
    let sprite = stack.guardian.key();
    for (index, spot) in spots.iter().enumerate() {
        let (pose, lunge) = if bearing.strikes % spots.len() == index {
            (bearing.pose(), ui.lively(ease::arc(bearing.striking)))
        } else {
            (Pose::Stand, 0.0)
        };
        let breath = 0.025 * ui.sway(1.6, (rect.x + rect.y) * 0.013 + index as f32 * 0.3) - 0.08 * lunge;
        let scale =
            vec2(1.0 - breath, 1.0 + breath) * (1.0 - 0.7 * (1.0 - ease::pop(ui.progress(1.0 - bearing.arriving))));
        let look = Look { scale, grey, pose, flash: bearing.arriving, ..Look::PLAIN }.mirrored(bearing.aim.x < 0.0);
        ui.figure(&sprite, rect.center() + (*spot + bearing.aim * lunge * 0.14) * side, height * side, look);
    }
    if stack.hexed {
        ui.ring(rect.center(), side * 0.48, stroke::BOLD, theme::PURPLE.lighter(0.3));
        ui.sprite("power.hex", Rect::square(rect.at(0.5, 0.3), side * 0.6));
    } else if stack.dazed > 0 {
        let spin = Look { angle: ui.lively(stack.dazed as f32 * 0.3), ..Look::PLAIN };
        ui.sprite_with("icon.stun", Rect::square(rect.at(0.5, 0.55), side * 0.5), spin);
        // A boss's countdown may take the lower half of the cell.
        ui.text_at(rect.at(0.5, 0.22), &describe::clock(stack.dazed as u32), Style::BADGE, 1.0);
    }
    if stack.guardian.tier.stands_alone() {
        draw_mana(ui, rect, stack);
    }
}

fn draw_mana(ui: &mut Ui, rect: Rect, stack: Stack) {
    let gauge = Rect::around(rect.at(0.5, 0.94), rect.w * 0.4, 3.0);
    ui.fill(gauge.inset(-0.8), 2.3, theme::INK.alpha(0.8));
    ui.fill(Rect { w: gauge.w * stack.mana_percent() as f32 / 100.0, ..gauge }, 1.5, Color::hex(0x6fe3ff));
}

/// Which of the seat's own stacks can merge or evolve, and one of each kind that the tracked recipe takes.
pub fn draw_badges(ui: &mut Ui, board: Board, view: &View) {
    let field = view.field(board.seat);
    for (cell, stack) in field.stacks() {
        let rect = board.cell_rect(board.seat, cell);
        let evolves = field.can_evolve(stack);
        if field.layout().can_merge(cell) || evolves {
            let corner = rect.at(0.84, 0.16) + vec2(0.0, 1.5 * ui.sway(0.7, 0.0));
            badge(ui, corner, 8.0, if evolves { "icon.evolve" } else { "icon.merge" }, theme::CREAM);
        }
        let is_first = field.stacks().all(|(other, it)| other >= cell || it.guardian != stack.guardian);
        if is_first && field.is_ingredient(stack.guardian) {
            badge(ui, rect.at(0.15, 0.82), 6.5, "icon.recipe", theme::ORANGE);
        }
    }
}

/// The cells that the boss is about to strike: a warning sign, the seconds left, and a closing ring.
pub fn draw_marks(ui: &mut Ui, board: Board, view: &View) {
    let Some(ticks) = view.ticks_to_assault() else { return };
    let left = (ticks as f32 / WAVES.warning_ticks as f32).min(1.0);
    for mark in view.marks.iter().filter(|mark| board.seats().any(|seat| seat == mark.seat)) {
        let rect = board.cell_rect(mark.seat, mark.cell);
        ui.keep_in_sight(rect);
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
