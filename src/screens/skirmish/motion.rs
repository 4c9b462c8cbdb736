//! Where each figure is during the step that is being played, and what it does with its body.

use super::animation::{Animation, Step};
use super::field::Field;
use crate::rules::skirmish::{Event, Fighter, FighterId, Team, Tile};
use crate::rules::terms::Outcome;
use crate::ui::{Pose, Ui, Vec2, ease};

/// The share of a wind-up after which the blow is on its way.
const SWING: f32 = 0.7;
/// How far into `Pose::Strike` the blow lands.
const CONTACT: f32 = 1.0 / 3.0;
/// The share of a recoil for which a blow that hits holds both figures still.
const HIT_STOP: f32 = 0.25;

pub struct Bearing {
    pub center: Vec2,
    pub pose: Pose,
    pub hop: f32,
    pub flash: f32,
    pub opacity: f32,
    /// 1 faces right and -1 left, in place of the team's usual way.
    pub facing: Option<f32>,
}

impl Bearing {
    pub fn at(center: Vec2) -> Bearing {
        Bearing { center, pose: Pose::Stand, hop: 0.0, flash: 0.0, opacity: 1.0, facing: None }
    }

    fn face(&mut self, heading: Vec2) {
        self.facing = (heading.x.abs() > 1.0).then(|| heading.x.signum());
    }

    /// Only a blow at a neighbour carries the figure far.
    fn lunge(&mut self, heading: Vec2, cell: f32, depth: f32, pose: Pose) {
        let reach = if heading.length() < cell * 1.1 { 0.45 } else { 0.12 };
        self.center += heading.normalize_or_zero() * cell * depth * reach;
        self.pose = pose;
        self.face(heading);
    }

    fn walking(field: &Field, path: &[Tile], t: f32) -> Bearing {
        let along = t * (path.len() - 1) as f32;
        let leg = (along as usize).min(path.len() - 2);
        let (from, to) = (field.center(path[leg]), field.center(path[leg + 1]));
        let mut bearing = Bearing::at(from.lerp(to, along - leg as f32));
        (bearing.pose, bearing.hop) = (Pose::Walk(along / 2.0), ease::arc(along.fract()) * 3.0);
        bearing.face(to - from);
        bearing
    }
}

/// How far a recoil has come, once the hit-stop is taken out of it.
pub fn after_stop(t: f32, hit: bool) -> f32 {
    if hit { ((t - HIT_STOP) / (1.0 - HIT_STOP)).max(0.0) } else { t }
}

impl Animation {
    pub fn bearing(&self, ui: &Ui, field: &Field, fighter: &Fighter) -> Bearing {
        let bearing = self.lively_bearing(field, fighter);
        if !ui.calm {
            return bearing;
        }
        // A walker fades out where it stood, and in where it arrives.
        if let Some((Step::Walk(walk), t)) = self.current()
            && let Some((_, path)) = walk.paths().find(|(unit, _)| *unit == fighter.id)
            && let [_, .., end] = path[..]
        {
            let tile = if t < 0.5 { fighter.at } else { end };
            return Bearing { opacity: (2.0 * t - 1.0).abs(), ..Bearing::at(field.center(tile)) };
        }
        Bearing { center: field.center(fighter.at), hop: 0.0, ..bearing }
    }

    fn lively_bearing(&self, field: &Field, fighter: &Fighter) -> Bearing {
        let (mut bearing, cell) = (Bearing::at(field.center(fighter.at)), field.cell);
        let towards = |other: FighterId| {
            self.tile_of(other).map_or(Vec2::ZERO, |tile| field.center(tile) - field.center(fighter.at))
        };
        let has_won = fighter.team == Team::Player && self.board().outcome == Some(Outcome::Won);
        match self.current() {
            Some((&Step::Happen(Event::Struck { by, at, .. }), t)) if by == fighter.id => {
                let swing = (t - SWING) / (1.0 - SWING);
                let pose = if swing < 0.0 { Pose::WindUp(t / SWING) } else { Pose::Strike(swing * CONTACT) };
                bearing.lunge(towards(at), cell, 3.0 * t * t * t - 2.0 * t * t, pose);
            }
            Some((&Step::Happen(Event::Backed { unit, at }), t)) if unit == fighter.id => {
                bearing.lunge(towards(at), cell, 2.0 * ease::arc(t), Pose::Strike(t))
            }
            Some((&Step::Recoil { by, at, hit }, t)) if by == fighter.id => {
                let t = after_stop(t, hit);
                bearing.lunge(towards(at), cell, 1.0 - ease::out(t), Pose::Strike(CONTACT + t * (1.0 - CONTACT)));
            }
            Some((&Step::Recoil { by, at, hit }, t)) if at == fighter.id => {
                let t = after_stop(t, hit);
                let away = -towards(by).normalize_or_zero() * cell * ease::arc(t);
                bearing.center += if hit { away * 0.22 } else { away.perp() * 0.35 };
                if hit {
                    (bearing.pose, bearing.flash) = (Pose::Flinch(t), 1.0 - ease::out(t));
                }
            }
            Some((&Step::Happen(Event::Used { unit, .. } | Event::Trick { unit, .. }), t)) if unit == fighter.id => {
                (bearing.pose, bearing.hop) = (Pose::Cheer(ease::arc(t)), ease::arc(t) * 7.0)
            }
            Some((&Step::Happen(Event::Leveled { unit, .. }), t)) if unit == fighter.id => {
                (bearing.pose, bearing.hop) = (Pose::Cheer(ease::out(t * 5.0)), ease::arc(t * 4.0) * cell * 0.3)
            }
            Some((&Step::Happen(Event::Fell { unit, .. }), t)) if unit == fighter.id => {
                (bearing.pose, bearing.opacity) = (Pose::Fall((t * 1.6).min(1.0)), (3.0 - 3.0 * t).min(1.0))
            }
            Some((Step::Walk(walk), t)) => {
                if let Some((_, path)) = walk.paths().find(|(unit, path)| *unit == fighter.id && path.len() > 1) {
                    bearing = Bearing::walking(field, path, t);
                }
            }
            Some((Step::Triumph, t)) if has_won => {
                (bearing.pose, bearing.hop) = (Pose::Cheer(ease::out(t * 3.0)), ease::arc((t * 2.0).fract()) * 8.0)
            }
            None if has_won => bearing.pose = Pose::Cheer(1.0),
            _ => {}
        }
        bearing
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hit_holds_the_figures_still_and_a_miss_does_not() {
        assert_eq!([0.0, HIT_STOP, 1.0].map(|t| after_stop(t, true)), [0.0, 0.0, 1.0]);
        assert!(after_stop(HIT_STOP, false) > 0.0);
    }
}
