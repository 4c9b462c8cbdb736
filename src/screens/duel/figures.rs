//! The foes' bodies on their lit stage: they breathe, wind up, lunge, flinch and fall.

use super::icons::foe_figure;
use super::replay::Actor;
use super::scene::Scene;
use crate::ui::scale::space;
use crate::ui::{Color, Look, Pose, Rect, Ui, Vec2, theme, vec2};

/// How far back a foe holds its weapon while it waits to hit.
const POISED: f32 = 0.35;
/// A slain foe lies flat after this share of its fall, and fades afterwards.
const FLAT_BY: f32 = 0.6;
/// The height of a shape on the ground, as a share of its width.
const FORESHORTENED: f32 = 0.2;

/// Returns the foes that are still there.
pub fn draw(ui: &mut Ui, scene: &Scene, light: Color) -> Vec<usize> {
    (0..scene.view.foes.len()).filter(|&index| figure(ui, scene, index, light)).collect()
}

fn figure(ui: &mut Ui, scene: &Scene, index: usize, light: Color) -> bool {
    let (foe, spot, jolt) = (&scene.view.foes[index], scene.layout.foes[index], scene.replay.jolt(Actor::Foe(index)));
    let is_there = foe.is_alive() || jolt > 0.0 || scene.replay.jolt(Actor::Slain(index)) > 0.0;
    let presence = ui.tween(&format!("foe-{index}-presence"), f32::from(is_there));
    let lunge = scene.replay.lunge(index, scene.layout);
    let rush = lunge.map_or(Vec2::ZERO, |(goal, progress)| (goal - spot.feet) * 0.6 * progress);
    let rush = vec2(
        ui.tween(&format!("foe-{index}-across"), ui.lively(rush.x)),
        ui.tween(&format!("foe-{index}-down"), ui.lively(rush.y)),
    );
    if presence > 0.0 {
        let feet = spot.feet + rush;
        stage(ui, scene, index, feet, light.alpha(presence));
        let breath = 0.025 * ui.sway(2.4, spot.feet.x * 0.013);
        let (sprite, look) = foe_figure(scene.view, index);
        let look = Look { scale: vec2(1.0 - breath, 1.0 + breath), flash: jolt * jolt * 0.8, ..look };
        // Each faces the middle.
        let faces_left = spot.lane.right() > scene.layout.field.center().x + space::GAP;
        let look = look.mirrored(faces_left).faded(presence).posed(pose(ui, scene, index, lunge.is_some()));
        let shake = ui.lively((jolt * 25.0).sin() * space::GAP * jolt);
        ui.figure(&sprite, feet + vec2(shake, 0.0), spot.height, look);
        ui.keep_in_sight(Rect::square(spot.chest(), spot.height * 0.9));
    }
    presence >= 0.5
}

fn pose(ui: &mut Ui, scene: &Scene, index: usize, is_lunging: bool) -> Pose {
    let foe = &scene.view.foes[index];
    let [struck, striking, slain] =
        [Actor::Foe(index), Actor::Attacker(index), Actor::Slain(index)].map(|actor| scene.replay.jolt(actor));
    let is_poised = foe.intent().damage > 0 && !scene.replay.has_landed();
    let drawn = ui.tween(&format!("foe-{index}-poise"), if is_lunging { 1.0 } else { POISED * f32::from(is_poised) });
    if !foe.is_alive() && (slain > 0.0 || struck == 0.0) {
        Pose::Fall(((1.0 - slain) / FLAT_BY).min(1.0))
    } else if struck > 0.0 {
        Pose::Flinch(1.0 - struck)
    } else if striking > 0.0 && !is_lunging {
        Pose::Strike(1.0 - striking)
    } else if drawn > 0.0 {
        Pose::WindUp(drawn)
    } else {
        Pose::Stand
    }
}

/// A halo behind the foe, and a pool of light with its shadow under it. The target's pool has a ring.
fn stage(ui: &mut Ui, scene: &Scene, index: usize, feet: Vec2, light: Color) {
    let (spot, opacity) = (scene.layout.foes[index], f32::from(light.0[3]) / 255.0);
    let is_dread = scene.view.deadly && index == scene.view.chief;
    if is_dread {
        let angle = 0.06 * ui.drift();
        let rays = Look { color: light.lighter(0.3), angle, ..Look::PLAIN }.faded(0.2);
        ui.stretched("duel.rays", Rect::square(spot.chest(), spot.height * 1.5), rays);
    }
    let mut oval = |sprite: &str, width: f32, color: Color| {
        let size = spot.height * width;
        ui.stretched(sprite, Rect::around(feet, size, size * FORESHORTENED), Look { color, ..Look::PLAIN });
    };
    oval("duel.pool", 1.2, light.alpha(0.6));
    oval("duel.pool", 0.8, theme::INK.alpha(0.9 * opacity));
    if scene.is_singled_out(index) {
        oval("duel.ring", 0.82, theme::GOLD);
    }
}
