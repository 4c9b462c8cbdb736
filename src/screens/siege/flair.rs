//! Turns events into motion, numbers and announcements. None of it holds the siege up.

use super::board::Board;
use super::missiles::{self, Mark};
use super::tier_color;
use crate::rules::content::Id;
use crate::rules::content::lane::{Area, GuardianDef, Tier, Upgrade};
use crate::rules::lane::road::{self, CELL, CELLS, Point};
use crate::rules::lane::{Event, Hit, Origin, Side, View};
use crate::text::describe::siege as describe;
use crate::text::{name, tr, word};
use crate::ui::{Color, Rect, Style, Ui, Vec2, ease, theme, vec2};

/// Shots and blasts beyond this many are not drawn, which keeps a crowded board readable.
const MOST_MARKS: usize = 56;
const BANNER_SECONDS: f32 = 1.7;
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
pub struct Flair {
    poses: [[Pose; CELLS]; 2],
    marks: Vec<(Mark, Point, f32)>,
    /// Raiders that were just hit, and how fresh the hit is.
    flinches: Vec<(u32, f32)>,
    banner: Option<(String, Color, f32)>,
    /// Seconds until the next callout, and until the siege's last moment has been seen.
    callout_wait: f32,
    finale: f32,
}

impl Flair {
    pub fn pose(&self, side: Side, cell: usize) -> Pose {
        self.poses[side as usize][cell]
    }

    pub fn flinch(&self, raider: u32) -> f32 {
        self.flinches.iter().find(|flinch| flinch.0 == raider).map_or(0.0, |flinch| flinch.1)
    }

    pub fn show(&mut self, ui: &mut Ui, board: Board, view: &View, event: &Event) {
        match *event {
            Event::Struck { side, cell, guardian, skill, ref hits } => {
                self.strike(board, side, cell, guardian, skill, hits);
                if side == Side::Player {
                    self.call_out(ui, board, cell, guardian, skill, hits[0]);
                }
            }
            Event::Arrived { side, cell, guardian, origin } => self.arrive(ui, board, side, cell, guardian, origin),
            Event::Slain { kind, at, bounty } if kind.boss => {
                self.marks.push((Mark::Blast { color: theme::GOLD, radius: 3 * CELL }, at, 0.0));
                ui.effects.burst(board.at(at), theme::GOLD, 40, board.cell * 2.5);
                float(ui, board.at(at), format!("+{}", describe::price(bounty)), theme::GOLD, 20.0);
                self.proclaim(ui, tr!("siege.boss_slain"), theme::GOLD);
            }
            Event::Slain { kind, at, .. } => self.mark(Mark::Fallen(kind), at),
            Event::WaveBegan { wave, wages } => {
                let (leader, wages) = (describe::leader(view, wave), describe::price(wages));
                if view.leader().boss {
                    self.proclaim(ui, leader.clone(), theme::BAD);
                } else {
                    self.proclaim(ui, format!("{}  +{wages}", tr!("siege.wave_banner", wave = wave)), theme::CREAM);
                }
                ui.announce(tr!("siege.wave_began", wave = wave, name = leader, wages = wages));
            }
            Event::Moved { side, from, to } => {
                [from, to].into_iter().for_each(|cell| self.poses[side as usize][cell].arriving = 0.5);
                if side == Side::Player {
                    ui.announce(tr!("siege.moved", place = describe::place(to)));
                }
            }
            Event::RollFailed { side: Side::Player, .. } => {
                float(ui, board.cell_rect(Side::Player, 14).at(1.0, 1.0), tr!("siege.missed"), theme::BAD, 22.0);
                ui.announce(tr!("siege.missed"));
            }
            Event::Sold { side: Side::Player, cell, guardian, price } => {
                let price = describe::price(price);
                float(ui, board.cell_rect(Side::Player, cell).center(), format!("+{price}"), theme::GOLD, 18.0);
                ui.announce(tr!("siege.sold", name = name(guardian), price = price));
            }
            Event::Upgraded { side: Side::Player, upgrade } => self.upgrade(ui, view, upgrade),
            Event::Ended { .. } => self.finale = FINALE_SECONDS,
            _ => {}
        }
    }

    fn mark(&mut self, mark: Mark, at: Point) {
        if self.marks.len() < MOST_MARKS {
            self.marks.push((mark, at, 0.0));
        }
    }

    fn proclaim(&mut self, ui: &mut Ui, text: String, color: Color) {
        ui.announce(text.clone());
        self.banner = Some((text, color, 0.0));
    }

    fn strike(&mut self, board: Board, side: Side, cell: usize, guardian: Id<GuardianDef>, skill: bool, hits: &[Hit]) {
        let (post, target) = (road::cell_center(side, cell), hits[0].at);
        let pose = &mut self.poses[side as usize][cell];
        let aim = (board.at(target) - board.at(post)).normalize_or_zero();
        *pose = Pose { aim, strikes: pose.strikes.wrapping_add(1), striking: 1.0, ..*pose };

        let (missile, color) = (guardian.missile, missiles::color(guardian.missile));
        let size = (0.1 + 0.025 * guardian.tier as u8 as f32) * if skill { 1.6 } else { 1.0 };
        self.mark(Mark::Shot { missile, from: post, size }, target);
        match if skill { guardian.skill.area } else { guardian.attack.area } {
            Area::Target => {}
            Area::Splash(radius) => self.mark(Mark::Blast { color, radius }, target),
            Area::Around => self.mark(Mark::Blast { color, radius: guardian.range }, post),
            Area::Chain(_) => {
                hits.windows(2).for_each(|link| self.mark(Mark::Shot { missile, from: link[0].at, size }, link[1].at));
            }
        }
        for hit in hits {
            if self.flinch(hit.raider) == 0.0 {
                self.flinches.push((hit.raider, 1.0));
            }
        }
    }

    fn call_out(&mut self, ui: &mut Ui, board: Board, cell: usize, guardian: Id<GuardianDef>, skill: bool, hit: Hit) {
        if self.callout_wait > 0.0 || !(skill || hit.critical) {
            return;
        }
        self.callout_wait = CALLOUT_SECONDS;
        let (color, size) = (tier_color(guardian.tier).lighter(0.4), 14.0 + 2.0 * guardian.tier as u8 as f32);
        float(ui, board.at(hit.at), describe::amount(hit.damage), if hit.critical { theme::GOLD } else { color }, size);
        if skill && guardian.tier > Tier::Common {
            float(ui, board.cell_rect(Side::Player, cell).center(), describe::skill_name(guardian), color, 12.0);
        }
    }

    fn arrive(
        &mut self,
        ui: &mut Ui,
        board: Board,
        side: Side,
        cell: usize,
        guardian: Id<GuardianDef>,
        origin: Origin,
    ) {
        let (post, color, rank) = (road::cell_center(side, cell), tier_color(guardian.tier), guardian.tier as usize);
        self.poses[side as usize][cell].arriving = 1.0;
        self.marks.push((Mark::Beam(color), post, 0.0));
        if side == Side::Partner {
            return;
        }
        self.marks.push((Mark::Blast { color, radius: CELL * (rank as i32 + 1) * 2 / 3 }, post, 0.0));
        ui.effects.burst(board.at(post), color, 6 + 8 * rank, board.cell * (0.8 + 0.4 * rank as f32));
        let tier = word("siege.tier", guardian.tier);
        if guardian.tier >= Tier::Epic {
            self.proclaim(ui, format!("{tier}: {}", name(guardian)), color.lighter(0.2));
        } else {
            float(ui, board.at(post) - vec2(0.0, board.cell * 0.4), name(guardian), color.lighter(0.4), 14.0);
        }
        ui.announce(tr!(format!("siege.arrived.{}", <&str>::from(origin)), name = name(guardian), tier = tier));
    }

    fn upgrade(&mut self, ui: &mut Ui, view: &View, upgrade: Upgrade) {
        let field = view.field(Side::Player);
        for (cell, stack) in field.stacks().filter(|(_, stack)| Upgrade::of(stack.guardian.tier) == upgrade) {
            self.marks.push((Mark::Beam(tier_color(stack.guardian.tier)), road::cell_center(Side::Player, cell), 0.0));
        }
        ui.announce(describe::upgraded(field, upgrade));
    }

    pub fn advance(&mut self, ui: &mut Ui, speed: u32) {
        let seconds = ui.seconds * (speed as f32).sqrt();
        let fall = |value: &mut f32, duration: f32| {
            *value = (*value - seconds / duration).max(0.0);
            *value > 0.0
        };
        let mut moving = false;
        for pose in self.poses.as_flattened_mut() {
            moving |= fall(&mut pose.striking, 0.2) | fall(&mut pose.arriving, 0.4);
        }
        self.flinches.retain_mut(|flinch| fall(&mut flinch.1, 0.16));
        self.marks.retain_mut(|(mark, _, age)| {
            // A mark is seen once, however slow the frame.
            *age += (seconds / mark.seconds()).min(0.55);
            *age < 1.0
        });
        self.banner.take_if(|(_, _, age)| {
            *age += seconds / BANNER_SECONDS;
            *age >= 1.0
        });
        self.callout_wait -= ui.seconds;
        if fall(&mut self.finale, 1.0) {
            ui.set_busy();
        }
        if moving || !self.marks.is_empty() || self.banner.is_some() {
            ui.keep_animating();
        }
    }

    pub fn draw(&self, ui: &mut Ui, board: Board, arena: Rect) {
        ui.clipped(arena, |ui| self.marks.iter().for_each(|&(mark, at, age)| mark.draw(ui, board, at, age)));
        if let Some((text, color, age)) = &self.banner {
            let opacity = (age * 10.0).min((1.0 - age) * 5.0).min(1.0);
            let ribbon = Rect::around(board.rect.at(0.5, 0.24), arena.w, 44.0);
            ui.fill(ribbon, 0.0, theme::INK.alpha(0.72 * opacity));
            let style = Style::BADGE.size(22.0).color(color.alpha(opacity));
            ui.text_at(ribbon.center(), text, style, 0.6 + 0.4 * ease::pop(age * 6.0));
        }
    }
}

/// Starts low enough that it does not drift off the top of the screen.
fn float(ui: &mut Ui, at: Vec2, text: String, color: Color, size: f32) {
    ui.effects.float(at.max(vec2(0.0, 64.0)), text, color, size);
}
