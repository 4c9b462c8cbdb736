//! The enemies on the road, drawn between where the last two ticks left them.

use super::board::Board;
use super::effects::SiegeEffects;
use super::looks::{leader_sprite, seat_color};
use crate::rules::content::roadside::Form;
use crate::rules::content::siege::Quirk;
use crate::rules::siege::road::ROAD;
use crate::rules::siege::{Raider, View};
use crate::rules::terms::Seat;
use crate::screens::common::scatter;
use crate::text::describe::siege as describe;
use crate::ui::{Color, Look, Pose, Rect, Style, Ui, Vec2, ease, theme, vec2};

const CHILLED: Color = Color::hex(0xc4e4ff);
const ENRAGED: Color = Color::hex(0xff9a8a);
/// With more raiders than this, the lesser ones shrink and show only their wounds and stuns.
const CROWD: usize = 45;
/// How far a raider of a cell's height walks in one stride of each leg, in thousandths of a cell.
const STRIDE: f32 = 1000.0;

pub fn sprite(view: &View, raider: &Raider) -> String {
    if raider.kind.boss { leader_sprite(view, view.wave) } else { raider.kind.sprite.clone() }
}

/// How far along the road it is drawn, and where its feet are.
fn place(board: Board, raider: &Raider, phase: f32) -> (i32, Vec2) {
    let along = raider.distance - (raider.stride as f32 * (1.0 - phase)) as i32;
    // Each keeps to its own line, so that a crowd reads as a crowd.
    let stray = vec2(scatter(raider.id as i32, 3), scatter(raider.id as i32, 4)) - 0.5;
    (along, board.at(ROAD.at(along)) + (stray * 0.24 + vec2(0.0, 0.2)) * board.cell)
}

fn height(board: Board, view: &View, raider: &Raider) -> f32 {
    let crowding = (view.raiders.len().saturating_sub(CROWD) as f32 / CROWD as f32).min(1.0);
    let cells = match raider.errand {
        _ if raider.kind.boss => 2.2,
        _ if raider.kind.is_great() => 1.5,
        Some(errand) if errand.form() != Form::Gang => 1.0,
        _ => 0.78 - 0.16 * crowding + 0.05 * raider.grudges.min(6) as f32,
    };
    board.cell * cells
}

/// The raider that a tap means. A boss or a quarry is drawn over the rest, and so comes first.
pub fn under(board: Board, view: &View, phase: f32, tap: Vec2) -> Option<u32> {
    let near = view.raiders.iter().filter_map(|raider| {
        let middle = place(board, raider, phase).1 - vec2(0.0, height(board, view, raider) * 0.35);
        (middle.distance(tap) < board.cell * 0.7)
            .then(|| (!raider.kind.is_great(), middle.distance(tap) as i32, raider.id))
    });
    near.min().map(|(.., id)| id)
}

pub fn draw(ui: &mut Ui, board: Board, view: &View, effects: &SiegeEffects, phase: f32, chosen: Option<u32>) {
    let mut placed: Vec<_> = view.raiders.iter().map(|raider| (raider, place(board, raider, phase))).collect();
    placed.sort_by_key(|(raider, (_, feet))| (chosen == Some(raider.id), raider.kind.is_great(), feet.y as i32));
    for (raider, (along, feet)) in placed {
        let height = height(board, view, raider);
        // It keeps to the road's inner side where the window would cut it.
        let inward = (height * 0.5).min(board.arena.w / 2.0);
        let feet = vec2(feet.x.clamp(board.arena.x + inward, board.arena.right() - inward), feet.y);
        if chosen == Some(raider.id) {
            let middle = feet - vec2(0.0, height * 0.35);
            ui.disc(middle, height * 0.6, theme::INK.alpha(0.45));
            ui.ring(middle, height * 0.6, 3.0, theme::GOLD);
        }
        let (flinch, is_great) = (effects.flinch(raider.id), raider.kind.is_great());
        let strides = along as f32 / STRIDE * board.cell / height + scatter(raider.id as i32, 5);
        let step = ui.lively((strides * std::f32::consts::TAU).sin());
        // A boss is hit without pause, and would never be seen to walk.
        let pose = if flinch > 0.0 && !is_great { Pose::Flinch(1.0 - flinch) } else { Pose::Walk(strides) };
        let emerged = if raider.kind.boss { ease::pop(ui.progress(effects.boss_entered() * 2.0)) } else { 1.0 };
        let heading = board.at(ROAD.at(along + 400)) - board.at(ROAD.at(along - 400));
        let leftward = if heading.x.abs() < 1.0 { feet.x > board.rect.center().x } else { heading.x < 0.0 };
        let look = Look {
            color: tint(raider),
            scale: vec2(1.0 - 0.02 * step, 1.0 + 0.03 * step) * (0.3 + 0.7 * emerged),
            flash: flinch * if is_great { 0.25 } else { 0.6 },
            pose,
            grey: if raider.risen { 0.9 } else { 0.0 },
            ..Look::PLAIN
        };
        if is_great {
            ui.keep_in_sight(Rect::square(feet - vec2(0.0, height * 0.4), height));
            // A halo lifts it off the guardians that it walks past.
            ui.glow(
                Rect::square(feet - vec2(0.0, height * 0.4), height * 0.7),
                height,
                height * 0.12,
                theme::CREAM.alpha(0.6),
            );
            let aura = Rect::around(feet, height * 0.8, height * 0.3);
            ui.glow(aura, aura.h, aura.h / 2.0, theme::RED.darker(0.2).alpha(0.7));
        }
        if let Some(seat) = raider.sworn_to {
            let middle = feet - vec2(0.0, height * 0.36);
            ui.disc(middle, height * 0.6, theme::INK);
            ui.disc(middle, height * 0.55, seat_color(seat).lighter(0.15));
        }
        if let Some(Quirk::Yoked { .. }) = raider.kind.quirk {
            draw_yoke(ui, raider, feet, height);
        }
        ui.figure(&sprite(view, raider), feet, height, look.mirrored(leftward));
        if view.shield_of(raider) > 0 {
            ui.ring(feet - vec2(0.0, height * 0.4), height * 0.52, 2.0, theme::SKY.alpha(0.9));
        }
        if let Some(errand) = raider.errand {
            ui.sprite(&errand.power.key(), Rect::square(feet - vec2(height * 0.25, height * 0.95), height * 0.5));
        }
        if raider.shield > 0 {
            ui.disc(feet - vec2(0.0, height * 0.4), height * 0.5, theme::SKY.alpha(0.35));
        }
        if let Some(affix) = raider.affix {
            ui.sprite(&affix.key(), Rect::square(feet - vec2(height * 0.3, height * 0.9), height * 0.5));
        }
        draw_condition(ui, raider, feet, height, view.raiders.len() > CROWD && !is_great);
    }
}

/// A lamp for each field, lit while that field's last hit still counts.
fn draw_yoke(ui: &mut Ui, raider: &Raider, feet: Vec2, height: f32) {
    for (seat, side) in Seat::BOTH.into_iter().zip([-0.16, 0.16]) {
        let (lamp, is_lit) = (feet + vec2(side, 0.1) * height, raider.yoke[seat as usize] > 0);
        ui.disc(lamp, height * 0.14, theme::INK);
        ui.disc(lamp, height * 0.1, if is_lit { seat_color(seat).lighter(0.3) } else { theme::SLATE });
    }
}

fn tint(raider: &Raider) -> Color {
    if raider.is_raging() {
        ENRAGED
    } else if raider.slow.is_active() {
        CHILLED
    } else {
        Color::WHITE
    }
}

fn draw_condition(ui: &mut Ui, raider: &Raider, feet: Vec2, height: f32, crowded: bool) {
    let head = feet - vec2(0.0, height * 0.82);
    if raider.kind.is_great() {
        let bar = Rect::around(feet, height * 0.65, 14.0);
        ui.bar(
            bar,
            raider.health as f32 / raider.full_health as f32,
            if raider.kind.boss { theme::RED } else { theme::ORANGE },
        );
        ui.text_at(bar.center(), &describe::amount(raider.health), Style::BADGE, 1.0);
    } else if raider.health < raider.full_health - if crowded { raider.full_health / 4 } else { 0 } {
        let bar = Rect::around(head, height * 0.6, 3.0);
        ui.fill(bar.inset(-1.0), 2.5, theme::INK);
        ui.fill(
            Rect { w: bar.w * raider.health as f32 / raider.full_health as f32, ..bar },
            1.5,
            theme::RED.lighter(0.15),
        );
    }
    let ailments = [
        (raider.stun, "icon.stun"),
        (raider.burn, "icon.fire"),
        (raider.poison, "icon.poison"),
        (raider.exposure, "icon.lightning"),
        (raider.sunder, "icon.down"),
    ];
    if let Some((_, icon)) =
        ailments.into_iter().take(if crowded { 1 } else { ailments.len() }).find(|(ailment, _)| ailment.is_active())
    {
        ui.sprite(icon, Rect::square(head + vec2(height * 0.3, 7.0), 15.0));
    }
}
