//! How the step that is being played looks: poses and missiles.

use super::animation::{Animation, Step};
use super::field::Field;
use super::layer;
use crate::rules::content::company::{ItemId, WeaponKind};
use crate::rules::skirmish::{Event, Fighter, FighterId, Stroke};
use crate::ui::{Look, Rect, Ui, Vec2, ease, vec2};

pub struct Pose {
    pub center: Vec2,
    pub hop: f32,
    pub lean: f32,
    pub flash: f32,
    pub opacity: f32,
    /// 1 faces right and -1 left, in place of the team's usual way.
    pub facing: Option<f32>,
}

impl Pose {
    pub fn at(center: Vec2) -> Pose {
        Pose { center, hop: 0.0, lean: 0.0, flash: 0.0, opacity: 1.0, facing: None }
    }

    fn face(&mut self, heading: Vec2) {
        self.facing = (heading.x.abs() > 1.0).then(|| heading.x.signum());
    }
}

impl Animation {
    pub fn pose(&self, ui: &Ui, field: &Field, fighter: &Fighter) -> Pose {
        let pose = self.lively_pose(field, fighter);
        if !ui.calm {
            return pose;
        }
        let mut still = Pose { center: field.center(fighter.at), hop: 0.0, lean: 0.0, ..pose };
        // A walker fades out where it stood, and in where it arrives.
        if let Some((Step::Walk(walk), t)) = self.current()
            && let Some((_, path)) = walk.paths().find(|(unit, _)| *unit == fighter.id)
            && let [_, .., end] = path[..]
        {
            let tile = if t < 0.5 { fighter.at } else { end };
            still = Pose { opacity: (2.0 * t - 1.0).abs(), ..Pose::at(field.center(tile)) };
        }
        still
    }

    fn lively_pose(&self, field: &Field, fighter: &Fighter) -> Pose {
        let mut pose = Pose::at(field.center(fighter.at));
        let towards = |other: FighterId| {
            self.tile_of(other).map_or(Vec2::ZERO, |tile| field.center(tile) - field.center(fighter.at))
        };
        let mut lunge = |heading: Vec2, depth: f32| {
            let adjacent = heading.length() < field.cell * 1.1;
            pose.center += heading.normalize_or_zero() * field.cell * depth * if adjacent { 0.5 } else { 0.12 };
            pose.lean = heading.normalize_or_zero().x * depth * 0.25;
            pose.face(heading);
        };
        match self.current() {
            Some((Step::Happen(Event::Struck { by, at, .. }), t)) if *by == fighter.id => {
                lunge(towards(*at), 2.2 * t * t * t - 1.2 * t * t)
            }
            Some((Step::Happen(Event::Backed { unit, at }), t)) if *unit == fighter.id => {
                lunge(towards(*at), 2.0 * ease::arc(t))
            }
            Some((Step::Recoil { by, at, .. }, t)) if *by == fighter.id => lunge(towards(*at), 1.0 - ease::out(t)),
            Some((Step::Recoil { by, at, hit }, t)) if *at == fighter.id => {
                let away = -towards(*by).normalize_or_zero() * field.cell * ease::arc(t);
                pose.center += if *hit { away * 0.14 } else { away.perp() * 0.3 };
                pose.flash = if *hit { 1.0 - t } else { 0.0 };
            }
            Some((Step::Happen(Event::Used { unit, .. } | Event::Trick { unit, .. }), t)) if *unit == fighter.id => {
                pose.hop = ease::arc(t) * 7.0
            }
            Some((Step::Happen(Event::Fell { unit, .. }), t)) if *unit == fighter.id => {
                (pose.opacity, pose.lean) = (1.0 - t, t * 0.9)
            }
            Some((Step::Walk(walk), t)) => {
                if let Some((_, path)) = walk.paths().find(|(unit, path)| *unit == fighter.id && path.len() > 1) {
                    let along = t * (path.len() - 1) as f32;
                    let leg = (along as usize).min(path.len() - 2);
                    let (from, to) = (field.center(path[leg]), field.center(path[leg + 1]));
                    pose = Pose { hop: ease::arc(along.fract()) * 4.0, ..Pose::at(from.lerp(to, along - leg as f32)) };
                    pose.face(to - from);
                }
            }
            _ => {}
        }
        pose
    }

    /// The pencil runs along a stroke as it is made.
    fn draw_pencil(&self, ui: &mut Ui, field: &Field, stroke: Stroke, t: f32) {
        layer::draw_stroke(ui, field, self.board(), stroke, 1.0);
        let last = stroke.tiles.len() - 1;
        let along = ui.progress(t) * last as f32;
        let [from, to] = [along as usize, along as usize + 1].map(|index| field.center(stroke.tiles[index.min(last)]));
        let tip = from.lerp(to, along.fract());
        ui.sprite("pencil.plain", Rect::new(tip.x, tip.y - field.cell, field.cell, field.cell));
    }

    pub fn draw_missile(&self, ui: &mut Ui, field: &Field) {
        let (ids, item, t): ([FighterId; 2], ItemId, f32) = match self.current() {
            Some((&Step::Happen(Event::Struck { by, at, weapon, .. }), t)) => ([by, at], weapon, t),
            Some((&Step::Happen(Event::Used { unit, on, item }), t)) => ([unit, on], item, t),
            Some((&Step::Happen(Event::Drew { stroke, .. }), t)) => return self.draw_pencil(ui, field, stroke, t),
            _ => return,
        };
        let [Some(from), Some(to)] = ids.map(|id| self.tile_of(id).map(|tile| field.center(tile))) else { return };
        let t = ui.progress(t);
        let (sprite, angle) = match item.weapon_kind() {
            Some(WeaponKind::Bow) => ("icon.arrow".to_owned(), (to - from).to_angle()),
            Some(WeaponKind::Tome) => ("icon.fire".to_owned(), 0.0),
            Some(WeaponKind::Light | WeaponKind::Staff) => ("icon.spark".to_owned(), t * 4.0),
            Some(_) if from.distance(to) < field.cell * 1.1 => {
                let look = Look { angle: (to - from).to_angle(), ..Look::PLAIN }.faded(t * 3.0 - 2.0);
                return ui.sprite_with("icon.slash", Rect::square(to, field.cell), look);
            }
            _ => (item.key(), t * 6.0),
        };
        let at = from.lerp(to, t) - vec2(0.0, ease::arc(t) * field.cell * 0.3);
        ui.sprite_with(&sprite, Rect::square(at, field.cell * 0.55), Look { angle, ..Look::PLAIN });
    }
}
