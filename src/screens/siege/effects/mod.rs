//! Turns events into motion, numbers and announcements. None of it holds the siege up.

mod cues;
mod fanfare;
mod roadside;

use super::board::Board;
use super::missiles::{self, Visual};
use super::widgets::tier_color;
use crate::rules::content::Id;
use crate::rules::content::roadside::STRETCHES;
use crate::rules::content::siege::{Area, GuardianDef, Tier};
use crate::rules::siege::road::{self, CELLS, Point};
use crate::rules::siege::{Hit, Stretch, View};
use crate::rules::terms::Seat;
use crate::text::describe::siege as describe;
use crate::ui::{Color, Rect, Ui, Vec2, theme, vec2};

/// Shots and blasts beyond this many are not drawn, which keeps a crowded board readable.
const MOST_VISUALS: usize = 56;
/// The least time between two floating numbers or skill names.
const CALLOUT_SECONDS: f32 = 0.3;
const FINALE_SECONDS: f32 = 0.9;

/// How a stack stands. `striking` and `arriving` fall from 1 to 0.
#[derive(Clone, Copy, Default)]
pub struct Pose {
    pub aim: Vec2,
    pub strikes: usize,
    pub striking: f32,
    pub arriving: f32,
}

#[derive(Default)]
pub struct SiegeEffects {
    poses: [[Pose; CELLS]; 2],
    pub captains: [Pose; 2],
    visuals: Vec<(Visual, Point, f32)>,
    /// Raiders that were just hit, and how fresh the hit is.
    flinches: Vec<(u32, f32)>,
    fanfare: fanfare::Fanfare,
    /// Falls from 1 to 0 after the pet's trick.
    pub trick: f32,
    /// Falls from 1 to 0 for each stretch, after what stands by it has helped.
    stirs: [f32; STRETCHES as usize],
    /// The village whose volunteer arrives next.
    volunteer_from: Option<Point>,
    /// Seconds until the next callout, and until the siege's last moment has been seen.
    callout_wait: f32,
    finale: f32,
}

impl SiegeEffects {
    pub fn pose(&self, seat: Seat, cell: usize) -> Pose {
        self.poses[seat as usize][cell]
    }

    pub fn stir(&self, stretch: Stretch) -> f32 {
        self.stirs[usize::from(stretch.0)]
    }

    pub fn flinch(&self, raider: u32) -> f32 {
        self.flinches.iter().find(|flinch| flinch.0 == raider).map_or(0.0, |flinch| flinch.1)
    }

    fn add(&mut self, visual: Visual, at: Point) {
        if self.visuals.len() < MOST_VISUALS {
            self.visuals.push((visual, at, 0.0));
        }
    }

    fn strike(
        &mut self,
        board: Board,
        view: &View,
        (seat, cell): (Seat, usize),
        guardian: Id<GuardianDef>,
        skill: bool,
        hits: &[Hit],
    ) {
        let (post, target) = (road::cell_center(seat, cell), hits[0].at);
        let pose = &mut self.poses[seat as usize][cell];
        let aim = (board.at(target) - board.at(post)).normalize_or_zero();
        *pose = Pose { aim, strikes: pose.strikes.wrapping_add(1), striking: 1.0, ..*pose };

        let (missile, color) = (guardian.missile, missiles::color(guardian.missile));
        let size = (0.1 + 0.025 * guardian.tier as u8 as f32) * if skill { 1.6 } else { 1.0 };
        self.add(Visual::Shot { missile, from: post, size }, target);
        match view.field(seat).strike(guardian, skill).area {
            Area::Target => {}
            Area::Splash(radius) => self.add(Visual::Blast { color, radius }, target),
            Area::Around => self.add(Visual::Blast { color, radius: view.field(seat).range(cell, &guardian) }, post),
            Area::Chain(_) => {
                hits.windows(2).for_each(|link| self.add(Visual::Shot { missile, from: link[0].at, size }, link[1].at));
            }
        }
        for hit in hits {
            if self.flinch(hit.raider) == 0.0 {
                self.flinches.push((hit.raider, 1.0));
            }
        }
    }

    fn call_out(&mut self, ui: &mut Ui, board: Board, cell: usize, guardian: Id<GuardianDef>, skill: bool, hit: &Hit) {
        if self.callout_wait > 0.0 || !(skill || hit.critical) {
            return;
        }
        self.callout_wait = CALLOUT_SECONDS;
        let (color, size) = (tier_color(guardian.tier).lighter(0.4), 14.0 + 2.0 * guardian.tier as u8 as f32);
        float(ui, board.at(hit.at), describe::amount(hit.damage), if hit.critical { theme::GOLD } else { color }, size);
        if skill && guardian.tier > Tier::Common {
            float(ui, board.cell_rect(board.seat, cell).center(), describe::skill_name(guardian), color, 12.0);
        }
    }

    pub fn advance(&mut self, ui: &mut Ui, speed: u32) {
        let seconds = ui.seconds * (speed as f32).sqrt();
        let fall = |value: &mut f32, duration: f32| {
            *value = (*value - seconds / duration).max(0.0);
            *value > 0.0
        };
        let mut moving = fall(&mut self.trick, 0.6);
        for pose in self.poses.as_flattened_mut().iter_mut().chain(&mut self.captains) {
            moving |= fall(&mut pose.striking, 0.2) | fall(&mut pose.arriving, 0.4);
        }
        for stir in &mut self.stirs {
            moving |= fall(stir, 0.6);
        }
        self.flinches.retain_mut(|flinch| fall(&mut flinch.1, 0.16));
        self.visuals.retain_mut(|(visual, _, age)| {
            // A visual is seen once, however slow the frame.
            *age += (seconds / visual.seconds()).min(0.55);
            *age < 1.0
        });
        self.fanfare.advance(ui, seconds);
        self.callout_wait -= ui.seconds;
        if fall(&mut self.finale, 1.0) {
            ui.set_busy();
        }
        if moving || !self.visuals.is_empty() {
            ui.keep_animating();
        }
    }

    pub fn draw(&self, ui: &mut Ui, board: Board, arena: Rect) {
        ui.clipped(arena, |ui| self.visuals.iter().for_each(|&(visual, at, age)| visual.draw(ui, board, at, age)));
        ui.clipped(arena, |ui| self.fanfare.draw(ui, board, arena));
    }
}

/// Starts low enough that it does not drift off the top of the screen.
fn float(ui: &mut Ui, at: Vec2, text: String, color: Color, size: f32) {
    ui.effects.float(at.max(vec2(0.0, 64.0)), text, color, size);
}
