//! How far each joint is turned at a moment of a pose.

use super::Pose;
use super::figure::Expression;
use super::pack::Weapon;
use std::f32::consts::{PI, TAU};

/// The moment of a strike at which the blow lands, and the moment at which the figure begins to recover.
const BLOW: f32 = 0.3;
const RECOVERY: f32 = 0.5;
/// The moment of a flinch at which the recoil is deepest.
const RECOIL: f32 = 0.2;
/// The moment of a fall at which the figure meets the ground, to bounce once.
const LANDING: f32 = 0.7;

/// Lengths are in a sprite's units and angles in degrees, forwards for a figure that faces right.
#[derive(Clone, Copy, Default)]
pub struct Joints {
    pub step: f32,
    pub hop: f32,
    /// The share by which the figure is taller, and so narrower.
    pub stretch: f32,
    /// At the hip.
    pub lean: f32,
    pub nod: f32,
    pub arm: f32,
    /// The weapon's own angle, whatever the arm's.
    pub weapon: f32,
    /// How far the arm is thrust out.
    pub reach: f32,
    /// How far the front foot is ahead and the back foot behind, for each unit of leg.
    pub stride: f32,
    /// How high the front foot is lifted, or the back foot if it is negative.
    pub lift: f32,
    /// Of a cape or wings.
    pub flare: f32,
    /// How far an arrow is drawn back.
    pub draw: f32,
    /// From 0 to 1: lying.
    pub fallen: f32,
}

fn eased(from: f32, to: f32, at: f32) -> f32 {
    let share = ((at - from) / (to - from)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

impl Joints {
    pub fn of(pose: Pose, weapon: Weapon) -> Joints {
        let stand = Joints::default();
        match pose {
            Pose::Stand => stand,
            Pose::Walk(at) => Joints::walking(at * TAU),
            Pose::WindUp(at) => stand.towards(Joints::drawn_back(weapon), eased(0.0, 1.0, at)),
            Pose::Strike(at) => Joints::drawn_back(weapon)
                .towards(Joints::struck(weapon), eased(0.0, BLOW, at))
                .towards(stand, eased(RECOVERY, 1.0, at)),
            Pose::Flinch(at) => stand.towards(Joints::recoiled(), eased(0.0, RECOIL, at) - eased(RECOIL, 1.0, at)),
            Pose::Fall(at) => Joints::falling(at, weapon),
            Pose::Mourn => Joints { stretch: -0.03, lean: 3.0, nod: 9.0, arm: 16.0, weapon: 14.0, ..stand },
            Pose::Cheer(at) => {
                let hop = 10.0 * (PI * eased(0.0, 1.0, at)).sin();
                Joints { hop, ..stand.towards(Joints::cheering(weapon), eased(0.0, 0.6, at)) }
            }
        }
    }

    fn walking(phase: f32) -> Joints {
        let (swing, passing) = phase.sin_cos();
        Joints {
            hop: 3.5 * swing.abs(),
            stretch: 0.04 * swing.abs() - 0.02,
            lean: 3.0 + 3.0 * swing,
            stride: 0.5 * swing - 0.15,
            lift: 5.0 * passing,
            flare: 6.0 + 7.0 * (2.0 * phase).sin(),
            ..Joints::default()
        }
    }

    fn drawn_back(weapon: Weapon) -> Joints {
        let body = Joints { step: -4.0, stretch: -0.06, lean: -11.0, nod: 4.0, flare: -5.0, ..Joints::default() };
        match weapon {
            Weapon::Blade => Joints { arm: -62.0, weapon: -34.0, reach: 5.0, ..body },
            Weapon::Lance => Joints { arm: 22.0, weapon: 78.0, reach: -12.0, ..body },
            Weapon::Bow => Joints { lean: -7.0, arm: -6.0, weapon: -3.0, reach: 2.0, draw: 12.0, ..body },
            Weapon::Staff => Joints { arm: -42.0, weapon: -10.0, reach: 3.0, ..body },
            Weapon::Held => Joints { arm: -24.0, weapon: -8.0, reach: -5.0, ..body },
        }
    }

    fn struck(weapon: Weapon) -> Joints {
        let body =
            Joints { step: 9.0, stretch: 0.03, lean: 14.0, nod: -6.0, stride: 0.35, flare: 18.0, ..Joints::default() };
        match weapon {
            Weapon::Blade => Joints { arm: -8.0, weapon: 62.0, reach: 4.0, ..body },
            Weapon::Lance => Joints { arm: -22.0, weapon: 66.0, reach: 6.0, ..body },
            Weapon::Bow => Joints { step: -2.0, lean: 3.0, weapon: 6.0, reach: 5.0, stride: 0.15, ..body },
            Weapon::Staff => Joints { step: 5.0, arm: -22.0, weapon: 30.0, reach: 5.0, ..body },
            Weapon::Held => Joints { step: 6.0, arm: -18.0, weapon: -4.0, reach: 8.0, ..body },
        }
    }

    fn recoiled() -> Joints {
        let body = Joints { step: -8.0, stretch: -0.08, lean: -15.0, nod: -11.0, flare: -10.0, ..Joints::default() };
        Joints { arm: -20.0, weapon: 30.0, stride: 0.2, lift: 5.0, ..body }
    }

    fn falling(at: f32, weapon: Weapon) -> Joints {
        let fallen = (at / LANDING).clamp(0.0, 1.0).powi(2);
        let hop = 8.0 * (PI * fallen).sin() + 3.0 * (PI * eased(LANDING, 1.0, at)).sin();
        let dropped = if weapon == Weapon::Held { 70.0 } else { 155.0 };
        Joints { fallen, hop, arm: 50.0 * fallen, weapon: dropped * fallen, ..Joints::default() }
    }

    fn cheering(weapon: Weapon) -> Joints {
        let arm = if weapon == Weapon::Held { -40.0 } else { -62.0 };
        Joints { stretch: 0.04, lean: -6.0, nod: -6.0, arm, weapon: 4.0, reach: 9.0, flare: 12.0, ..Joints::default() }
    }

    fn towards(self, other: Joints, share: f32) -> Joints {
        let mix = |joint: fn(&Joints) -> f32| joint(&self) + (joint(&other) - joint(&self)) * share;
        Joints {
            step: mix(|joints| joints.step),
            hop: mix(|joints| joints.hop),
            stretch: mix(|joints| joints.stretch),
            lean: mix(|joints| joints.lean),
            nod: mix(|joints| joints.nod),
            arm: mix(|joints| joints.arm),
            weapon: mix(|joints| joints.weapon),
            reach: mix(|joints| joints.reach),
            stride: mix(|joints| joints.stride),
            lift: mix(|joints| joints.lift),
            flare: mix(|joints| joints.flare),
            draw: mix(|joints| joints.draw),
            fallen: mix(|joints| joints.fallen),
        }
    }
}

impl Pose {
    pub(super) fn expression(self) -> Option<Expression> {
        match self {
            Pose::WindUp(0.15..) | Pose::Strike(..0.8) => Some(Expression::Fierce),
            Pose::Flinch(0.02..0.8) => Some(Expression::Wincing),
            Pose::Fall(0.02..) | Pose::Mourn => Some(Expression::Senseless),
            Pose::Cheer(0.15..) => Some(Expression::Glad),
            _ => None,
        }
    }

    /// Whether the arrow has left the bow, and the next is not yet on it.
    pub(super) fn has_shot(self) -> bool {
        matches!(self, Pose::Strike(0.2..0.9))
    }
}
