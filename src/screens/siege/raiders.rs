//! The enemies on the road, drawn between where the last two ticks left them.

use super::board::Board;
use super::flair::Flair;
use crate::rules::lane::road::ROAD;
use crate::rules::lane::{Raider, View};
use crate::screens::common::scatter;
use crate::ui::{Color, Look, Rect, Ui, Vec2, theme, vec2};

const CHILLED: Color = Color::hex(0xc4e4ff);

/// The sprite of the kind that leads a wave.
pub fn leader_sprite(view: &View, wave: u32) -> String {
    let act_boss = view.act_boss.filter(|_| wave == view.waves);
    act_boss.map_or_else(|| view.lineup[wave as usize - 1].sprite.clone(), |boss| boss.key())
}

pub fn draw(ui: &mut Ui, board: Board, view: &View, flair: &Flair, phase: f32) {
    let place = |raider: &Raider| {
        let along = raider.distance - (raider.stride as f32 * (1.0 - phase)) as i32;
        // Each keeps to its own line, so that a crowd reads as a crowd.
        let stray = vec2(scatter(raider.id as i32, 3), scatter(raider.id as i32, 4)) - 0.5;
        (along, board.at(ROAD.at(along)) + (stray * 0.24 + vec2(0.0, 0.2)) * board.cell)
    };
    let mut placed: Vec<_> = view.raiders.iter().map(|raider| (raider, place(raider))).collect();
    placed.sort_by_key(|(raider, (_, feet))| (raider.kind.boss, feet.y as i32));
    for (raider, (along, feet)) in placed {
        let boss_sprite = raider.kind.boss.then(|| leader_sprite(view, view.wave));
        let height = board.cell * if raider.kind.boss { 1.5 } else { 0.78 };
        let step = (along as f32 / 130.0 + raider.id as f32).sin();
        let heading = board.at(ROAD.at(along + 400)) - board.at(ROAD.at(along - 400));
        let leftward = if heading.x.abs() < 1.0 { feet.x > board.rect.center().x } else { heading.x < 0.0 };
        let look = Look {
            color: if raider.slow.is_active() { CHILLED } else { Color::WHITE },
            scale: vec2(1.0 - 0.04 * step, 1.0 + 0.06 * step),
            angle: 0.05 * step,
            flash: flair.flinch(raider.id) * if raider.kind.boss { 0.25 } else { 0.7 },
            ..Look::PLAIN
        };
        ui.figure(boss_sprite.as_ref().unwrap_or(&raider.kind.sprite), feet, height, look.mirrored(leftward));
        draw_condition(ui, raider, feet - vec2(0.0, height * 0.82), height);
    }
}

fn draw_condition(ui: &mut Ui, raider: &Raider, head: Vec2, height: f32) {
    if raider.health < raider.full_health {
        let bar = Rect::around(head, height * 0.6, 3.0);
        ui.fill(bar.inset(-1.0), 2.5, theme::INK);
        ui.fill(
            Rect { w: bar.w * raider.health as f32 / raider.full_health as f32, ..bar },
            1.5,
            theme::RED.lighter(0.15),
        );
    }
    let ailments = [(raider.stun, "icon.stun"), (raider.burn, "icon.fire"), (raider.sunder, "icon.down")];
    if let Some((_, icon)) = ailments.into_iter().find(|(ailment, _)| ailment.is_active()) {
        ui.sprite(icon, Rect::square(head + vec2(height * 0.3, 7.0), 15.0));
    }
}
