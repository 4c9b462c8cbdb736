//! Shots in flight, blasts and the fallen: short-lived visuals, kept in the board's own coordinates.

use super::board::Board;
use crate::rules::content::Id;
use crate::rules::content::siege::{GuardianDef, Missile, RaiderDef};
use crate::rules::siege::road::Point;
use crate::screens::common::scatter;
use crate::ui::{Color, Look, Pose, Rect, Ui, Vec2, ease, theme, vec2};

/// The share of a shot's time that it is in flight. It bursts for the rest.
const FLIGHT: f32 = 0.6;
/// How high a shot rises, as a share of how far it goes.
const LOFT: f32 = 0.16;
/// Every shot is one picture of this side, scaled, so that the atlas holds it once.
const SHOT_SIDE: f32 = 40.0;

#[derive(Clone, Copy)]
pub enum Visual {
    Shot {
        missile: Missile,
        from: Point,
        size: f32,
    },
    Blast {
        color: Color,
        radius: i32,
    },
    /// A column of light on a new guardian.
    Beam(Color),
    /// Behind a Legendary or better, as it lands.
    Rays(Color),
    /// One of three that leap together.
    Merging {
        guardian: Id<GuardianDef>,
        from: Point,
    },
    Fallen(Id<RaiderDef>),
    /// A villager who runs to the cell of the guardian that he becomes.
    Volunteer {
        from: Point,
    },
}

pub fn color(missile: Missile) -> Color {
    Color::hex(match missile {
        Missile::Stone => 0xb9ab98,
        Missile::Arrow | Missile::Blade => 0xfff8e8,
        Missile::Fire => 0xff8a3c,
        Missile::Ice => 0x8fe0ff,
        Missile::Lightning => 0xfff27a,
        Missile::Light => 0xffd95e,
        Missile::Leaf => 0xff8fc4,
        Missile::Poison => 0x9be05a,
        Missile::Shadow => 0xa45cf0,
    })
}

impl Visual {
    pub fn seconds(self) -> f32 {
        match self {
            Visual::Shot { .. } | Visual::Merging { .. } => 0.32,
            Visual::Blast { .. } => 0.36,
            Visual::Beam(_) | Visual::Fallen(_) => 0.5,
            Visual::Volunteer { .. } | Visual::Rays(_) => 1.0,
        }
    }

    /// `age` runs from 0 to 1.
    pub fn draw(self, ui: &mut Ui, board: Board, at: Point, age: f32) {
        let (center, cell, fade) = (board.at(at), board.cell, 1.0 - age);
        let moved = ui.lively(age);
        match self {
            Visual::Shot { missile, from, size } if ui.calm => {
                ui.line(board.at(from), center, size * cell * 0.4, color(missile).alpha(0.6 * fade));
            }
            Visual::Shot { missile, from, size } => shot(ui, missile, board.at(from), center, size * cell, age),
            Visual::Blast { color, radius } => {
                let radius = board.length(radius) * (0.35 + 0.65 * ease::out(ui.progress(age)));
                if radius < 1.5 * cell {
                    ui.disc(center, radius, color.alpha(0.35 * fade));
                }
                ui.ring(center, radius, 1.5 + 5.0 * fade, color.alpha(1.3 * fade));
            }
            Visual::Beam(color) => {
                let beam = Rect::around(center - vec2(0.0, cell * 0.7), cell * 0.9 * (1.0 - moved), cell * 2.2);
                ui.gradient(beam, beam.w / 2.0, color.alpha(0.0), color.lighter(0.5).alpha(1.8 * fade));
            }
            Visual::Rays(color) => {
                let look = Look { color: color.lighter(0.3), angle: moved, ..Look::PLAIN }.faded(2.0 * fade);
                ui.stretched(
                    "siege.rays",
                    Rect::square(center, cell * 4.5),
                    look.scaled(ease::out(ui.progress(age * 4.0))),
                );
            }
            Visual::Merging { guardian, from } => {
                let feet = board.at(from).lerp(center, moved * moved) + vec2(0.0, 0.25 * cell);
                ui.figure(&guardian.key(), feet, cell * 0.78, Look { flash: age, ..Look::PLAIN }.faded(4.0 * fade));
            }
            Visual::Volunteer { from } => {
                let feet = board.at(from).lerp(center, ui.progress(age)) + vec2(0.0, 0.3 * cell);
                ui.figure(
                    "siege.villager",
                    feet,
                    cell * 0.9,
                    Look::PLAIN.posed(Pose::Walk(4.0 * age)).faded(4.0 * fade),
                );
            }
            Visual::Fallen(kind) => {
                let look = Look { flash: 0.6 * fade, ..Look::PLAIN }.posed(Pose::Fall((1.6 * age).min(1.0)));
                ui.figure(&kind.sprite, center + vec2(0.0, 0.2 * cell), cell * 0.78, look.faded(2.0 * fade));
                let coin = Rect::square(center - vec2(0.0, cell * 0.7 * ease::out(moved)), cell * 0.34);
                ui.sprite_with("icon.gold", coin, Look::PLAIN.faded(3.0 * fade));
            }
        }
    }
}

fn shot(ui: &mut Ui, missile: Missile, from: Vec2, to: Vec2, size: f32, age: f32) {
    let (color, fade) = (color(missile), 1.0 - age);
    let along = |share: f32| from.lerp(to, share.clamp(0.0, 1.0));
    let arc = |share: f32| along(share) - vec2(0.0, from.distance(to) * LOFT * ease::arc(share));
    let flown = age / FLIGHT;
    let stamp = |ui: &mut Ui, sprite: &str, at: Vec2, side: f32, look: Look| {
        ui.sprite_with(sprite, Rect::square(at, SHOT_SIDE), look.scaled(side / SHOT_SIDE));
    };
    match missile {
        Missile::Lightning => {
            let kink =
                |step: i32| (to - from).perp().normalize_or_zero() * (scatter(step, to.x as i32) - 0.5) * size * 5.0;
            let bolt = [from, along(0.25) + kink(1), along(0.5) + kink(2), along(0.75) + kink(3), to];
            ui.polyline(&bolt, size * 0.8, theme::BLUE.alpha(fade));
            ui.polyline(&bolt, size * 0.4, color.alpha(2.0 * fade));
        }
        Missile::Blade | Missile::Shadow if flown >= 0.5 => {
            let look = Look { color, angle: (to - from).to_angle() + age, ..Look::PLAIN };
            stamp(ui, "icon.slash", to, size * 5.0 * (0.6 + 0.6 * age), look.faded(2.5 * fade));
        }
        Missile::Blade | Missile::Shadow => {
            let look = Look { color, angle: (to - from).to_angle(), ..Look::PLAIN };
            stamp(ui, "siege.trail", along(2.0 * flown), size * 6.0, look);
        }
        _ if flown >= 1.0 => {
            let burst = (age - FLIGHT) / (1.0 - FLIGHT);
            let look = Look { color: color.lighter(0.35), angle: to.x, ..Look::PLAIN }.faded(2.0 - 2.0 * burst);
            stamp(ui, "siege.impact", to, size * (3.0 + 3.0 * ease::out(burst)), look);
        }
        _ => {
            let look = Look { angle: (arc(flown + 0.05) - arc(flown - 0.05)).to_angle(), ..Look::PLAIN };
            match missile {
                Missile::Arrow => stamp(ui, "siege.bolt", arc(flown), size * 6.0, look),
                _ => stamp(ui, "siege.trail", arc(flown), size * 8.0, Look { color: color.lighter(0.2), ..look }),
            }
        }
    }
}
