//! Where everything lies on the act's page. Rows go up an upright screen, and across a wide one.

use crate::rules::run::{Run, Spot};
use crate::screens::common::scatter;
use crate::ui::{Rect, Vec2, vec2};
use std::f32::consts::{PI, TAU};

/// From one row to the next. Side by side, rows need room for their labels too.
const LEAST_PITCH: [f32; 2] = [80.0, 100.0];
const MOST_PITCH: f32 = 160.0;
/// A window shows about this many rows, if they can be larger for it.
const ROWS_IN_SIGHT: [f32; 2] = [5.8, 7.5];
/// Before the first row, and after the boss's.
const FIRST_MARGIN: f32 = 138.0;
const LAST_MARGIN: f32 = 58.0;
/// How far before the first row the roads part.
const TRAILHEAD: f32 = 82.0;
/// The room that the river adds between two rows.
const RIVER_BED: f32 = 44.0;
const RIVER_STEPS: usize = 36;
/// A label hangs under its place, so on an upright page the open ground between two rows lies this much lower.
const LABEL_DROP: f32 = 7.0;
const PLACE_SIDE: [f32; 2] = [48.0, 72.0];
const ROAD_STEPS: usize = 14;
/// How far a road strays from its course, as a share of its length.
const MEANDER: f32 = 0.085;

pub struct Plan<'a> {
    pub run: &'a Run,
    /// The whole page, which may be longer than the window on it.
    pub page: Rect,
    pub upright: bool,
    /// The side of a place's picture.
    pub side: f32,
    pitch: f32,
    first: f32,
}

pub struct Road {
    /// No place, for a road that comes in from the page's edge.
    pub from: Option<Spot>,
    pub to: Spot,
    pub points: Vec<Vec2>,
}

impl<'a> Plan<'a> {
    pub fn new(run: &'a Run, window: Rect, upright: bool) -> Plan<'a> {
        let gaps = (run.route.map.len() - 1).max(1) as f32;
        let margins = FIRST_MARGIN + LAST_MARGIN + RIVER_BED;
        let room = if upright { window.h } else { window.w };
        let least = (room / ROWS_IN_SIGHT[usize::from(!upright)]).max(LEAST_PITCH[usize::from(!upright)]);
        let fitted = (room - margins) / gaps;
        // A wide window shows the whole act if its rows need only be a little closer for it.
        let is_whole = !upright && fitted >= LEAST_PITCH[0];
        let pitch = if is_whole { fitted } else { fitted.max(least) }.min(MOST_PITCH);
        let needed = margins + gaps * pitch;
        let length = needed.max(room);
        let page = if upright { Rect { h: length, ..window } } else { Rect { w: length, ..window } };
        let side = (pitch.min(page.size().min_element() / 4.0) * 0.6).clamp(PLACE_SIDE[0], PLACE_SIDE[1]).round();
        Plan { run, page, upright, side, pitch, first: FIRST_MARGIN + (length - needed) / 2.0 }
    }

    /// The first row beyond the river, which is the last lieutenant's if there are three.
    pub fn far_bank(&self) -> usize {
        let route = &self.run.route;
        route.powers.across_the_river().map_or(route.map.len() / 2, |spot| spot.0)
    }

    fn distance_to(&self, row: usize) -> f32 {
        self.first + row as f32 * self.pitch + if row >= self.far_bank() { RIVER_BED } else { 0.0 }
    }

    /// `distance` is from where the act begins, and `across` is a share of the page's breadth.
    pub fn at(&self, distance: f32, across: f32) -> Vec2 {
        if self.upright {
            vec2(self.page.x + across * self.page.w, self.page.bottom() - distance)
        } else {
            vec2(self.page.x + distance, self.page.y + across * self.page.h - LABEL_DROP)
        }
    }

    /// A fixed number from 0 to 1, which differs from act to act and from run to run.
    pub fn luck(&self, a: i32, b: i32) -> f32 {
        scatter(self.run.setup.seed as i32 ^ a, b.wrapping_add(self.run.route.act as i32 * 977))
    }

    pub fn across(&self, (row, index): Spot) -> f32 {
        let width = self.run.route.map[row].len() as f32;
        let wander = (self.luck(row as i32, index as i32) - 0.5) * 0.06;
        0.5 + (index as f32 - (width - 1.0) / 2.0) * (0.93 / width.max(2.4)) + wander
    }

    pub fn point(&self, spot: Spot) -> Vec2 {
        self.at(self.distance_to(spot.0), self.across(spot))
    }

    /// Where the roads to the first row part.
    pub fn trailhead(&self) -> Vec2 {
        self.at(self.first - TRAILHEAD, 0.5)
    }

    /// Where the company stands.
    pub fn camp(&self) -> Vec2 {
        self.run.route.spot().map_or(self.trailhead(), |spot| self.point(spot))
    }

    /// The ground that the company covers there.
    pub fn camp_ground(&self) -> Rect {
        Rect::around(self.camp(), self.side * 2.2, self.side * 1.7)
    }

    /// The middle of the river, at a share of the page's breadth.
    fn river(&self, across: f32) -> Vec2 {
        let drop = if self.upright { LABEL_DROP } else { 0.0 };
        let middle = self.distance_to(self.far_bank()) - (self.pitch + RIVER_BED) / 2.0 - drop;
        let bends = across * self.page.size().min_element() / self.side * 1.5 + self.luck(0, 0) * TAU;
        self.at(middle + (bends.sin() * 0.36 + (bends * 0.43).sin() * 0.12) * RIVER_BED, across)
    }

    /// From beyond one edge of the page to beyond the other.
    pub fn river_course(&self) -> Vec<Vec2> {
        (0..=RIVER_STEPS).map(|step| self.river(step as f32 / RIVER_STEPS as f32 * 1.1 - 0.03)).collect()
    }

    pub fn is_beyond_the_river(&self, point: Vec2) -> bool {
        if self.upright { point.y < self.river(0.5).y } else { point.x > self.river(0.5).x }
    }

    /// A road that bows and winds on its way. The same two places always have the same road.
    pub fn bend(&self, from: Vec2, to: Vec2) -> Vec<Vec2> {
        let span = to - from;
        let onward = if self.upright { Vec2::NEG_Y } else { Vec2::X };
        // It always winds so as to leave and arrive along the page.
        let winding = span.perp_dot(onward).signum();
        let bow = (span.element_sum() * 0.05).sin();
        let point = |step: usize| {
            let along = step as f32 / ROAD_STEPS as f32;
            let aside = (along * TAU).sin() * winding + (along * PI).sin() * bow;
            from + span * along + span.perp().clamp_length_max(self.pitch * 1.4) * aside * MEANDER
        };
        (0..=ROAD_STEPS).map(point).collect()
    }

    pub fn way(&self, from: Option<Spot>, to: Spot) -> Vec<Vec2> {
        let end = self.point(to);
        let Some(from) = from else { return self.bend(self.trailhead(), end) };
        let start = self.point(from);
        let route = &self.run.route;
        if to.0 + 1 < route.map.len() || route.node(from).next.len() < 2 {
            return self.bend(start, end);
        }
        // The roads to the boss all meet at one crossing, where nine of their own would be a tangle.
        let crossing = self.at(self.distance_to(from.0).midpoint(self.distance_to(to.0)) - LABEL_DROP, 0.5);
        [self.bend(start, crossing), self.bend(crossing, end)].concat()
    }

    pub fn roads(&self) -> Vec<Road> {
        let map = &self.run.route.map;
        let mut ends: Vec<_> = (0..map[0].len()).map(|index| (None, (0, index))).collect();
        for (row, nodes) in map.iter().enumerate() {
            for (index, node) in nodes.iter().enumerate() {
                ends.extend(node.next.iter().map(|&next| (Some((row, index)), (row + 1, next))));
            }
        }
        ends.into_iter().map(|(from, to)| Road { from, to, points: self.way(from, to) }).collect()
    }

    /// The roads that come in at one end of the page, and that go on from the boss's gates at the other.
    pub fn roads_off_the_page(&self) -> Vec<Vec<Vec2>> {
        let route = &self.run.route;
        let last = route.map.len() - 1;
        let beyond = self.page.size().max_element() + LAST_MARGIN;
        let mut roads = vec![self.bend(self.at(-LAST_MARGIN, 0.46), self.trailhead())];
        for spot in (0..route.map[last].len()).map(|index| (last, index)) {
            roads.push(self.bend(self.point(spot), self.at(beyond, self.across(spot).midpoint(0.5))));
        }
        roads
    }

    pub fn spots(&self) -> impl Iterator<Item = Spot> {
        let rows = self.run.route.map.iter().enumerate().rev();
        rows.flat_map(|(row, nodes)| (0..nodes.len()).map(move |index| (row, index)))
    }
}
