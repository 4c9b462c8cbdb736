//! Moves a figure's pieces about their joints.

use super::figure::{Cutting, FEET, NECK, about};
use super::gallery::GALLERY;
use super::joints::Joints;
use super::pack::{Part, Piece, Weapon};
use super::{Pose, Rect, Sprite, Vec2, vec2};
use macroquad::math::{Affine2, Mat2};

/// In the frame of the head.
const HIP: Vec2 = vec2(64.0, 98.0);
/// A fallen figure lies on its back at this angle, flattened by a share, and slid along to stay on its shadow.
const LYING: f32 = -84.0;
const FLATTENING: f32 = 0.16;
const SLIDE: f32 = 46.0;
/// The share of its back that holds a fallen figure off the ground.
const PROPPING: f32 = 0.6;
/// A beast, which is this many times as long as it is tall, rolls over until its legs are in the air.
const BEAST_LENGTH: f32 = 1.2;
const BELLY_UP: f32 = -172.0;
/// A rider is thrown this far, while the mount sinks by a share of its height.
const THROWN: Vec2 = vec2(-4.0, 24.0);
const SINKING: f32 = 0.25;
/// A figure in one piece has only its outline to act with, so it squashes this much more.
const RUBBERINESS: f32 = 2.2;
/// A mount rears and plunges by this share of its rider's lean.
const REARING: f32 = 0.4;

/// What a piece moves with. Neighbours that share one are a single picture.
#[derive(Clone, Copy, PartialEq)]
enum Limb {
    Ground,
    Whole,
    Mount,
    Leg { front: bool, frame: u16 },
    Wing { frame: u16 },
    Body,
    Cape,
    Head,
    Arm,
    Weapon,
    Arrow,
}

impl Limb {
    fn of(&Piece { part, frame, .. }: &Piece, pose: Pose, jointed: bool) -> Limb {
        match (part, pose) {
            (Part::Ground, _) => Limb::Ground,
            _ if !jointed => Limb::Whole,
            (Part::Mount, _) => Limb::Mount,
            (Part::BackLeg | Part::FrontLeg, _) => Limb::Leg { front: part == Part::FrontLeg, frame },
            (Part::Wing, _) => Limb::Wing { frame },
            (Part::Body | Part::Build, _) | (Part::Cape, Pose::Fall(_)) => Limb::Body,
            (Part::Cape, _) => Limb::Cape,
            // Crowds walk at once, so a walker has few pieces.
            (_, Pose::Walk(_)) => Limb::Body,
            (Part::Weapon(_), _) | (Part::Arrow, Pose::Fall(_)) => Limb::Weapon,
            (Part::Arm, _) => Limb::Arm,
            (_, Pose::Fall(_)) => Limb::Body,
            (Part::Head | Part::Face | Part::Glare | Part::Hair | Part::Crest, _) => Limb::Head,
            (Part::Arrow, _) => Limb::Arrow,
        }
    }
}

/// The pictures of a posed sprite from back to front, each with its motion in the sprite's units.
/// Unless it is `solid`, they overlap as little as they can.
pub fn posed(sprite: Sprite, pose: Pose, solid: bool) -> impl Iterator<Item = (Cutting, Affine2)> {
    let rig = Rig::new(sprite, pose);
    let falls = matches!(pose, Pose::Fall(_));
    let jointed = sprite.has_head() && (solid || falls);
    let limb = move |piece: &Piece| match Limb::of(piece, pose, jointed) {
        // The fallen fade away, so their legs are of a piece with what they carry.
        Limb::Leg { .. } | Limb::Wing { .. } if falls => {
            if rig.mounted {
                Limb::Mount
            } else {
                Limb::Body
            }
        }
        limb => limb,
    };
    let mut next = 0;
    sprite.pieces().chunk_by(move |one, other| limb(one) == limb(other)).filter_map(move |run| {
        let (first, count, limb) = (next, run.len() as u8, limb(&run[0]));
        next += count;
        let has_face = run.iter().any(|piece| matches!(piece.part, Part::Head | Part::Face | Part::Glare));
        let cutting = Cutting { sprite, first, count, expression: pose.expression().filter(|_| has_face) };
        (limb != Limb::Arrow || !pose.has_shot()).then(|| (cutting, rig.motion(limb)))
    })
}

/// A figure's joints, and how they are turned.
#[derive(Clone, Copy)]
struct Rig {
    joints: Joints,
    stretch: Affine2,
    mounted: bool,
    ink: Rect,
    hip: Vec2,
    neck: Vec2,
    /// `None` if the weapon turns only in the hand.
    shoulder: Option<Vec2>,
    grip: Vec2,
}

fn turn(pivot: Vec2, degrees: f32) -> Affine2 {
    about(pivot, Affine2::from_angle(degrees.to_radians()))
}

fn shift(x: f32, y: f32) -> Affine2 {
    Affine2::from_translation(vec2(x, y))
}

fn squash(stretch: f32) -> Affine2 {
    about(FEET, Affine2::from_scale(vec2(1.0 - stretch, 1.0 + stretch)))
}

impl Rig {
    fn new(sprite: Sprite, pose: Pose) -> Rig {
        let stretch = sprite.stretch();
        let (mut head, mut shoulder, mut grip, mut weapon, mut mounted) = (stretch, None, FEET, Weapon::Blade, false);
        for piece in sprite.pieces() {
            let frame = || stretch * GALLERY.transform(piece.frame);
            match piece.part {
                Part::Head => head = frame(),
                Part::Arm => shoulder = Some(frame().translation),
                Part::Weapon(kind) => (grip, weapon) = (frame().translation, kind),
                Part::Mount => mounted = true,
                _ => {}
            }
        }
        let [hip, neck] = [HIP, NECK].map(|joint| head.transform_point2(joint));
        let [left, top, right, bottom] = GALLERY.drawing(sprite.drawing).0.bounds.map(f32::from);
        let ink = Rect::new(left, top, right - left, bottom - top);
        Rig { joints: Joints::of(pose, weapon), stretch, mounted, ink, hip, neck, shoulder, grip }
    }

    fn motion(&self, limb: Limb) -> Affine2 {
        let Joints { step, hop, stretch, lean, nod, arm, weapon, reach, stride, lift, flare, draw, fallen } =
            self.joints;
        let pivot = |frame: u16| (self.stretch * GALLERY.transform(frame)).translation;
        let moved = shift(step, -hop);
        let toppled = || {
            let flattened = about(FEET, Affine2::from_scale(vec2(1.0 - FLATTENING * fallen, 1.0)));
            let back = FEET.x - self.ink.x.max(0.0);
            moved * shift(SLIDE * fallen, -back * PROPPING * fallen) * turn(FEET, LYING * fallen) * flattened
        };
        match limb {
            Limb::Ground => Affine2::IDENTITY,
            Limb::Whole if fallen > 0.0 && self.ink.w > self.ink.h * BEAST_LENGTH => {
                moved * squash(-FLATTENING * fallen) * turn(self.ink.center(), BELLY_UP * fallen)
            }
            // It rocks from foot to foot as it strides.
            Limb::Whole => toppled() * turn(FEET, lean + lift) * squash(stretch * RUBBERINESS),
            Limb::Mount if self.mounted => {
                let sunk = about(FEET, Affine2::from_scale(vec2(1.0, 1.0 - SINKING * fallen)));
                moved * turn(FEET, lean * REARING) * squash(stretch) * sunk
            }
            Limb::Mount => toppled() * squash(stretch),
            Limb::Leg { front, frame } => {
                let side = if front { 1.0 } else { -1.0 };
                let slant = Affine2::from_mat2(Mat2::from_cols(Vec2::X, vec2(stride * side, 1.0)));
                self.motion(Limb::Mount) * shift(0.0, -(lift * side).max(0.0)) * about(pivot(frame), slant)
            }
            Limb::Wing { frame } => self.motion(Limb::Mount) * turn(pivot(frame), -flare * 1.5),
            Limb::Body if self.mounted => {
                let thrown = Affine2::from_translation(THROWN * fallen);
                thrown
                    * moved
                    * turn(FEET, lean * REARING)
                    * squash(stretch)
                    * turn(self.hip, lean * (1.0 - REARING) + LYING * fallen)
            }
            Limb::Body => self.motion(Limb::Mount) * turn(self.hip, lean),
            Limb::Cape => self.motion(Limb::Body) * turn(self.neck, flare - lean / 2.0),
            Limb::Head => self.motion(Limb::Body) * turn(self.neck, nod),
            Limb::Arm => {
                self.motion(Limb::Body)
                    * self.shoulder.map_or(Affine2::IDENTITY, |at| shift(reach, 0.0) * turn(at, arm))
            }
            Limb::Weapon => self.motion(Limb::Arm) * turn(self.grip, weapon - self.shoulder.map_or(0.0, |_| arm)),
            Limb::Arrow => self.motion(Limb::Weapon) * shift(-draw, 0.0),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::art::stamp::Stamper;
    use crate::art::{Look, Shape};

    const FIGURES: [&str; 6] = [
        "class.fighter+bartek",
        "class.archer",
        "class.mage+pim",
        "class.paladin+radek",
        "boss.reeve",
        "boss.rat_king",
    ];

    /// Where each piece of the figure carries one point.
    fn places(name: &str, pose: Pose) -> Vec<Vec2> {
        let pictures = posed(Sprite::named(name).unwrap(), pose, true);
        pictures.flat_map(|(cutting, motion)| vec![motion.transform_point2(NECK); cutting.count.into()]).collect()
    }

    fn gap(name: &str, one: Pose, other: Pose) -> f32 {
        places(name, one).iter().zip(places(name, other)).map(|(one, other)| one.distance(other)).fold(0.0, f32::max)
    }

    fn quads(name: &str, look: Look) -> usize {
        let (sprite, mut stamps) = (Sprite::named(name).unwrap(), Vec::new());
        let shape = Shape::Sprite { sprite, rect: Rect::square(Vec2::ZERO, 64.0), look };
        Stamper { scale: 1.0, detail: 1.0 }.stamp(&shape, &mut stamps);
        stamps.len()
    }

    #[test]
    fn each_pose_begins_where_the_last_ends() {
        let begun = [Pose::WindUp(0.0), Pose::Flinch(0.0), Pose::Fall(0.0), Pose::Cheer(0.0)];
        let standing = begun.into_iter().chain([Pose::Strike(1.0), Pose::Flinch(1.0)]).map(|pose| (pose, Pose::Stand));
        for (one, other) in standing.chain([(Pose::WindUp(1.0), Pose::Strike(0.0)), (Pose::Walk(0.0), Pose::Walk(1.0))])
        {
            for name in FIGURES {
                assert!(gap(name, one, other) < 0.01, "{name} jumps from {one:?} to {other:?}");
            }
        }
    }

    #[test]
    fn every_pose_moves_a_figure_and_leaves_its_shadow() {
        for pose in
            [Pose::Walk, Pose::WindUp, Pose::Strike, Pose::Flinch, Pose::Fall, Pose::Cheer].map(|pose| pose(0.4))
        {
            for name in FIGURES {
                assert!(gap(name, pose, Pose::Stand) > 2.0, "{name} is still in {pose:?}");
                assert_eq!(places(name, pose)[0], NECK, "{name} in {pose:?}");
            }
        }
    }

    #[test]
    fn legs_pass_each_other_and_a_blade_swings_further_than_the_body() {
        let rig = |pose| Rig::new(Sprite::named("class.lord").unwrap(), pose);
        let foot = |at, front| rig(Pose::Walk(at)).motion(Limb::Leg { front, frame: 0 }).matrix2.y_axis.x;
        assert!(foot(0.25, true) > foot(0.25, false) && foot(0.75, true) < foot(0.75, false));
        let angle = |pose, limb| rig(pose).motion(limb).matrix2.x_axis.to_angle().to_degrees();
        let swing = |limb| angle(Pose::Strike(0.35), limb) - angle(Pose::WindUp(1.0), limb);
        assert!(swing(Limb::Weapon) > swing(Limb::Body) + 90.0);
    }

    #[test]
    fn a_figure_takes_few_quads() {
        let walking = Look::PLAIN.posed(Pose::Walk(0.3));
        for name in FIGURES {
            assert_eq!(quads(name, Look::PLAIN), 1);
            assert_eq!(quads(name, walking.faded(0.5)), 2, "{name} is its shadow and one picture");
            assert!(quads(name, walking) <= 7, "{name}");
        }
    }
}
