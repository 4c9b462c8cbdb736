//! The act's map: a landscape with roads between its places.

use crate::rules::content::run::Site;
use crate::rules::run::{Run, Spot};
use crate::screens::common::{Scenery, scatter};
use crate::text::describe::road;
use crate::text::tr;
use crate::ui::{Control, Look, Rect, Ui, Vec2, ease, theme, vec2};

/// How long the old place takes to be rubbed out, and the new one to be drawn.
pub const REWRITE_SECONDS: f32 = 1.6;
const SCENERY_SPACING: f32 = 46.0;

pub struct Chart<'a> {
    run: &'a Run,
    area: Rect,
    portrait: bool,
    node_size: f32,
    /// The node that is being rewritten, and how far that has come, from 0 to 1.
    rewriting: Option<(Spot, f32)>,
}

pub fn landmark(site: Site) -> String {
    match site {
        Site::Rest => "node.recruit".to_owned(),
        _ => format!("node.{}", site.battle().map_or(site.into(), <&str>::from)),
    }
}

impl<'a> Chart<'a> {
    pub fn new(run: &'a Run, area: Rect, portrait: bool, rewriting: Option<(Spot, f32)>) -> Chart<'a> {
        let room = if portrait { area.h } else { area.w } / (run.route.map.len() as f32 + 0.45);
        Chart { run, area, portrait, node_size: (room * 0.72).clamp(46.0, 68.0), rewriting }
    }

    /// `walk` is the node that the traveller is heading for, and how far it has come. Returns the node that was tapped.
    pub fn draw(&self, ui: &mut Ui, land: Rect, chosen: Option<Spot>, walk: Option<(usize, f32)>) -> Option<Spot> {
        ui.clipped(land, |ui| {
            self.draw_land(ui, land);
            let mut tapped = None;
            for (row, nodes) in self.run.route.map.iter().enumerate().rev() {
                for spot in (0..nodes.len()).map(|index| (row, index)) {
                    tapped = self.draw_node(ui, spot, chosen == Some(spot)).then_some(spot).or(tapped);
                }
            }
            self.draw_traveller(ui, walk);
            tapped
        })
    }

    /// Rows go up the screen, or across it. Row -1 is where the act begins.
    fn point(&self, row: isize, index: usize) -> Vec2 {
        let rows = self.run.route.map.len() as f32;
        let width = usize::try_from(row).map_or(1, |row| self.run.route.map[row].len()) as f32;
        let salt = self.run.setup.seed as i32 ^ self.run.route.act as i32;
        let wander = (scatter(salt, row as i32 * 7 + index as i32) - 0.5) * 0.07;
        let across = 0.5 + (index as f32 - (width - 1.0) / 2.0) * (0.9 / width.max(2.6)) + wander;
        let along = (row as f32 + 0.85) / (rows + 0.45);
        if self.portrait {
            self.area.at(across, 1.0 - along.max(-0.05))
        } else {
            self.area.at(along.max(-0.05), across)
        }
    }

    fn road(&self, from: Vec2, to: Vec2) -> Vec<Vec2> {
        let bend = |t: f32| {
            let sideways = t * t * (3.0 - 2.0 * t);
            from + (to - from) * if self.portrait { vec2(sideways, t) } else { vec2(t, sideways) }
        };
        (0..=8).map(|step| bend(step as f32 / 8.0)).collect()
    }

    /// The road to a node of `row`, from one of the row before.
    fn way(&self, row: usize, from: usize, to: usize) -> Vec<Vec2> {
        let (start, end) = (self.point(row as isize - 1, from), self.point(row as isize, to));
        if row == 0 || row + 1 < self.run.route.map.len() || self.run.route.map[row - 1][from].next.len() < 2 {
            return self.road(start, end);
        }
        // The roads to the boss all meet at one crossing, where nine of their own would be a tangle.
        let (middle, center) = (start.midpoint(end), self.area.center());
        let crossing = if self.portrait { vec2(center.x, middle.y) } else { vec2(middle.x, center.y) };
        [self.road(start, crossing), self.road(crossing, end)].concat()
    }

    /// Every road, with whether the company has walked it or can walk it now.
    fn roads(&self) -> Vec<(Vec<Vec2>, bool)> {
        let path = &self.run.route.path;
        let live = |row: usize, to: usize| path.get(row).map_or(path.len() == row, |&taken| taken == to);
        let mut roads: Vec<_> = (0..self.run.route.map[0].len()).map(|to| (self.way(0, 0, to), live(0, to))).collect();
        for (row, nodes) in self.run.route.map.iter().enumerate() {
            for (from, node) in nodes.iter().enumerate() {
                let curve =
                    |&to: &usize| (self.way(row + 1, from, to), path.get(row) == Some(&from) && live(row + 1, to));
                roads.extend(node.next.iter().map(curve));
            }
        }
        roads
    }

    fn draw_land(&self, ui: &mut Ui, land: Rect) {
        let (scenery, roads) = (Scenery::of(self.run.route.region), self.roads());
        ui.gradient(land, 0.0, scenery.ground.darker(0.14), scenery.ground);
        for (width, color) in [(15.0, scenery.road.darker(0.5)), (11.0, scenery.road)] {
            roads.iter().for_each(|(points, _)| ui.polyline(points, width, color));
        }
        for (points, _) in roads.iter().filter(|(_, live)| *live) {
            points.iter().for_each(|&point| ui.disc(point, 2.6, theme::RED.darker(0.2)));
        }
        let cells = (land.size() / SCENERY_SPACING).ceil().as_ivec2();
        for (column, row) in (0..=cells.y).flat_map(|row| (0..=cells.x).map(move |column| (column, row))) {
            let luck = |salt: i32| scatter(column * 31 + salt, row * 17 + self.run.route.act as i32);
            let feet =
                land.at(0.0, 0.0) + (vec2(column as f32 + luck(1), row as f32 + luck(2)) - 0.4) * SCENERY_SPACING;
            let clearance = |point: &Vec2| point.distance(feet - vec2(0.0, 14.0));
            let by_road = roads.iter().flat_map(|(points, _)| points).any(|point| clearance(point) < 27.0);
            let by_node = roads
                .iter()
                .filter_map(|(points, _)| points.last())
                .any(|point| clearance(point) < self.node_size * 0.85);
            if !by_road && !by_node {
                let kinds = &self.run.route.region.scenery;
                let sprite =
                    if luck(3) < 0.6 { &kinds[(luck(4) * kinds.len() as f32) as usize] } else { "terrain.tuft" };
                ui.figure(sprite, feet, 38.0, Look::tinted(scenery.foliage).mirrored(luck(5) < 0.5));
            }
        }
    }

    /// Returns whether it was tapped.
    fn draw_node(&self, ui: &mut Ui, (row, index): (usize, usize), chosen: bool) -> bool {
        let (run, center) = (self.run, self.point(row as isize, index));
        let node = &run.route.map[row][index];
        let written =
            self.rewriting.filter(|rewriting| rewriting.0 == (row, index)).map_or(1.0, |rewriting| rewriting.1);
        let (site, size) = match node.was {
            Some(was) if written < 0.5 => (was, 1.0 - (2.0 * written).powi(4)),
            _ => (node.site, ease::pop(((written - 0.5) * 3.0).min(1.0))),
        };
        let reachable = row == run.route.path.len() && (run.route.ways().contains(&index) || run.would_slip_to(index));
        let behind = row < run.route.path.len() || row == run.route.path.len() && !reachable;
        let rect = Rect::square(center, self.node_size);
        let plot = Rect::around(rect.at(0.5, 0.72), rect.w * 1.08, rect.h * 0.62);
        if reachable {
            let pulse = 0.8 + 0.2 * ui.sway(1.3, 0.0);
            ui.glow(rect.inset(-2.0), rect.w, 10.0, theme::CREAM.alpha(pulse));
        }
        let road = Scenery::of(run.route.region).road;
        ui.fill(plot.inset(-2.0), rect.w, if chosen { theme::INK } else { road.darker(0.5) });
        ui.fill(plot, rect.w, if chosen || reachable { theme::GOLD } else { road });
        let grown = ui.tween(&format!("node-{row}-{index}"), if chosen { 1.16 } else { 1.0 });
        let look = Look { grey: if behind { 0.85 } else { 0.0 }, ..Look::PLAIN };
        let look = if ui.calm { look.scaled(grown).faded(size) } else { look.scaled(grown * size) };
        let landmark = landmark(site);
        let corner = Rect::square(rect.at(0.9, 0.75), rect.w * 0.46);
        match site {
            Site::Boss(_) => {
                ui.sprite_with(&run.route.boss.key(), rect.inset(-2.0), look.mirrored(true));
                ui.sprite_with(&landmark, corner.inset(-3.0), look);
            }
            _ => ui.sprite_with(&landmark, rect, look),
        }
        if matches!(site, Site::Elite(_)) {
            ui.sprite_with("icon.skull", corner, look);
        }
        self.draw_marks(ui, (row, index), rect, written);
        if chosen {
            let tip = rect.at(0.5, -0.14) + vec2(0.0, 3.0 * ui.sway(0.8, 0.0));
            ui.sprite_with(
                "icon.pointer",
                Rect::square(tip, 24.0),
                Look { angle: std::f32::consts::FRAC_PI_2, ..Look::PLAIN },
            );
        }
        let label = tr!("map.node", row = row + 1, site = road::site(run, node.site));
        let (id, label) = if reachable {
            (format!("node-{index}"), tr!("map.reachable", label = label))
        } else {
            (format!("place-{row}-{index}"), label)
        };
        ui.control(Control::new(id, label, rect).selected(chosen))
    }

    /// The quill of a rewrite that is past, under way or coming, and the wax of a seal.
    fn draw_marks(&self, ui: &mut Ui, spot: Spot, rect: Rect, written: f32) {
        let node = &self.run.route.map[spot.0][spot.1];
        let badge = Rect::square(rect.at(0.04, 0.72), rect.w * 0.42);
        if written < 1.0 {
            let written = ui.progress(written);
            ui.ring(rect.center(), rect.w * (0.6 + 0.1 * ease::arc(written)), 3.0, theme::PURPLE);
            let stroke = vec2((written * 38.0).sin() * 0.3, written * 0.5 - 0.5) * rect.w;
            ui.sprite("icon.quill", Rect::square(rect.center() + stroke + vec2(14.0, -6.0), rect.w * 0.8));
        } else if node.seal.is_some() {
            ui.sprite("stance.resist", badge);
        } else if node.was.is_some() && spot.0 >= self.run.route.path.len() {
            ui.sprite("icon.quill", badge);
        }
        if let Some(draft) = self.run.route.rewriting.draft.as_ref().filter(|draft| draft.spot == spot) {
            let bubble = rect.at(1.02, 0.1) + vec2(0.0, 2.0 * ui.sway(1.7, 0.0));
            ui.disc(bubble, rect.w * 0.34, theme::CREAM);
            ui.ring(bubble, rect.w * 0.34, 2.5, theme::PURPLE);
            ui.sprite(&landmark(draft.sites[draft.chosen]), Rect::square(bubble, rect.w * 0.52));
        }
    }

    fn draw_traveller(&self, ui: &mut Ui, walk: Option<(usize, f32)>) {
        let (row, from) = (self.run.route.path.len(), self.run.route.path.last().copied());
        let (at, hop, look) = match (walk, from) {
            (Some((to, share)), _) => {
                let way = self.way(row, from.unwrap_or(0), to);
                let along = share * (way.len() - 1) as f32;
                let leg = (along as usize).min(way.len() - 2);
                let step = (share * 4.0 * std::f32::consts::PI).sin();
                let look = Look { angle: 0.08 * step, ..Look::PLAIN }.mirrored(way[way.len() - 1].x < way[0].x);
                (way[leg].lerp(way[leg + 1], along - leg as f32), 5.0 * step, look)
            }
            (None, Some(index)) => (self.point(row as isize - 1, index), 2.0 * ui.sway(0.9, 0.0), Look::PLAIN),
            (None, None) => return,
        };
        let sprite =
            self.run.roster.company.first().map_or_else(|| self.run.kit.archetype.key(), |leader| leader.class.key());
        ui.figure(&sprite, at + vec2(0.0, self.node_size * 0.42 - hop.abs()), self.node_size * 1.05, look);
    }
}
