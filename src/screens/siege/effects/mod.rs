//! Turns events into motion, numbers and announcements. Only the making of a Mythic holds the siege up, for one player.

mod arrivals;
mod cues;
mod entrance;
mod fanfare;
mod rite;
mod roadside;
mod signals;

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
use crate::ui::{Color, Playback, Pose, Rect, Ui, Vec2, theme, vec2};

/// Shots and blasts beyond this many are not drawn, which keeps a crowded board readable.
const MOST_VISUALS: usize = 56;
/// The least time between two floating numbers or skill names.
const CALLOUT_SECONDS: f32 = 0.3;
const FINALE_SECONDS: f32 = 0.9;
const STRIKE_SECONDS: f32 = 0.34;
const FLINCH_SECONDS: f32 = 0.22;
/// The share of a strike that is spent drawing the weapon back.
const WIND_UP: f32 = 0.25;

/// How a stack stands. `striking` and `arriving` fall from 1 to 0.
#[derive(Clone, Copy, Default)]
pub struct Bearing {
    pub aim: Vec2,
    pub strikes: usize,
    pub striking: f32,
    pub arriving: f32,
}

impl Bearing {
    pub fn pose(self) -> Pose {
        match 1.0 - self.striking {
            1.0.. => Pose::Stand,
            age @ ..WIND_UP => Pose::WindUp(age / WIND_UP),
            age => Pose::Strike((age - WIND_UP) / (1.0 - WIND_UP)),
        }
    }
}

#[derive(Default)]
pub struct SiegeEffects {
    bearings: [[Bearing; CELLS]; 2],
    pub captains: [Bearing; 2],
    visuals: Vec<(Visual, Point, f32)>,
    /// Raiders that were just hit, and how fresh the hit is.
    flinches: Vec<(u32, f32)>,
    fanfare: fanfare::Fanfare,
    rite: Playback<rite::Rite>,
    entrance: Option<entrance::Entrance>,
    /// Who stood in the own field's cells in the last pass, since an event comes when they have already left.
    stood: [Option<Id<GuardianDef>>; CELLS],
    /// The own cell whose stack has merged into the guardian that arrives next.
    merged: Option<usize>,
    pointers: Vec<signals::Pointer>,
    /// Falls from 1 to 0 after the pet's trick.
    pub trick: f32,
    /// Falls from 1 to 0 for each stretch, after what stands by it has helped.
    stirs: [f32; STRETCHES as usize],
    /// The village whose volunteer arrives next.
    volunteer_from: Option<Point>,
    /// The cell whose guardian arrives next on the other field.
    handed_from: Option<Point>,
    /// Seconds until the next callout, and until the siege's last moment has been seen.
    callout_wait: f32,
    finale: f32,
}

impl SiegeEffects {
    pub fn bearing(&self, seat: Seat, cell: usize) -> Bearing {
        self.bearings[seat as usize][cell]
    }

    pub fn holds_the_clock(&self) -> bool {
        self.rite.is_playing()
    }

    /// The own cell whose guardian is still being made.
    pub fn awaited_cell(&self) -> Option<usize> {
        self.rite.current().map(|(rite, _)| rite.cell)
    }

    /// Falls from 1 to 0 while a boss comes through this gate.
    pub fn quake(&self, gate: i32) -> f32 {
        self.entrance.as_ref().filter(|entrance| entrance.gate == gate).map_or(0.0, |entrance| 1.0 - entrance.age)
    }

    /// How far the boss's entrance has come, from 0 to 1.
    pub fn boss_entered(&self) -> f32 {
        self.entrance.as_ref().map_or(1.0, |entrance| entrance.age)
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
        let bearing = &mut self.bearings[seat as usize][cell];
        let aim = (board.at(target) - board.at(post)).normalize_or_zero();
        *bearing = Bearing { aim, strikes: bearing.strikes.wrapping_add(1), striking: 1.0, ..*bearing };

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

    pub fn advance(&mut self, ui: &mut Ui, board: Board, view: &View, speed: u32) {
        self.stood = std::array::from_fn(|cell| view.field(board.seat).stack(cell).map(|stack| stack.guardian));
        let seconds = ui.seconds * (speed as f32).sqrt();
        let fall = |value: &mut f32, duration: f32| {
            *value = (*value - seconds / duration).max(0.0);
            *value > 0.0
        };
        let mut moving = fall(&mut self.trick, 0.6);
        for bearing in self.bearings.as_flattened_mut().iter_mut().chain(&mut self.captains) {
            moving |= fall(&mut bearing.striking, STRIKE_SECONDS) | fall(&mut bearing.arriving, 0.4);
        }
        for stir in &mut self.stirs {
            moving |= fall(stir, 0.6);
        }
        self.flinches.retain_mut(|flinch| fall(&mut flinch.1, FLINCH_SECONDS));
        self.visuals.retain_mut(|(visual, _, age)| {
            // A visual is seen once, however slow the frame.
            *age += (seconds / visual.seconds()).min(0.55);
            *age < 1.0
        });
        self.advance_staging(ui, board, seconds);
        self.advance_pointers(ui);
        self.callout_wait -= ui.seconds;
        if fall(&mut self.finale, 1.0) {
            ui.set_busy();
        }
        if moving || !self.visuals.is_empty() {
            ui.keep_animating();
        }
    }

    /// A rite comes before an entrance, and banners wait for both.
    fn advance_staging(&mut self, ui: &mut Ui, board: Board, seconds: f32) {
        for rite in self.rite.advance(ui) {
            self.land(ui, board, rite.cell, rite.guardian.tier);
        }
        match &mut self.entrance {
            _ if self.rite.is_playing() => {}
            Some(entrance) => {
                entrance.age += seconds / entrance::SECONDS;
                self.entrance.take_if(|entrance| entrance.age >= 1.0);
                ui.keep_animating();
            }
            None => self.fanfare.advance(ui, seconds),
        }
    }

    /// A half of the board leaves them out, since they lie across its edge.
    pub fn draw_fallen(&self, ui: &mut Ui, board: Board) {
        self.draw_visuals(ui, board, |visual| matches!(visual, Visual::Fallen(_)));
    }

    fn draw_visuals(&self, ui: &mut Ui, board: Board, is_wanted: impl Fn(Visual) -> bool) {
        for &(visual, at, age) in self.visuals.iter().filter(|shown| is_wanted(shown.0)) {
            visual.draw(ui, board, at, age);
        }
    }

    pub fn is_in_finale(&self) -> bool {
        self.finale > 0.0
    }

    pub fn draw(&self, ui: &mut Ui, board: Board, scene: Rect) {
        ui.clipped(scene, |ui| {
            self.draw_visuals(ui, board, |visual| !board.is_half || !matches!(visual, Visual::Fallen(_)));
            self.draw_pointers(ui, board);
            match (self.rite.current(), &self.entrance) {
                (Some((rite, age)), _) => rite.draw(ui, board, scene, age),
                (None, Some(entrance)) => entrance.draw(ui, board, scene),
                (None, None) => self.fanfare.draw(ui, board, scene),
            }
        });
    }
}

/// Starts low enough that it does not drift off the top of the screen.
fn float(ui: &mut Ui, at: Vec2, text: String, color: Color, size: f32) {
    ui.effects.float(at.max(vec2(0.0, 64.0)), text, color, size);
}
