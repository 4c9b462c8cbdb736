//! The seal of a boss's power strains, and bursts in two before its owner.

use crate::rules::content::run::{BossId, PowerId};
use crate::screens::common::scatter;
use crate::ui::{Look, Pose, Rect, Ui, Vec2, ease, theme, vec2};
use std::f32::consts::TAU;

/// The moment at which it breaks.
pub const BREAK: f32 = 0.3;
const SHARDS: i32 = 14;
const TEETH: usize = 8;
const STRAIN: f32 = 5.0;

pub fn draw(ui: &mut Ui, room: Rect, power: PowerId, boss: BossId, progress: f32) {
    let side = room.size().min_element() * 0.62;
    let since = ((progress - BREAK) / (1.0 - BREAK)).max(0.0);
    let owner = Look::tinted(theme::RED).posed(Pose::Flinch((since * 1.6).min(1.0))).mirrored(true);
    ui.glow(
        Rect::square(room.center() - vec2(0.0, side * 0.25), side * 0.6),
        side,
        side * 0.3,
        theme::CREAM.alpha(0.5),
    );
    ui.figure(&boss.key(), room.center() + vec2(0.0, side * 0.2), side * 1.1, owner);
    let seal = Rect::square(room.center() + vec2(0.0, side * 0.34), side);
    if progress < BREAK {
        let strain = (progress * 120.0).sin() * STRAIN * progress / BREAK;
        return ui.seal(seal.shift(vec2(strain, 0.0)), theme::RED, &power.key());
    }
    let apart = ease::out(since * 2.0);
    ui.glow(seal.inset(side * 0.3), side, side * 0.3, theme::CREAM.alpha(1.0 - apart));
    for way in [-1.0, 1.0] {
        let whole = seal.shift(vec2(way * 0.26, 0.04 + 0.03 * way) * side * apart);
        let half = Rect::around(whole.at(0.5 + way * 0.3, 0.5), side * 0.6, side * 1.2);
        ui.clipped(half, |ui| ui.seal(whole, theme::RED, &power.key()));
        // A jagged lip hides the straight edge of the clip.
        let tooth = |step: usize| {
            whole.at(if step.is_multiple_of(2) { 0.48 } else { 0.52 }, 0.1 + 0.8 * step as f32 / TEETH as f32)
        };
        let crack: Vec<Vec2> = (0..=TEETH).map(tooth).collect();
        ui.polyline(&crack, side * 0.085, theme::INK);
        ui.polyline(&crack, side * 0.05, theme::RED.darker(0.2));
    }
    for shard in 0..SHARDS {
        let flight = Vec2::from_angle(scatter(shard, 0) * TAU) * (0.3 + 0.7 * scatter(shard, 1)) * apart;
        let at = seal.center() + (flight + vec2(0.0, 0.4 * since * since)) * side;
        let look = Look { color: theme::RED, angle: since * 9.0 + shard as f32, ..Look::PLAIN };
        ui.sprite_with(
            "moment.shard",
            Rect::square(at, side * 0.12),
            look.scaled(0.5 + scatter(shard, 2)).faded(3.0 - 3.0 * since),
        );
    }
}
